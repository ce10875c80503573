"""Everything that the dialogue remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from voice_codenames.language import Language, text
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.mode import Mode
from voice_codenames.table.effects import Effect, Say, Seated
from voice_codenames.table.exchange import Change, Echo, Exchange, Question
from voice_codenames.table.people.evening import Evening, History
from voice_codenames.table.people.party import TeamIndex
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.stages import AnyStage, Debrief, InGame, Lobby, Pending, Play
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.pack import Pack

_IDLE = Play()


class Refused(Exception):
    """Understood, but not allowed now. The message is the reason, fit to be said aloud."""


def side_name(themed: str) -> str:
    """A pack's name for a team. The two usual ones are put into the bound language."""
    return text(f"play.side.{themed}") if themed in (Side.RED, Side.BLUE) else themed.title()


@dataclass(frozen=True)
class Devices:
    displays: int = 1
    private_screen: bool = False  # the host has confirmed that only spymasters see the laptop's own screen
    microphone: str | None = None  # the phone that the room is heard through
    online: frozenset[str] = frozenset()  # phones, also those whose screen may only have gone to sleep
    unreachable: frozenset[str] = frozenset()  # those of them that are not answering

    def reaches(self, phone: str | None) -> bool:
        return phone in self.online and phone not in self.unreachable


@dataclass(frozen=True)
class Table:
    packs: Mapping[str, Pack]
    seed: int
    settings: Settings = Settings()
    evening: Evening = Evening()
    history: History = History()
    instant: bool = False  # the clock stands still, so countdowns complete at once
    phones_served: bool = False
    downloads: Mapping[Language, int] = field(default_factory=dict)  # megabytes, for those not yet heard
    awaited: Language | None = None  # its download is under way
    came_from: Language | None = None  # the language that the room may want to go back to

    now: float = 0.0
    stage: AnyStage = Lobby()
    exchange: Exchange = Exchange()
    echo: Echo = Echo()
    caption: str = ""
    last_said: str = ""
    changes: tuple[Change, ...] = ()
    devices: Devices = Devices()
    version: int = 0
    deals: int = 0
    draws: int = 0  # other uses of the seed, counted apart so that they never change a deal
    adults_only: bool = False  # confirmed during this run
    remarks: Mapping[str, int] = field(default_factory=dict)  # each line of commentary, and its last deal
    announced: Seated | None = None  # the line-up that the event log last had
    effects: tuple[Effect, ...] = ()  # gathered during one step

    @property
    def language(self) -> Language:
        return Language(self.settings.language)

    @property
    def play(self) -> Play:
        """The state of play, to read in any stage. Outside a game nothing in it is running."""
        return self.stage.in_play() if isinstance(self.stage, InGame) else _IDLE

    @property
    def question(self) -> Question | None:
        return self.exchange.question

    @property
    def pending(self) -> Pending | None:
        return self.play.pending

    @property
    def last_change(self) -> Change | None:
        """To the settings or the party, unless something else has happened since."""
        return next((each for each in self.changes[-1:] if each.after == (self.settings, self.evening)), None)

    @property
    def is_paused(self) -> bool:
        return self.play.paused_at is not None

    @property
    def game(self) -> Game:
        if not self.at_board or self.evening.game is None:
            raise Refused(text("dialogue.game_waiting" if self.evening.unfinished else "dialogue.no_game"))
        return self.evening.game

    @property
    def at_board(self) -> bool:
        return isinstance(self.stage, InGame | Debrief)

    @property
    def in_game(self) -> bool:
        return isinstance(self.stage, InGame)

    @property
    def mode(self) -> Mode:
        return self.game.mode if self.at_board else MODES[self.settings.mode]

    @property
    def playing(self) -> tuple[Side, ...]:
        """The sides that have players."""
        if self.at_board:
            return self.mode.playing(self.game.deal)
        return self.mode.sides[:1] if self.mode.one_team else self.mode.sides

    @property
    def has_spoken(self) -> bool:
        """In this step."""
        return any(isinstance(effect, Say) for effect in self.effects)

    @property
    def is_challenged(self) -> bool:
        """The only standing question at the board is a challenge."""
        return self.at_board and self.exchange.standing is not None

    def is_decent(self, words: str) -> bool:
        """Fit for the TV in this mode, though nobody has vouched for it."""
        return fit_for_children(words) if self.mode.for_children else not is_offensive(words)

    def team(self, side: Side) -> TeamIndex:
        return 1 if side in (Side.BLUE, Side.MOON) else 0

    def name(self, side: Side) -> str:
        if side in (Side.SUN, Side.MOON):
            return text(f"play.side.{side}")
        own = (self.settings.red_name, self.settings.blue_name)[self.team(side)]
        if own and (not self.mode.for_children or fit_for_children(own)):
            return own
        return side_name(self.evening.theme.names[self.team(side)])

    def enter(self, stage: AnyStage) -> "Table":
        return replace(self, stage=stage, exchange=Exchange())

    def close_pages(self) -> "Table":
        return self.with_exchange(page=None)

    def with_stage(self, **changes: Any) -> "Table":
        return replace(self, stage=replace(self.stage, **changes))

    def with_exchange(self, **changes: Any) -> "Table":
        return replace(self, exchange=replace(self.exchange, **changes))

    def stop_countdown(self) -> "Table":
        return self.with_stage(pending=None) if self.pending else self

    def with_devices(self, **changes: Any) -> "Table":
        return replace(self, devices=replace(self.devices, **changes))

    def with_evening(self, **changes: Any) -> "Table":
        return replace(self, evening=replace(self.evening, **changes))

    def with_party(self, **changes: Any) -> "Table":
        return self.with_evening(party=replace(self.evening.party, **changes))

    def do(self, effect: Effect) -> "Table":
        return replace(self, effects=(*self.effects, effect))

    def say(self, words: str, sound: str | None = None) -> "Table":
        """What is said in one step shares a caption."""
        caption = f"{self.caption} {words}" if self.has_spoken else words
        return replace(self, caption=caption, last_said=caption).do(Say(words, sound))

    def note(self, words: str) -> "Table":
        """A caption in silence."""
        return replace(self, caption=words)

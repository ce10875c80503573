"""Everything that the dialogue remembers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.table.display.scene import Asking, Span, Stage
from voice_codenames.table.display.state import Display
from voice_codenames.table.effects import Effect, Say
from voice_codenames.table.people.evening import Evening, History
from voice_codenames.table.people.seats import Seat
from voice_codenames.table.people.state import People
from voice_codenames.table.setup.settings import Settings
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.packs import Pack

Action = Callable[["Table"], "Table"]
Handler = Callable[["Table", Command], "Table"]


class Refused(Exception):
    """Understood, but not allowed now. The message is the reason, fit to be said aloud."""


@dataclass(frozen=True)
class Question:
    asking: Asking
    yes: Action | None = None
    no: Action | None = None
    choices: tuple[Action, ...] = ()
    which_card: bool = False
    seats: tuple[Seat, ...] = ()  # whose phones may answer; empty for anybody's
    unnumbered: Command | None = None  # the clue that waits for its number
    spoken_at: float = (
        0.0  # when the announcer gets to it; an earlier "yes!" is a cheer for the news before it
    )


@dataclass(frozen=True)
class Pending:
    """A guess or a pass whose countdown is running."""

    move: Guess | Pass
    span: Span
    by_ear: bool  # it may have been misheard, so it needs hearing's all-clear
    by_computer: bool = False
    then: Command | None = None  # what is to follow, if the turn goes on


@dataclass(frozen=True)
class Hint:
    """A move that was heard without its lead phrase. It is shown for a few seconds, in silence."""

    sentence: str  # what would make the move
    card: int | None
    until: float


@dataclass(frozen=True)
class Table:
    packs: Mapping[str, Pack]
    seed: int
    settings: Settings = Settings()
    evening: Evening = Evening()
    history: History = History()
    instant: bool = False  # the clock stands still, so countdowns complete at once
    phones_served: bool = False
    seeded: bool = False  # the host gave the seed

    now: float = 0.0
    stage: Stage = Stage.LOBBY
    version: int = 0
    deals: int = 0
    draws: int = 0  # other uses of the seed, counted apart so that they never change a deal
    adults_only: bool = False  # confirmed during this run
    caption: str = ""
    heard: str = ""  # the words of the last command, for a few seconds
    heard_until: float = 0.0
    suggestions: tuple[Kind, ...] = ()  # the nearest orders to a sentence that was not understood
    hint: Hint | None = None
    question: Question | None = None
    standing: Question | None = None  # open until it is answered, though another may interrupt it
    pending: Pending | None = None
    fresh_since: float = 0.0  # a guess that began earlier was meant for another turn or clue
    misses: int = 0
    clue_options: tuple[str, ...] = ()
    refused_clue: Clue | None = None
    timer: Span | None = None
    paused_at: float | None = None
    remarks: Mapping[str, int] = field(default_factory=dict)  # each line of commentary, and its last deal
    display: Display = Display()
    people: People = People()

    effects: tuple[Effect, ...] = ()  # gathered during one step

    @property
    def game(self) -> Game:
        if not self.at_board or self.evening.game is None:
            raise Refused(text("dialogue.game_waiting" if self.evening.unfinished else "dialogue.no_game"))
        return self.evening.game

    @property
    def at_board(self) -> bool:
        return self.stage in (Stage.BRIEFING, Stage.PLAYING)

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
        return self.at_board and self.standing is not None

    def is_decent(self, words: str) -> bool:
        """Fit for the TV in this mode, though nobody has vouched for it."""
        return fit_for_children(words) if self.mode.for_children else not is_offensive(words)

    def team(self, side: Side) -> int:
        return 1 if side in (Side.BLUE, Side.MOON) else 0

    def name(self, side: Side) -> str:
        if side in (Side.SUN, Side.MOON):
            return text(f"play.side.{side}")
        own = (self.settings.red_name, self.settings.blue_name)[self.team(side)]
        if own and (not self.mode.for_children or fit_for_children(own)):
            return own
        return self.evening.theme.names[self.team(side)].title()

    def enter(self, stage: Stage) -> "Table":
        """Nothing that was running or on show follows the room to another stage."""
        table = replace(
            self,
            stage=stage,
            question=None,
            standing=None,
            pending=None,
            hint=None,
            timer=None,
            paused_at=None,
        )
        return replace(table, display=self.display.for_new_stage(), people=self.people.for_new_stage())

    def close_pages(self) -> "Table":
        return replace(self, display=self.display.without_pages())

    def with_display(self, **changes: Any) -> "Table":
        return replace(self, display=replace(self.display, **changes))

    def with_people(self, **changes: Any) -> "Table":
        return replace(self, people=replace(self.people, **changes))

    def with_evening(self, **changes: Any) -> "Table":
        return replace(self, evening=replace(self.evening, **changes))

    def do(self, effect: Effect) -> "Table":
        return replace(self, effects=(*self.effects, effect))

    def say(self, words: str, sound: str | None = None) -> "Table":
        """What is said in one step shares a caption."""
        return replace(self, caption=f"{self.caption} {words}" if self.has_spoken else words).do(
            Say(words, sound)
        )

    def note(self, words: str) -> "Table":
        """A caption in silence."""
        return replace(self, caption=words)

"""What the table shows. Times are on the clock that the table is given."""

from dataclasses import dataclass
from enum import StrEnum

from voice_codenames.rules.cards import Side
from voice_codenames.rules.views import View
from voice_codenames.table.people.seats import Seat


class Stage(StrEnum):
    LOBBY = "lobby"
    LESSON = "lesson"  # a small practice board, with the lesson's text as the panel
    BRIEFING = "briefing"  # the board is dealt and the spymasters are getting the key
    PLAYING = "playing"  # to the end of the game, and after it


@dataclass(frozen=True)
class Span:
    began: float
    ends: float

    def later(self, seconds: float) -> "Span":
        return Span(self.began + seconds, self.ends + seconds)


@dataclass(frozen=True)
class Team:
    side: Side
    name: str
    colour: str | None  # "#rrggbb" from a themed pack
    spymaster: str | None
    operatives: tuple[str, ...]
    key_holder: str | None  # the name on the phone that holds the key seat
    wins: int


@dataclass(frozen=True)
class Prompt:
    """Something worth saying next."""

    text: str
    complete: bool = True  # False for a pattern such as "Final answer, …", which a click only starts


@dataclass(frozen=True)
class Asking:
    text: str
    cards: tuple[int, ...]  # to light; with choices, in the order of the choices
    choices: tuple[str, ...]  # taken by "one", "two", "three"
    yes_or_no: bool
    span: Span


@dataclass(frozen=True)
class Countdown:
    card: int | None  # None for a pass
    span: Span


@dataclass(frozen=True)
class Pointer:
    """An operative points at a card, without guessing it."""

    card: int
    name: str


@dataclass(frozen=True)
class Panel:
    """A sheet of text: help, settings, the score, a lesson's page."""

    title: str
    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class MapStop:
    name: str
    tokens: int
    mistakes: int
    leads_to: tuple[str, ...]
    open: bool
    won: bool
    chosen: bool


@dataclass(frozen=True)
class LookAway:
    """First a countdown with no view, then the one time that a key is on the TV."""

    text: str
    span: Span
    view: View | None


@dataclass(frozen=True)
class Scene:
    """Public: the same for every key, apart from `look_away.view`."""

    stage: Stage
    version: int  # grows with every change to the game
    view: View | None  # None in the lobby
    teams: tuple[Team, ...]
    headline: str
    caption: str
    prompts: tuple[Prompt, ...]  # at most three
    setup: tuple[tuple[str, str], ...] = ()  # the lobby's summary: mode, words, timer and so on
    players: tuple[str, ...] = ()  # people who have joined and have no team yet
    missions: tuple[MapStop, ...] = ()  # Duet's map, in its lobby
    asking: Asking | None = None
    countdown: Countdown | None = None
    clue_options: tuple[str, ...] = ()  # readings of a doubtful clue: option one, two, three
    numbered: bool = False  # cards show their numbers, from 1
    timer: Span | None = None
    paused: bool = False
    panel: Panel | None = None
    recap: bool = False  # show every clue with its guesses, from `view.turns`
    meant: tuple[tuple[int, tuple[str, ...]], ...] = ()  # after a game: (turn, cards that the computer meant)
    look_away: LookAway | None = None
    hint: str = ""  # the sentence that would make the move that was just talked about
    glowing: int | None = None  # the card in that sentence
    heard: str = ""  # the words of the last command, for a few seconds
    pointers: tuple[Pointer, ...] = ()
    thinking: bool = False  # the computer is choosing its move
    microphone: str | None = None  # the player whose phone the room is heard through


@dataclass(frozen=True)
class Desk:
    """What one seated phone gets on top of the scene."""

    name: str
    seat: Seat
    view: View | None  # holds the key for a key seat
    may_clue: bool
    may_guess: bool
    may_answer: bool = True  # with yes or a choice; anybody may say no

"""What is open between the game and the room: a question, a hint, a page, the words last heard."""

from dataclasses import dataclass
from enum import Enum, auto

from voice_codenames.phrases.commands import Command
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.moves import Concede, Guess, Pass, Penalise
from voice_codenames.table.actions import Action, Confirmed, Proposal, Step
from voice_codenames.table.display.scene import Asking, Panel, Span
from voice_codenames.table.people.evening import Evening
from voice_codenames.table.people.seats import Seat
from voice_codenames.table.setup.settings import Settings


@dataclass(frozen=True)
class Question:
    """Plain data: its words, and the actions that each answer stands for."""

    words: str
    on_yes: tuple[Action, ...] = ()
    on_no: tuple[Action, ...] = ()
    choices: tuple[tuple[str, Action], ...] = ()  # (label, action)
    cards: tuple[int, ...] = ()  # to light; with choices, in their order
    which_card: bool = False  # a card's name answers it
    unnumbered: Utterance | None = None  # the clue that waits for its number
    explains: int | None = None  # the turn whose spymaster is asked what the clue was meant for
    seats: tuple[Seat, ...] = ()  # a phone answers in silence, so only from these seats; empty for any
    span: Span = Span(0.0, 0.0)
    spoken_at: float = 0.0  # when the announcer gets to it; an earlier "yes!" cheers the news before it

    @property
    def topic(self) -> str:
        """What a yes would do, so that the room may answer in the question's own words."""
        match next(iter(self.on_yes), None):
            case Proposal(move):
                return Kind.GUESS if isinstance(move, Guess) else Kind.PASS
            case Pass():
                return Kind.PASS
            case Penalise():
                return Kind.CHALLENGE if Step.LET_STAND in self.on_no else "penalty"
            case Concede():
                return Kind.CONCEDE
            case Utterance(command) | Confirmed(command) | (Command() as command):
                return command.kind
        return "" if self.explains is None else Kind.MEANT

    @property
    def asking(self) -> Asking:
        labels = tuple(label for label, _ in self.choices)
        return Asking(self.words, self.cards, labels, bool(self.on_yes), self.span)


@dataclass(frozen=True)
class Hint:
    """A move that was heard without its lead phrase. It is shown for a few seconds, in silence."""

    sentence: str  # what would make the move
    card: int | None
    until: float


class Listing(Enum):
    """Pages that are made afresh from the table, so that a change shows on them at once."""

    HELP = auto()
    SETTINGS = auto()
    MODES = auto()
    PACKS = auto()
    LANGUAGES = auto()
    RECAP = auto()


@dataclass(frozen=True)
class CloseUp:
    card: int


@dataclass(frozen=True)
class Page:
    content: Listing | Panel | CloseUp
    next_at: float  # when the next sheet comes, or the page closes
    sheet: int = 0  # of a listing that needs several


@dataclass(frozen=True)
class Exchange:
    """It ends with the stage, and with any change to the game."""

    question: Question | None = None
    standing: Question | None = None  # open until it is answered, though another may interrupt it
    hint: Hint | None = None
    page: Page | None = None
    asked: tuple[str, ...] = ()  # the words of the last few questions


@dataclass(frozen=True)
class Echo:
    """How the last command was understood, for a few seconds."""

    words: str = ""
    suggestions: tuple[Kind, ...] = ()  # the nearest orders to a sentence that was not understood
    until: float = 0.0


@dataclass(frozen=True)
class Change:
    """An order that changed the settings or the party, and so can be taken back."""

    said: str
    before: tuple[Settings, Evening]
    after: tuple[Settings, Evening]

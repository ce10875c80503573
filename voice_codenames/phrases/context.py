"""What a listener may know while it decides what a sentence means."""

from dataclasses import dataclass, field
from enum import StrEnum

from voice_codenames import language
from voice_codenames.language import Language
from voice_codenames.phrases.commands import Number


@dataclass(frozen=True)
class Leads:
    """The three phrases that users may replace. Those not given are the bound language's."""

    clue: str = field(default_factory=lambda: language.text("phrases/moves.leads.clue"))
    guess: str = field(default_factory=lambda: language.text("phrases/moves.leads.guess"))
    address: str = field(default_factory=lambda: language.text("phrases/moves.leads.address"))

    @classmethod
    def of(cls, spoken: Language) -> "Leads":
        with language.using(spoken):
            return cls()


_USUAL = Leads("", "", "")


class Awaiting(StrEnum):
    NOTHING = "nothing"
    CLUE = "clue"
    GUESS = "guess"


class Situation(StrEnum):
    """Where the evening stands, which makes some orders likelier than others."""

    LOBBY = "lobby"
    LESSON = "lesson"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Context:
    """Public facts only, so that recognition cannot leak the key."""

    awaiting: Awaiting = Awaiting.NOTHING
    board: tuple[str, ...] = ()  # every card's spoken name in lower case, row by row
    covered: frozenset[str] = frozenset()
    question: bool = False  # "yes" and "no" count
    # What a yes would do, so that "we uphold it" counts: "penalty", or the kind of a command.
    topic: str = ""
    choices: int = 0  # "one" up to this number count
    countdown: bool = False  # "wait" and "stop" count
    which_card: bool = False  # "Which card?" is open, so a card's bare name counts
    how_many: bool = False  # a clue lacks its number, so a bare number counts
    numbered: bool = False  # "card twelve" counts
    long_clues: bool = False  # a house rule allows clues of several words
    leads: Leads = _USUAL  # unless given, those of the context's language
    sides: tuple[tuple[str, str], ...] = (("red", "red"), ("blue", "blue"))  # (spoken name, side)
    packs: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()
    situation: Situation = Situation.PLAYING
    has_clue: bool = False  # a clue stands, and may still be corrected
    clue: tuple[str, Number] | None = None  # the clue being guessed, which players repeat to each other
    offered: tuple[str, ...] = ()  # the cards or words that the open question names, in its order
    depicted: tuple[tuple[str, str], ...] = ()  # (card, a thing that its picture shows)
    clues: tuple[str, ...] = ()  # every clue of this game
    own_words: tuple[str, ...] = ()  # the party's own, waiting or dealt
    paging: bool = False  # a lesson or a list is on show, so "next" and "skip" count without the address
    language: Language = field(default_factory=language.current)

    def __post_init__(self) -> None:
        if self.leads is _USUAL:
            object.__setattr__(self, "leads", Leads.of(self.language))

    @property
    def uncovered(self) -> tuple[str, ...]:
        return tuple(card for card in self.board if card not in self.covered)

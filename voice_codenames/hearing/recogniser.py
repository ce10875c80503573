"""What the road asks of a speech model. Nothing here knows of the game.

Every score is the natural logarithm of a probability, given the audio.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voice_codenames.hearing.engine import Samples
from voice_codenames.words.text import letters

LONGEST_WINDOW = 10.0  # seconds


@dataclass(frozen=True)
class Word:
    text: str  # with the punctuation that follows it
    began: float  # seconds into the window
    ended: float


class Slot:
    """Texts of which one is said. Those with the same letters count as the first of them."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts: dict[str, str] = {}
        for text in texts:
            self.texts.setdefault(letters(text), text)
        # How many of the texts begin with each run of letters.
        self.prefixes = Counter(whole[:end] for whole in self.texts for end in range(len(whole) + 1))


@dataclass(frozen=True)
class Match:
    texts: tuple[str, ...]  # one from each slot
    scores: tuple[float, ...]  # each given those before it
    tokens: tuple[int, ...] = ()  # the best way to write them, for a model that has tokens

    @property
    def score(self) -> float:
        return sum(self.scores)


class Decoding(Protocol):
    """One window of audio, as a model hears it."""

    @property
    def words(self) -> Sequence[Word]:
        """The best free reading."""

    @property
    def text(self) -> str:
        """The same without times, which some models take long to find."""
        return " ".join(word.text for word in self.words)

    def search(self, slots: Sequence[Slot], floor: float, *, whole: bool = True) -> list[Match]:
        """The ways to fill the slots in order that score above the floor, best first.

        Unless `whole`, anything may follow them.
        """

    def spot(self, phrases: Sequence[str], floor: float) -> "Decoding | None":
        """The window from the likeliest of the phrases on, wherever it begins, if it scores above the floor.

        This is for a model that can hear words which its reading skips.
        """


class Recogniser(Protocol):
    name: str

    def decode(self, samples: Samples) -> Decoding: ...


def score_of(decoding: Decoding, text: str, floor: float) -> float:
    """Of the text as the whole of the window."""
    return next((each.score for each in decoding.search([Slot([text])], floor)), floor)

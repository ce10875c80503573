"""Sentences as words, each with the punctuation that follows it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voice_codenames.phrases.commands import Number

LONGEST_SENTENCE = 500  # characters

_WORD = re.compile(r"([^\W_]+(?:[-'.&][^\W_]+)*)([\W_]*)")
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
NUMBER_NAMES = (*_UNITS.split(), *(f"twenty {unit}" for unit in _UNITS.split()[1:6]))
NUMBERS: dict[str, Number] = {
    **{name: number for number, name in enumerate(NUMBER_NAMES)},
    **{str(number): number for number in range(len(NUMBER_NAMES))},
    "unlimited": "unlimited",
    "infinity": "unlimited",
}
# How a recogniser may spell a number that ends a sentence.
NUMBER_HOMOPHONES: dict[str, Number] = {"won": 1, "to": 2, "too": 2, "for": 4, "fore": 4, "ate": 8}


@dataclass(frozen=True)
class Word:
    text: str  # in lower case, with its accents and hyphens
    after: str

    @property
    def plain(self) -> str:
        return fold(self.text)

    @property
    def ends_sentence(self) -> bool:
        return any(mark in self.after for mark in ".!?")

    @property
    def ends_clause(self) -> bool:
        return self.ends_sentence or any(mark in self.after for mark in ",;:…—-")


def split(text: str) -> list[Word]:
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'").replace("∞", " unlimited")
    return [Word(word, after.strip().replace("...", "…")) for word, after in _WORD.findall(text)]


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Letters and digits only, so that "Ice-cream" and "ice cream" compare equal."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


def match_at(words: Sequence[Word], start: int, phrases: Iterable[str]) -> tuple[str, int] | None:
    """The longest of the phrases that begins at `start`, and where it ends."""
    by_letters = {fold(phrase): phrase for phrase in phrases}
    letters, found = "", None
    for end, word in enumerate(words[start:], start + 1):
        letters += word.plain
        if letters in by_letters:
            found = by_letters[letters], end
    return found


def exactly(words: Sequence[Word], phrases: Iterable[str]) -> str | None:
    found = match_at(words, 0, phrases)
    return found[0] if found and found[1] == len(words) else None

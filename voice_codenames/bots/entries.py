"""Reads the association table: what people think of for each word, by sense and strength.

A line is `seal = the animal: walrus | arctic ocean | zoo; to close: envelope; navy ~, ~ of approval`.
Semicolons part the senses, bars part the strengths, and `~` stands for the word in a phrase.
"""

from dataclasses import dataclass
from functools import cache

from voice_codenames import language

STRENGTHS = (1.0, 0.75, 0.5)  # comes to mind at once; is plain; is seen when pointed out
PHRASE_STRENGTH = 0.65
_LINKING_WORDS = frozenset({"a", "and", "of", "the"})


@dataclass(frozen=True)
class Sense:
    label: str  # "the animal", or the whole of a phrase
    associates: dict[str, float]  # each with its strength
    is_phrase: bool = False


@cache
def load() -> dict[str, tuple[Sense, ...]]:
    """Each headword's senses, the most obvious first."""
    files = sorted((language.ENGLISH.folder / "associations").glob("*.txt"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return dict(parse(line) for line in lines if not line.startswith("#"))


@cache
def vocabulary() -> list[str]:
    """Every headword and associate, in order."""
    associates = {word for senses in load().values() for sense in senses for word in sense.associates}
    return sorted(associates | load().keys())


def parse(line: str) -> tuple[str, tuple[Sense, ...]]:
    word, _, text = line.partition(" = ")
    senses = []
    for part in text.split("; "):
        if "~" in part:
            senses += [_phrase(word, pattern) for pattern in part.split(", ")]
        else:
            label, _, listed = part.partition(": ")
            tiers = zip(listed.split("|"), STRENGTHS, strict=False)
            senses.append(Sense(label, {each: strength for tier, strength in tiers for each in tier.split()}))
    return word, tuple(senses)


def _phrase(word: str, pattern: str) -> Sense:
    partners = [each for each in pattern.replace("~", " ").split() if each not in _LINKING_WORDS]
    return Sense(pattern.replace("~", word), dict.fromkeys(partners, PHRASE_STRENGTH), is_phrase=True)

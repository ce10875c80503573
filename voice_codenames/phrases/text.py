"""Sentences as words, each with the punctuation that follows it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from voice_codenames import language
from voice_codenames.words.text import is_mark, letters, printable, unaccented

LONGEST_SENTENCE = 500  # characters

_LETTERS = r"[^\W_](?:[^\W_]|{marks})*+"
_WORD = rf"({_LETTERS}(?:[-'.&]{_LETTERS})*(?:[+#]+(?!\w))?)([\W_]*)"
_SIGNS = re.compile(r"((?<=\d)[-.](?=\d)|(?<=\w)[+#]+(?!\w))")  # they tell 2.5 from 25, and C++ from C#
_BREAKS = re.compile(r"[\s']|(?<!\d)-|-(?!\d)")


@dataclass(frozen=True)
class Writing:
    """How a language is written: the table [writing] of words.toml."""

    rewritten: list[tuple[str, str]]
    elided: frozenset[str]
    apart: frozenset[str]
    accented: frozenset[str]
    typed_as: dict[str, str]
    opening_quotes: tuple[str, ...]
    asks_by_tone: bool = False


@language.cached()
def writing() -> Writing:
    table = language.data("phrases/words")["writing"]
    sets = {
        name: frozenset(table[name].replace(",", " ").split()) for name in ("elided", "apart", "accented")
    }
    return Writing(**table | sets | {"opening_quotes": tuple(table["opening_quotes"])})


@dataclass(frozen=True)
class Word:
    text: str  # in lower case, with its accents and hyphens
    after: str
    capital: bool = False

    @cached_property
    def plain(self) -> str:
        return fold(self.text)

    @cached_property
    def bare(self) -> str:
        return "".join(bare for _, bare in pieces(self.text))

    @cached_property
    def is_elided(self) -> bool:
        return self.text.endswith("'")

    @cached_property
    def stands_apart(self) -> bool:
        """Whether it is a small word that is never the first half of another: "l'arme" is not "larme"."""
        return self.is_elided or self.text in writing().apart

    @cached_property
    def ends_sentence(self) -> bool:
        return any(mark in self.after for mark in ".!?")

    @cached_property
    def ends_clause(self) -> bool:
        return self.ends_sentence or any(mark in self.after for mark in ",;:…—–-()¿¡")


Words = Sequence[Word]


def split(text: str) -> list[Word]:
    text = unicodedata.normalize("NFC", printable(text))
    text = text.replace("’", "'").replace("∞", f" {language.text('phrases/words.numbers.unlimited')}")
    for pattern, replacement in writing().rewritten:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    marks = "|".join(sorted(filter(is_mark, set(text)))) or "(?!)"
    return [
        word
        for written, after in re.findall(_WORD.format(marks=marks), text)
        for word in _unelided(written, after.strip().replace("...", "…"))
    ]


def _unelided(written: str, after: str) -> list[Word]:
    """ "L'arbre" is two words, and "aujourd'hui" is one."""
    short, _, rest = written.partition("'")
    if short.lower() not in writing().elided or not (rest or after.startswith("'")):
        return [Word(written.lower(), after, written[0].isupper())]
    if rest:
        return [Word(f"{short.lower()}'", "", short[0].isupper()), *_unelided(rest, after)]
    return [Word(f"{short.lower()}'", after[1:].strip(), short[0].isupper())]


def join(words: Words) -> str:
    return " ".join(word.text for word in words).replace("' ", "'")


def clauses(words: Words) -> list[Words]:
    ends = [end for end, word in enumerate(words, 1) if word.ends_clause or end == len(words)]
    return [words[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def sentence_start(words: Words, index: int) -> int:
    return next((start for start in range(index, 0, -1) if words[start - 1].ends_sentence), 0)


def sentence_end(words: Words, index: int) -> int:
    return next((end for end in range(index + 1, len(words)) if words[end - 1].ends_sentence), len(words))


def fold(text: str) -> str:
    """Without case, spaces or punctuation, so that "Ice-cream" and "ice cream" compare equal.

    Only the accents that the language tells words apart by are kept.
    """
    return "".join(plain for plain, _ in pieces(text))


def pieces(text: str) -> list[tuple[str, str]]:
    """Each word of the text folded, and the same as it may be typed with no accents."""
    return [
        (piece.lower(),) * 2 if piece.isascii() and piece.isalpha() else _folded(piece)
        for piece in _BREAKS.split(text)
    ]


@language.cached(8192)
def _folded(word: str) -> tuple[str, str]:
    if word.lower() in writing().accented:
        return word.lower(), word.lower()
    plain = "".join(part if index % 2 else letters(part) for index, part in enumerate(_SIGNS.split(word)))
    return plain, unaccented(plain)

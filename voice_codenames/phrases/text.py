"""Sentences as words, each with the punctuation that follows it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from voice_codenames import language
from voice_codenames.phrases.commands import Number
from voice_codenames.words.text import is_mark, letters, printable

LONGEST_SENTENCE = 500  # characters

_LETTERS = r"[^\W_](?:[^\W_]|{marks})*+"
_WORD = rf"({_LETTERS}(?:[-'.&]{_LETTERS})*(?:[+#]+(?!\w))?)([\W_]*)"
_SIGNS = re.compile(r"((?<=\d)[-.](?=\d)|(?<=\w)[+#]+(?!\w))")  # they tell 2.5 from 25, and C++ from C#


def number_lists() -> dict[str, Any]:
    lists: dict[str, Any] = language.data("phrases/words")["numbers"]
    return lists


def number_name(number: int) -> str:
    """A number below a hundred, in words."""
    names, tens = number_lists()["names"].split(), number_lists()["tens"].split()
    if number < len(names):
        return str(names[number])
    ten, unit = tens[number // 10 - 2], number % 10
    return str(number_lists()["compound"].format(tens=ten, unit=names[unit]) if unit else ten)


@language.cached()
def number_names() -> tuple[str, ...]:
    """The numbers that a clue or a card may have, from zero."""
    return tuple(number_name(number) for number in range(26))


def number_homophones() -> dict[str, Number]:
    return dict(number_lists()["sound_alikes"])


@dataclass(frozen=True)
class Word:
    text: str  # in lower case, with its accents and hyphens
    after: str
    capital: bool = False

    @cached_property
    def plain(self) -> str:
        return fold(self.text)

    @cached_property
    def ends_sentence(self) -> bool:
        return any(mark in self.after for mark in ".!?")

    @cached_property
    def ends_clause(self) -> bool:
        return self.ends_sentence or any(mark in self.after for mark in ",;:…—–-()")


Words = Sequence[Word]


def split(text: str) -> list[Word]:
    text = unicodedata.normalize("NFC", printable(text))
    text = text.replace("’", "'").replace("∞", f" {number_lists()['unlimited']}")
    marks = "|".join(sorted(filter(is_mark, set(text)))) or "(?!)"
    return [
        Word(word.lower(), after.strip().replace("...", "…"), word[0].isupper())
        for word, after in re.findall(_WORD.format(marks=marks), text)
    ]


def join(words: Words) -> str:
    return " ".join(word.text for word in words)


def clauses(words: Words) -> list[Words]:
    ends = [end for end, word in enumerate(words, 1) if word.ends_clause or end == len(words)]
    return [words[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def sentence_start(words: Words, index: int) -> int:
    return next((start for start in range(index, 0, -1) if words[start - 1].ends_sentence), 0)


def sentence_end(words: Words, index: int) -> int:
    return next((end for end in range(index + 1, len(words)) if words[end - 1].ends_sentence), len(words))


@language.cached(8192)
def fold(text: str) -> str:
    """Without case, accents, spaces or punctuation, so that "Ice-cream" and "ice cream" compare equal."""
    return "".join(part if index % 2 else letters(part) for index, part in enumerate(_SIGNS.split(text)))

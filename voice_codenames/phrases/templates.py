"""The template language, (one|other) and [optional], and finding its wordings in a sentence."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from voice_codenames.phrases.text import Words, fold

T = TypeVar("T")

_INNERMOST_GROUP = re.compile(r"[(\[]([^()\[\]]*)([)\]])")


@cache
def expand(templates: str) -> tuple[str, ...]:
    """Every wording of templates parted by commas. The first leaves out all that is optional."""
    return tuple(dict.fromkeys(wording for template in templates.split(",") for wording in _expand(template)))


def _expand(template: str) -> list[str]:
    group = _INNERMOST_GROUP.search(template)
    if not group:
        return [" ".join(template.split())]
    choices = group[1].split("|") if group[2] == ")" else ["", *group[1].split("|")]
    before, after = template[: group.start()], template[group.end() :]
    return [wording for choice in choices for wording in _expand(before + choice + after)]


class Match(NamedTuple, Generic[T]):
    value: T
    start: int
    end: int


class Phrases(Generic[T]):
    """Wordings, each with a value. They are compared by their letters, wherever the spaces fall."""

    def __init__(self, values: Mapping[str, T]) -> None:
        self._values = {fold(wording): value for wording, value in values.items()}
        self._prefixes = {letters[:end] for letters in self._values for end in range(1, len(letters) + 1)}

    @property
    def optional(self) -> bool:
        """Whether one of the wordings is empty."""
        return "" in self._values

    def __or__(self, other: "Phrases[Any]") -> "Phrases[Any]":
        both = Phrases[Any]({})
        both._values, both._prefixes = other._values | self._values, self._prefixes | other._prefixes
        return both

    def all_at(self, words: Words, start: int) -> list[Match[T]]:
        """The matches that begin at `start`, shortest first."""
        letters, found = "", []
        for index in range(start, len(words)):
            word = words[index].plain
            if letters[-1:].isdigit() and word.isdigit():  # "1, 2" is not 12
                break
            letters += word
            if letters not in self._prefixes:
                break
            if letters in self._values:
                found.append(Match(self._values[letters], start, index + 1))
        return found

    def at(self, words: Words, start: int = 0) -> Match[T] | None:
        """The longest match that begins at `start`."""
        found = self.all_at(words, start)
        return found[-1] if found else None

    def before(self, words: Words, end: int) -> Match[T] | None:
        """The longest match that ends at `end`."""
        starts = range(max(0, end - 7), end)
        return next((each for start in starts for each in self.all_at(words, start) if each.end == end), None)

    def exactly(self, words: Words) -> Match[T] | None:
        found = self.at(words)
        return found if found and found.end == len(words) else None

    def find_all(self, words: Words) -> Iterator[Match[T]]:
        """Matches from left to right, which do not overlap."""
        start = 0
        while start < len(words):
            found = self.at(words, start) if words[start].plain in self._prefixes else None
            if found:
                yield found
            start = found.end if found else start + 1

    def find(self, words: Words) -> Match[T] | None:
        return next(self.find_all(words), None)

    def skip(self, words: Words, start: int = 0) -> int:
        """Where a run of these phrases that begins at `start` ends."""
        while found := self.at(words, start):
            start = found.end
        return start

    def skip_back(self, words: Words, end: int) -> int:
        """Where a run of these phrases that ends at `end` begins."""
        while found := self.before(words, end):
            end = found.start
        return end


def phrases(*templates: str) -> Phrases[str]:
    """The templates' wordings, each as its own value."""
    return Phrases({wording: wording for each in templates for wording in expand(each)})


def named(templates: Mapping[str, str]) -> Phrases[str]:
    """The wordings of a table of templates, each with its key as the value."""
    return Phrases({wording: name for name, each in templates.items() for wording in expand(each)})

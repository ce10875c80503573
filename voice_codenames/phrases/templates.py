"""The template language, (one|other), [optional] and <rule>, and finding its wordings in a sentence."""

import re
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from voice_codenames import language
from voice_codenames.phrases.text import Words, pieces, writing

T = TypeVar("T")

_INNERMOST_GROUP = re.compile(r"[(\[]([^()\[\]]*)([)\]])")
_SYNTAX = re.compile(r"([()\[\]|])")
_RULE = re.compile(r"<(\w+)>")


@language.cached()
def expand(templates: str) -> tuple[str, ...]:
    """Every wording of templates parted by commas. The first leaves out all that is optional."""
    return tuple(
        dict.fromkeys(wording for template in templates.split(",") for wording in wordings(template))
    )


def wordings(template: str) -> list[str]:
    """Every wording of one template, in which a comma is only a comma."""
    return [" ".join(each.split()) for each in _choices(iter(_SYNTAX.split(_with_rules(template))))]


def any_wording(template: str, rng: Random) -> str:
    text = _with_rules(template)
    while group := _INNERMOST_GROUP.search(text):
        choice = "" if group[2] == "]" and rng.random() < 1 / 2 else rng.choice(group[1].split("|"))
        text = text[: group.start()] + choice + text[group.end() :]
    return " ".join(text.split())


def breadth(template: str) -> int:
    """How many alternatives and optional parts the template has."""
    return sum(map(_with_rules(template).count, "|["))


def _with_rules(template: str) -> str:
    rules = language.data("phrases/words")["rules"]
    return _RULE.sub(lambda name: f"({_with_rules(rules[name[1]])})", template)


def _choices(parts: Iterator[str]) -> list[str]:
    """Every wording of the alternatives up to the next closing bracket."""
    done: list[str] = []
    going = [""]
    for part in parts:
        if part in (")", "]"):
            break
        if part == "|":
            done, going = done + going, [""]
        else:
            ends = _choices(parts) if part == "(" else ["", *_choices(parts)] if part == "[" else [part]
            going = [start + end for start in going for end in ends]
    return done + going


class Match(NamedTuple, Generic[T]):
    value: T
    start: int
    end: int


class Phrases(Generic[T]):
    """Wordings, each with a value. They are compared by their letters, wherever the spaces fall.

    A word may lack its accents if that leaves one value, but it may not have others.
    """

    def __init__(self, values: Mapping[str, T]) -> None:
        self._values: dict[str, T] = {}
        self._accented: dict[str, set[str]] = {}  # the wordings with accents, by their bare letters
        self._prefixes: set[str] = set()  # in bare letters
        self._breaks: set[str] = set()  # the prefixes at which a wording has a space
        typed_as = str.maketrans(writing().typed_as)
        typed = {wording.translate(typed_as): value for wording, value in values.items()} if typed_as else {}
        for wording, value in {**typed, **values}.items():
            plain = bare = ""
            for plain_word, bare_word in pieces(wording):
                self._breaks.add(bare)
                plain, bare = plain + plain_word, bare + bare_word
            self._values[plain] = value
            if plain != bare:
                self._accented.setdefault(bare, set()).add(plain)
            while bare and bare not in self._prefixes:
                self._prefixes.add(bare)
                bare = bare[:-1]

    @property
    def optional(self) -> bool:
        """Whether one of the wordings is empty."""
        return "" in self._values

    def __or__(self, other: "Phrases[Any]") -> "Phrases[Any]":
        return _Either(self, other)

    def all_at(self, words: Words, start: int) -> list[Match[T]]:
        """The matches that begin at `start`, shortest first."""
        plain, bare, found = "", "", []
        for index in range(start, len(words)):
            word = words[index]
            if bare[-1:].isdigit() and word.bare.isdigit():  # "1, 2" is not 12
                break
            if word.is_elided and bare not in self._breaks:  # "château, s'il te plaît" holds no plural
                break
            plain, bare = plain + word.plain, bare + word.bare
            if bare not in self._prefixes:
                break
            if plain in self._values:
                found.append(Match(self._values[plain], start, index + 1))
            elif bare in self._accented:
                fitting = {
                    self._values[each] for each in self._accented[bare] if set(plain) <= {*each, *bare}
                }
                found += [Match(value, start, index + 1) for value in fitting if len(fitting) == 1]
            if word.stands_apart and bare not in self._breaks:
                break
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
            found = self.at(words, start) if self._may_begin(words[start].bare) else None
            if found:
                yield found
            start = found.end if found else start + 1

    def _may_begin(self, bare: str) -> bool:
        return bare in self._prefixes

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


class _Either(Phrases[Any]):
    """Two sets of phrases as one, without copying them. Where both match the same words, the first wins."""

    def __init__(self, first: Phrases[Any], second: Phrases[Any]) -> None:
        self._first, self._second = first, second

    @property
    def optional(self) -> bool:
        return self._first.optional or self._second.optional

    def all_at(self, words: Words, start: int) -> list[Match[Any]]:
        first, second = self._first.all_at(words, start), self._second.all_at(words, start)
        if not (first and second):
            return first or second
        return sorted({each.end: each for each in (*second, *first)}.values(), key=lambda each: each.end)

    def _may_begin(self, bare: str) -> bool:
        return self._first._may_begin(bare) or self._second._may_begin(bare)


def phrases(*templates: str) -> Phrases[str]:
    """The templates' wordings, each as its own value."""
    return Phrases({wording: wording for each in templates for wording in expand(each)})


def named(templates: Mapping[str, str]) -> Phrases[str]:
    """The wordings of a table of templates, each with its key as the value."""
    return Phrases({wording: name for name, each in templates.items() for wording in expand(each)})

"""Numbers as the language says them."""

from typing import Any

from voice_codenames import language
from voice_codenames.phrases.commands import Number
from voice_codenames.phrases.templates import Match, Phrases, T, expand, phrases
from voice_codenames.phrases.text import Words

LARGEST_CLUE = 25


class Numbers(Phrases[T]):
    """Numbers, less those that serve as articles: "un" counts in "océan, un", and not in "un animal"."""

    def all_at(self, words: Words, start: int) -> list[Match[T]]:
        found = super().all_at(words, start)
        if found and found[0].end == start + 1 < len(words) and not words[start].ends_clause:
            articles, counted = _articles()
            if articles.exactly(words[start : start + 1]) and not counted.at(words, start + 1):
                return found[1:]
        return found


def number_lists() -> dict[str, Any]:
    lists: dict[str, Any] = language.data("phrases/words")["numbers"]
    return lists


def number_name(number: int) -> str:
    """A number below a hundred, in words."""
    lists = number_lists()
    names, tens = lists["names"].split(), lists["tens"].split()
    if number < len(names):
        return str(names[number])
    ten, unit = tens[number // 10 - 2], number % 10
    regular = lists["compound"].format(tens=ten, unit=names[unit]) if unit else ten
    return str(lists["irregular"].get(str(number), regular))


@language.cached()
def number_names() -> tuple[str, ...]:
    """The numbers that a clue or a card may have, from zero."""
    return tuple(number_name(number) for number in range(LARGEST_CLUE + 1))


def number_homophones() -> dict[str, Number]:
    return dict(number_lists()["sound_alikes"])


@language.cached()
def clue_numbers() -> Phrases[Number]:
    numbers: dict[str, Number] = {
        said: number for number, name in enumerate(number_names()) for said in (name, str(number))
    }
    others = {
        name: number
        for name, number in number_lists()["other_names"].items()
        if isinstance(number, str) or number <= LARGEST_CLUE
    }
    numbers[number_lists()["unlimited"]] = "unlimited"
    return Numbers(numbers | others)


@language.cached()
def misspelt_numbers() -> Phrases[Number]:
    return Phrases(number_homophones())


@language.cached()
def ordinals() -> Phrases[Number]:
    listed_names = enumerate(number_lists()["ordinals"], 1)
    return Phrases({wording: number for number, names in listed_names for wording in expand(names)})


@language.cached()
def amounts() -> Phrases[int]:
    """The whole numbers below a thousand, in words and in digits."""
    lists = number_lists()
    names = {number_name(number): number for number in range(100)}
    units = dict.fromkeys(expand(lists["article"]), 1) | {number_name(unit): unit for unit in range(1, 10)}
    rests = {"": 0} | {name: number for name, number in names.items() if number}
    hundreds = {
        wording.format(unit=unit, rest=rest): 100 * times + more
        for wording in expand(lists["hundreds"])
        for unit, times in units.items()
        for rest, more in rests.items()
    }
    others = {name: number for name, number in lists["other_names"].items() if isinstance(number, int)}
    return Numbers(names | hundreds | others | {str(number): number for number in range(1000)})


@language.cached()
def _articles() -> tuple[Phrases[str], Phrases[str]]:
    return phrases(number_lists()["also_articles"]), phrases(number_lists()["after_one"])

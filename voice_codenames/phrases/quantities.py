"""Numbers and lengths of time, for the settings."""

from fractions import Fraction

from voice_codenames import language
from voice_codenames.phrases.numbers import amounts, number_lists
from voice_codenames.phrases.templates import Match, Phrases, named
from voice_codenames.phrases.text import Words
from voice_codenames.phrases.vocabulary import listed

_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}


@language.cached()
def parts() -> Phrases[str]:
    """The words that an amount or a length of time is made of."""
    decimals = {"decimal": ",".join(str(tenths / 10) for tenths in range(101))}
    names = {name: number_lists()[name] for name in ("articles", "joining", "point", *_SECONDS)}
    return named(names | number_lists()["fractions"] | decimals) | amounts()


def count(words: Words) -> int:
    """How many amounts are given. "Two minutes thirty" is one, and "that one" and "not two" are none."""
    runs: list[list[Match[str]]] = []
    for part in parts().find_all(words):
        if not runs or runs[-1][-1].end < part.start or "," in words[part.start - 1].after:
            runs.append([])
        runs[-1].append(part)
    return sum(
        any(isinstance(part.value, int) and (part.value != 1 or part is not run[-1]) for part in run)
        for run in runs
        if not listed("not").before(words, run[0].start)
    )


def number(words: Words) -> float | None:
    """The last number."""
    found = [_digits(words, index) for index in range(len(words))]
    digits = [each for each in found if each is not None]
    names = [match.value for match in amounts().find_all(words)]
    return (digits or names or [None])[-1]


def seconds(words: Words) -> float | None:
    """ "45", "two minutes thirty", "a minute and a half", "three quarters of a minute" or "1:30"."""
    total, amount, unit = None, None, 1
    index = 0
    while index < len(words):
        found = parts().at(words, index)
        end = found.end if found else index + 1
        value = _digits(words, index) if end == index + 1 else None
        if value is not None or (found and isinstance(found.value, int)):
            value = value if value is not None else float(found.value if found else 0)
            if listed("numbers.point").before(words, index) and amount is not None:
                value = amount + value / 10
            if words[index].after == ":":
                total, value = value * _SECONDS["minutes"], None
            amount = value
        elif found and found.value in number_lists()["fractions"]:
            if amount is None and total:
                total += unit * float(Fraction(found.value))
            else:
                amount = (amount or 0) + float(Fraction(found.value))
        elif found and found.value in _SECONDS:
            following = parts().at(words, end)
            and_a_half = not total and following and following.value in number_lists()["fractions"]
            if amount is not None or and_a_half or listed("numbers.articles").before(words, index):
                unit = _SECONDS[found.value]
                earlier = total if total and unit == 1 and total % _SECONDS["minutes"] == 0 else 0
                total, amount = earlier + unit * (1 if amount is None else amount), None
        index = end
    return None if total is None and amount is None else (total or 0) + (amount or 0)


def _digits(words: Words, index: int) -> float | None:
    text = words[index].text
    return float(text) if text.isascii() and text.replace(".", "", 1).isdigit() else None

"""A pronunciation from spelling alone, by the rules in the language's grammar.toml."""

import re
from typing import Any

from voice_codenames import language
from voice_codenames.words import forms
from voice_codenames.words.text import plain


def sound_out(word: str) -> tuple[str, ...]:
    """Phones for a run of letters. After its respellings, at each place the first rule that matches wins."""
    if not _pattern("V").search(word):
        return _letter_by_letter(word)
    for pattern, replacement in _substitutions("in_inflections"):
        word = pattern.sub(replacement, word) if not forms.is_base_form(word) else word
    for pattern, replacement in _substitutions("respellings"):
        word = pattern.sub(replacement, word)
    any_rule, sounds = _rules()
    found = (sounds[match.lastindex - 1] for match in any_rule.finditer(word) if match.lastindex)
    return tuple(" ".join(found).split())


def number_names() -> list[str]:
    """Of the numbers below a hundred."""
    return str(language.data("grammar")["numbers"]["names"]).split()


def say_digits(digits: str) -> list[str]:
    """Numbers below a hundred are said whole, and longer ones digit by digit."""
    numbers = digits if len(digits) > 2 or digits.startswith("0") else [digits]
    return [word for number in numbers for word in plain(number_names()[int(number)]).split()]


def _letter_by_letter(word: str) -> tuple[str, ...]:
    names = {letter: phones for letter, *phones in map(str.split, _table()["letters"])}
    return tuple(phone for letter in word for phone in names.get(letter, ()))


def _table() -> Any:
    return language.data("grammar")["sounds"]


@language.cached()
def _pattern(text: str) -> re.Pattern[str]:
    """A capital stands for one of the language's classes of letters."""
    return re.compile(text.translate(str.maketrans(_table()["classes"])))


@language.cached()
def _substitutions(name: str) -> list[tuple[re.Pattern[str], str]]:
    return [(_pattern(pattern), replacement) for pattern, replacement in _table()[name].items()]


@language.cached()
def _rules() -> tuple[re.Pattern[str], tuple[str, ...]]:
    rules = _table()["rules"]
    return _pattern("|".join(f"({pattern})" for pattern in rules)), tuple(rules.values())

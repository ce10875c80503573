"""Words that a mishearing, a computer player or a dictionary must not put on the TV."""

import re

from voice_codenames import language
from voice_codenames.words.forms import respelled
from voice_codenames.words.text import plain_words

_CENSORED = re.compile(r"[a-z]\*{2,}|[a-z]\*[a-z]", re.IGNORECASE)  # as a recogniser may write it: f***


def is_offensive(word: str) -> bool:
    """An obscenity or a slur, alone or in a phrase. Violence is not offensive: this is a spy game."""
    text = _without_innocent(word)
    return bool(
        _CENSORED.search(word)
        or any(fragment in text for fragment in _lists()["fragments"])
        or _pattern("obscene").search(text)
        or _pattern("hateful").search(text)
    )


def fit_for_children(word: str) -> bool:
    """Not offensive, and not about sex, drink, drugs or atrocity."""
    return not is_offensive(word) and not _pattern("grown_up").search(_without_innocent(word))


def _without_innocent(word: str) -> str:
    return _pattern("innocent").sub("", _spelled_out(word))


def _spelled_out(text: str) -> str:
    """Leaving off an accent hides nothing."""
    return " ".join(respelled(word)[0] for word in plain_words(text))


@language.cached()
def _lists() -> dict[str, list[str]]:
    lists = language.data("decency")
    return {name: list(filter(None, map(_spelled_out, text.split(",")))) for name, text in lists.items()}


@language.cached()
def _pattern(name: str) -> re.Pattern[str]:
    forms = (form for entry in _lists()[name] for form in (entry, _plural(entry)))
    return re.compile(rf"\b(?:{'|'.join(forms) or '(?!)'})\b")


def _plural(word: str) -> str:
    """A pattern, from the first of the language's rules that fits."""
    rules = language.data("grammar")["words"]["plurals"]
    ending = next(ending for ending in rules if re.search(ending, word))
    return re.sub(ending, rules[ending], word, count=1)

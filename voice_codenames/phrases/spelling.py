"""Words spelled out by letter names or in the NATO alphabet."""

from itertools import groupby

from voice_codenames import language
from voice_codenames.phrases.text import Word, Words
from voice_codenames.phrases.vocabulary import word_lists

SHORTEST_RUN = 3  # letters; "I" and "a" are also words


@language.cached()
def _letters() -> dict[str, str]:
    groups = word_lists()["spelling"]["letters"].split(",")
    return {name: names.split()[0] for names in groups for name in names.split()}


def _double() -> str:
    return str(word_lists()["spelling"]["double"])


def spell(words: Words) -> str:
    """A run that is no letter's name counts as written: recognisers often join the letters up."""
    spelled, doubled = "", False
    for part in (part for word in words for part in _parts(word)):
        if doubled:
            spelled += _letters().get(_double() + part) or _letters().get(part, part) * 2
        elif part != _double():
            spelled += _letters().get(part, part)
        doubled = part == _double()
    return spelled


def spelled_run(words: Words) -> str:
    """The longest run of letters in a sentence, as a word."""
    runs = groupby(words, lambda word: all(part in _letters() or part == _double() for part in _parts(word)))
    longest = max((spell(list(run)) for is_letters, run in runs if is_letters), key=len, default="")
    return longest if len(longest) >= SHORTEST_RUN else ""


def _parts(word: Word) -> list[str]:
    return [word.plain] if word.plain in _letters() else word.text.replace(".", "-").split("-")

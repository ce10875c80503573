"""Words spelled out by letter names or in the NATO alphabet."""

from itertools import groupby

from voice_codenames.phrases.text import Word, Words
from voice_codenames.phrases.vocabulary import WORDS

LETTERS = {
    name: names.split()[0] for names in WORDS["spelling"]["letters"].split(",") for name in names.split()
}
SHORTEST_RUN = 3  # letters; "I" and "a" are also words

_DOUBLE = WORDS["spelling"]["double"]


def spell(words: Words) -> str:
    """A run that is no letter's name counts as written: recognisers often join the letters up."""
    spelled, doubled = "", False
    for part in (part for word in words for part in _parts(word)):
        if doubled:
            spelled += LETTERS.get(_DOUBLE + part) or LETTERS.get(part, part) * 2
        elif part != _DOUBLE:
            spelled += LETTERS.get(part, part)
        doubled = part == _DOUBLE
    return spelled


def spelled_run(words: Words) -> str:
    """The longest run of letters in a sentence, as a word."""
    runs = groupby(words, lambda word: all(part in LETTERS or part == _DOUBLE for part in _parts(word)))
    longest = max((spell(list(run)) for is_letters, run in runs if is_letters), key=len, default="")
    return longest if len(longest) >= SHORTEST_RUN else ""


def _parts(word: Word) -> list[str]:
    return [word.plain] if word.plain in LETTERS else word.text.replace(".", "-").split("-")

"""The part of a multilingual model's vocabulary that one language needs.

Dropping the rest shrinks every step of decoding, and stops an accent coming out in another alphabet.
"""

import string
from collections.abc import Mapping
from itertools import pairwise

from wordfreq import top_n_list

from voice_codenames.language import Language

WORDS = 40_000


def alphabet(language: Language) -> str:
    return string.ascii_lowercase + str(language.data("language")["letters"])


def common_words(language: Language, count: int) -> list[str]:
    """Those of the commonest words that have only the language's letters, commonest first."""
    letters = set(alphabet(language))
    return [word for word in top_n_list(language.code, count) if letters.issuperset(word)]


def needed_tokens(language: Language, ranks: Mapping[str, int], space: str) -> set[str]:
    """`ranks` is a byte-pair vocabulary in the order of its merges, in which `space` opens a word."""
    words, letters = common_words(language, WORDS), alphabet(language)
    words += [*map(str.capitalize, words), *map(str, range(100)), "OK", "TV"]
    needed = {piece for word in words for piece in _split(space + word, ranks)}
    # The list of words has "ss" for every "ß".
    own = (x for x in ranks if x.lower() != x.casefold() and {*x.lower()} <= {*letters, space})
    marks = (*",.?!-'", *(space + mark for mark in language.data("language")["spaced_marks"]))
    return {*needed, *own, *letters, *letters.upper(), *string.digits, *marks, space} & {*ranks}


def _split(word: str, ranks: Mapping[str, int]) -> list[str]:
    pieces = list(word)
    while joins := [(ranks[a + b], at) for at, (a, b) in enumerate(pairwise(pieces)) if a + b in ranks]:
        _, at = min(joins)
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return pieces

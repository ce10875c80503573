"""The part of a multilingual model's vocabulary that English needs.

Dropping the rest shrinks every step of decoding, and stops accented English coming out in Cyrillic.
"""

import string
from collections.abc import Mapping
from itertools import pairwise

from wordfreq import top_n_list

WORDS = 40_000


def english_tokens(ranks: Mapping[str, int], space: str) -> set[str]:
    """`ranks` is a byte-pair vocabulary in the order of its merges, in which `space` opens a word."""
    words = [word for word in top_n_list("en", WORDS) if word.isascii() and word.isalpha()]
    words += [*map(str.capitalize, words), *map(str, range(100)), "OK", "TV"]
    needed = {piece for word in words for piece in _split(space + word, ranks)}
    return {*needed, *string.ascii_letters, *string.digits, *",.?!-'", space}


def _split(word: str, ranks: Mapping[str, int]) -> list[str]:
    pieces = list(word)
    while joins := [(ranks[a + b], at) for at, (a, b) in enumerate(pairwise(pieces)) if a + b in ranks]:
        _, at = min(joins)
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return pieces

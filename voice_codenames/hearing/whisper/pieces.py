"""Whisper's byte-pair encoding, which also works on a vocabulary cut down to English."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

SPACE = "Ġ"  # how the vocabulary writes the space that opens a word
END = "<|endoftext|>"
LAST = "<|notimestamps|>"  # only timestamps follow it


def merges(word: str, ranks: Mapping[str, int]) -> Iterator[list[str]]:
    """Each stage of joining an ASCII word's letters into tokens, earliest in the vocabulary first."""
    pieces = list(word)
    while True:
        yield pieces
        joins = [(ranks[a + b], at) for at, (a, b) in enumerate(pairwise(pieces)) if a + b in ranks]
        if not joins:
            return
        _, at = min(joins)
        pieces = [*pieces[:at], pieces[at] + pieces[at + 1], *pieces[at + 2 :]]


def split(word: str, ranks: Mapping[str, int]) -> list[str]:
    if word in ranks:
        return [word]
    *_, pieces = merges(word, ranks)
    return pieces

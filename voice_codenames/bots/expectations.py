"""Which words a language model expects after which. scripts/build_expectations.py asked it in advance."""

from collections.abc import Collection, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_codenames import language
from voice_codenames.bots.models import Floats
from voice_codenames.words.referee.formation import inflected_from

FILE = language.ENGLISH.folder / "associations" / "expectations.npz"
TOP_LEVEL = 10


class Expectations:
    def __init__(self) -> None:
        with np.load(FILE) as file:
            self._rows = {word: row for row, word in enumerate(file["words"].tolist())}
            self._expectable = int(file["expectable"])  # only the words in rows below this can be expected
            self._expected = file["steps"].cumsum(axis=1, dtype=np.uint16)  # rows, stored as their gaps
            self._levels = file["levels"]

    @property
    def words(self) -> Collection[str]:
        return self._rows.keys()

    def between(self, words: Sequence[str], others: Sequence[str]) -> Floats:
        """An array of (word, other), from 0 to 1: the mean of the directions in which the model was asked."""
        ours, theirs = (np.array([self._row(word) for word in each]) for each in (words, others))
        total = self._one_way(ours, theirs) + self._one_way(theirs, ours).T
        directions = np.add.outer(ours < self._expectable, theirs < self._expectable, dtype=np.float32)
        mean: Floats = total / np.maximum(directions, 1) / TOP_LEVEL
        return mean

    def _row(self, word: str) -> int:
        """One past the last, for a word that the model was not asked about."""
        if word in self._rows:
            return self._rows[word]
        rows = (self._rows[form] for form in inflected_from(word) if form in self._rows)
        return min(rows, default=len(self._rows))

    def _one_way(self, rows: NDArray[np.int_], columns: NDArray[np.int_]) -> NDArray[np.uint8]:
        levels = np.zeros((len(rows), len(self._rows) + 1), np.uint8)
        for place in np.flatnonzero(rows < len(self._rows)):
            levels[place, self._expected[rows[place]]] = self._levels[rows[place]]
        return levels[:, columns]


@cache
def load() -> Expectations:
    return Expectations()

"""Corrections for the ways in which the networks' idea of a link differs from a person's."""

from collections.abc import Sequence, Set

import numpy as np

from voice_codenames.bots import dictionary, vocabulary
from voice_codenames.bots.networks.weights import Floats

# In units of strength.
_NAMES_ITS_KIND = 1.2  # a person says "bird" for HAWK and SWAN
_NAMES_A_COUSIN = -1.3  # and not "pigeon", which the networks like better
_ECHOES_ITS_LETTERS = -1.5  # "treadmill" for WINDMILL is not about meaning
_ECHO = 3  # letters
_HAVE_COUSINS = {vocabulary.ANIMALS, vocabulary.PLANTS, vocabulary.FOOD, vocabulary.PLACES}


class Naturalness:
    def __init__(self, words: Sequence[str], categories: Sequence[int]) -> None:
        self._rows = {word: row for row, word in enumerate(words)}
        self._categories = np.array(categories)
        self._openings = np.array([word[:_ECHO] for word in words])
        self._endings = np.array([word[-_ECHO:] for word in words])

    def corrections(self, name: str) -> Floats:
        """What to add to each word's strength, as a clue meant for this card."""
        found = np.zeros(len(self._rows), np.float32)
        if (category := vocabulary.category(name)) in _HAVE_COUSINS:
            found[self._categories == category] = _NAMES_A_COUSIN
        found[(self._openings == name[:_ECHO]) | (self._endings == name[-_ECHO:])] += _ECHOES_ITS_LETTERS
        found[self._rows_of(dictionary.partners(name).keys() | dictionary.neighbours(name).keys())] = 0
        found[self._rows_of(dictionary.kinds(name))] = _NAMES_ITS_KIND
        return found

    def _rows_of(self, words: Set[str]) -> list[int]:
        return [self._rows[word] for word in words if word in self._rows]

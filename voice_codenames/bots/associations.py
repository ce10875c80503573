"""How strongly a clue brings a card to mind.

A strength is a log-odds: unrelated words score about 0, and of two cards a person is e times as likely
to mean the one that scores 1 more.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from voice_codenames.bots import dictionary, models
from voice_codenames.bots.networks.weights import Floats
from voice_codenames.bots.reader import Facet
from voice_codenames.words.text import tidy

Names = tuple[str, ...]  # a card's word, or the things in its picture

# Each kind of evidence from the networks: the clue's facet, and the card's that it is compared with.
_COMPARED = (
    (Facet.MEANING, Facet.MEANING),
    (Facet.LISTS, Facet.TOKEN),
    (Facet.TOKEN, Facet.LISTS),
    (Facet.CONTINUES, Facet.TOKEN),
    (Facet.TOKEN, Facet.CONTINUES),
)
_LOOKED_UP = (dictionary.partners, dictionary.neighbours)
# In the same order. Fitted to people's clues by benchmarks/guesser.py.
WEIGHTS = np.array([7.5, 0.28, 0.18, 0.15, 0.11, 1.06, 0.6], np.float32)


class Associations:
    def __init__(self) -> None:
        models.check()
        folder = models.index_folder()
        self.vocabulary = (folder / "words.txt").read_text(encoding="utf-8").split()
        self._index: Floats = np.load(folder / "vectors.npy").astype(np.float32)
        # Without the average word taken off, bland cards would seem close to every clue.
        self._average = self._index.mean(axis=0)
        self._index -= self._average
        self._vectors = dict(zip(self.vocabulary, self._index, strict=True))
        self._reader = models.open_reader()

    def strengths(self, clues: Sequence[str], cards: Sequence[Names]) -> Floats:
        """An array of (clue, card). A picture is as strong as the strongest thing in it."""
        by_name = self.evidence(clues, [name for card in cards for name in card]) @ WEIGHTS
        starts = np.cumsum([0, *map(len, cards[:-1])])
        return np.maximum.reduceat(by_name, starts, axis=1)

    def evidence(self, clues: Sequence[str], names: Sequence[str]) -> Floats:
        """An array of (clue, name, kind of evidence)."""
        whole = clues is self.vocabulary
        clues, names = clues if whole else [*map(tidy, clues)], [*map(tidy, names)]
        self._learn([*clues, *names])
        said, shown = self._index if whole else self._stack(clues), self._stack(names)
        compared = [said[:, ours] @ shown[:, theirs].T for ours, theirs in _COMPARED]
        return np.stack([*compared, *_look_up(clues, names)], axis=-1)

    def _learn(self, words: Sequence[str]) -> None:
        if new := sorted(set(words) - self._vectors.keys()):
            vectors = np.concatenate(list(self._reader.read(new))) - self._average
            self._vectors.update(zip(new, vectors, strict=True))

    def _stack(self, words: Sequence[str]) -> Floats:
        return np.stack([self._vectors[word] for word in words])


def _look_up(clues: Sequence[str], names: Sequence[str]) -> Floats:
    rows = defaultdict(list)
    for row, clue in enumerate(clues):
        for form in dictionary.forms(clue):
            rows[form].append(row)
    found = np.zeros((len(_LOOKED_UP), len(clues), len(names)), np.float32)
    for table, related in zip(found, _LOOKED_UP, strict=True):
        for column, name in enumerate(names):
            weights = related(name)
            for word in sorted(weights.keys() & rows.keys(), key=weights.__getitem__):
                table[rows[word], column] = weights[word]
    return found


@cache
def load() -> Associations:
    return Associations()

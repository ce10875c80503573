"""How strongly a clue brings a card to mind.

A strength is a log-odds: unrelated words score about 0, and of two cards a person is e times as likely
to mean the one that scores 1 more.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from voice_codenames.bots import dictionary, models
from voice_codenames.bots.naturalness import Naturalness
from voice_codenames.bots.networks.weights import Floats
from voice_codenames.bots.reader import Facet
from voice_codenames.words.referee.rulings import LONGEST_CLUE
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
WEIGHTS = np.array([7.8, 0.28, 0.19, 0.15, 0.11, 1.0, 0.54], np.float32)

_ASSOCIATES = 12
_OWN_SHARE, _ASSOCIATES_SHARE = 0.75, 0.35


class Associations:
    def __init__(self) -> None:
        models.check()
        folder = models.index_folder()
        categories = json.loads((folder / "words.json").read_bytes())
        self.vocabulary = list(categories)
        self._naturalness = Naturalness(self.vocabulary, list(categories.values()))
        self._index: Floats = np.load(folder / "vectors.npy").astype(np.float32)
        # Without the average word taken off, bland cards would seem close to every clue.
        self._average = self._index.mean(axis=0)
        self._index -= self._average
        self._vectors = dict(zip(self.vocabulary, self._index, strict=True))
        self._columns: dict[str, Floats] = {}
        self._reader = models.open_reader()

    def strengths(self, clues: Sequence[str], cards: Sequence[Names]) -> Floats:
        """An array of (clue, card)."""
        return _by_card(self.evidence(clues, _names(cards)) @ WEIGHTS, cards)

    def vocabulary_strengths(self, cards: Sequence[Names]) -> tuple[Floats, Floats]:
        """Arrays of (word of the vocabulary, card): how much it may tempt, and how clearly it is meant."""
        names = _names(cards)
        if new := [name for name in names if name not in self._columns]:
            for name, column in zip(new, self._steadied(new).T, strict=True):
                corrections = self._naturalness.corrections(name)
                self._columns[name] = np.stack([column + np.maximum(corrections, 0), column + corrections])
        tempting, clear = _by_card(np.stack([self._columns[name] for name in names], axis=-1), cards)
        return tempting, clear

    def evidence(self, clues: Sequence[str], names: Sequence[str]) -> Floats:
        """An array of (clue, name, kind of evidence)."""
        clues = [tidy(clue[:LONGEST_CLUE]) for clue in clues]
        rows = defaultdict(list)
        for row, clue in enumerate(clues):
            for form in dictionary.forms(clue):
                rows[form].append(row)
        said, shown = np.split(self._read([*clues, *names]), [len(clues)])
        return _weigh_up(said, rows, shown, names)

    def _steadied(self, names: Sequence[str]) -> Floats:
        """Among thousands of clues some fit a card by a fluke, which its close associates do not share."""
        rows = {word: [row] for row, word in enumerate(self.vocabulary)}
        cards = self._read(names)
        closest = np.argsort(-(_weigh_up(self._index, rows, cards, names) @ WEIGHTS), axis=0)[:_ASSOCIATES]
        blended = _OWN_SHARE * cards + _ASSOCIATES_SHARE * self._index[closest].mean(axis=0)
        return _weigh_up(self._index, rows, blended, names) @ WEIGHTS

    def _read(self, words: Sequence[str]) -> Floats:
        if new := sorted({word for word in words if word not in self._vectors}):
            vectors = np.concatenate(list(self._reader.read(new))) - self._average
            self._vectors.update(zip(new, vectors, strict=True))
        return np.stack([self._vectors[word] for word in words])


def _names(cards: Sequence[Names]) -> list[str]:
    return [tidy(name[:LONGEST_CLUE]) for card in cards for name in card]


def _by_card(by_name: Floats, cards: Sequence[Names]) -> Floats:
    """A picture is as strong as the strongest thing in it."""
    return np.maximum.reduceat(by_name, np.cumsum([0, *map(len, cards[:-1])]), axis=-1)


def _weigh_up(said: Floats, rows: Mapping[str, list[int]], shown: Floats, names: Sequence[str]) -> Floats:
    """`rows` says which of the clues in `said` each dictionary form belongs to."""
    compared = [said[:, ours] @ shown[:, theirs].T for ours, theirs in _COMPARED]
    looked_up = np.zeros((len(_LOOKED_UP), len(said), len(names)), np.float32)
    for table, related in zip(looked_up, _LOOKED_UP, strict=True):
        for column, name in enumerate(names):
            weights = related(name)
            for word in sorted(weights.keys() & rows.keys(), key=weights.__getitem__):
                table[rows[word], column] = weights[word]
    return np.stack([*compared, *looked_up], axis=-1)


@cache
def load() -> Associations:
    return Associations()

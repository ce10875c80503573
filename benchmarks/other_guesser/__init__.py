"""Associations from all-mpnet-base-v2 and GPT-2, neither of which the computer players use."""

import numpy as np

from benchmarks.other_guesser.gpt2 import Gpt2
from benchmarks.other_guesser.mpnet import Mpnet

# Fitted to people's clues by benchmarks/guesser.py, and never to the computer's.
WEIGHTS = np.array([8.4, 0.77, 0.26])
BATCH = 96


class OtherAssociations:
    def __init__(self, background):
        """The average of the `background` words is taken off every vector."""
        self._mpnet, self._gpt2, self._vectors = Mpnet(), Gpt2(), {}
        self._average = self.read(background).mean(axis=0)

    def strengths(self, clues, cards):
        return self.evidence(clues, [word for (word,) in cards]) @ WEIGHTS

    def evidence(self, clues, words):
        said, shown = (self.read(texts) - self._average for texts in (clues, words))
        return np.stack([said[:, a] @ shown[:, b].T for a, b in ((0, 0), (1, 2), (2, 1))], axis=-1)

    def read(self, words):
        new = sorted({word for word in words if word not in self._vectors}, key=len)
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            vectors = np.stack([self._mpnet.embed(batch), *self._gpt2.embed(batch)], axis=1)
            self._vectors.update(zip(batch, vectors, strict=True))
        return np.stack([self._vectors[word] for word in words])

"""Short texts laid end to end, so that no work is spent on padding."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from voice_codenames.bots.networks.weights import Floats

_NEVER = np.float32(-1e9)


class Batch:
    def __init__(self, texts: Sequence[Sequence[int]]) -> None:
        lengths = np.array([len(text) for text in texts])
        owners = np.repeat(np.arange(len(texts)), lengths)
        self.tokens = np.array(list(chain.from_iterable(texts)))
        self.ends = np.cumsum(lengths)
        self.starts = self.ends - lengths
        self.positions = np.arange(len(owners)) - self.starts[owners]
        self.same_text: NDArray[np.bool_] = owners[:, None] == owners


def attend(queries: Floats, keys: Floats, values: Floats, visible: NDArray[np.bool_]) -> Floats:
    """Attention over arrays of (..., token, feature)."""
    scores = queries @ keys.swapaxes(-1, -2) / np.float32(queries.shape[-1] ** 0.5)
    scores += np.where(visible, np.float32(0), _NEVER)
    shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
    mixed: Floats = shares @ values / shares.sum(axis=-1, keepdims=True)
    return mixed


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled

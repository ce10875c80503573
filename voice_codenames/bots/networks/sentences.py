"""Sentence embeddings from all-MiniLM-L12-v2, a BERT encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voice_codenames.bots.networks.batch import Batch, attend, unit
from voice_codenames.bots.networks.weights import Floats, Weights

LAYERS = 12
HEADS = 12
_EPSILON = 1e-12


class SentenceModel:
    def __init__(self, folder: Path) -> None:
        self._weights = Weights(folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def embed(self, texts: Sequence[str]) -> Floats:
        batch = Batch([self._tokenizer.encode(text, padding=None).ids for text in texts])
        states = (
            self._weights.rows("embeddings.word_embeddings.weight", batch.tokens)
            + self._weights.rows("embeddings.position_embeddings.weight", batch.positions)
            + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        states = self._norm("embeddings", states)
        for layer in range(LAYERS):
            states = self._layer(f"encoder.layer.{layer}", states, batch)
        return unit(np.add.reduceat(states, batch.starts))

    def _layer(self, name: str, states: Floats, batch: Batch) -> Floats:
        queries, keys, values = (
            self._linear(f"{name}.attention.self.{part}", states)
            .reshape(len(states), HEADS, -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        mixed = attend(queries, keys, values, batch.same_text).swapaxes(0, 1).reshape(states.shape)
        states = self._add(f"{name}.attention.output", states, mixed)
        return self._add(f"{name}.output", states, gelu(self._linear(f"{name}.intermediate.dense", states)))

    def _add(self, name: str, states: Floats, change: Floats) -> Floats:
        return self._norm(name, states + self._linear(f"{name}.dense", change))

    def _linear(self, name: str, states: Floats) -> Floats:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, states: Floats) -> Floats:
        centred = states - states.mean(axis=1, keepdims=True)
        scaled: Floats = centred / np.sqrt(centred.var(axis=1, keepdims=True) + _EPSILON)
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def gelu(x: Floats) -> Floats:
    """The usual approximation by tanh, since NumPy has no erf."""
    gate: Floats = 1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x))
    return x * gate / 2

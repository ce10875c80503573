"""What SmolLM2-135M, a Llama decoder, expects to follow a word."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voice_codenames.bots.networks.batch import Batch, attend
from voice_codenames.bots.networks.weights import Floats, Integers, Weights

LAYERS = 30
KEY_HEADS = 3
HEAD_SIZE = 64
_ROTARY_BASE = 100_000
_EPSILON = 1e-5
_TOKENS = "model.embed_tokens.weight"  # also the output layer

_Memory = tuple[Floats, Floats]  # one layer's keys and values


class LanguageModel:
    """Every text is read as a continuation of one prompt, which is worked through once."""

    def __init__(self, folder: Path, prompt: str) -> None:
        self._weights = Weights(folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        nothing = np.zeros((KEY_HEADS, 1, 0, HEAD_SIZE), np.float32)
        self._prompt = [(nothing, nothing)] * LAYERS
        _, self._prompt = self._run(Batch([self.tokens(prompt)]))

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def token_vectors(self, tokens: Sequence[int]) -> Floats:
        """A state times one of these is that token's logit."""
        return self._weights.rows(_TOKENS, np.array(tokens))

    def last_two_states(self, texts: Sequence[str]) -> tuple[Floats, Floats]:
        batch = Batch([self.tokens(text) for text in texts])
        states, _ = self._run(batch)
        return states[batch.ends - 2], states[batch.ends - 1]

    def _run(self, batch: Batch) -> tuple[Floats, list[_Memory]]:
        states = self._weights.rows(_TOKENS, batch.tokens)
        memories = []
        for layer, prompt in enumerate(self._prompt):
            name = f"model.layers.{layer}"
            change, memory = self._attention(
                name, self._norm(f"{name}.input_layernorm", states), batch, prompt
            )
            states = states + change
            states += self._feed_forward(name, self._norm(f"{name}.post_attention_layernorm", states))
            memories.append(memory)
        return self._norm("model.norm", states), memories

    def _attention(self, name: str, states: Floats, batch: Batch, prompt: _Memory) -> tuple[Floats, _Memory]:
        count, earlier = len(states), prompt[0].shape[2]
        queries, keys, values = (
            self._linear(f"{name}.self_attn.{part}", states)
            .reshape(count, KEY_HEADS, -1, HEAD_SIZE)
            .transpose(1, 2, 0, 3)
            for part in "qkv"
        )
        queries, keys = (_rotate(heads, batch.positions + earlier) for heads in (queries, keys))
        keys, values = np.concatenate([prompt[0], keys], axis=2), np.concatenate([prompt[1], values], axis=2)
        visible = np.hstack([np.ones((count, earlier), bool), np.tril(batch.same_text)])
        mixed = attend(queries, keys, values, visible).transpose(2, 0, 1, 3).reshape(states.shape)
        return self._linear(f"{name}.self_attn.o", mixed), (keys, values)

    def _feed_forward(self, name: str, states: Floats) -> Floats:
        half_gate = self._linear(f"{name}.mlp.gate", states) / 2
        swish = half_gate * (1 + np.tanh(half_gate))
        return self._linear(f"{name}.mlp.down", swish * self._linear(f"{name}.mlp.up", states))

    def _linear(self, name: str, states: Floats) -> Floats:
        return states @ self._weights[f"{name}_proj.weight"].T

    def _norm(self, name: str, states: Floats) -> Floats:
        scaled: Floats = states / np.sqrt((states * states).mean(axis=1, keepdims=True) + _EPSILON)
        return scaled * self._weights[f"{name}.weight"]


def _rotate(heads: Floats, positions: Integers) -> Floats:
    angles = np.outer(positions, _ROTARY_BASE ** -np.linspace(0, 1, HEAD_SIZE // 2, endpoint=False))
    cos, sin = np.cos(angles, dtype=np.float32), np.sin(angles, dtype=np.float32)
    first, second = np.split(heads, 2, axis=-1)
    return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)

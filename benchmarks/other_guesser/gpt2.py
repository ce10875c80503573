"""What GPT-2 expects after a word."""

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from voice_codenames.bots.networks.batch import Batch, attend
from voice_codenames.bots.networks.sentences import gelu

MODEL = "openai-community/gpt2"
PROMPT = "Related words\n winter: snow, cold, season\n piano: music, keys, violin\n shark: fish, teeth, sea\n"
LAYERS = HEADS = 12


class Gpt2:
    def __init__(self):
        self._weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()

    def embed(self, words):
        """For each word, the state after "word:" and the mean of its tokens' vectors."""
        prompt = self._tokens(PROMPT)
        batch = Batch([prompt, *(self._tokens(f" {word}:") for word in words)])
        in_prompt = np.arange(len(batch.tokens)) < len(prompt)
        visible = np.tril(batch.same_text | in_prompt)
        tokens = self._weights["wte.weight"]
        states = (
            tokens[batch.tokens] + self._weights["wpe.weight"][batch.positions + len(prompt) * ~in_prompt]
        )
        for layer in range(LAYERS):
            name = f"h.{layer}"
            heads = self._linear(f"{name}.attn.c_attn", self._norm(f"{name}.ln_1", states))
            mixed = attend(*heads.reshape(len(states), 3, HEADS, -1).transpose(1, 2, 0, 3), visible)
            states += self._linear(f"{name}.attn.c_proj", mixed.swapaxes(0, 1).reshape(states.shape))
            hidden = gelu(self._linear(f"{name}.mlp.c_fc", self._norm(f"{name}.ln_2", states)))
            states += self._linear(f"{name}.mlp.c_proj", hidden)
        own = np.stack([tokens[self._tokens(f" {word}")].mean(axis=0) for word in words])
        return self._norm("ln_f", states[batch.ends[1:] - 1]), own

    def _tokens(self, text):
        return self._tokenizer.encode(text).ids

    def _linear(self, name, states):
        return states @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

    def _norm(self, name, states):
        scaled = (states - states.mean(axis=1, keepdims=True)) / np.sqrt(
            states.var(axis=1, keepdims=True) + 1e-5
        )
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

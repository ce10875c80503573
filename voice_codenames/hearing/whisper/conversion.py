"""Turns OpenAI's published weights into a CTranslate2 model, without PyTorch."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from voice_codenames.hearing.tokens import needed_tokens
from voice_codenames.hearing.whisper.recogniser import END, LAST, SPACE
from voice_codenames.language import Language

ENDINGS = ("...", "'s", "'t", "'re", "'ve", "'m", "'ll", "'d")


class _Weights:
    def __init__(self, file: Any) -> None:
        self._file = file

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._file.get_tensor(f"model.{name}"), dtype=np.float32)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        """Several projections of one input are stacked into one. Whisper's keys have no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def attention(self, spec: Any, name: str, groups: Sequence[str]) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, groups, strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def stack(self, spec: Any, name: str) -> None:
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(spec.layer):
            stem = f"{name}.layers.{index}"
            self.attention(layer.self_attention, f"{stem}.self_attn", ["q k v", "out"])
            if name == "decoder":
                self.attention(layer.attention, f"{stem}.encoder_attn", ["q", "k v", "out"])
            self.norm(layer.ffn.layer_norm, f"{stem}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{stem}.fc1")
            self.linear(layer.ffn.linear_1, f"{stem}.fc2")


def vocabulary(source: Path) -> dict[str, int]:
    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    return {**tokenizer["model"]["vocab"], **added}


def convert(source: Path, targets: Mapping[Language, Path], report: Callable[[int, int], None]) -> None:
    """Each language gets a whole model, since a larger vocabulary would slow them all."""
    stored, tokenizer = vocabulary(source), Tokenizer.from_file(str(source / "tokenizer.json")).compile()
    special = {token: rank for token, rank in stored.items() if stored[END] <= rank <= stored[LAST]}
    ranks = {tokenizer.decode([rank]).replace(" ", SPACE): rank for rank in range(stored[END])}
    for done, (language, target) in enumerate(targets.items(), 1):
        kept = {token: ranks[token] for token in {*needed_tokens(language, ranks, SPACE), *ENDINGS}}
        specification(source, kept | special).save(str(target))
        report(done, len(targets))


def specification(source: Path, tokens: dict[str, int]) -> Any:
    """An int8 model that knows only these tokens."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    generation = json.loads((source / "generation_config.json").read_text(encoding="utf-8"))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(source / "model.safetensors", framework="numpy") as file:
        weights = _Weights(file)
        weights.stack(spec.encoder, "encoder")
        weights.stack(spec.decoder, "decoder")
        weights.linear(spec.encoder.conv1, "encoder.conv1")
        weights.linear(spec.encoder.conv2, "encoder.conv2")
        embeddings = weights["decoder.embed_tokens.weight"][sorted(tokens.values())]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    spec.register_vocabulary(sorted(tokens, key=tokens.__getitem__))
    spec.config.suppress_ids = spec.config.suppress_ids_begin = spec.config.lang_ids = []
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    return spec

"""Sentence embeddings from all-mpnet-base-v2."""

import json
from pathlib import Path

import ctranslate2
import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from voice_codenames.system import paths
from voice_codenames.system.downloads import staged

MODEL = "sentence-transformers/all-mpnet-base-v2"
FIRST_POSITION = 2
FURTHEST_BIAS = 128


class Mpnet:
    def __init__(self):
        folder = paths.cache() / "benchmark-mpnet"
        if not folder.exists():
            with staged(folder) as draft:
                convert(draft)
        self._encoder = ctranslate2.Encoder(str(folder), intra_threads=1)
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()

    def embed(self, words):
        texts = [self._tokenizer.encode(word, padding=None).ids for word in words]
        output = self._encoder.forward_batch(texts, token_type_ids=[list(range(len(text))) for text in texts])
        states = np.array(output.last_hidden_state)
        totals = np.stack([row[: len(text)].sum(axis=0) for row, text in zip(states, texts, strict=True)])
        return totals / np.linalg.norm(totals, axis=1, keepdims=True)


def convert(folder):
    """CTranslate2 drops position embeddings beside a relative bias, so they go in as token types."""
    config = json.loads(Path(hf_hub_download(MODEL, "config.json")).read_bytes())
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))

    def set_norm(spec, name):
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    def set_linear(spec, *names):
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        relative_attention_bias=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.position_embeddings.weight"][FIRST_POSITION:]
    set_norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layer.{number}", layer.self_attention
        set_linear(attention.linear[0], *(f"{name}.attention.attn.{part}" for part in "qkv"))
        set_linear(attention.linear[1], f"{name}.attention.attn.o")
        set_norm(attention.layer_norm, f"{name}.attention")
        attention.relative_attention_bias = weights["encoder.relative_attention_bias.weight"]
        attention.relative_attention_max_distance = np.int32(FURTHEST_BIAS)
        set_linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        set_linear(layer.ffn.linear_1, f"{name}.output.dense")
        set_norm(layer.ffn.layer_norm, f"{name}.output")
    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon, model.config.unk_token = config["layer_norm_eps"], "0"
    model.register_vocabulary([str(token) for token in range(config["vocab_size"])])
    model.validate()
    model.optimize(quantization="int8")
    folder.mkdir()
    model.save(str(folder))

"""Turns NVIDIA's published weights into three ONNX graphs, without PyTorch."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voice_codenames.hearing.parakeet.graph import Array, Graph
from voice_codenames.hearing.parakeet.recogniser import BANDS, DURATIONS, MOST_FRAMES, STATE
from voice_codenames.hearing.tokens import needed_tokens
from voice_codenames.language import ENGLISH, Language

LAYERS, WIDTH, HEADS = 24, 1024, 8
KERNEL = 9
BLANK = 8192
SPACE = "▁"


class Weights:
    def __init__(self, path: Path, prefix: str = "") -> None:
        self._path, self._prefix = path, prefix

    def within(self, name: str) -> "Weights":
        return Weights(self._path, f"{self._prefix}{name}.")

    def __getitem__(self, name: str) -> Array:
        # Opened anew each time, or the whole mapped file would come to count as memory in use.
        with safe_open(self._path, framework="numpy") as file:
            return np.asarray(file.get_tensor(self._prefix + name))

    def pair(self, name: str) -> tuple[Array, Array]:
        return self[f"{name}.weight"], self[f"{name}.bias"]


def convert(source: Path, targets: Mapping[Language, Path], report: Callable[[int, int], None]) -> None:
    """The languages share the encoder. Its layers are what is reported, since they are most of the work."""
    weights = Weights(source / "model.safetensors")
    ranks = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    for language, target in targets.items():
        pieces = {ranks[x]: x.replace(SPACE, " ") for x in sorted(needed_tokens(language, ranks, SPACE))}
        (target / "vocabulary.json").write_text(json.dumps(list(pieces.values())), encoding="utf-8")
        _predictor(Graph(target / "predictor.onnx"), weights.within("decoder"), [*pieces, BLANK])
        _joint(Graph(target / "joint.onnx"), weights, [*pieces, BLANK])
    if ENGLISH in targets:
        _encoder(Graph(targets[ENGLISH] / "encoder.onnx"), weights, report)


def _predictor(g: Graph, weights: Weights, tokens: list[int]) -> None:
    """One step of a two-layer LSTM."""
    x = g("Gather", weights["embedding.weight"][tokens], g.input("token", np.int64, "batch"))
    old, new = g.split(g.input("state", np.float32, "batch", STATE), 4), []
    for layer, (hidden, cell) in enumerate((old[:2], old[2:])):
        from_input, from_hidden = (
            g.linear(source, weights[f"lstm.weight_{part}_l{layer}"], weights[f"lstm.bias_{part}_l{layer}"])
            for source, part in ((x, "ih"), (hidden, "hh"))
        )
        enter, keep, candidate, leave = g.split(g("Add", from_input, from_hidden), 4)
        added = g("Mul", g("Sigmoid", enter), g("Tanh", candidate))
        cell = g("Add", g("Mul", g("Sigmoid", keep), cell), added)
        x = g("Mul", g("Sigmoid", leave), g("Tanh", cell))
        new += [x, cell]
    g.save(g.linear(x, *weights.pair("decoder_projector")), g("Concat", *new, axis=-1))


def _joint(g: Graph, weights: Weights, tokens: list[int]) -> None:
    """From a frame plus a prediction to the probability of each token, and of each duration."""
    weight, bias = weights.pair("joint.head")
    x = g("Relu", g.input("sum", np.float32, "batch", weight.shape[1]))
    heads = (tokens, slice(-DURATIONS, None))
    g.save(*(g("Softmax", g.linear(x, weight[rows], bias[rows])) for rows in heads))


def _encoder(g: Graph, weights: Weights, report: Callable[[int, int], None]) -> None:
    x = _subsampling(g, weights.within("encoder.subsampling"), g.input("mel", np.float32, "time", BANDS))
    # For each pair of frames, where their distance is in a table of relative positions.
    length = g("Shape", x, end=1)
    frames = g("Range", np.array(0), g("Squeeze", length), np.array(1))
    distances = g("Sub", g("Unsqueeze", frames, [1]), frames)
    places = g("Expand", g("Add", distances, g("Sub", length, [1])), [HEADS, 1, 1])
    span = g("Sub", [MOST_FRAMES], length), g("Add", [MOST_FRAMES - 1], length)
    for layer in range(LAYERS):
        block = weights.within(f"encoder.layers.{layer}")
        x = g("Add", x, _feed_forward(g, block, x, "feed_forward1"))
        x = g("Add", x, _attention(g, block, x, span, places))
        x = g("Add", x, _convolution(g, block, x))
        x = g("Add", x, _feed_forward(g, block, x, "feed_forward2"))
        x = g("LayerNormalization", x, *block.pair("norm_out"))
        report(layer + 1, LAYERS)
    weight, bias = weights.pair("encoder_projector")
    g.save(g("Gemm", x, weight, bias, transB=1))


def _subsampling(g: Graph, weights: Weights, mel: str) -> str:
    halving = {"strides": [2, 2], "pads": [1, 1, 1, 1]}
    x = g("Relu", g("Conv", g("Unsqueeze", mel, [0, 1]), *weights.pair("layers.0"), **halving))
    for layer in (2, 5):
        weight, bias = weights.pair(f"layers.{layer}")
        x = g("Conv", x, weight, bias, group=len(weight), **halving)
        x = g("Relu", g("Conv", x, *weights.pair(f"layers.{layer + 1}")))
    x = g("Flatten", g("Transpose", x, perm=[0, 2, 1, 3]), axis=2)
    return g("Gemm", x, *weights.pair("linear"), transB=1)


def _swish(g: Graph, x: str) -> str:
    return g("Mul", x, g("Sigmoid", x))


def _feed_forward(g: Graph, block: Weights, x: str, name: str) -> str:
    x = g("LayerNormalization", x, *block.pair(f"norm_{name}"))
    x = _swish(g, g.linear(x, block[f"{name}.linear1.weight"]))
    return g.linear(x, block[f"{name}.linear2.weight"] / 2)


def _attention(g: Graph, block: Weights, x: str, span: tuple[str, str], places: str) -> str:
    weights = block.within("self_attn")
    x = g("LayerNormalization", x, *block.pair("norm_self_att"))
    x = g.linear(x, np.concatenate([weights[f"{part}_proj.weight"] for part in "qkv"]))
    query, key, value = g.split(
        g("Transpose", g("Reshape", x, [0, 3 * HEADS, -1]), perm=[1, 0, 2]), 3, axis=0
    )
    by_content = g("MatMul", g("Add", query, weights["bias_u"][:, None]), g("Transpose", key, perm=[0, 2, 1]))
    table = (weights["relative_k_proj.weight"] @ _sinusoids().T).reshape(HEADS, WIDTH // HEADS, -1)
    by_distance = g("MatMul", g("Add", query, weights["bias_v"][:, None]), g("Slice", table, *span, [2]))
    scores = g("Add", by_content, g("GatherElements", by_distance, places, axis=2))
    x = g("MatMul", g("Softmax", g("Mul", scores, (WIDTH / HEADS) ** -0.5)), value)
    return g.linear(g("Flatten", g("Transpose", x, perm=[1, 0, 2])), weights["o_proj.weight"])


def _sinusoids() -> Array:
    """A row for each distance between two frames, from the most negative up."""
    angles = np.outer(np.arange(1 - MOST_FRAMES, MOST_FRAMES), 10_000 ** (-np.arange(0, WIDTH, 2) / WIDTH))
    return np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(-1, WIDTH).astype(np.float32)


def _convolution(g: Graph, block: Weights, x: str) -> str:
    weights = block.within("conv")
    x = g("LayerNormalization", x, *block.pair("norm_conv"))
    signal, gate = g.split(g.linear(x, weights["pointwise_conv1.weight"][..., 0]), 2)
    x = g("Reshape", g("Transpose", g("Mul", signal, g("Sigmoid", gate))), [1, WIDTH, 1, -1])
    # Batch normalisation is folded into the kernel.
    gain = weights["norm.weight"] / np.sqrt(weights["norm.running_var"] + np.float32(1e-5))
    kernel = (weights["depthwise_conv.weight"] * gain[:, None, None])[:, None]
    bias = weights["norm.bias"] - gain * weights["norm.running_mean"]
    x = g("Conv", x, kernel, bias, group=WIDTH, pads=[0, KERNEL // 2] * 2)
    x = _swish(g, g("Transpose", g("Reshape", x, [WIDTH, -1])))
    return g.linear(x, weights["pointwise_conv2.weight"][..., 0])

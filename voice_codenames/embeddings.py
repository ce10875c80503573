"""Sentences as vectors, from a small model that runs on onnxruntime."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from voice_codenames import language
from voice_codenames.system import paths
from voice_codenames.system.downloads import HubModel, Progress, fetch

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

MODEL = HubModel(
    language.text("phrases/orders.model"),
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("tokenizer.json", "onnx/model_quantized.onnx"),
)
WIDTH = 384


def folder() -> Path:
    return paths.cache() / "sentence-model"


def installed() -> bool:
    return all((folder() / name).is_file() for name in MODEL.files)


def install(progress: Progress) -> None:
    if not installed():
        fetch(MODEL, folder(), progress)


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """One unit vector a text, in rows. Only the first 128 tokens of a text count."""
    # The model quantises each batch on one scale, so in a batch a text's vector would depend on the others.
    return np.array([_embed(text) for text in texts], np.float32).reshape(-1, WIDTH)


def _embed(text: str) -> NDArray[np.float32]:
    tokenizer, session = _load()
    ids = np.array([tokenizer.encode(text, padding=None).ids], np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    mean: NDArray[np.float32] = session.run(None, inputs)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)


@cache
def _load() -> tuple["CompiledTokenizer", "InferenceSession"]:
    import onnxruntime
    from tokenizers import Tokenizer

    tokenizer_file, network_file = (str(folder() / name) for name in MODEL.files)
    tokenizer = Tokenizer.from_file(tokenizer_file).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the recogniser needs the other cores
    return tokenizer, onnxruntime.InferenceSession(network_file, options, ["CPUExecutionProvider"])

"""Sentences as vectors, from a small model that runs on onnxruntime."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from voice_codenames import language
from voice_codenames.system import paths
from voice_codenames.system.downloads import PinnedFile, Progress, Source, fetch, on_the_hub

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL = Source(
    language.ENGLISH.text("phrases/orders.model"),
    on_the_hub("Xenova/all-MiniLM-L6-v2", REVISION),
    (
        PinnedFile(
            "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
        ),
        PinnedFile(
            "onnx/model_quantized.onnx",
            22_972_370,
            "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        ),
    ),
)
WIDTH = 384


def knows_language() -> bool:
    """Whether the model knows the bound language. It was trained on English alone."""
    return language.current() == language.ENGLISH


def folder() -> Path:
    return paths.cache() / "sentence-model"


def installed() -> bool:
    """A damaged model counts as missing, so the game plays on without it and fetches it again."""
    try:
        states = [(folder() / file.name).stat() for file in MODEL.files]
    except OSError:
        return False
    return _is_whole(folder(), *((state.st_size, state.st_mtime_ns) for state in states))


@cache
def _is_whole(place: Path, *versions: tuple[int, int]) -> bool:
    """This is asked for every sentence, so the files are read again only when their versions change."""
    return MODEL.is_in(place)


def install(progress: Progress) -> None:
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

    tokenizer_file, network_file = (str(folder() / file.name) for file in MODEL.files)
    tokenizer = Tokenizer.from_file(tokenizer_file).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the recogniser needs the other cores
    return tokenizer, onnxruntime.InferenceSession(network_file, options, ["CPUExecutionProvider"])

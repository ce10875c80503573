"""A safetensors file, mapped rather than loaded. The library's NumPy reader cannot read bfloat16."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

_HEADER_AT = 8
_STORED_AS = {"F32": "<f4", "BF16": "<u2"}


class Weights:
    def __init__(self, path: Path) -> None:
        raw = np.asarray(np.memmap(path, np.uint8, "r"))
        data_at = _HEADER_AT + int.from_bytes(raw[:_HEADER_AT].tobytes(), "little")
        self._tensors = {}
        for name, entry in json.loads(raw[_HEADER_AT:data_at].tobytes()).items():
            if stored_as := _STORED_AS.get(entry.get("dtype")):
                start, end = entry["data_offsets"]
                self._tensors[name] = (
                    raw[data_at + start : data_at + end].view(stored_as).reshape(entry["shape"])
                )

    def __getitem__(self, name: str) -> Floats:
        return _widen(self._tensors[name])

    def rows(self, name: str, indices: Integers) -> Floats:
        return _widen(self._tensors[name][indices])


def _widen(tensor: NDArray[np.generic]) -> Floats:
    """A bfloat16 is the top half of a float32. Widening at each use halves the memory."""
    if tensor.dtype == np.uint16:
        return np.left_shift(tensor.view(np.uint16), 16, dtype=np.uint32).view(np.float32)
    return tensor.view(np.float32)

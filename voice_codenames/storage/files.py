"""Reading our own small files, and setting damaged ones aside."""

import codecs
import json
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

LARGEST_FILE = 1_000_000  # bytes

# What decoding can raise when a file holds something other than what we wrote.
DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError, RecursionError)


def read_text(path: Path) -> str:
    """Takes what Notepad and its like save."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError("it is larger than 1 MB")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_versioned(path: Path, version: int) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(read_text(path))
    if data["version"] != version:
        raise ValueError("it was written by another release of the game")
    return data


def set_aside(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.stem}-{label}-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{kind.__name__} expected")
    return value

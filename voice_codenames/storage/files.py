"""Reading our own small files, and setting damaged ones aside."""

from itertools import count
from pathlib import Path
from typing import TypeVar

from cattrs.errors import CattrsError

from voice_codenames.language import text
from voice_codenames.words.files import decode

T = TypeVar("T")

LARGEST_FILE = 1_000_000  # bytes

# What decoding can raise when a file holds something other than what we wrote.
DAMAGE = (CattrsError, ValueError, KeyError, TypeError, IndexError, AttributeError, RecursionError)


def read_text(path: Path) -> str:
    """Takes what Notepad and its like save."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError(text("app.storage.too_large"))
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def set_aside(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.stem}-{label}-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{kind.__name__} expected")
    return value

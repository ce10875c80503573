"""Reading the dictionaries that other packages carry, without the cost of importing them."""

import mmap
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path


def packaged(package: str, name: str) -> Path:
    return Path(str(distribution(package).locate_file(f"{package}/{name}")))


def lines_from(text: bytes | mmap.mmap, prefix: str) -> Iterator[str]:
    """The lines of a sorted text that start with `prefix`, by binary search."""
    wanted = prefix.encode(errors="replace")
    low, high = 0, len(text)
    while low < high:
        start = text.rfind(b"\n", 0, (low + high) // 2) + 1
        if text[start : start + len(wanted)] < wanted:
            low = text.find(b"\n", start) + 1 or len(text)
        else:
            high = start
    while text[low : low + len(wanted)] == wanted:
        end = text.find(b"\n", low) + 1 or len(text)
        yield text[low:end].decode()
        low = end

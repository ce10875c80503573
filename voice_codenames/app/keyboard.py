"""Sentences from standard input, without waiting for them."""

import os
import queue
import sys
import threading
from collections.abc import Iterator

from voice_codenames.phrases.text import LONGEST_SENTENCE
from voice_codenames.words.files import decode

_LONGEST_LINE = 4 * LONGEST_SENTENCE + 4  # bytes: enough that the parser sees when a line is too long


class Keyboard:
    def __init__(self) -> None:
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=100)
        self.ended = False
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def _read(self) -> None:
        for line in _raw_lines():
            self._lines.put(decode(line))
        self._lines.put(None)

    @property
    def waiting(self) -> bool:
        return not self._lines.empty()

    def poll(self) -> str | None:
        if not self.waiting:
            return None
        line = self._lines.get()
        self.ended = line is None
        return line


def _raw_lines() -> Iterator[bytes]:
    """Unbuffered, because a thread blocked in a buffered read aborts the interpreter at exit."""
    rest = b""
    try:
        while sys.stdin and (chunk := os.read(sys.stdin.fileno(), 4096)):
            *lines, rest = (rest + chunk).replace(b"\r", b"\n").split(b"\n")
            rest = rest[:_LONGEST_LINE]
            yield from filter(None, lines)
    except OSError:
        pass  # a closed input has ended
    if rest:
        yield rest

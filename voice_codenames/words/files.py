"""Reading a file, and its text however somebody saved it. Errors read on from "Cannot read FILE: "."""

import re
from pathlib import Path

from chardet import EncodingEra, detect, detect_all

from voice_codenames import language
from voice_codenames.errors import UserError

LARGEST_FILE = 5 * 1024 * 1024


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UserError(language.text("words.refused.folder"))
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(language.text("words.refused.unreadable", cause=error.strerror)) from error
    if len(data) > LARGEST_FILE:
        raise UserError(language.text("words.refused.too_large"))
    return data


def encoding_of(data: bytes) -> str | None:
    """Of a list of words, or None for what is not text. On a few words, anything but Unicode is a guess.

    The likeliest guess that gives only the language's own letters wins, or else the likeliest of all.
    """
    eras = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_MAC | EncodingEra.DOS
    guesses = detect_all(data, ignore_threshold=True, encoding_era=eras, max_bytes=LARGEST_FILE)
    letters = language.data("grammar")["letters"]
    foreign = re.compile(f"[^\\0-\\x7f’{letters['accented']}{letters['ligatures']}]", re.IGNORECASE)
    names = [guess["encoding"] for guess in guesses]
    own = (name for name in names if name and not foreign.search(data.decode(name, errors="replace")))
    return next(own, names[0])


def decode(data: bytes) -> str:
    """For one of our own files, as today's editors may have saved it, or a typed line."""
    encoding = detect(data, encoding_era=EncodingEra.MODERN_WEB, max_bytes=LARGEST_FILE)["encoding"]
    return data.decode(encoding or "utf-8", errors="replace")

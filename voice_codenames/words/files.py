"""Reading a file, and its text however somebody saved it. Errors read on from "Cannot read FILE: "."""

from pathlib import Path

from chardet import EncodingEra, detect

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


def encoding_of(
    data: bytes, eras: EncodingEra = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_MAC | EncodingEra.DOS
) -> str | None:
    """The likeliest, or None for what is not text. On a few words, anything but Unicode is a guess."""
    return detect(data, encoding_era=eras, max_bytes=LARGEST_FILE)["encoding"]


def decode(data: bytes) -> str:
    """For one of our own files, as today's editors may have saved it, or a typed line."""
    return data.decode(encoding_of(data, EncodingEra.MODERN_WEB) or "utf-8", errors="replace")

"""Reading text however somebody saved it."""

import math
import re
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from voice_codenames import language
from voice_codenames.errors import UserError

LARGEST_FILE = 5 * 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
_MISPLACED = re.compile(
    r"[a-z][^\0-\x7fß-öø-ÿœšž’”»…®™\xa0]|[^\0-\x7fÀ-öø-ÿŒœŠšŽž‘’“«¿¡•\xa0][a-z]|[^\0-\u2e7f]"
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_MOST_CONTROL = 0.05  # of a text's characters


def read_text(path: Path) -> str:
    """The file's text with plain line ends. Errors read on from "Cannot read FILE: "."""
    data = _read_bytes(path)
    if data.startswith(_DOCUMENTS):
        raise UserError(language.text("words.refused.document"))
    best = _best_match(data)
    text = str(best)
    if _is_binary(text) or (best.chaos > 1 and not best.encoding.startswith("utf")):
        raise UserError(language.text("words.refused.not_text"))
    return "\n".join(re.sub("[\ufeff\0]", "", text).splitlines())


def decode(data: bytes) -> str:
    """Any bytes as text, in the likeliest of the encodings that we document."""
    return str(_best_match(data))


def _best_match(data: bytes) -> CharsetMatch:
    # No threshold, or the library would turn down good UTF-8 for its emoji.
    return min(from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf), key=_implausibility)


def _implausibility(match: CharsetMatch) -> tuple[bool, bool, int, bool]:
    """The library's own ranking needs prose: of a short list it may prefer "pi¤ata" to "piñata"."""
    text, encodings = str(match), match.could_be_from_charset
    return (
        _is_binary(text),
        "utf_8" not in encodings,
        len(_MISPLACED.findall(text)),
        "cp1252" not in encodings,
    )


def _is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text)) > 1 + _MOST_CONTROL * len(text)


def _read_bytes(path: Path) -> bytes:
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

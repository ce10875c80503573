"""Reading text however somebody saved it."""

import codecs
import re
from itertools import pairwise
from pathlib import Path

from voice_codenames.errors import UserError

LARGEST_FILE = 5 * 1024 * 1024

_SAVE_AS_TEXT = "Save or export the words as plain text or CSV."
_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet, a document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
}
# The UTF-32 mark begins with the UTF-16 one, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WESTERN = ("cp1252", "mac_roman", "cp850")  # as Windows, old Macs and Excel's "MS-DOS CSV" save
_SNIFFED = 50_000  # bytes
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")  # as in text copied from a terminal
_MOST_BINARY = 0.05
_MOST_ACCENTED = 0.4  # of the letters; more than this is another alphabet seen through a Western encoding


def read_text(path: Path) -> str:
    """The file's text with plain line ends. Errors read on from "Cannot read FILE: "."""
    data = _read_bytes(path)
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise UserError(f"it is {kind}. {_SAVE_AS_TEXT}")
    text = _decode(data).rstrip("\x00\x1a")
    if len(_BINARY.findall(text)) > _MOST_BINARY * len(text):
        raise UserError(f"it is not a text file. {_SAVE_AS_TEXT}")
    return "\n".join(_COLOUR_CODE.sub("", _mended(text.replace("\ufeff", ""))).splitlines())


def _read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UserError("it is a folder or a device. Name a file of words.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(f"{error.strerror}. Check the name and the permissions.") from error
    if len(data) > LARGEST_FILE:
        raise UserError("it is larger than 5 MB, far more than a list of words. Is it the right file?")
    return data


def _decode(data: bytes) -> str:
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    try:
        return data.decode(marked or _unmarked_unicode(data))
    except UnicodeDecodeError as error:
        if marked or b"\x00" in data:
            raise UserError(f"it is damaged, or not a text file. {_SAVE_AS_TEXT}") from error
    return "\n".join(_decode_mixed(data))


def _mended(text: str) -> str:
    """Undoes the "cafÃ©" of UTF-8 that a spreadsheet opened as Windows-1252 and saved again."""
    try:
        return text.encode("cp1252").decode("utf-8-sig")
    except UnicodeError:
        return text


def _unmarked_unicode(data: bytes) -> str:
    """In UTF-16, every other byte of Latin text is zero."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _decode_mixed(data: bytes) -> list[str]:
    """Lists get pasted together, so the lines that are good UTF-8 are kept as that."""
    lines = data.splitlines()
    legacy = {line for line in lines if not _is_utf8(line)}
    encoding = _legacy_encoding(b"\n".join(sorted(legacy))[:_SNIFFED])
    return [line.decode(encoding if line in legacy else "utf-8", errors="replace") for line in lines]


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _legacy_encoding(sample: bytes) -> str:
    """Detectors guess wildly on a few accents, so one is asked only about other alphabets."""
    accented = sum(byte > 0x7F for byte in sample)
    letters = accented + len(re.findall(b"[A-Za-z]", sample))
    if accented <= _MOST_ACCENTED * letters or not re.search(b"[\x80-\xff]{3}", sample):
        return min(_WESTERN, key=lambda name: _oddities(sample.decode(name, errors="replace")))

    from charset_normalizer import from_bytes

    if match := from_bytes(sample).best():
        return match.encoding
    raise UserError("its encoding cannot be told. Save it as UTF-8.")


def _oddities(text: str) -> int:
    """How many characters no word would have: symbols, and capitals straight after a small letter."""
    symbols = sum(not c.isascii() and not c.isalpha() and c not in "’‘“”–—•…\xa0®™°£€¿¡«»" for c in text)

    capitals = sum(a.islower() and not b.isascii() and b.isupper() for a, b in pairwise(text))
    return symbols + capitals

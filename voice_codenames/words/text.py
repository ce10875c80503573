"""The forms in which a word is stored and compared."""

import re
import unicodedata

_STRAIGHT = str.maketrans({"’": "'", "‘": "'", "‐": "-", "‑": "-"})
# Letters that Unicode does not decompose into a plain letter and an accent.
_UNACCENTED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "th", "þ": "th", "ł": "l", "ı": "i"}
)
_INVISIBLE = {"Cc", "Cf", "Cs", "Co"}


def printable(text: str) -> str:
    """One line that is safe on a terminal: single spaces and no control characters."""
    spaced = " ".join(text.split())
    if spaced.isprintable():
        return spaced
    return " ".join("".join(c for c in spaced if unicodedata.category(c) not in _INVISIBLE).split())


def tidy(text: str) -> str:
    """A word as it stands on a card."""
    return unicodedata.normalize("NFC", printable(text).lower().translate(_STRAIGHT))


def unaccented(text: str) -> str:
    """Without case, or accents on Latin letters. In other scripts a mark is part of the spelling."""
    if text.isascii():
        return text.lower()
    kept = ""
    for char in unicodedata.normalize("NFKD", tidy(text)).casefold().translate(_UNACCENTED):
        if not is_mark(char) or (kept and in_word(kept[-1]) and not kept[-1].isascii()):
            kept += char
    return unicodedata.normalize("NFC", kept)


def plain(text: str) -> str:
    """Only words, in any script, and single spaces: "Café-Noir" is "cafe noir"."""
    bare = unaccented(printable(text)).replace("'", "").replace("&", " and ")
    return " ".join("".join(char if in_word(char) else " " for char in bare).split())


def sayable(text: str) -> str:
    """The part of a name that a recogniser can write: a to z, digits and single spaces."""
    return " ".join(re.findall("[a-z0-9]+", plain(text)))


def letters(text: str) -> str:
    """What is left when case, accents, spacing and punctuation are taken away."""
    return "".join(filter(in_word, unaccented(text)))


def is_mark(char: str) -> bool:
    """An accent or a vowel sign, which Python counts neither as a letter nor in a pattern's \\w."""
    return unicodedata.category(char).startswith("M")


def in_word(char: str) -> bool:
    return char.isalnum() or is_mark(char)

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


def plain(text: str) -> str:
    """Only a to z, digits and single spaces: "Café-Noir" is "cafe noir"."""
    letters = unicodedata.normalize("NFKD", tidy(text)).casefold().translate(_UNACCENTED)
    bare = "".join(c for c in letters if c != "'" and not unicodedata.combining(c))
    return " ".join(re.findall("[a-z0-9]+", bare.replace("&", " and ")))

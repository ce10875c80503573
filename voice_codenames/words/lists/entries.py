"""One entry of a list, without its decoration."""

import html
import re

from voice_codenames.words.text import printable, tidy

_BULLETS = "•◦▪▫●○■□‣⁃·∙►▶➤→✓✔☐☑★\uf0b7\uf0a7"
_NUMBER = r"\(?#?\d{1,6}(?:[.)]{1,2}(?!\d)|\s?[:–—-]\s)|#\d{1,6}\s|\[\d{1,6}\]|\(?[a-z]\)\s"
MARKER = re.compile(rf"\s*(?:[{_BULLETS}]|[-*+>–—]\s|{_NUMBER})\s*(?:\[[ xX]?\]\s*)?(?=\S)")
_WRAPPERS = ('""', "''", "“”", "‘’", "„“", "«»", "``", "**", "__")
_ENTITY = re.compile(r"&#?\w{2,8};|&nbsp")
_TAG = re.compile(r"</?(?:b|i|u|p|br|li|td|em|strong|span)\b[^<>]{0,80}>", re.IGNORECASE)
_QUOTED = 30  # characters of an entry that a message repeats


def clean(entry: str) -> str:
    """The card that an entry stands for. Empty if it has no letter or digit."""
    if marker := MARKER.match(entry):
        entry = entry[marker.end() :]
    entry = printable(_ENTITY.sub(lambda found: html.unescape(found[0]), _TAG.sub("", entry))).strip(",;| ")
    for _ in range(3):  # bold inside quotation marks is three deep
        if len(entry) > 2 and entry[0] + entry[-1] in _WRAPPERS and entry[-1] not in entry[2:-2]:
            entry = entry[1:-1].strip()
    entry = tidy(entry.lstrip("-=*+").replace("_", " ")).strip(",; ")
    return entry if any(map(str.isalnum, entry)) else ""


def quote(text: str) -> str:
    """Somebody's text, short and safe enough for a message."""
    shown = printable(text[: _QUOTED * 2])
    return f'"{shown[:_QUOTED]}…"' if len(shown) > _QUOTED else f'"{shown}"'

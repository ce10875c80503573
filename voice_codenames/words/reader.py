"""A list of words that somebody has saved, read as a pack."""

import re
from collections.abc import Collection
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.words.files import read_text
from voice_codenames.words.lists import structured
from voice_codenames.words.lists.entries import clean, quote
from voice_codenames.words.lists.lines import text_entries
from voice_codenames.words.pack import LONGEST_ENTRY, MOST_WORDS, Pack, from_toml
from voice_codenames.words.review import review
from voice_codenames.words.text import plain, printable

_MOST_LINES = 3 * MOST_WORDS  # room for blank lines and repeats
_MOST_NOTES = 8
_SPREADSHEETS = {".csv", ".tsv"}
_OUR_FORMAT = re.compile(r"^version *=", re.MULTILINE)
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|\w+>\s*<)", re.IGNORECASE)
_TOO_MANY = f"it has more than {MOST_WORDS:,} words. Split it into several lists."


def load_pack(path: Path, reserved: Collection[str] = ()) -> tuple[Pack, tuple[str, ...]]:
    """The pack, named after its file, and warnings about it. `reserved` are the commands' words."""
    notes: list[str] = []
    try:
        pack = _pack(path, read_text(path), notes)
    except UserError as error:
        raise UserError(f"Cannot read {printable(str(path))}: {error}") from error
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"And {len(notes) - _MOST_NOTES} more like these."]
    return pack, (*notes, *review(pack, reserved))


def _pack(path: Path, text: str, notes: list[str]) -> Pack:
    suffix = path.suffix.lower()
    if suffix == ".toml" and _OUR_FORMAT.search(text):
        return from_toml(text)
    if _MARKUP.match(text):
        raise UserError("it is a web page or XML. Copy just the words into a text file.")
    if (value := structured.parse(text)) is not None:
        entries = structured.value_entries(value, notes)
    elif text.count("\n") > _MOST_LINES:
        raise UserError(_TOO_MANY)
    else:
        entries = text_entries(text, notes, spreadsheet=suffix in _SPREADSHEETS)
    return Pack(plain(path.stem)[:LONGEST_ENTRY].strip() or "our words", _words(entries, notes))


def _words(entries: list[str], notes: list[str]) -> tuple[str, ...]:
    if len(distinct := dict.fromkeys(entries)) > MOST_WORDS:
        raise UserError(_TOO_MANY)
    cards = [card for card in dict.fromkeys(map(clean, distinct)) if card]
    long = [card for card in cards if len(card) > LONGEST_ENTRY]
    if not cards:
        raise UserError("there are no words in it. Write one word on each line.")
    if 2 * len(long) > len(cards):
        raise UserError(
            f"most of its entries, such as {quote(long[0])}, are over {LONGEST_ENTRY} characters long. "
            "Write one word or short phrase on each line."
        )
    notes[:0] = (f"Left out {quote(card)}: a card holds up to {LONGEST_ENTRY} characters." for card in long)
    return tuple(card for card in cards if len(card) <= LONGEST_ENTRY)

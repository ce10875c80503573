"""The one reader of lists of words, whether they were saved in a file or pasted on a phone."""

import html
import re
from pathlib import Path

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.files import encoding_of, read_bytes
from voice_codenames.words.lists.from_json import OPENING, json_entries
from voice_codenames.words.lists.from_sheets import sheets
from voice_codenames.words.lists.from_text import text_entries
from voice_codenames.words.lists.reading import Ambiguous, FirstRow, Reading, quoted
from voice_codenames.words.lists.tables import choose_groups
from voice_codenames.words.pack import LONGEST_ENTRY, MOST_WORDS, Pack, card_text, from_toml
from voice_codenames.words.review import Ruling
from voice_codenames.words.text import plain, printable, tidy

_MOST_LINES = 3 * MOST_WORDS  # room for blank lines and repeats
_OUR_FORMAT = re.compile(r"^(?:version|name) *=", re.MULTILINE)
_DOCUMENT = re.compile(r"\s*(?:<(?:\?xml|!doctype|html|\w+>\s*<)|\{\\rtf)", re.IGNORECASE)
# What comes along when a list is copied from a web page or a terminal.
_MARKUP = re.compile(
    r"</?(?:[biup]|br|li|td|em|strong|span)\b[^<>]{0,80}>|\x1b\[[0-9;]*[a-z]|[\ufeff\0]", re.I
)
_WRAPPERS = ('""', "''", "“”", "‘’", "„“", "«»", "``", "**")


def load_pack(
    path: Path, column: str | None = None, first_row: FirstRow | None = None
) -> tuple[Pack, list[str]]:
    """The pack, named after its file, and what was decided on the way.

    `column` is a heading or a number, or several joined by "+".
    """
    columns = frozenset(map(tidy, column.split("+") if column else ()))
    reading = Reading(columns, first_row, spreadsheet=path.suffix.lower() not in {".txt", ".md", ""})
    try:
        pack = _pack(path, read_bytes(path), reading)
    except UserError as error:
        raise UserError(language.text("words.cannot_read", file=printable(str(path)), cause=error)) from error
    reading.note("one_card", *(card for card in pack.words if "," in card))
    notes = ((kind, quoted(texts)) for kind, texts in reading.notes.items() if texts)
    return pack, [language.text(f"words.notes.{kind}", entries=entries) for kind, entries in notes]


def read_pasted(text: str) -> tuple[list[str], list[Ruling]]:
    """The entries, and a ruling on each part that was left out. A lone line is never left out."""
    try:
        entries = _entries(text, reading := Reading(pasted=True))
    except UserError as error:
        cause = language.text("words.refused.paste_a_list") if isinstance(error, Ambiguous) else error
        raise UserError(language.text("words.cannot_read_pasted", cause=cause)) from error
    if not entries and "\n" not in text.strip():
        return [text], []
    left_out = (
        part for kind in ("headings", "comments", "columns", "explanations") for part in reading.notes[kind]
    )
    return entries, [Ruling(printable(part), language.text("words.ruling.left_out")) for part in left_out]


def _pack(path: Path, data: bytes, reading: Reading) -> Pack:
    encoding = encoding_of(data)
    if data.startswith(b"PK\3\4"):
        texts = choose_groups({name: [text] for name, text in sheets(data).items()}, reading)
    elif encoding:
        texts = [data.decode(encoding, errors="replace")]
        if path.suffix.lower() == ".toml" and _OUR_FORMAT.search(texts[0]):
            return from_toml(texts[0])
    else:
        raise UserError(language.text("words.refused.not_text"))
    entries = list(dict.fromkeys(entry for text in texts for entry in _entries(text, reading)))
    cards, others = tuple(filter(card_text, entries)), tuple(each for each in entries if not card_text(each))
    if len(long := [entry for entry in others if len(entry) > LONGEST_ENTRY]) > len(cards):
        raise UserError(language.text("words.refused.too_long", entry=quoted(long[:1]), most=LONGEST_ENTRY))
    if not cards:
        raise UserError(language.text("words.refused.no_words"))
    if encoding and not encoding.lower().startswith("utf"):
        reading.note("encoding", *(card for card in cards if not card.isascii()))
    name = plain(path.stem.replace("+", "&"))[:LONGEST_ENTRY].strip() or language.text("words.unnamed_pack")
    return Pack(name, cards, left_out=others)


def _entries(text: str, reading: Reading) -> list[str]:
    if _DOCUMENT.match(text):
        raise UserError(language.text("words.refused.document"))
    lines = _MARKUP.sub("", text).splitlines()
    if len(lines) > _MOST_LINES:
        raise UserError(language.text("words.refused.too_many", most=MOST_WORDS))
    text = "\n".join(lines)
    if opening := OPENING.match(text):
        entries = json_entries(text, opening.end(), reading)
    else:
        entries = text_entries(re.sub(r"&#?\w{2,8};", lambda found: html.unescape(found[0]), text), reading)
    if len(distinct := dict.fromkeys(entries)) > MOST_WORDS:
        raise UserError(language.text("words.refused.too_many", most=MOST_WORDS))
    return list(filter(None, map(_unwrapped, distinct)))


def _unwrapped(entry: str) -> str:
    """Without quotation marks, emphasis or a bullet that touches its word."""
    entry = printable(entry.replace("_", " ")).strip(",;| ")
    for _ in range(3):  # bold inside quotation marks is three deep
        if len(entry) > 2 and entry[0] + entry[-1] in _WRAPPERS and entry[-1] not in entry[2:-2]:
            entry = entry[1:-1].strip()
    return tidy(re.sub(r"^[-=*+>•]\s?(?=[^\W\d])", "", entry))

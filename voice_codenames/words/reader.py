"""A list of words that somebody has saved, read as a pack."""

import html
import re
from collections.abc import Collection
from pathlib import Path

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.files import read_text
from voice_codenames.words.lists.from_json import OPENING, json_entries
from voice_codenames.words.lists.from_text import text_entries
from voice_codenames.words.lists.reading import Reading, quoted
from voice_codenames.words.pack import LONGEST_ENTRY, MOST_WORDS, Pack, card_text, from_toml
from voice_codenames.words.review import Ruling, warnings_about
from voice_codenames.words.text import printable, sayable, tidy

_MOST_LINES = 3 * MOST_WORDS  # room for blank lines and repeats
_OUR_FORMAT = re.compile(r"^(?:version|name) *=", re.MULTILINE)
_WEB_PAGE = re.compile(r"\s*<(?:\?xml|!doctype|html|\w+>\s*<)", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?(?:b|i|u|p|br|li|td|em|strong|span)\b[^<>]{0,80}>|\x1b\[[0-9;]*[a-z]", re.IGNORECASE
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_WRAPPERS = ('""', "''", "“”", "‘’", "„“", "«»", "``", "**")


def load_pack(
    path: Path, reserved: Collection[str] = (), column: str | None = None
) -> tuple[Pack, tuple[str, ...]]:
    """The pack, named after its file, and warnings about it.

    `reserved` are the commands' words. `column` is a heading or a number, or several joined by "+".
    """
    reading = Reading(frozenset(map(tidy, column.split("+") if column else ())))
    try:
        pack = _pack(path, read_text(path), reading)
    except UserError as error:
        raise UserError(language.text("words.cannot_read", file=printable(str(path)), cause=error)) from error
    reading.note("no_letters", *pack.left_out)
    return pack, (*reading.warnings(), *warnings_about(pack, reserved))


def read_pasted(text: str) -> tuple[list[str], list[Ruling]]:
    """The entries of a list that was typed or pasted, and a ruling on each line that was left out."""
    reading = Reading()
    entries = text_entries("\n".join(_without_markup(text).splitlines()), reading, spreadsheet=False)
    left_out = (*reading.notes["comments"], *reading.notes["headings"])
    refusal = language.text("words.ruling.left_out")
    return list(map(_unwrapped, entries)), [Ruling(printable(line), refusal) for line in left_out]


def _pack(path: Path, text: str, reading: Reading) -> Pack:
    suffix = path.suffix.lower()
    if suffix == ".toml" and _OUR_FORMAT.search(text):
        return from_toml(text)
    if _WEB_PAGE.match(text):
        raise UserError(language.text("words.refused.web_page"))
    if opening := OPENING.match(text):
        entries = json_entries(text, opening.end(), reading)
    elif text.count("\n") > _MOST_LINES:
        raise UserError(language.text("words.refused.too_many", most=MOST_WORDS))
    else:
        entries = text_entries(_without_markup(text), reading, spreadsheet=suffix in {".csv", ".tsv"})
    name = sayable(path.stem.replace("+", "&"))[:LONGEST_ENTRY].strip() or language.text("words.unnamed_pack")
    return Pack(name, _cards(entries, reading))


def _without_markup(text: str) -> str:
    """What comes along when a list is copied from a web page or a terminal."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), _MARKUP.sub("", text))


def _cards(entries: list[str], reading: Reading) -> tuple[str, ...]:
    if len(distinct := dict.fromkeys(entries)) > MOST_WORDS:
        raise UserError(language.text("words.refused.too_many", most=MOST_WORDS))
    texts = [text for text in dict.fromkeys(map(_unwrapped, distinct)) if text]
    cards = tuple(filter(card_text, texts))
    long = [text for text in texts if len(text) > LONGEST_ENTRY]
    if len(long) > len(cards):
        raise UserError(language.text("words.refused.too_long", entry=quoted(long[:1]), most=LONGEST_ENTRY))
    if not cards:
        raise UserError(language.text("words.refused.no_words"))
    reading.note("too_long", *long)
    reading.note("no_letters", *(text for text in texts if not any(map(str.isalnum, text))))
    reading.note("one_card", *(card for card in cards if "," in card))
    return cards


def _unwrapped(entry: str) -> str:
    """Without quotation marks, emphasis or a bullet that touches its word."""
    entry = printable(entry.replace("_", " ")).strip(",;| ")
    for _ in range(3):  # bold inside quotation marks is three deep
        if len(entry) > 2 and entry[0] + entry[-1] in _WRAPPERS and entry[-1] not in entry[2:-2]:
            entry = entry[1:-1].strip()
    return tidy(re.sub(r"^[-=*+•]\s?(?=[^\W\d])", "", entry))

"""The players' own packs: read from a file, dropped on the window, or saved from the party's words."""

from dataclasses import replace
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import Table, side_name
from voice_codenames.words import packs
from voice_codenames.words.lists.reading import FirstRow, quoted
from voice_codenames.words.pictures import call_signs
from voice_codenames.words.reader import load_pack
from voice_codenames.words.review import review_pack


def read(
    path: Path, settings: Settings, column: str | None = None, first_row: FirstRow | None = None
) -> tuple[packs.Pack, str, list[str]]:
    """The pack, a line that shows the words that will be dealt with these settings, and warnings."""
    mode = MODES[settings.mode]
    pack, notes = load_pack(path, column, first_row)
    duet = (text(f"play.side.{side}") for side in mode.sides if side in (Side.SUN, Side.MOON))
    sides = list(duet) or map(side_name, pack.sides)
    signs = () if mode.for_children or mode.pictures == mode.size else call_signs()[: mode.pictures]
    names = map(str.lower, filter(None, (*sides, *signs, settings.red_name, settings.blue_name)))
    words, warnings = review_pack(pack, {*reserved_words(settings.leads), *names}, mode.for_children)
    if mode.pictures == mode.size:
        words, warnings = [], [text("words.review.only_pictures"), *warnings]
    shown = (
        text("words.review.read", count=len(words), words=quoted(words))
        if words
        else text("words.review.none")
    )
    return pack, shown, [*warnings, *notes]


def add(table: Table, pack: packs.Pack) -> Table:
    """Keeps the pack on the disk, and lets the table choose it."""
    packs.add(pack)
    return replace(table, packs={**table.packs, pack.name: pack})


def keep(table: Table, pack: packs.Pack) -> tuple[Table, str]:
    """With what to tell the room, which hears that the pack is saved only once it is on the disk."""
    try:
        return add(table, pack), text("own-words.saved", name=pack.name, count=len(pack.words))
    except UserError as error:
        return table, str(error)

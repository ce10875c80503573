"""Packs that the room makes while the game is running."""

from dataclasses import replace

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.table import dialogue
from voice_codenames.table.state import Table
from voice_codenames.words import packs


def keep(table: Table, pack: packs.Pack) -> dialogue.Result:
    """The room hears that the pack is saved only once it is on the disk."""
    try:
        packs.add(pack)
    except UserError as error:
        return dialogue.announce(table, str(error))
    table = replace(table, packs={**table.packs, pack.name: pack})
    return dialogue.announce(table, text("own-words.saved", name=pack.name, count=len(pack.words)))

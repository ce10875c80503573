"""Sheets of paper laid on the desk: a page of rows, a page beside the board, and the pause."""

import math
from collections.abc import Iterator
from itertools import groupby

from voice_codenames.language import text
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.parts import CLOSE, GAP, RULE, Pieces, chip, invitation, sheet
from voice_codenames.screen.paint.art import Plate, Stamp, Veil
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.screen.wording import quoted
from voice_codenames.table.display.scene import Panel

_TITLE = 34
_COLUMNS = 3
_RUN = 4  # rows that must open alike to be grouped


def panel(content: Panel, area: Box) -> Pieces:
    pieces, room = sheet(area, content.title, _TITLE, CLOSE, content.note)
    yield from pieces
    entries = list(_grouped(content.rows))
    each = max(1, math.ceil(len(entries) / _COLUMNS))
    rows = [row for column in room.grid(_COLUMNS, 1, 44) for row in column.grid(1, max(each, 4))[:each]]
    for row, (label, value) in zip(rows, entries, strict=False):
        yield Piece(row.cut_bottom(1.5)[0], RULE)
        if value:
            top, bottom = row.inset(0, 6).cut_top((row.h - 12) * 0.58)
            yield Piece(top, Text(label, 34, COLOURS.ink, Face.STRONG))
            yield Piece(bottom, Text(value, 24, COLOURS.quiet_ink, Face.BODY))
        else:
            yield from chip(
                row.inset(0, row.h * 0.16), Text(label, 34, COLOURS.text, Face.STRONG), Plate(COLOURS.tray)
            )


def _grouped(rows: tuple[tuple[str, str], ...]) -> Iterator[tuple[str, str]]:
    """Labels that open alike ("Mission control, …") say so once, leaving room for larger print."""
    for opening, run in groupby(rows, lambda row: row[0].partition(", ")[0]):
        alike = list(run)
        if len(alike) < _RUN:
            yield from alike
        else:
            yield text("screen.open_sentence", lead=opening), ""
            yield from ((f"… {label.partition(', ')[2]}", value) for label, value in alike)


def aside(content: Panel, area: Box) -> Pieces:
    """A narrow sheet: paragraphs, and under them each thing to say on a slip of its own."""
    pieces, room = sheet(area, content.title, 30, CLOSE)
    yield from pieces
    for label, value in reversed([row for row in content.rows if all(row)]):
        slip, room = room.cut_bottom(160, GAP)
        heading, line = slip.inset(22, 12).cut_top(36)
        yield Piece(slip, Plate(COLOURS.tray))
        yield Piece(heading, Text(label.upper(), 22, COLOURS.attention, Face.HEAVY))
        yield Piece(line, Text(quoted(value), 36, COLOURS.text, Face.STRONG, lines=2))
    paragraphs = [label or value for label, value in content.rows if not (label and value)]
    if len(paragraphs) == 1:
        yield Piece(room, Text(paragraphs[0], min(52, room.w / 12.5), COLOURS.ink, Face.BODY, lines=12))
        return
    rows = room.grid(1, max(2, len(paragraphs)))[: len(paragraphs)]
    for paragraph, row in zip(paragraphs, rows, strict=True):
        yield Piece(row, Text(paragraph, min(32, row.h / 3.5), COLOURS.ink, Face.BODY, lines=6))
    yield from (Piece(row.cut_bottom(1.5)[0], RULE) for row in rows[:-1])


def pause(area: Box, phone_url: str | None) -> Pieces:
    """A break is when latecomers join, so the phones' code is large here."""
    yield Piece(area.inset(-6), Veil(0.88))
    if phone_url:
        side, area = area.inset(50, 30).cut_right(420)
        yield from invitation(side.middle(side.w, min(side.h, 520)), phone_url)
    yield Piece(area.middle(660, 270), Stamp(text("screen.paused"), COLOURS.attention))

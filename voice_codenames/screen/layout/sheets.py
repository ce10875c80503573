"""Sheets of paper laid on the desk: a page of rows, a page beside the board, and the pause."""

import math
from collections.abc import Iterator
from itertools import groupby

from voice_codenames.language import text
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.parts import CLOSE, GAP, RULE, Pieces, invitation, sheet
from voice_codenames.screen.paint.art import Plate, Stamp, Veil
from voice_codenames.screen.paint.fonts import Face, width_of
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.screen.wording import printable, quoted
from voice_codenames.table.display.scene import Panel

_TITLE = 34
_ONE_COLUMN = 11  # rows, at most
_RUN = 4
_SMALL_PRINT = 22


def panel(content: Panel, area: Box) -> Pieces:
    pieces, room = sheet(area, content.title, _TITLE, CLOSE, content.note)
    yield from pieces
    entries = list(_grouped(content.rows))
    rows = rows_in(room, len(entries), _ONE_COLUMN, tallest=96)
    if not rows:
        return
    pairs = [entry for entry in entries if all(entry)] or [("", "")]
    labels, values = (
        max(width_of(printable(words), Face.STRONG) for words in side) + 1
        for side in zip(*pairs, strict=True)
    )
    # One size for every row, unless some row is so long that the rest would be too small to read.
    size = min(32, rows[0].h * 0.56, max(_SMALL_PRINT, 1.12 * rows[0].w / (labels + values)))
    column = min(size * (labels + 1), rows[0].w * max(0.3, min(0.65, labels / (labels + values))))
    for row, (label, value) in zip(rows, entries, strict=True):
        yield Piece(row.cut_bottom(1.5)[0], RULE)
        if label and value:
            left, right = row.cut_left(column, size * 0.8)
            yield Piece(left, Text(label, size, COLOURS.ink, Face.STRONG, lines=2))
            yield Piece(right, Text(value, size, COLOURS.quiet_ink, Face.BODY, lines=2))
        else:
            yield Piece(row, Text(label or value, size, COLOURS.stamp, Face.STRONG, lines=2))


def _grouped(rows: tuple[tuple[str, str], ...]) -> Iterator[tuple[str, str]]:
    """Labels that open alike ("Mission control, …") say so once, leaving room for larger print."""
    for opening, run in groupby(rows, lambda row: row[0].partition(", ")[0]):
        alike = list(run)
        if len(alike) < _RUN:
            yield from alike
        else:
            yield f"{opening}, …", ""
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
        yield Piece(room, Text(paragraphs[0], 36, COLOURS.ink, Face.BODY, lines=12))
        return
    rows = rows_in(room, len(paragraphs), len(paragraphs), tallest=room.h / 2)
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


def rows_in(room: Box, count: int, one_column: int, tallest: float) -> list[Box]:
    """Down one column, or down two when there are more than `one_column`."""
    columns = room.grid(1 if count <= one_column else 2, 1, 50)
    each = max(1, math.ceil(count / len(columns)))
    height = min(room.h, each * tallest)
    return [row for column in columns for row in column._replace(h=height).grid(1, each)][:count]

"""Sheets of paper laid on the desk: panels, the recap and the pause."""

import math
from collections.abc import Iterator
from itertools import groupby

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.position import Turn
from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.parts import GAP, RULE, Pieces, invitation, share_out, sheet
from voice_codenames.screen.layout.sidebar import logged_clue
from voice_codenames.screen.paint.art import Emblem, Plate, Stamp, Veil
from voice_codenames.screen.paint.fonts import Face, width_of
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.screen.wording import printable
from voice_codenames.table.display.scene import Panel

CLOSE = Click(Command(Kind.NO))
_TITLE = 34
_ONE_COLUMN = 11  # rows, at most
_RUN = 4
_SMALL_PRINT = 22
_MOST_TURNS = 26
_TALLEST_ROW = 96


def panel(content: Panel, area: Box) -> Pieces:
    pieces, room = sheet(area, content.title, _TITLE, CLOSE)
    yield from pieces
    entries = list(_grouped(content.rows))
    rows = _rows(room, len(entries))
    if not rows:
        return
    pairs = [entry for entry in entries if all(entry)] or [("", "")]
    labels, values = (
        max(width_of(printable(text), Face.STRONG) for text in side) + 1 for side in zip(*pairs, strict=True)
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


def lesson(content: Panel, area: Box) -> Pieces:
    """A narrow sheet: plain paragraphs, and under them each thing to say on a slip of its own."""
    pieces, room = sheet(area, content.title, 30)
    yield from pieces
    slips = [(label, value) for label, value in content.rows if label and value]
    for label, value in reversed(slips):
        slip, room = room.cut_bottom(min(170, area.h * 0.5 / len(slips)), GAP)
        heading, line = slip.inset(22, 12).cut_top(slip.h * 0.22)
        yield Piece(slip, Plate(COLOURS.tray))
        yield Piece(heading, Text(label.upper(), 22, COLOURS.attention, Face.HEAVY))
        yield Piece(line, Text(f"“{value}”", 38, COLOURS.text, Face.STRONG, lines=2))
    words = " ".join(label or value for label, value in content.rows if not (label and value))
    yield Piece(room, Text(words, 40, COLOURS.ink, Face.BODY, lines=12))


def recap(frame: Frame, view: View, area: Box) -> Pieces:
    pieces, room = sheet(area, "Debriefing", _TITLE, CLOSE)
    yield from pieces
    turns, meant = list(enumerate(view.turns))[-_MOST_TURNS:], dict(frame.scene.meant)
    for (index, turn), row in zip(turns, _rows(room, len(turns)), strict=True):
        clue, guesses = row.cut_left(min(330, row.w * 0.3), 24)
        yield Piece(row.cut_bottom(1.5)[0], RULE)
        yield from logged_clue(frame, turn, clue)
        yield from _guesses(frame, view, turn, meant.get(index, ()), guesses)


def pause(area: Box, phone_url: str | None) -> Pieces:
    """A break is when latecomers join, so the phones' code is large here."""
    yield Piece(area.inset(-6), Veil(0.88))
    if phone_url:
        side, area = area.inset(50, 30).cut_right(420)
        yield from invitation(side.middle(side.w, min(side.h, 520)), phone_url)
    yield Piece(area.middle(660, 270), Stamp("Paused", COLOURS.attention))


def _rows(room: Box, count: int) -> list[Box]:
    """Down one column, or two."""
    columns = room.grid(1 if count <= _ONE_COLUMN else 2, 1, 50)
    each = max(1, math.ceil(count / len(columns)))
    height = min(room.h, each * _TALLEST_ROW)
    return [row for column in columns for row in column._replace(h=height).grid(1, each)][:count]


def _guesses(frame: Frame, view: View, turn: Turn, meant: tuple[str, ...], box: Box) -> Pieces:
    box = box.middle(box.w, min(50, box.h - 10))
    size = box.h * 0.52
    liveries = [frame.livery(guess.role) for guess in turn.guesses]
    words = [
        Text(view.cards[guess.card].name.upper(), size, livery.ink)
        for guess, livery in zip(turn.guesses, liveries, strict=True)
    ]
    remark = f"Meant {', '.join(meant)}" if meant else "Illegal clue" if turn.penalised else ""
    note = Text(remark, size * 0.9, COLOURS.quiet_ink, Face.BODY, lines=2)
    *cells, last = share_out(box, [*(word.width + box.h * 1.4 for word in words), note.width + 8], 6)
    for cell, word, livery in zip(cells, words, liveries, strict=True):
        emblem, line = cell.inset(min(8, cell.w * 0.04), 0).cut_left(min(box.h * 0.72, cell.w * 0.25), 5)
        yield Piece(cell, Plate(livery.colour, 8))
        yield Piece(emblem, Emblem(livery.emblem, livery.ink))
        yield Piece(line, word)
    yield Piece(last.cut_left(8)[1], note)

"""Sheets of paper laid on the desk: panels, the recap and the pause."""

import math

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.position import Turn
from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.parts import GAP, RULE, Pieces, invitation, share_out, sheet
from voice_codenames.screen.layout.sidebar import logged_clue
from voice_codenames.screen.paint.art import Emblem, Plate, Stamp, Veil
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.table.scene import Panel

CLOSE = Click(Command(Kind.NO))
_TITLE = 34
_ONE_COLUMN = 11  # rows, at most
_MOST_TURNS = 26
_TALLEST_ROW = 96


def panel(content: Panel, area: Box) -> Pieces:
    pieces, room = sheet(area, content.title, _TITLE, CLOSE)
    yield from pieces
    rows = _rows(room, len(content.rows))
    size = min(32, rows[0].h * 0.48) if rows else 0
    labels = [Text(label, size, COLOURS.ink, Face.STRONG, lines=2) for label, _ in content.rows]
    values = [Text(value, size, COLOURS.quiet_ink, Face.BODY, lines=2) for _, value in content.rows]
    widest_label, widest_value = (
        max((text.width for text in texts), default=1) for texts in (labels, values)
    )
    share = max(0.2, min(0.62, widest_label / (widest_label + widest_value)))
    for row, label, value in zip(rows, labels, values, strict=True):
        yield Piece(row.cut_bottom(1.5)[0], RULE)
        if label.text and value.text:
            yield from map(Piece, row.cut_left(min(row.w * share, widest_label + 40), 20), (label, value))
        else:
            yield Piece(row, label if label.text else value)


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

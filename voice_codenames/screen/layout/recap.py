"""Every clue with its guesses and, after a game, the whole key and the highlights."""

import math

from voice_codenames.rules.position import Turn
from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.board import board
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.parts import CLOSE, GAP, RULE, Pieces, share_out, sheet
from voice_codenames.screen.layout.sidebar import logged_clue
from voice_codenames.screen.layout.tiles import tile
from voice_codenames.screen.paint.art import Emblem, Plate
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.table.display.scene import Recap

_HIGHLIGHTS = 150
_KEY_SHARE = 0.55  # of the width
_ONE_COLUMN = 6  # turns, at most
_LINE, _TALLEST_ROW = 56, 130


def recap(frame: Frame, view: View, content: Recap, area: Box) -> Pieces:
    if content.highlights:
        top, area = area.cut_top(_HIGHLIGHTS, GAP + 6)
        for entry, box in zip(content.highlights, top.grid(len(content.highlights), 1, GAP), strict=True):
            yield from tile(entry, box)
        key, area = area.cut_left(area.w * _KEY_SHARE, GAP + 6)
        yield from board(frame, view, key)
    pieces, room = sheet(area, content.title, 26 if content.highlights else 30, CLOSE, content.note)
    yield from pieces
    columns = 1 if content.highlights or len(content.turns) <= _ONE_COLUMN else 2
    for reviewed, row in zip(content.turns, _rows(room, len(content.turns), columns), strict=True):
        yield Piece(row.cut_bottom(1.5)[0], RULE)
        if reviewed.remark:
            remark, row = row.cut_bottom(max(row.h * 0.45, row.h - _LINE))
            yield Piece(remark.inset(0, 2), Text(reviewed.remark, 26, COLOURS.stamp, Face.STRONG, lines=3))
        line = row.middle(row.w, min(_LINE, row.h - 4))
        clue, guesses = line.cut_left(line.w * 0.36, 16)
        yield from logged_clue(frame, reviewed.turn, clue)
        yield from _guesses(frame, view, reviewed.turn, guesses.inset(0, line.h * 0.08))


def _rows(room: Box, count: int, across: int) -> list[Box]:
    columns = room.grid(across, 1, 50)
    each = max(1, math.ceil(count / len(columns)))
    height = min(room.h, each * _TALLEST_ROW)
    return [row for column in columns for row in column._replace(h=height).grid(1, each)][:count]


def _guesses(frame: Frame, view: View, turn: Turn, box: Box) -> Pieces:
    liveries = [frame.livery(guess.role) for guess in turn.guesses]
    words = [
        Text(view.cards[guess.card].name.upper(), box.h * 0.54, livery.ink)
        for guess, livery in zip(turn.guesses, liveries, strict=True)
    ]
    cells = share_out(box, [word.width + box.h * 1.3 for word in words], 6)
    for cell, word, livery in zip(cells, words, liveries, strict=True):
        emblem, line = cell.inset(min(8, cell.w * 0.04), 0).cut_left(min(box.h * 0.72, cell.w * 0.22), 5)
        yield Piece(cell, Plate(livery.colour, 8))
        yield Piece(emblem, Emblem(livery.emblem, livery.ink))
        yield Piece(line, word)

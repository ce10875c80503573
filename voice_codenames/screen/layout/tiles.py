"""Entries with a picture, as on the pages of modes, packs, settings and awards; and one card, enlarged."""

import math

from voice_codenames.rules.views import CardView
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.parts import CLOSE, GAP, Pieces, centred, raised
from voice_codenames.screen.paint.art import RADIUS, Outline, Plate
from voice_codenames.screen.paint.cards import Front, PlainCard
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.pictures import Drawing
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.screen.wording import quoted
from voice_codenames.table.display.scene import Panel, Prompt, Tile

_FEW = 6  # tiles, which go in two columns; more go in three
_TALLEST = 300


def gallery(panel: Panel, area: Box) -> Pieces:
    top, area = area.cut_top(84, GAP)
    title = Text(panel.title.upper(), 56, COLOURS.attention, Face.HEAVY)
    left, right = top.cut_left(title.width, 40)
    yield Piece(left, title, click=CLOSE)
    yield Piece(right, Text(panel.note, 30, COLOURS.text, Face.BODY, Align.RIGHT))
    columns = 2 if len(panel.tiles) <= _FEW else 3
    rows = math.ceil(len(panel.tiles) / columns)
    cells = area.middle(area.w, min(area.h, rows * _TALLEST)).grid(columns, rows, GAP + 4)
    indent = (len(cells) - len(panel.tiles)) * (area.w + GAP) / columns / 2  # centres a short last row
    for index, (entry, cell) in enumerate(zip(panel.tiles, cells, strict=False)):
        yield from tile(entry, cell.moved(indent if index >= len(cells) - columns else 0, 0))


def tile(entry: Tile, box: Box) -> Pieces:
    yield from raised(box, Plate(COLOURS.paper), Click(Prompt(entry.say)) if entry.say else None)
    if entry.chosen:
        yield Piece(box.inset(-7), Outline(COLOURS.attention, 8, RADIUS + 7))
    room = box.inset(12, 10)
    if entry.say:
        size = min(30, box.w / 24)
        slip, room = room.cut_bottom(size * 2, gap=4)
        yield Piece(slip, Plate(COLOURS.attention if entry.chosen else COLOURS.tray, 8))
        ink = COLOURS.ink if entry.chosen else COLOURS.text
        yield Piece(slip.inset(10, 0), centred(quoted(entry.say), size, ink, Face.STRONG))
    yield from described(entry, room)


def described(entry: Tile, box: Box) -> Pieces:
    """A tile's picture and words, for a box that is on paper already."""
    if entry.picture:
        picture, box = box.cut_left(min(box.h, box.w * 0.29), gap=4)
        yield Piece(picture, Drawing(entry.picture), slow=True)
    box = box.middle(box.w - 16, min(box.h, 240))
    label, rest = box.cut_top(box.h * 0.2)
    title, story = rest.cut_top(box.h * 0.33)
    yield Piece(label, Text(entry.label.upper(), 26, COLOURS.stamp, Face.HEAVY))
    yield Piece(title, Text(entry.title.upper(), 50, COLOURS.ink, Face.HEAVY, lines=2))
    yield Piece(story, Text(entry.text, 28, COLOURS.quiet_ink, Face.STRONG, lines=3))


def close_up(card: CardView, area: Box) -> Pieces:
    box = area.middle(min(area.w, area.h * 1.25), area.h) if card.picture else area.inset(0, area.h * 0.1)
    yield from raised(box, PlainCard(Front(card.name, card.picture, box.h * 0.35)), CLOSE)

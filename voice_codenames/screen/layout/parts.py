"""Small arrangements that several scenes use."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import No
from voice_codenames.screen.box import Box
from voice_codenames.screen.motion import share_left
from voice_codenames.screen.paint.art import Art, Code, Emblem, Glow, Paper, Plate, Ring
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS, mix
from voice_codenames.screen.wording import short_address
from voice_codenames.table.display.scene import Span

Pieces = Iterator[Piece]

GAP = 14
TRAY = Plate(COLOURS.tray, edge=COLOURS.tray_edge)
RULE = Plate(COLOURS.rule, radius=0)
CLOSE = Click(No())
_SHADOW = 12
_CLIP = 72
_RING_STEPS = 120


def raised(box: Box, art: Art, click: Click | None = None) -> Pieces:
    yield shadow(box)
    yield Piece(box, art, click=click)


def shadow(box: Box) -> Piece:
    return Piece(box.inset(-_SHADOW / 2).moved(0, _SHADOW / 2), Glow(COLOURS.shadow, _SHADOW))


def centred(words: str, size: float, colour: str, face: Face = Face.DISPLAY, lines: int = 1) -> Text:
    return Text(words, size, colour, face, Align.CENTRE, lines)


def sheet(
    box: Box, title: str, size: float = 24, click: Click | None = None, note: str = ""
) -> tuple[list[Piece], Box]:
    """A titled sheet of paper, and the room left on it."""
    heading, rest = box.inset(size * 1.1, size * 0.6).cut_top(size * 2)
    line, rest = rest.cut_top(3, gap=size * 0.3)
    words = Text(title.upper(), size, COLOURS.stamp, Face.HEAVY)
    left, right = heading.cut_right(_CLIP * 0.7)[1].cut_left(min(words.width, heading.w - _CLIP * 0.7), 30)
    return [
        *raised(box, Paper(), click),
        Piece(left, words),
        *([Piece(right, Text(note, size * 0.85, COLOURS.ink, Face.STRONG, Align.RIGHT))] if note else []),
        Piece(line, Plate(COLOURS.ink, radius=0)),
        Piece(Box(box.right - _CLIP - 14, box.y - 12, _CLIP, _CLIP), Emblem("clip", COLOURS.clip)),
    ], rest


def disc(box: Box, label: str, colour: str, ink: str) -> Pieces:
    yield Piece(box, Plate(colour, radius=box.h))
    yield Piece(box.inset(box.h * 0.08, 0), centred(label, box.h * 0.52, ink, Face.HEAVY))


def clock(box: Box, span: Span, now: float, colour: str = COLOURS.attention) -> Pieces:
    """The seconds left, inside a ring that runs down."""
    seconds = max(0, math.ceil(min(span.ends - now, span.ends - span.began)))
    ring, width = box.inset(box.h * 0.05), box.h * 0.075
    yield Piece(box, Plate(COLOURS.desk, radius=box.h))
    yield Piece(ring, Ring(1, mix(COLOURS.desk, colour, 0.2), width))
    yield Piece(ring, Ring(math.ceil(share_left(span, now) * _RING_STEPS) / _RING_STEPS, colour, width))
    yield Piece(box.inset(box.h * 0.19), centred(str(seconds), box.h * 0.36, COLOURS.text, Face.HEAVY))


def share_out(box: Box, widths: Sequence[float], gap: float) -> list[Box]:
    """Boxes in a row from the left, all narrowed alike if they would not fit."""
    squeeze = min(1, (box.w - gap * (len(widths) - 1)) / max(1, sum(widths)))
    boxes = []
    for width in widths:
        cell, box = box.cut_left(width * squeeze, gap)
        boxes.append(cell)
    return boxes


def chip(box: Box, label: Text, plate: Art, click: Click | None = None) -> Pieces:
    yield Piece(box, plate, click=click)
    yield Piece(box.inset(min(label.size * 0.5, box.w * 0.06), 0), replace(label, align=Align.CENTRE))


def chip_width(label: Text) -> float:
    return label.width + label.size * 1.5


def invitation(box: Box, url: str) -> Pieces:
    """The phones' QR code and address, as large as the box allows."""
    pieces, room = sheet(box, text("screen.phones.title"))
    yield from pieces
    address, room = room.cut_bottom(56)
    if room.h - room.w > 64:
        why, room = room.cut_top(min(110, room.h - room.w))
        yield Piece(why, centred(text("screen.phones.why"), 24, COLOURS.quiet_ink, Face.BODY, 2))
    side = min(room.w, room.h - 8)
    yield Piece(room.middle(side, side), Code(url))
    yield Piece(address, centred(short_address(url), 28, COLOURS.ink, Face.STRONG))

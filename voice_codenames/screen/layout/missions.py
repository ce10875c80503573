"""Duet's map: a column for each step from the first mission."""

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.parts import TRAY, Pieces, centred, raised
from voice_codenames.screen.paint.art import Emblem, Plate, Route
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.table.display.scene import MapStop

_ROUTE = 4


def mission_map(stops: tuple[MapStop, ...], area: Box) -> Pieces:
    room = area.inset(18, 14)
    boxes = _places(stops, room)
    yield from raised(area, TRAY)
    yield Piece(Box(room.x + 4, room.y, 220, 44), Text("MISSION MAP", 24, COLOURS.attention, Face.HEAVY))
    for stop in stops:
        for name in stop.leads_to:
            yield _route(boxes[stop.name], boxes[name], stop.won)
    for stop in stops:
        yield from _stop(stop, boxes[stop.name])


def _places(stops: tuple[MapStop, ...], area: Box) -> dict[str, Box]:
    steps = dict.fromkeys((stop.name for stop in stops), 0)
    for stop in stops:  # a mission comes before those that it leads to
        for name in stop.leads_to:
            steps[name] = max(steps[name], steps[stop.name] + 1)
    columns = [[name for name in steps if steps[name] == step] for step in range(max(steps.values()) + 1)]
    pitch = area.h / max(map(len, columns))
    boxes: dict[str, Box] = {}
    for names, column in zip(columns, area.grid(len(columns), 1, 30), strict=True):
        cells = column.middle(column.w, pitch * len(names)).grid(1, len(names))
        boxes |= {
            name: cell.middle(cell.w, min(96, cell.h - 8)) for name, cell in zip(names, cells, strict=True)
        }
    return boxes


def _route(start: Box, end: Box, travelled: bool) -> Piece:
    top, bottom = sorted((start.centre[1], end.centre[1]))
    box = Box(start.right, top - _ROUTE, end.x - start.right, bottom - top + 2 * _ROUTE)
    colour = COLOURS.good if travelled else COLOURS.tray_edge
    return Piece(box, Route(end.y < start.y, colour, _ROUTE))


def _stop(stop: MapStop, box: Box) -> Pieces:
    if stop.chosen:
        plate, ink = Plate(COLOURS.attention, edge=COLOURS.text), COLOURS.ink
    elif stop.open:
        plate, ink = Plate(COLOURS.good if stop.won else COLOURS.paper), COLOURS.ink
    else:
        plate, ink = Plate(COLOURS.desk, edge=COLOURS.tray_edge), COLOURS.quiet_text
    yield Piece(box, plate, click=Click(Command(Kind.MISSION, options=(stop.name,))))
    name, terms = box.inset(8, 5).cut_top(box.h * 0.48)
    if stop.won or not stop.open:
        badge, terms = terms.cut_right(22)
        yield Piece(badge, Emblem("star" if stop.won else "lock", ink))
    yield Piece(name, centred(stop.name.upper(), 24, ink))
    cells = terms.middle(min(120, terms.w), terms.h).grid(2, 1, 4)
    for cell, emblem, count in zip(
        cells, ("hourglass", "bystander"), (stop.tokens, stop.mistakes), strict=True
    ):
        picture, number = cell.cut_left(22, 3)
        yield Piece(picture, Emblem(emblem, ink))
        yield Piece(number, Text(str(count), 20, ink))

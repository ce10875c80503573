"""Duet's map: a column for each step from the first mission."""

from voice_codenames.language import text
from voice_codenames.phrases.commands import ChooseMission
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.parts import TRAY, Pieces, centred, raised
from voice_codenames.screen.paint.art import RADIUS, Emblem, Outline, Plate, Route
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.pictures import Drawing
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS, mix
from voice_codenames.table.display.scene import MapStop

_ROUTE = 6
_TERMS = ("hourglass", "bystander")  # the emblems of turns and mistakes


def mission_map(stops: tuple[MapStop, ...], words: tuple[str, str], area: Box) -> Pieces:
    room = area.inset(18, 8)
    boxes = _places(stops, room)
    yield from raised(area, TRAY)
    title = Text(text("screen.lobby.map").upper(), 30, COLOURS.attention, Face.HEAVY)
    yield Piece(Box(room.x + 4, room.y + 4, 300, 50), title)
    label, packs = Box(room.x + 4, room.bottom - 76, 200, 72).cut_top(30)
    yield Piece(label, Text(words[0].upper(), 19, COLOURS.quiet_text))
    yield Piece(packs, Text(words[1], 24, COLOURS.text, Face.STRONG))
    legend = Box(room.right - 300, room.bottom - 84, 300, 80).grid(1, 2)
    meanings = (text("screen.lobby.map_turns"), text("screen.lobby.map_mistakes"))
    for row, emblem, meaning in zip(legend, _TERMS, meanings, strict=True):
        yield from _term(row, emblem, meaning, COLOURS.quiet_text)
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
    for names, column in zip(columns, area.grid(len(columns), 1, 32), strict=True):
        cells = column.middle(column.w, pitch * len(names)).grid(1, len(names))
        boxes |= {name: cell.inset(0, 7) for name, cell in zip(names, cells, strict=True)}
    return boxes


def _route(start: Box, end: Box, travelled: bool) -> Piece:
    top, bottom = sorted((start.centre[1], end.centre[1]))
    box = Box(start.right, top - _ROUTE, end.x - start.right, bottom - top + 2 * _ROUTE)
    colour = COLOURS.good if travelled else mix(COLOURS.tray_edge, COLOURS.quiet_text, 0.7)
    return Piece(box, Route(end.y < start.y, colour, _ROUTE))


def _stop(stop: MapStop, box: Box) -> Pieces:
    if stop.chosen:
        plate, ink = Plate(COLOURS.attention), COLOURS.ink
        yield Piece(box.inset(-7), Outline(COLOURS.text, 4, RADIUS + 7))
    elif stop.open:
        plate, ink = Plate(COLOURS.good if stop.won else COLOURS.paper), COLOURS.ink
    else:
        plate, ink = Plate(mix(COLOURS.tray_edge, COLOURS.quiet_text, 0.2)), COLOURS.text
    yield Piece(box, plate, click=Click(ChooseMission(stop.name)))
    name, rest = box.inset(8, 5).cut_top(box.h * 0.36)
    picture, terms = rest.cut_left(rest.w * 0.52, gap=6)
    yield Piece(name, centred(stop.title.upper(), 32, ink, Face.HEAVY))
    yield Piece(picture, Drawing(f"mission-{stop.name}"), 1 if stop.open else 0.7, slow=True)
    if not stop.open:
        lock = Box(box.x - 8, box.bottom - 36, 44, 44)
        yield Piece(lock, Plate(COLOURS.desk, radius=lock.h))
        yield Piece(lock.inset(8), Emblem("lock", COLOURS.quiet_text))
    if stop.won:
        yield Piece(terms.inset(6), Emblem("star", ink))
        return
    for row, emblem, count in zip(terms.grid(1, 2), _TERMS, (stop.tokens, stop.mistakes), strict=True):
        yield from _term(row, emblem, str(count), ink)


def _term(box: Box, emblem: str, words: str, ink: str) -> Pieces:
    picture, rest = box.cut_left(28, 6)
    yield Piece(picture, Emblem(emblem, ink))
    yield Piece(rest, Text(words, 27, ink))

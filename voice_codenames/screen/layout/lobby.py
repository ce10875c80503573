"""Before a game: the title, a microphone to try, the settings, the teams and the phones' code."""

import math

from voice_codenames.language import text, texts
from voice_codenames.screen.box import Box
from voice_codenames.screen.indicators import Microphone
from voice_codenames.screen.layout.footer import meter
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.missions import mission_map
from voice_codenames.screen.layout.parts import (
    GAP,
    RULE,
    TRAY,
    Pieces,
    centred,
    chip,
    chip_width,
    invitation,
    raised,
    share_out,
    sheet,
)
from voice_codenames.screen.layout.sidebar import small_invitation
from voice_codenames.screen.layout.tiles import described, tile
from voice_codenames.screen.paint.art import Cloth, Emblem, Plate, Stamp
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.pictures import Drawing
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS, Livery, mix
from voice_codenames.screen.wording import key_holder, microphone_label, operatives, quoted
from voice_codenames.table.display.scene import Panel, Prompt, Scene, Team

LOBBY_BARS = 24
_MASTHEAD = 170
_COLUMN = 350
_FILE = 470
_SUGGESTIONS = 136
_BRIEFING, _CROWDED_BRIEFING = 190, 270  # the row above Duet's map
_FEW = 4  # guessers on a team
_GUTTER = 20
_NAME_ROW, _TIGHTEST_ROW = 60, 32
_NAME_SHAPE = 4  # how many times wider than its row is high a name is taken to be


def lobby(frame: Frame, area: Box) -> Pieces:
    top, area = area.cut_top(_MASTHEAD, _GUTTER)
    yield from _masthead(frame, top)
    yield from _campaign(frame, area) if frame.scene.missions else _overview(frame, area)


def _overview(frame: Frame, area: Box) -> Pieces:
    scene, url = frame.scene, frame.indicators.phone_url
    if url:
        right, area = area.cut_right(_COLUMN, _GUTTER)
        yield from invitation(right, url)
    left, area = area.cut_left(_FILE, _GUTTER)
    yield from _file(scene, left)
    if scene.suggested:
        foot, area = area.cut_bottom(_SUGGESTIONS, GAP)
        yield from _suggestions(scene.suggested, foot)
    yield from _people(frame, area)


def _campaign(frame: Frame, area: Box) -> Pieces:
    """Duet's map takes most of the lobby."""
    scene, url = frame.scene, frame.indicators.phone_url
    crowded = any(len(team.operatives) > _FEW for team in scene.teams)
    top, area = area.cut_top(_CROWDED_BRIEFING if crowded else _BRIEFING, GAP)
    yield from mission_map(scene.missions, scene.setup[0], area)
    if url:
        right, top = top.cut_right(_COLUMN + 40, GAP)
        yield from small_invitation(right.middle(right.w, _BRIEFING), url)
    left, top = top.cut_left(top.w * (0.42 if crowded else 0.54), GAP)
    if scene.chosen:
        yield from tile(scene.chosen, left)
    yield from _people(frame, top)


def _masthead(frame: Frame, area: Box) -> Pieces:
    right, area = area.cut_right(_COLUMN, _GUTTER)
    menu, top = area.cut_bottom(46, gap=4)
    for word, colour in zip(texts("screen.lobby.title"), (COLOURS.attention, COLOURS.text), strict=True):
        title = Text(word.upper(), top.h * 0.72, colour, Face.HEAVY)
        box, top = top.cut_left(title.width, 24)
        yield Piece(box, title)
    yield Piece(top.middle(min(top.w, 320), top.h), Stamp(text("screen.lobby.stamp"), COLOURS.fault, 7))
    yield from _menu(frame.scene.menu, menu)
    yield from _sound(frame, right)


def _menu(menu: tuple[Prompt, ...], box: Box) -> Pieces:
    """The address once, and after it each page's own words."""
    if not menu:
        return
    opening = text("screen.open_sentence", lead=menu[0].text.partition(", ")[0])
    address = Text(opening, 23, COLOURS.quiet_text, Face.STRONG)
    labels = [Text(prompt.text.partition(", ")[2], 23, COLOURS.text, Face.STRONG) for prompt in menu]
    first, *cells = share_out(box, [address.width, *map(chip_width, labels)], 10)
    yield Piece(first, address)
    for prompt, label, cell in zip(menu, labels, cells, strict=True):
        yield from chip(cell, label, Plate(COLOURS.tray, 30, COLOURS.tray_edge), Click(prompt))


def _sound(frame: Frame, box: Box) -> Pieces:
    indicators = frame.indicators
    yield from raised(box, TRAY)
    if indicators.typed_only:
        yield Piece(box.inset(20), centred(text("screen.lobby.type"), 26, COLOURS.text, Face.BODY, 2))
        return
    title, rest = box.inset(22, 12).cut_top(36)
    source, bars = rest.cut_bottom(34)
    listening = indicators.microphone is Microphone.LISTENING
    invite = text("screen.lobby.try") if listening else microphone_label(indicators)
    yield Piece(title, Text(invite.upper(), 22, COLOURS.text, Face.HEAVY))
    yield Piece(bars.inset(0, 6), meter(indicators, LOBBY_BARS))
    if name := frame.scene.microphone:
        yield Piece(
            source, Text(text("screen.microphone.through_phone", name=name), 20, COLOURS.good, Face.BODY)
        )
    elif indicators.engine:
        engine = text("screen.lobby.engine", engine=indicators.engine.capitalize())
        yield Piece(source, Text(engine, 20, COLOURS.quiet_text, Face.BODY))


def _file(scene: Scene, box: Box) -> Pieces:
    pieces, room = sheet(box, text("screen.lobby.file"))
    yield from pieces
    if scene.chosen:
        top, room = room.cut_top(210, gap=10)
        yield from described(scene.chosen, top)
    for (label, value), row in zip(scene.setup, room.grid(1, max(1, len(scene.setup))), strict=False):
        name = Text(label.upper(), 21, COLOURS.quiet_ink)
        left, right = row.cut_left(min(name.width, row.w * 0.45), GAP)
        yield Piece(row.cut_top(1.5)[0], RULE)
        yield Piece(left, name)
        yield Piece(right, Text(value, 27, COLOURS.ink, Face.STRONG, Align.RIGHT, 3))


def _suggestions(suggested: Panel, box: Box) -> Pieces:
    yield from raised(box, TRAY)
    title, room = box.inset(14, 10).cut_top(32, gap=4)
    yield Piece(title, Text(suggested.title.upper(), 20, COLOURS.attention, Face.HEAVY))
    for mode, cell in zip(suggested.tiles, room.grid(len(suggested.tiles), 1, 10), strict=True):
        picture, words = cell.inset(6, 2).cut_left(cell.h - 8, gap=6)
        name, say = words.cut_top(words.h * 0.54)
        yield Piece(
            cell, Plate(COLOURS.attention if mode.chosen else COLOURS.paper, 8), click=Click(Prompt(mode.say))
        )
        yield Piece(picture, Drawing(mode.picture or ""), slow=True)
        yield Piece(name, Text(mode.title.upper(), 27, COLOURS.ink, Face.HEAVY))
        yield Piece(say, Text(quoted(f"… {mode.say.partition(', ')[2]}"), 20, COLOURS.ink, Face.BODY))


def _people(frame: Frame, area: Box) -> Pieces:
    """The teams, and whoever has none yet. Before anybody has a team, the names take all the room."""
    scene = frame.scene
    if scene.missing:
        line, area = area.cut_bottom(44, 8)
        yield Piece(line, Plate(COLOURS.attention, 8))
        yield Piece(line.inset(12, 0), centred(scene.missing, 26, COLOURS.ink, Face.STRONG))
    if scene.players:
        dealt = any(team.spymaster or team.operatives for team in scene.teams)
        height = min(area.h * 0.4, 84 + 6 * len(scene.players)) if dealt else area.h
        foot, area = area.cut_bottom(height, 8)
        title, names = foot.inset(20, 6).cut_top(min(56, foot.h * 0.33))
        heading = text("screen.lobby.no_team", count=len(scene.players)).upper()
        yield from raised(foot, TRAY)
        yield Piece(title, Text(heading, 24, COLOURS.attention, Face.HEAVY))
        roomy = foot.h > _CROWDED_BRIEFING
        yield from _badges(scene.players, names.inset(0, 8)) if roomy else _names(scene.players, names)
        if not dealt:
            return
    for team, box in zip(scene.teams, area.grid(max(1, len(scene.teams)), 1, GAP), strict=False):
        yield from _team(frame, team, box)


def _team(frame: Frame, team: Team, box: Box) -> Pieces:
    livery = frame.livery(team.side)
    well = mix(livery.colour, COLOURS.shadow, 0.62)
    yield from raised(box, Cloth(livery, strength=0.09))
    room = box.inset(14)
    if box.h > _CROWDED_BRIEFING and (frame.indicators.phone_url or team.key_holder):
        seat, room = room.cut_bottom(46, gap=8)
        key, words = seat.inset(14, 0).cut_left(38, 12)
        ink = COLOURS.attention if team.key_holder else mix(well, COLOURS.text, 0.75)
        yield Piece(seat, Plate(well, 8))
        yield Piece(key, Emblem("key", ink))
        yield Piece(words, Text(key_holder(team), 22, ink, Face.STRONG))
    if team.spymaster or team.operatives:
        top, roster = room.cut_top(min(72, max(room.h * 0.2, 44)), gap=8)
        yield from _nameplate(frame, team, livery, top)
        yield Piece(roster, Plate(well, 8))
        yield from _roster(team, roster.inset(12, 4))
    else:
        yield from _crest(frame, team, livery, room)


def _score(frame: Frame, team: Team) -> str:
    return (
        text("screen.team.wins", count=team.wins).upper()
        if any(other.wins for other in frame.scene.teams)
        else ""
    )


def _crest(frame: Frame, team: Team, livery: Livery, box: Box) -> Pieces:
    """A team with no roster: players need not give their names."""
    box = box.middle(box.w, min(box.h, 440))
    if score := _score(frame, team):
        foot, box = box.cut_bottom(box.h * 0.16)
        yield Piece(foot, centred(score, 34, livery.ink))
    name, emblem = box.cut_bottom(box.h * 0.3)
    yield Piece(emblem.inset(emblem.h * 0.08), Emblem(livery.emblem, livery.ink))
    yield Piece(name, centred(livery.name.upper(), 66, livery.ink, Face.HEAVY, 2))


def _nameplate(frame: Frame, team: Team, livery: Livery, box: Box) -> Pieces:
    emblem, name = box.inset(4).cut_left(box.h - 8, GAP)
    if score := _score(frame, team):
        right, name = name.cut_right(96, 8)
        yield Piece(right, Text(score, 26, livery.ink, align=Align.RIGHT))
    yield Piece(emblem, Emblem(livery.emblem, livery.ink))
    yield Piece(name, Text(livery.name.upper(), 46, livery.ink, Face.HEAVY, lines=2))


def _roster(team: Team, box: Box) -> Pieces:
    if team.spymaster:
        line, box = box.cut_top(min(_NAME_ROW - 6, box.h * (0.45 if team.operatives else 1)))
        role = Text(text("screen.team.spymaster").upper(), 18, COLOURS.attention, align=Align.RIGHT)
        label, name = line.cut_right(role.width, 8)
        yield Piece(name, Text(team.spymaster, 32, COLOURS.attention, Face.STRONG))
        yield Piece(label, role)
    yield from _names(operatives(team), box)


def _names(names: tuple[str, ...], box: Box) -> Pieces:
    cells = _name_cells(len(names), box, _NAME_ROW)
    if cells and min(cells[0].h, cells[0].w / _NAME_SHAPE) < _TIGHTEST_ROW:
        yield Piece(box, Text(", ".join(names), 22, COLOURS.text, Face.BODY, lines=len(names)))
        return
    for name, cell in zip(names, cells, strict=True):
        yield Piece(cell.cut_right(8)[1], Text(name, min(32, cell.h * 0.56), COLOURS.text, Face.BODY))


def _badges(names: tuple[str, ...], box: Box) -> Pieces:
    for name, cell in zip(names, _name_cells(len(names), box, 2 * _NAME_ROW), strict=True):
        yield from chip(cell.inset(5), Text(name.upper(), cell.h * 0.4, COLOURS.ink), Plate(COLOURS.paper, 8))


def _name_cells(count: int, box: Box, tallest: float) -> list[Box]:
    """In as many columns as leave the names largest."""
    if not count:
        return []
    columns = max(
        range(1, 6), key=lambda n: min(tallest, box.h / math.ceil(count / n), box.w / n / _NAME_SHAPE)
    )
    rows = math.ceil(count / columns)
    return box._replace(h=min(box.h, rows * tallest)).grid(columns, rows)[:count]

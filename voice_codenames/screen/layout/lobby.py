"""Before a game: the title, a microphone to try, the settings, the teams and the phones' code."""

import math

from voice_codenames.screen.box import Box
from voice_codenames.screen.indicators import Microphone
from voice_codenames.screen.layout.footer import meter
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.missions import mission_map
from voice_codenames.screen.layout.parts import GAP, RULE, TRAY, Pieces, centred, invitation, raised, sheet
from voice_codenames.screen.layout.sidebar import key_holder
from voice_codenames.screen.paint.art import Cloth, Emblem, Plate, Stamp
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS, Livery, mix
from voice_codenames.screen.wording import counted, microphone_label
from voice_codenames.table.display.scene import Team

LOBBY_BARS = 24
_COLUMN = 380
_GUTTER = 20
_NAME_ROW, _TIGHTEST_ROW = 60, 28


def masthead(frame: Frame, area: Box) -> Pieces:
    right, area = area.cut_right(_COLUMN, _GUTTER)
    top, headline = area.cut_top(area.h * 0.74)
    voice = Text("VOICE", top.h * 0.72, COLOURS.attention, Face.HEAVY)
    codenames = Text("CODENAMES", top.h * 0.72, COLOURS.text, Face.HEAVY)
    first, top = top.cut_left(voice.width, 24)
    second, top = top.cut_left(codenames.width, 24)
    yield Piece(first, voice)
    yield Piece(second, codenames)
    yield Piece(top.middle(min(top.w, 330), 120), Stamp("Top secret", COLOURS.fault, 7))
    yield Piece(headline, Text(frame.scene.headline, 28, COLOURS.quiet_text, Face.BODY))
    yield from _sound(frame, right)


def lobby(frame: Frame, area: Box) -> Pieces:
    scene, url = frame.scene, frame.indicators.phone_url
    if url:
        right, area = area.cut_right(_COLUMN, _GUTTER)
        yield from invitation(right, url)
    if scene.missions:
        foot, area = area.cut_bottom(area.h * 0.47, _GUTTER)
        yield from mission_map(scene.missions, foot)
    left, area = area.cut_left(_COLUMN + 40, _GUTTER)
    yield from _setup(scene.setup, left)
    if scene.players:
        foot, area = area.cut_bottom(min(area.h * 0.4, 70 + 8 * len(scene.players)), GAP)
        names, label = foot.inset(20, 8).cut_right(foot.w - 170)
        yield from raised(foot, TRAY)
        yield Piece(label, Text("NO TEAM YET", 20, COLOURS.attention, Face.HEAVY, lines=2))
        yield Piece(names, Text(", ".join(scene.players), 26, COLOURS.text, Face.BODY, lines=7))
    for team, box in zip(scene.teams, area.grid(max(1, len(scene.teams)), 1, _GUTTER), strict=False):
        yield from _team(frame, team, box)


def _sound(frame: Frame, box: Box) -> Pieces:
    indicators = frame.indicators
    yield from raised(box, TRAY)
    if indicators.typed_only:
        yield Piece(box.inset(20), centred("Type a sentence and press Enter", 26, COLOURS.text, Face.BODY, 2))
        return
    title, rest = box.inset(22, 12).cut_top(36)
    engine, bars = rest.cut_bottom(34)
    listening = indicators.microphone is Microphone.LISTENING
    invite = "Say something" if listening else microphone_label(indicators)
    yield Piece(title, Text(invite.upper(), 22, COLOURS.text, Face.HEAVY))
    yield Piece(bars.inset(0, 6), meter(indicators, LOBBY_BARS))
    if indicators.engine:
        yield Piece(
            engine,
            Text(f"Heard offline by {indicators.engine.capitalize()}", 20, COLOURS.quiet_text, Face.BODY),
        )


def _setup(setup: tuple[tuple[str, str], ...], box: Box) -> Pieces:
    pieces, room = sheet(box, "Mission file")
    yield from pieces
    rows = room.grid(1, max(1, len(setup), int(room.h / 104)))
    for (label, value), row in zip(setup, rows, strict=False):
        name = Text(label.upper(), min(21, row.h * 0.5), COLOURS.quiet_ink)
        left, right = row.cut_left(min(name.width, row.w * 0.45), GAP)
        yield Piece(left, name)
        yield Piece(right, Text(value, min(27, row.h * 0.56), COLOURS.ink, Face.STRONG, Align.RIGHT, 2))
    yield from (Piece(row.cut_bottom(1.5)[0], RULE) for row in rows[:-1])


def _team(frame: Frame, team: Team, box: Box) -> Pieces:
    livery = frame.livery(team.side)
    well = mix(livery.colour, COLOURS.shadow, 0.62)
    yield from raised(box, Cloth(livery, strength=0.09))
    room = box.inset(14)
    if frame.indicators.phone_url or team.key_holder:
        seat, room = room.cut_bottom(46, gap=8)
        key, words = seat.inset(14, 0).cut_left(38, 12)
        ink = COLOURS.attention if team.key_holder else mix(well, COLOURS.text, 0.75)
        yield Piece(seat, Plate(well, 8))
        yield Piece(key, Emblem("key", ink))
        yield Piece(words, Text(key_holder(team), 22, ink, Face.STRONG))
    if team.spymaster or team.operatives:
        top, roster = room.cut_top(min(84, room.h * 0.3), gap=8)
        yield from _nameplate(frame, team, livery, top)
        yield Piece(roster, Plate(well, 8))
        yield from _roster(team, roster.inset(14, 8))
    else:
        yield from _crest(frame, team, livery, room)


def _score(frame: Frame, team: Team) -> str:
    return counted(team.wins, "WIN", "WINS") if any(other.wins for other in frame.scene.teams) else ""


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
        line, box = box.cut_top(min(_NAME_ROW - 6, box.h * 0.4))
        label, name = line.cut_right(124, 8)
        yield Piece(name, Text(team.spymaster, 32, COLOURS.attention, Face.STRONG))
        yield Piece(label, Text("SPYMASTER", 18, COLOURS.attention, align=Align.RIGHT))
    count = len(team.operatives)
    if not count:
        return
    # As many columns as leave the names largest, taking a name to be four times as wide as its row is high.
    columns = max((1, 2, 3, 4), key=lambda n: min(_NAME_ROW, box.h / math.ceil(count / n), box.w / n / 4))
    rows = math.ceil(count / columns)
    if box.h / rows < _TIGHTEST_ROW:
        yield Piece(box, Text(", ".join(team.operatives), 22, COLOURS.text, Face.BODY, lines=rows))
        return
    cells = box._replace(h=min(box.h, rows * _NAME_ROW)).grid(columns, rows)
    for operative, cell in zip(team.operatives, cells, strict=False):
        yield Piece(cell.cut_right(8)[1], Text(operative, min(32, cell.h * 0.56), COLOURS.text, Face.BODY))

"""Beside the board: past clues and the phones' address, or the briefing."""

from voice_codenames.language import text
from voice_codenames.rules.position import Turn
from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.parts import (
    GAP,
    RULE,
    TRAY,
    Pieces,
    centred,
    invitation,
    raised,
    sheet,
)
from voice_codenames.screen.paint.art import Cloth, Code, Emblem, Plate
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS, mix
from voice_codenames.screen.wording import clue_number, key_holder, operatives, short_address, whole_clue
from voice_codenames.table.display.scene import Team

_ROW, _TIGHT_ROW = 54, 40
_CODE = 150
_OFFLINE = 60
_SEAT, _GUESSERS = 76, 52


def clue_log(frame: Frame, view: View, area: Box) -> Pieces:
    if url := frame.indicators.phone_url:
        foot, area = area.cut_bottom(_CODE, GAP)
        yield from small_invitation(foot, url)
    if offline := _offline(frame):
        foot, area = area.cut_bottom(_OFFLINE, GAP)
        yield from raised(foot, TRAY)
        yield Piece(foot.inset(12, 4), Text(offline, 22, COLOURS.attention, Face.STRONG, lines=2))
    pieces, room = sheet(area, text("screen.clues.title"))
    yield from pieces
    count = min(max(len(view.turns), int(room.h / _ROW)), max(1, int(room.h / _TIGHT_ROW)))
    rows = room.grid(1, max(1, count))
    yield from (Piece(row.cut_bottom(1.5)[0], RULE) for row in rows[:-1])
    for turn, row in zip(view.turns[-len(rows) :], rows, strict=False):
        yield from logged_clue(frame, turn, row)


def _offline(frame: Frame) -> str:
    """Only the spymasters, since guessers put their phones away."""
    names = [
        team.spymaster for team in frame.scene.teams if team.spymaster and team.spymaster in team.offline
    ]
    return text("screen.phones.offline", names=", ".join(names)) if names else ""


def logged_clue(frame: Frame, turn: Turn, row: Box) -> Pieces:
    livery, side = frame.livery(turn.side), row.h * 0.78
    badge, line = row.cut_left(side, gap=12)
    number, word = line.cut_right(36)
    size = row.h * 0.5
    clue = Text(turn.clue.word.upper(), size, COLOURS.quiet_ink if turn.penalised else COLOURS.ink)
    yield Piece(badge.middle(side, side), Plate(livery.colour, 8))
    yield Piece(badge.middle(side * 0.76, side * 0.76), Emblem(livery.emblem, livery.ink))
    yield Piece(word, clue)
    yield Piece(number, Text(clue_number(turn.clue), size, COLOURS.ink, Face.HEAVY, Align.RIGHT))
    if turn.penalised:
        struck = word._replace(w=min(word.w, clue.width))
        yield Piece(struck.middle(struck.w, 3), Plate(COLOURS.stamp, 0))


def clue_strip(frame: Frame, view: View, area: Box) -> Pieces:
    """The same in one line, newest first, for boards that need the whole width."""
    if url := frame.indicators.phone_url:
        address = Text(
            _offline(frame) or text("screen.phones.address", address=short_address(url)),
            20,
            COLOURS.quiet_text,
            Face.STRONG,
            Align.RIGHT,
        )
        corner, area = area.cut_right(min(address.width, area.w / 4), GAP)
        yield Piece(corner, address)
    label, area = area.cut_left(94)
    yield Piece(label, Text(text("screen.clues.short_title").upper(), 21, COLOURS.quiet_text, Face.HEAVY))
    for turn in reversed(view.turns):
        livery = frame.livery(turn.side)
        clue = Text(whole_clue(turn.clue), 23, livery.ink)
        cell, area = area.cut_left(min(400, clue.width + area.h + 16), 8)
        if area.w < -8:
            return
        emblem, words = cell.inset(8, 0).cut_left(cell.h - 12, 6)
        yield Piece(cell, Plate(livery.colour, 8))
        yield Piece(emblem, Emblem(livery.emblem, livery.ink))
        yield Piece(words, clue)


def briefing(frame: Frame, view: View, area: Box) -> Pieces:
    teams = [team for team in frame.scene.teams if team.side in view.playing]
    url = frame.indicators.phone_url
    if url:
        each = _SEAT + (_GUESSERS if any(team.operatives for team in teams) else 0)
        top, area = area.cut_top(area.h - len(teams) * (each + GAP), GAP)
        yield from invitation(top, url)
    for team, box in zip(teams, area.grid(1, max(1, len(teams)), GAP), strict=False):
        yield from _key_seat(frame, team, box)


def _key_seat(frame: Frame, team: Team, box: Box) -> Pieces:
    livery = frame.livery(team.side)
    yield from raised(box, Cloth(livery, strength=0.07))
    if team.operatives:  # the teams may have been dealt with the cards
        well, box = box.cut_bottom(box.h * 0.41)
        names = centred(", ".join(operatives(team)), 28, COLOURS.text, Face.BODY, len(team.operatives))
        yield Piece(well.inset(6, 3).moved(0, -3), Plate(mix(livery.colour, COLOURS.shadow, 0.62), 8))
        yield Piece(well.inset(12, 3).moved(0, -3), names)
    key = "screen.team.named_spymaster" if team.spymaster else "screen.team.nameless_spymaster"
    title = text(key, team=livery.name, name=team.spymaster)
    if not frame.indicators.phone_url:
        words, emblem = box.inset(20, 10).cut_bottom(box.h * 0.3)
        yield Piece(emblem, Emblem(livery.emblem, livery.ink))
        yield Piece(words, centred(title.upper(), 32, livery.ink, lines=2))
        return
    emblem, room = box.inset(12, 4).cut_left(56, 12)
    top, bottom = room.grid(1, 2)
    yield Piece(emblem, Emblem(livery.emblem, livery.ink))
    if team.key_holder:
        mark, bottom = bottom.cut_left(40, 10)
        yield Piece(mark, Emblem("key", livery.ink))
    yield Piece(top, Text(title.upper(), 25, livery.ink))
    yield Piece(bottom, Text(key_holder(team), 23, livery.ink, Face.BODY))


def small_invitation(box: Box, url: str) -> Pieces:
    code, words = box.inset(8).cut_left(box.h - 16, gap=12)
    title, address = words.cut_right(4)[1].cut_top(words.h * 0.66)
    yield from raised(box, TRAY)
    yield Piece(code, Code(url))
    yield Piece(title, Text(text("screen.phones.title").upper(), 27, COLOURS.text, lines=2))
    yield Piece(address, Text(short_address(url), 19, COLOURS.quiet_text, Face.STRONG))

"""Divides the TV among the parts of a scene."""

from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout import sheets, sidebar
from voice_codenames.screen.layout.board import board
from voice_codenames.screen.layout.finale import finale
from voice_codenames.screen.layout.footer import footer
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.header import COUNTER, header
from voice_codenames.screen.layout.keys import look_away
from voice_codenames.screen.layout.lobby import lobby, masthead
from voice_codenames.screen.layout.parts import GAP, Pieces, raised
from voice_codenames.screen.paint.art import Emblem, Plate
from voice_codenames.screen.paint.backdrops import Desk
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.table.display.scene import Stage

_HEADER, _SLIM_HEADER = 116, 96
_FOOTER, _SLIM_FOOTER = 122, 106
_MASTHEAD = 170
_SIDEBAR = 2 * COUNTER + GAP
_LESSON = 600
_STRIP = 40
_NOTICE = 62
_MOST_NOTICES = 2
_SQUAT = 1.5  # a screen with a smaller ratio of width to height has no room for a sidebar


def compose(frame: Frame) -> list[Piece]:
    poster = finale(frame)
    if poster and poster[0].opacity == 1:
        return poster
    return [*_scene(frame), *poster]


def _scene(frame: Frame) -> Pieces:
    scene, view = frame.scene, frame.scene.view
    foot, area = frame.safe.cut_bottom(_SLIM_FOOTER if view and _needs_room(view) else _FOOTER, GAP + 2)
    notices: list[Piece] = []
    for notice in frame.indicators.notices[:_MOST_NOTICES]:
        top, area = area.cut_top(_NOTICE, 10)
        notices += _notice(notice, top)
    if scene.look_away:
        yield from look_away(frame, scene.look_away, area)
    else:
        yield Piece(frame.screen, Desk())
        yield from _table(frame, view, area) if view else _lobby(frame, area)
    yield from notices
    yield from footer(frame, foot)


def _needs_room(view: View) -> bool:
    return view.mode.large_print or view.mode.pictures > 0


def _lobby(frame: Frame, area: Box) -> Pieces:
    top, area = area.cut_top(_MASTHEAD, 20)
    yield from masthead(frame, top)
    yield from sheets.panel(frame.scene.panel, area) if frame.scene.panel else lobby(frame, area)


def _table(frame: Frame, view: View, area: Box) -> Pieces:
    scene = frame.scene
    top, area = area.cut_top(_SLIM_HEADER if _needs_room(view) else _HEADER, GAP + 2)
    yield from header(frame, view, top)
    cards_matter = scene.countdown or (scene.asking and scene.asking.cards)
    if scene.stage is Stage.LESSON:
        side, area = area.cut_right(_LESSON, GAP)
        yield from sheets.lesson(scene.panel, side) if scene.panel else ()
        yield from board(frame, view, area)
    elif scene.panel and not cards_matter:
        yield from sheets.panel(scene.panel, area)
    elif scene.recap and not cards_matter:
        yield from sheets.recap(frame, view, area)
    else:
        yield from _play(frame, view, area, paused=scene.paused and not cards_matter)


def _play(frame: Frame, view: View, area: Box, paused: bool) -> Pieces:
    if frame.scene.stage is Stage.BRIEFING:
        side, area = area.cut_right(_SIDEBAR, GAP)
        yield from sidebar.briefing(frame, view, side)
    elif _needs_room(view) or frame.screen.w / frame.screen.h < _SQUAT:
        strip, area = area.cut_bottom(_STRIP, GAP)
        yield from sidebar.clue_strip(frame, view, strip)
    else:
        side, area = area.cut_right(_SIDEBAR, GAP)
        yield from sidebar.clue_log(frame, view, side)
    yield from board(frame, view, area)
    if paused:
        yield from sheets.pause(area, frame.indicators.phone_url)


def _notice(text: str, box: Box) -> Pieces:
    emblem, words = box.inset(18, 0).cut_left(38, 16)
    yield from raised(box, Plate(COLOURS.fault))
    yield Piece(emblem, Emblem("warning", COLOURS.ink))
    yield Piece(words, Text(text, 25, COLOURS.ink, Face.STRONG, lines=2))

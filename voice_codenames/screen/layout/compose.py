"""Divides the TV among the parts of a scene."""

from voice_codenames.language import using
from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout import sheets, sidebar, tiles
from voice_codenames.screen.layout.board import board, key_board
from voice_codenames.screen.layout.finale import finale
from voice_codenames.screen.layout.footer import footer, way_back
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.header import COUNTER, header, side_header
from voice_codenames.screen.layout.keys import look_away
from voice_codenames.screen.layout.lobby import lobby
from voice_codenames.screen.layout.parts import GAP, Pieces, raised
from voice_codenames.screen.layout.recap import recap
from voice_codenames.screen.paint.art import Emblem, Plate
from voice_codenames.screen.paint.backdrops import Desk
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.table.display.scene import Panel, Scene, Stage

_HEADER, _SLIM_HEADER = 116, 96
_FOOTER, _SLIM_FOOTER = 122, 106
_SIDEBAR = 2 * COUNTER + GAP
_ASIDE = 520
_COLUMN, _COLUMN_HEADER = 400, 386  # beside a board of pictures
_STRIP = 40
_NOTICE = 62
_MOST_NOTICES = 2
_SQUAT = 1.5  # a screen with a smaller ratio of width to height has no room for a sidebar


def compose(frame: Frame) -> list[Piece]:
    with using(frame.scene.language):
        poster = finale(frame)
        behind = () if poster and poster[0].opacity == 1 else _scene(frame)
        return [*behind, *poster, *way_back(frame)]


def _scene(frame: Frame) -> Pieces:
    scene, view = frame.scene, frame.scene.view
    foot, area = frame.room.cut_bottom(_SLIM_FOOTER if view and _needs_room(view) else _FOOTER, GAP + 2)
    notices: list[Piece] = []
    for notice in frame.indicators.notices[:_MOST_NOTICES]:
        top, area = area.cut_top(_NOTICE, 10)
        notices += _notice(notice, top)
    if scene.look_away:
        yield from look_away(frame, scene.look_away, area)
    else:
        yield Piece(frame.screen, Desk())
        yield from _page(frame, area) if _shows_page(frame) else _table(frame, area)
    yield from notices
    yield from footer(frame, foot)


def _needs_room(view: View) -> bool:
    return view.mode.large_print or view.mode.pictures > 0


def _shows_page(frame: Frame) -> bool:
    """A page takes the place of the board, except while particular cards matter."""
    scene = frame.scene
    beside = scene.view and scene.panel and scene.panel.aside and scene.close_up is None
    return frame.has_page and not beside and not _cards_matter(scene)


def _cards_matter(scene: Scene) -> bool:
    return bool(scene.countdown or (scene.asking and scene.asking.cards)) or scene.glowing is not None


def _page(frame: Frame, area: Box) -> Pieces:
    scene, view = frame.scene, frame.scene.view
    if view and scene.close_up is not None:
        yield from tiles.close_up(view.cards[scene.close_up], area)
    elif view and scene.recap:
        yield from recap(frame, view, scene.recap, area)
    elif scene.panel and scene.panel.tiles:
        yield from tiles.gallery(scene.panel, area)
    elif scene.panel and scene.panel.aside:
        yield from sheets.aside(scene.panel, area.middle(area.w * 0.7, area.h * 0.8))
    elif scene.panel:
        yield from sheets.panel(scene.panel, area)


def _table(frame: Frame, area: Box) -> Pieces:
    scene, view = frame.scene, frame.scene.view
    if view is None:
        yield from lobby(frame, area)
        return
    aside = scene.panel if scene.panel and scene.panel.aside else None
    if view.mode.pictures and scene.stage is Stage.PLAYING and not aside:
        side, area = area.cut_right(_COLUMN, GAP)
        top, side = side.cut_top(_COLUMN_HEADER, GAP)
        yield from side_header(frame, view, top)
        yield from sidebar.clue_log(frame, view, side)
    else:
        top, area = area.cut_top(_SLIM_HEADER if _needs_room(view) else _HEADER, GAP + 2)
        yield from header(frame, view, top)
        pieces, area = _beside(frame, view, aside, area)
        yield from pieces
    yield from key_board(frame, scene.practice_key, area) if scene.practice_key else board(frame, view, area)
    if scene.paused and not _cards_matter(scene):
        yield from sheets.pause(area, frame.indicators.phone_url)


def _beside(frame: Frame, view: View, aside: Panel | None, area: Box) -> tuple[Pieces, Box]:
    """What goes beside or below the board, and the room left for the cards."""
    if aside:
        side, area = area.cut_right(_ASIDE, GAP)
        return sheets.aside(aside, side), area
    if frame.scene.stage is Stage.BRIEFING:
        side, area = area.cut_right(_ASIDE, GAP)
        return sidebar.briefing(frame, view, side), area
    if view.mode.large_print or frame.screen.w / frame.screen.h < _SQUAT:
        strip, area = area.cut_bottom(_STRIP, GAP)
        return sidebar.clue_strip(frame, view, strip), area
    side, area = area.cut_right(_SIDEBAR, GAP)
    return sidebar.clue_log(frame, view, side), area


def _notice(notice: str, box: Box) -> Pieces:
    emblem, words = box.inset(18, 0).cut_left(38, 16)
    yield from raised(box, Plate(COLOURS.fault))
    yield Piece(emblem, Emblem("warning", COLOURS.ink))
    yield Piece(words, Text(notice, 25, COLOURS.ink, Face.STRONG, lines=2))

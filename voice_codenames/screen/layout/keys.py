"""A key on a whole screen: the laptop's own, or the TV while the room looks away."""

from voice_codenames.language import text
from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.board import key_board
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.header import banner
from voice_codenames.screen.layout.parts import CLOSE, GAP, Pieces, centred, clock
from voice_codenames.screen.paint.art import Stamp
from voice_codenames.screen.paint.backdrops import Burst, Desk
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS, Livery
from voice_codenames.screen.wording import is_duet, whole_clue
from voice_codenames.table.display.scene import LookAway, Span

_HEADER = 96
_SECRET = Livery("key", COLOURS.attention, "key", "stripes")


def look_away(frame: Frame, look: LookAway, area: Box) -> Pieces:
    if look.view:
        yield Piece(frame.screen, Desk(), click=CLOSE)
        yield from _key(frame, look.view, area, look.text, look.span)
        return
    yield Piece(frame.screen, Burst(COLOURS.tray_edge), click=CLOSE)
    stamp, area = area.cut_top(area.h * 0.3, gap=30)
    words, dial = area.cut_bottom(area.h * 0.3)
    side = min(dial.h, 360)
    yield Piece(
        stamp.middle(760, min(stamp.h, 240)), Stamp(text("screen.key.look_away"), COLOURS.attention, 4)
    )
    yield from clock(dial.middle(side, side), look.span, frame.now)
    yield Piece(words, centred(look.text, 46, COLOURS.text, Face.STRONG, lines=2))


def private_key(frame: Frame, view: View) -> list[Piece]:
    side = view.spymaster if is_duet(view) else None
    who = text("screen.only", side=frame.livery(side).name) if side else text("screen.key.spymasters_only")
    key = "screen.key.title_with_clue" if view.clue else "screen.key.title"
    words = text(key, who=who, headline=frame.scene.headline, clue=view.clue and whole_clue(view.clue))
    return [Piece(frame.screen, Desk()), *_key(frame, view, frame.screen.inset(40), words, None)]


def _key(frame: Frame, view: View, area: Box, title: str, timer: Span | None) -> Pieces:
    livery = frame.livery(view.spymaster) if view.spymaster and is_duet(view) else _SECRET
    top, area = area.cut_top(_HEADER, GAP)
    pieces, room = banner(frame, top, livery, timer)
    yield from pieces
    yield Piece(room, Text(title.upper(), 36, livery.ink, Face.HEAVY, lines=2))
    yield from key_board(frame, view, area)

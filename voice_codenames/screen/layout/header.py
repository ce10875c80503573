"""Above or beside the board: whose turn, the clue, the guesses left, and what is left to find."""

import math
from dataclasses import replace
from typing import NamedTuple

from voice_codenames.language import text
from voice_codenames.phrases.commands import TakeOption
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Winner
from voice_codenames.rules.views import View
from voice_codenames.screen import motion
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.parts import (
    GAP,
    TRAY,
    Pieces,
    centred,
    chip,
    clock,
    disc,
    raised,
)
from voice_codenames.screen.paint.art import Art, Cloth, Emblem, Plate
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS, Livery, mix
from voice_codenames.screen.wording import acting_side, clue_number, is_duet
from voice_codenames.table.display.scene import Span

COUNTER = 163
_GUESSES = 190
_HURRY = 10  # seconds


def header(frame: Frame, view: View, area: Box) -> Pieces:
    counters = _counters(frame, view)
    right, area = area.cut_right(len(counters) * (COUNTER + GAP) - GAP, GAP)
    yield from _turn(frame, view, area)
    yield from _counter_row(counters, right)


def side_header(frame: Frame, view: View, area: Box) -> Pieces:
    """The same facts in a column, which leaves the whole height to a board of pictures."""
    scene, livery = frame.scene, leading_livery(frame, view)
    foot, area = area.cut_bottom(96, GAP)
    yield from _counter_row(_counters(frame, view), foot)
    yield from raised(area, Cloth(livery, strength=0.07))
    top, rest = area.inset(16, 10).cut_top(84, gap=6)
    pieces, room = _emblem_and_dial(frame, top, livery, scene.timer, scene.thinking)
    yield from pieces
    headline = Text(scene.headline.upper(), 42, livery.ink, Face.HEAVY, lines=3)
    if view.clue is None:
        yield Piece(rest, headline)
        return
    clue, foot = rest.cut_top(88, gap=6)
    yield Piece(room, replace(headline, size=32, lines=2))
    yield from _clue(frame, view.clue, clue)
    if len(scene.clue_options) > 1:
        options, foot = foot.cut_right(foot.w - _GUESSES, 0)
        yield from _other_readings(scene.clue_options, view.clue, options, livery)
    yield from _guesses_left(view, foot.middle(_GUESSES, foot.h), livery)


def banner(
    frame: Frame, box: Box, livery: Livery, timer: Span | None, thinking: bool = False
) -> tuple[list[Piece], Box]:
    """A side's plate with its emblem and any timer, and the room left on it."""
    pieces, room = _emblem_and_dial(frame, box.inset(20, 10), livery, timer, thinking)
    return [*raised(box, Cloth(livery, strength=0.07)), *pieces], room


def _emblem_and_dial(
    frame: Frame, box: Box, livery: Livery, timer: Span | None, thinking: bool
) -> tuple[list[Piece], Box]:
    emblem, room = box.cut_left(box.h * 0.87, gap=20)
    if thinking:
        pieces = list(_thinking(emblem, livery.ink, frame.now))
    else:
        pieces = [Piece(emblem, Emblem(livery.emblem, livery.ink))]
    if timer:
        dial, room = room.cut_right(room.h, GAP)
        colour = COLOURS.fault if timer.ends - frame.now <= _HURRY else COLOURS.attention
        pieces += clock(dial, timer, frame.now, colour)
    return pieces, room


def _thinking(box: Box, ink: str, now: float) -> Pieces:
    """Three dots, which hop in turn."""
    for order, cell in enumerate(box.grid(3, 1, 6)):
        hop = max(0.0, math.sin(now * 5 - order)) * box.h * 0.22
        yield Piece(cell.middle(cell.w, cell.w).moved(0, -round(hop)), Plate(ink, radius=cell.w))


def leading_livery(frame: Frame, view: View) -> Livery:
    """The side that acts or has won; when the game is winning, the assassin's."""
    if view.outcome is None:
        return frame.livery(acting_side(view) or Role.ASSASSIN)
    match view.outcome.winner:
        case Winner.GAME:
            return frame.livery(Role.ASSASSIN)
        case Winner.PLAYERS:
            return frame.livery(view.playing[0].agent)
        case winner:
            return frame.livery(Side(winner.value))


def _turn(frame: Frame, view: View, box: Box) -> Pieces:
    scene, livery = frame.scene, leading_livery(frame, view)
    pieces, room = banner(frame, box, livery, scene.timer, scene.thinking)
    yield from pieces
    if view.clue is None:
        if view.outcome and view.outcome.score is not None:
            score, room = room.cut_right(260, GAP)
            yield from chip(
                score,
                Text(
                    text("screen.header.score", score=view.outcome.score).upper(), 44, COLOURS.ink, Face.HEAVY
                ),
                Plate(COLOURS.paper, 8),
            )
        yield Piece(room, Text(scene.headline.upper(), box.h * 0.38, livery.ink, Face.HEAVY, lines=2))
        return
    if not is_duet(view):
        guesses, room = room.cut_right(_GUESSES, GAP)
        yield from _guesses_left(view, guesses, livery)
    headline, room = room.cut_left(min(290, room.w * (0.2 if scene.clue_options else 0.28)), GAP)
    yield Piece(
        headline,
        Text(
            scene.headline.upper(),
            box.h * (0.25 if len(scene.headline) > 16 or scene.clue_options else 0.32),
            livery.ink,
            lines=2,
        ),
    )
    if len(scene.clue_options) > 1:
        options, room = room.cut_right(room.w * 0.34, 8)
        yield from _other_readings(scene.clue_options, view.clue, options, livery)
    yield from _clue(frame, view.clue, room)


def _clue(frame: Frame, clue: Clue, box: Box) -> Pieces:
    arrived = motion.ease(motion.progress(frame.now, frame.motion.clued, motion.CLUE_TIME))
    word = Text(clue.word.upper(), box.h * 0.6, COLOURS.ink, Face.HEAVY, Align.CENTRE)
    side = box.h * 0.8
    width = min(box.w - 32, word.width + side + 24)
    number, line = box.middle(width, box.h).cut_right(side, 24)
    yield Piece(box, Plate(COLOURS.paper, 8))
    yield Piece(line, word, arrived, (1.5 - arrived / 2,) * 2)
    yield from disc(number.middle(side, side), clue_number(clue), COLOURS.ink, COLOURS.paper)


def _other_readings(options: tuple[str, ...], clue: Clue, box: Box, livery: Livery) -> Pieces:
    others = [(number, word) for number, word in enumerate(options, 1) if word != clue.word][:2]
    plate = Plate(mix(livery.colour, COLOURS.shadow, 0.7), 8)
    for (number, word), row in zip(others, box.grid(1, len(others), 6), strict=False):
        side = min(row.h - 8, 40)
        label, reading = row.inset(8, 0).cut_left(side, 10)
        yield Piece(row, plate, click=Click(TakeOption(number)))
        yield from disc(label.middle(side, side), str(number), COLOURS.attention, COLOURS.ink)
        yield Piece(reading, Text(word.upper(), 30, COLOURS.text))


def _guesses_left(view: View, box: Box, livery: Livery) -> Pieces:
    left = view.guesses_left
    number, words = box.cut_left(70, 10)
    yield Piece(
        number,
        Text(
            text("screen.unlimited") if left is None else str(left),
            box.h * 0.6,
            livery.ink,
            Face.HEAVY,
            Align.RIGHT,
        ),
    )
    yield Piece(words, Text(text("screen.header.guesses_left", count=left).upper(), 23, livery.ink, lines=2))


class _Counter(NamedTuple):
    label: str  # the key of its words
    amount: int
    emblem: str
    plate: Art
    ink: str


def _counters(frame: Frame, view: View) -> list[_Counter]:
    def agents(livery: Livery, left: int) -> _Counter:
        return _Counter(
            "screen.header.agents_left", left, livery.emblem, Cloth(livery, strength=0.07), livery.ink
        )

    if not is_duet(view):
        return [agents(frame.livery(side), left) for side, left in view.agents_left]
    turns, mistakes = view.tokens or 0, view.mistakes or 0
    return [
        agents(frame.livery(Role.AGENT), view.agents_left[0][1]),
        _Counter("screen.header.turns_left", turns, "hourglass", TRAY, _ink(urgent=turns <= 1)),
        _Counter("screen.header.mistakes_left", mistakes, "bystander", TRAY, _ink(urgent=not mistakes)),
    ]


def _ink(urgent: bool) -> str:
    return COLOURS.fault if urgent else COLOURS.text


def _counter_row(counters: list[_Counter], area: Box) -> Pieces:
    for box, counter in zip(area.grid(len(counters), 1, GAP), counters, strict=True):
        words, figures = box.inset(10, 7).cut_bottom(box.h * 0.27)
        picture, number = figures.middle(COUNTER - 32, figures.h).grid(2, 1)
        yield from raised(box, counter.plate)
        yield Piece(picture.inset(4, 6), Emblem(counter.emblem, counter.ink))
        yield Piece(number, centred(str(counter.amount), box.h * 0.44, counter.ink, Face.HEAVY))
        yield Piece(words, centred(text(counter.label, count=counter.amount).upper(), 19, counter.ink))

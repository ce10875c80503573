"""Above the board: whose turn, the clue, the guesses left, and what is left to find."""

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Phase, Winner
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
from voice_codenames.table.display.scene import Span, Stage

COUNTER = 163
_HURRY = 10  # seconds


def header(frame: Frame, view: View, area: Box) -> Pieces:
    counters = _counters(frame, view)
    right, area = area.cut_right(len(counters) * (COUNTER + GAP) - GAP, GAP)
    yield from _turn(frame, view, area)
    for box, counter in zip(right.grid(len(counters), 1, GAP), counters, strict=True):
        yield from _counter(box, *counter)


def banner(frame: Frame, box: Box, livery: Livery, timer: Span | None) -> tuple[list[Piece], Box]:
    """A side's plate with its emblem and any timer, and the room left on it."""
    emblem, room = box.inset(20, 10).cut_left(box.h * 0.72, gap=20)
    pieces = [*raised(box, Cloth(livery, strength=0.07)), Piece(emblem, Emblem(livery.emblem, livery.ink))]
    if timer:
        dial, room = room.cut_right(room.h, GAP)
        colour = COLOURS.fault if timer.ends - frame.now <= _HURRY else COLOURS.attention
        pieces += clock(dial, timer, frame.now, colour)
    return pieces, room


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
    pieces, room = banner(frame, box, livery, scene.timer)
    yield from pieces
    if view.clue is None:
        if view.outcome and view.outcome.score is not None:
            score, room = room.cut_right(260, GAP)
            yield from chip(
                score,
                Text(f"SCORE {view.outcome.score}", 44, COLOURS.ink, Face.HEAVY),
                Plate(COLOURS.paper, 8),
            )
        yield Piece(room, Text(scene.headline.upper(), box.h * 0.38, livery.ink, Face.HEAVY, lines=2))
        return
    if scene.stage is Stage.PLAYING and not is_duet(view):
        guesses, room = room.cut_right(190, GAP)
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
        yield Piece(row, plate, click=Click(Command(Kind.OPTION, number=number)))
        yield from disc(label.middle(side, side), str(number), COLOURS.attention, COLOURS.ink)
        yield Piece(reading, Text(word.upper(), 30, COLOURS.text))


def _guesses_left(view: View, box: Box, livery: Livery) -> Pieces:
    left = view.guesses_left
    number, words = box.cut_left(70, 10)
    yield Piece(
        number, Text("∞" if left is None else str(left), box.h * 0.6, livery.ink, Face.HEAVY, Align.RIGHT)
    )
    yield Piece(words, Text("GUESS LEFT" if left == 1 else "GUESSES LEFT", 23, livery.ink, lines=2))


def _counters(frame: Frame, view: View) -> list[tuple[str, int, str, Art, str]]:
    """Each one's label, count, emblem, plate and ink."""
    if not is_duet(view):
        teams = [(frame.livery(side), left) for side, left in view.agents_left]
        return [
            (
                "agents left",
                left,
                team.emblem,
                Cloth(team, strength=0.07),
                team.ink,
            )
            for team, left in teams
        ]
    agents = frame.livery(Role.AGENT)
    urgent = view.phase is Phase.SUDDEN_DEATH or view.tokens == 1
    return [
        ("agents left", view.agents_left[0][1], agents.emblem, Cloth(agents, strength=0.07), agents.ink),
        ("turns left", view.tokens or 0, "hourglass", TRAY, COLOURS.fault if urgent else COLOURS.text),
        (
            "mistakes left",
            view.mistakes or 0,
            "bystander",
            TRAY,
            COLOURS.text if view.mistakes else COLOURS.fault,
        ),
    ]


def _counter(box: Box, label: str, count: int, emblem: str, plate: Art, ink: str) -> Pieces:
    words, figures = box.inset(10, 7).cut_bottom(box.h * 0.27)
    picture, number = figures.inset(6, 0).grid(2, 1)
    yield from raised(box, plate)
    yield Piece(picture.inset(4, 6), Emblem(emblem, ink))
    yield Piece(number, centred(str(count), box.h * 0.44, ink, Face.HEAVY))
    yield Piece(words, centred(label.upper(), 19, ink))

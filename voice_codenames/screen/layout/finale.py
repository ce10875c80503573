"""The moment when a game ends: a poster that takes the whole screen, and then gives it back."""

import math
from random import Random

from voice_codenames.language import text
from voice_codenames.rules.cards import Role
from voice_codenames.rules.position import Ending, Outcome, Winner
from voice_codenames.rules.views import View
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.header import leading_livery
from voice_codenames.screen.layout.parts import Pieces, centred
from voice_codenames.screen.motion import FINALE_DELAY, FINALE_TIME, ease, progress
from voice_codenames.screen.paint.art import Emblem, Plate, Stamp
from voice_codenames.screen.paint.backdrops import Burst
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.theme import COLOURS, mix

_FADE = 0.2
_LANDING = 0.25
_STAMPED = 0.5
_SHREDS = 70
_FAILURES = (Ending.ASSASSIN, Ending.OUT_OF_TIME)


def finale(frame: Frame) -> list[Piece]:
    """Nothing outside its few seconds, or when the room has moved on to something else."""
    scene, view = frame.scene, frame.scene.view
    age = frame.now - frame.motion.ended - FINALE_DELAY
    if (
        not (view and view.outcome and 0 < age < FINALE_TIME)
        or frame.has_page
        or scene.asking
        or frame.typing
    ):
        return []
    return list(_poster(frame, view, view.outcome, age))


def _poster(frame: Frame, view: View, outcome: Outcome, age: float) -> Pieces:
    grim = outcome.winner is Winner.GAME or outcome.reason is Ending.ASSASSIN
    livery = frame.livery(Role.ASSASSIN) if grim else leading_livery(frame, view)
    light = mix(COLOURS.stamp, COLOURS.shadow, 0.45) if grim else mix(livery.colour, COLOURS.shadow, 0.1)
    shown = min(1, age / _FADE, (FINALE_TIME - age) / _FADE)
    yield Piece(frame.screen, Burst(light), shown)
    if age > FINALE_TIME - _FADE:
        return
    if not grim:
        yield from _confetti(
            frame.screen, (COLOURS.attention, COLOURS.text, mix(light, COLOURS.text, 0.5)), age
        )
    emblem, rest = frame.room.middle(frame.room.w, min(frame.room.h, 960)).cut_top(520, gap=10)
    stamp, headline = rest.cut_top(270, gap=10)
    name = "hourglass" if outcome.reason is Ending.OUT_OF_TIME else livery.emblem
    shudder = (
        16 * math.sin(age * 60) * (1 - progress(age, _STAMPED + _LANDING / 2, 0.5))
        if grim and age > _STAMPED
        else 0
    )
    yield _landing(emblem.middle(460, 460).moved(shudder, 0), Emblem(name, COLOURS.text), age - _FADE)
    verdict, detail = _wording(frame.scene.headline, outcome)
    colour = COLOURS.text if grim else COLOURS.attention
    stamp = stamp.middle(min(stamp.w, 300 + 62 * len(verdict)), stamp.h)
    yield _landing(stamp, Stamp(verdict, colour, 3), age - _STAMPED)
    words = centred(detail.upper(), 64, COLOURS.text, Face.HEAVY)
    yield Piece(headline, words, progress(age, _STAMPED + _LANDING, _FADE))


def _wording(headline: str, outcome: Outcome) -> tuple[str, str]:
    """For the stamp, and for the line under it."""
    if outcome.score is not None:
        return headline, text("screen.header.score", score=outcome.score)
    if outcome.winner is Winner.GAME and outcome.reason is Ending.AGENTS:
        return headline, text("screen.finale.beaten")
    reason = text(f"screen.finale.{outcome.reason}")
    return (reason, headline) if outcome.reason in _FAILURES else (headline, reason)


def _landing(box: Box, art: Emblem | Stamp, age: float) -> Piece:
    landed = ease(progress(age, 0, _LANDING))
    return Piece(box, art, landed, (1.3 - 0.3 * landed,) * 2 if landed < 1 else (1, 1))


def _confetti(screen: Box, colours: tuple[str, ...], age: float) -> Pieces:
    rng = Random(0)  # the same shreds in every frame
    for shred in range(_SHREDS):
        x, start, speed, phase = rng.random(), rng.random(), rng.uniform(0.35, 0.6), rng.uniform(0, math.tau)
        y = speed * age - start * 0.7
        if 0 < y < 1:
            box = Box(x * screen.w + 30 * math.sin(age * 3 + phase), y * screen.h, 18, 30)
            yield Piece(
                box, Plate(colours[shred % len(colours)], 3), zoom=(1, abs(math.cos(age * 6 + phase)))
            )

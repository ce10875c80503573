"""The cards: dealt, turning over, lit by a question, or lifted by a countdown."""

import math
from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import GuessCard
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import CardView, View
from voice_codenames.screen import motion
from voice_codenames.screen.box import Box
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.parts import Pieces, centred, chip, disc, raised, shadow
from voice_codenames.screen.motion import ease, progress, share_left
from voice_codenames.screen.paint.art import RADIUS, Art, Glow, Outline, Plate, Ring, Veil
from voice_codenames.screen.paint.cards import CoveredCard, Front, KeyCard, Mark, PlainCard, TwoKeyCard
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS
from voice_codenames.table.display.scene import Span

_GAP = 12
_WORD = 0.35  # the height of capitals, as a share of the card's
_WORD_BY_WIDTH = 0.18  # the same limit on a card that is nearly square
_LARGE_WORD = 0.58
_DIMMED = 0.42  # the other cards, while some are picked out
_LIFT = 1.12
_HALO = 44
_RING = 9
_POINTER = 46
_NUMBER_TAB = 54


def board(frame: Frame, view: View, area: Box) -> Pieces:
    scene = frame.scene
    cells = _cells(view, area)
    lit = scene.asking.cards if scene.asking else ()
    lifted = scene.countdown.card if scene.countdown else None
    hinted = () if scene.glowing is None or lit else (scene.glowing,)
    glowing = scene.demonstrated or hinted
    cards = [list(_card(frame, view, index, cell)) for index, cell in enumerate(cells)]
    yield from (shadow_of_card for shadow_of_card, _ in cards)
    yield from (card for index, (_, card) in enumerate(cards) if index not in (*lit, *glowing))
    if lit or lifted is not None:
        yield Piece(area, Veil(_DIMMED))
    yield from (_halo(cells[index]) for index in (*lit, *glowing))
    for order, index in enumerate(lit, 1):
        yield from (cards[index][1], _rim(cells[index]))
        if scene.asking and scene.asking.choices:
            badge = Box(cells[index].right - 54, cells[index].y - 24, 56, 56)
            yield Piece(badge.inset(-4), Plate(COLOURS.ink, radius=badge.h))
            yield from disc(badge, str(order), COLOURS.attention, COLOURS.ink)
    for index in glowing:
        card = cards[index][1]
        yield card._replace(art=replace(card.art, glowing=True)) if isinstance(card.art, PlainCard) else card
        yield Piece(cells[index].inset(-2), Outline(COLOURS.ink, 7, RADIUS + 2))  # seen without colour too
        yield _rim(cells[index].inset(-7))
    yield from _pointers(frame, cells)
    if scene.numbered:
        yield from _numbers(view, cells)
    if scene.countdown and lifted is not None:
        yield from _lifted(frame, view, lifted, cells[lifted], scene.countdown.span)


def key_board(frame: Frame, view: View, area: Box) -> Pieces:
    """A spymaster's view. Nothing else reads `view.key`."""
    cells = _cells(view, area)
    for card, role, cell in zip(view.cards, view.key or (), cells, strict=False):
        if card.covered:
            yield Piece(
                cell.inset(cell.h * 0.06),
                CoveredCard(_front(view, card, cell), frame.livery(card.covered)),
                0.4,
            )
        else:
            yield from raised(cell, KeyCard(_front(view, card, cell), frame.livery(role)))
            for side in card.marks:
                open_to = frame.livery(side)
                tag = Box(cell.right - cell.w * 0.36 - 8, cell.y + 10, cell.w * 0.36, 36)
                yield from chip(
                    tag,
                    centred(text("screen.only", side=open_to.name).upper(), 20, open_to.ink),
                    Plate(open_to.colour, 8),
                )
    if demonstrated := frame.scene.demonstrated:
        yield from (
            Piece(cell, Veil(_DIMMED)) for index, cell in enumerate(cells) if index not in demonstrated
        )
        yield from (_rim(cells[index]) for index in demonstrated)


def _cells(view: View, area: Box) -> list[Box]:
    return area.grid(view.mode.columns, view.mode.rows, _GAP)


def _card(frame: Frame, view: View, index: int, cell: Box) -> Pieces:
    """Its shadow, and then the card."""
    card, now = view.cards[index], frame.now
    before = face = _face(frame, view, card, cell)
    turned = 1.0
    if turning := frame.motion.turning.get(index):
        before = _face(frame, view, turning.before, cell)
        turned = progress(now, turning.began, motion.TURN_TIME)
    key_turns = frame.motion.ended + motion.FINALE_DELAY + motion.FINALE_TIME + index * motion.KEY_STEP
    if view.final_keys and now >= key_turns:
        before, face = face, _final_face(frame, view, index, cell) or face
        turned = progress(now, key_turns, motion.TURN_TIME) if face != before else 1
    zoom = (abs(math.cos(math.pi * turned)), 1 + 0.14 * math.sin(math.pi * turned)) if turned < 1 else (1, 1)
    dealt = ease(progress(now, frame.motion.dealt + index * motion.DEAL_STEP, motion.DEAL_TIME))
    yield shadow(cell)._replace(opacity=dealt, zoom=(zoom[0], 1))
    yield Piece(
        cell.moved(0, (1 - dealt) * 30),
        face if turned >= 0.5 else before,
        dealt,
        zoom,
        _click(view, card),
        slow=card.picture is not None,
    )


def _front(view: View, card: CardView, cell: Box) -> Front:
    size = cell.h * _LARGE_WORD if view.mode.large_print else min(cell.h * _WORD, cell.w * _WORD_BY_WIDTH)
    return Front(card.name, card.picture, round(size))


def _face(frame: Frame, view: View, card: CardView, cell: Box) -> Art:
    if card.covered:
        return CoveredCard(_front(view, card, cell), frame.livery(card.covered))
    mark = None
    # A mark names the side whose key was tried, which is also the side that has not yet guessed the card.
    for side in card.marks:
        barred = view.turn is side and view.phase in (Phase.CLUE, Phase.GUESS)
        open_to = frame.livery(side)
        mark = Mark(frame.livery(Role.BYSTANDER), open_to, text("screen.only", side=open_to.name), barred)
    return PlainCard(_front(view, card, cell), mark)


def _final_face(frame: Frame, view: View, index: int, cell: Box) -> Art | None:
    card = view.cards[index]
    front = _front(view, card, cell)
    roles = [frame.livery(key[index]) for key in view.final_keys]
    if len(roles) == 1:
        return None if card.covered else KeyCard(front, roles[0])
    keys = tuple(zip(map(frame.livery, view.mode.sides), roles, strict=True))
    return TwoKeyCard(front, keys, frame.livery(card.covered) if card.covered else None)


def _click(view: View, card: CardView) -> Click | None:
    if card.covered or view.outcome:
        return None
    guess = GuessCard(card.name)
    if view.phase is Phase.SUDDEN_DEATH and not view.finished:
        return Click(replace(guess, side=Side.SUN.value), replace(guess, side=Side.MOON.value))
    return Click(guess)


def _halo(cell: Box) -> Piece:
    return Piece(cell.inset(-_HALO * 0.7), Glow(COLOURS.attention, _HALO))


def _rim(cell: Box) -> Piece:
    return Piece(cell.inset(-6), Outline(COLOURS.attention, _RING, RADIUS + 6))


def _pointers(frame: Frame, cells: list[Box]) -> Pieces:
    """Along the top edge of each card that is pointed at, from the right: names, or initials if many."""
    asking = frame.scene.asking
    badged = asking.cards if asking and asking.choices else ()  # their numbers take that corner
    for card in sorted({pointer.card for pointer in frame.scene.pointers}.difference(badged)):
        pointers, cell = [each for each in frame.scene.pointers if each.card == card], cells[card]
        names, initials = [each.name for each in pointers], [each.initials for each in pointers]
        fewer = ([*initials[:-more], f"+{more}"] for more in range(2, len(initials) + 1))
        room = cell.w - (_NUMBER_TAB if frame.scene.numbered else 0)
        rows = ([_tag(label) for label in labels] for labels in (names, initials, *fewer))
        edge = Box(cell.x, cell.y - 24, cell.w, _POINTER)
        for tag, width in next((row for row in rows if sum(width for _, width in row) <= room), []):
            badge, edge = edge.cut_right(width)
            yield Piece(badge, Plate(COLOURS.ink, radius=badge.h))
            yield Piece(badge.inset(3), Plate(COLOURS.good, radius=badge.h))
            yield Piece(badge.inset(3), tag)


def _tag(label: str) -> tuple[Text, float]:
    tag = centred(label, 26, COLOURS.ink, Face.STRONG)
    return tag, max(_POINTER, tag.width + 22)


def _numbers(view: View, cells: list[Box]) -> Pieces:
    for number, (card, cell) in enumerate(zip(view.cards, cells, strict=True), 1):
        if not card.covered:
            tab = Box(cell.x - 4, cell.y - 8, _NUMBER_TAB, 40)
            plate = Plate(COLOURS.ink, 10, COLOURS.attention)
            yield from chip(tab, centred(str(number), 26, COLOURS.attention), plate)


def _lifted(frame: Frame, view: View, index: int, cell: Box, span: Span) -> Pieces:
    box = cell.middle(cell.w * _LIFT, cell.h * _LIFT).moved(0, -4)
    zoom = 1 - (1 - 1 / _LIFT) * (1 - ease(progress(frame.now, span.began, motion.LIFT_TIME)))
    ring, radius = box.inset(-_RING - 4), RADIUS + _RING
    yield Piece(ring.inset(-_HALO * 0.6).moved(0, 12), Glow(COLOURS.shadow, _HALO))
    yield Piece(ring.inset(-4), Plate(COLOURS.desk, radius + 8), zoom=(zoom, zoom))
    yield Piece(box, _face(frame, view, view.cards[index], box), zoom=(zoom, zoom))
    yield Piece(ring, Ring(share_left(span, frame.now), COLOURS.attention, _RING, radius), zoom=(zoom, zoom))

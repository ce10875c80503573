"""The faces of a card: plain, covered, as a spymaster sees it, and with both of Duet's keys."""

from dataclasses import dataclass

from pygame import Rect, Surface

from voice_codenames.screen.box import Box
from voice_codenames.screen.paint import shapes
from voice_codenames.screen.paint.art import RADIUS, Cloth
from voice_codenames.screen.paint.pictures import drawing
from voice_codenames.screen.paint.shapes import Size
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.theme import COLOURS, Livery, mix
from voice_codenames.screen.wording import hyphenated

_MARGIN = 15
_STRIP = 0.3  # the share of a card's height that a tag along its foot takes
_TAG = 0.17  # the height of a picture's tag, as a share of its card's
_SMALLEST_TAG = 38


@dataclass(frozen=True)
class Front:
    """What is printed on a card."""

    name: str
    picture: str | None
    size: float  # of the word's capitals, at most

    def arrange(self, area: Box, overhang: float = 0) -> tuple[Text, Box, Box | None]:
        """The word, its box and the picture's. A picture takes the card, with its name on a tag.

        The tag may begin `overhang` to the left of the area.
        """
        if not self.picture:
            return self._word(), area.inset(_MARGIN, area.h * 0.06), None
        height = max(_SMALLEST_TAG, min(area.h * _TAG, 2 * _SMALLEST_TAG))
        name = Text(self.name.upper(), height * 0.6, COLOURS.text, align=Align.CENTRE)
        tag = Box(area.x - overhang, area.bottom - height, min(area.w, name.width + height * 0.5), height)
        inner = area.inset(3)
        side = min(inner.w, inner.h)
        # The picture leaves the middle only as far as it must to clear the tag.
        x = min(inner.right - side, max(inner.centre[0] - side / 2, tag.right - side * 0.1))
        return name, tag, Box(x, inner.centre[1] - side / 2, side, side)

    def _word(self) -> Text:
        return Text(hyphenated(self.name).upper(), self.size, COLOURS.ink, align=Align.CENTRE, lines=2)

    def print_on(self, surface: Surface, area: Rect, scale: float, overhang: float = 0) -> None:
        word, word_box, picture_box = self.arrange(Box(*(side / scale for side in area)), overhang / scale)
        label = _pixels(word_box, scale)
        if self.picture and picture_box:
            frame = _pixels(picture_box, scale)
            shapes.place(surface, drawing(self.picture, max(1, frame.w)), frame.center)
            surface.blit(shapes.rounded(label.size, COLOURS.lamp, 8 * scale), label)
        word.write(surface, label, scale)


@dataclass(frozen=True)
class Mark:
    """Duet: a bystander for one side, which the other may still guess."""

    bystander: Livery
    open_to: Livery
    label: str
    barred: bool  # for the side that guesses this turn


@dataclass(frozen=True)
class PlainCard:
    front: Front
    mark: Mark | None = None
    glowing: bool = False

    def paint(self, size: Size, scale: float) -> Surface:
        stock = self.mark.bystander.colour if self.mark and self.mark.barred else COLOURS.paper
        surface = _card_stock(size, COLOURS.attention if self.glowing else stock, scale)
        area = surface.get_rect()
        if self.mark:
            area.h -= _tag(surface, self.mark, scale).h
        elif not self.front.picture:
            rim = round(6 * scale)
            frame = (size[0] - 2 * rim, size[1] - 2 * rim - round(3 * scale))
            surface.blit(shapes.outline(frame, COLOURS.rule, 7 * scale, 1.5 * scale), (rim, rim))
        self.front.print_on(surface, area if self.front.picture else area.move(0, -scale), scale)
        return shapes.round_corners(surface, RADIUS * scale)


@dataclass(frozen=True)
class CoveredCard:
    front: Front
    livery: Livery

    def paint(self, size: Size, scale: float) -> Surface:
        surface = Cloth(self.livery).paint(size, scale)
        area = surface.get_rect().inflate(-2 * _MARGIN * scale, 0)
        side, (x, y) = round(min(area.h * 0.56, area.w * 0.7)), (area.centerx, area.h * 0.38)
        if self.front.picture:  # kept in small, since a call sign alone reminds nobody of anything
            side = round(min(side, area.w * 0.47))
            tile = shapes.rounded((side, side), mix(COLOURS.paper, self.livery.colour, 0.35), 8 * scale)
            tile.blit(drawing(self.front.picture, side))
            shapes.place(surface, tile, (x - side * 0.56, y))
            x += round(side * 0.56)
        if self.livery.ink == COLOURS.text:
            shade = mix(self.livery.colour, COLOURS.shadow, 0.4)
            shapes.place(surface, shapes.emblem(self.livery.emblem, side, shade), (x, y + 3 * scale))
        ink = mix(self.livery.ink, self.livery.colour, 0.08)
        shapes.place(surface, shapes.emblem(self.livery.emblem, side, ink), (x, y))
        name = Text(self.front.name.upper(), min(26, area.h * 0.17 / scale), ink, align=Align.CENTRE)
        name.write(surface, Rect(area.x, area.h * 0.68, area.w, area.h * 0.28), scale)
        return surface


@dataclass(frozen=True)
class KeyCard:
    """The word on a label, so that it survives a poor photograph, over its role's cloth."""

    front: Front
    livery: Livery

    def paint(self, size: Size, scale: float) -> Surface:
        surface = Cloth(self.livery, strength=0.2).paint(size, scale)
        rim = round(9 * scale)
        label = surface.get_rect().inflate(-2 * rim, -2 * rim)
        if self.front.picture:
            badge = Rect(label.topleft, (max(label.w * 0.22, label.w - label.h * 1.3), label.h * 0.76))
            label = Rect(badge.right + rim, label.y, label.w - badge.w - rim, label.h)
        else:
            badge = Rect(label.topleft, (label.w, label.h * 0.47))
            label = Rect(label.x, badge.bottom + rim / 2, label.w, label.h - badge.h - rim / 2)
        shapes.place(
            surface,
            shapes.emblem(self.livery.emblem, min(badge.size) + rim // 2, self.livery.ink),
            badge.center,
        )
        surface.blit(shapes.rounded(label.size, COLOURS.paper, 6 * scale), label)
        self.front.print_on(surface, label, scale, overhang=label.x - rim)
        return surface


@dataclass(frozen=True)
class TwoKeyCard:
    front: Front
    keys: tuple[tuple[Livery, Livery], ...]  # (side, the card's role on that side's key)
    covered: Livery | None

    def paint(self, size: Size, scale: float) -> Surface:
        stock = mix(COLOURS.paper, self.covered.colour, 0.45) if self.covered else COLOURS.paper
        surface = _card_stock(size, stock, scale)
        w, h = size
        top = round(h * 0.56)
        self.front.print_on(surface, Rect(0, 0, w, top), scale)
        for left, (side, role) in zip((0, w // 2), self.keys, strict=True):
            half = Rect(left, top, w - w // 2, h - top)
            surface.blit(Cloth(role, radius=0).paint(half.size, scale), half)
            owner = shapes.emblem(side.emblem, round(half.h * 0.46), role.ink)
            shapes.place(surface, owner, (half.x + half.w * 0.22, half.centery))
            emblem = shapes.emblem(role.emblem, round(half.h * 0.76), role.ink)
            shapes.place(surface, emblem, (half.x + half.w * 0.62, half.centery))
        return shapes.round_corners(surface, RADIUS * scale)


def _card_stock(size: Size, colour: str, scale: float) -> Surface:
    surface = shapes.gradient(size, mix(colour, COLOURS.code_paper, 0.25), mix(colour, COLOURS.folder, 0.25))
    edge = round(4 * scale)
    surface.fill(mix(colour, COLOURS.quiet_ink, 0.45), (0, size[1] - edge, size[0], edge))
    return surface


def _tag(surface: Surface, mark: Mark, scale: float) -> Rect:
    height = round(surface.height * _STRIP)
    strip = Rect(0, surface.height - height, surface.width, height)
    surface.fill(mark.open_to.colour, strip)
    corner = Rect(strip.topleft, (height * 1.3, height))
    surface.blit(Cloth(mark.bystander, radius=0).paint(corner.size, scale), corner)
    side, ink = round(height * 0.72), mark.open_to.ink
    shapes.place(surface, shapes.emblem(mark.bystander.emblem, side, mark.bystander.ink), corner.center)
    shapes.place(
        surface, shapes.emblem(mark.open_to.emblem, side, ink), (corner.right + height * 0.7, strip.centery)
    )
    words = Rect(corner.right + height * 1.3, strip.y, strip.w - corner.w - height * 1.5, height)
    Text(mark.label.upper(), height * 0.56 / scale, ink).write(surface, words, scale)
    return strip


def _pixels(box: Box, scale: float) -> Rect:
    return Rect(*(round(side * scale) for side in box))

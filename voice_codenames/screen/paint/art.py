"""The things that scenes are built from. Each is a value, so equal art is painted only once."""

import math
from dataclasses import dataclass
from random import Random
from typing import Protocol

import numpy as np
import pygame
import segno
from numpy.typing import NDArray

from voice_codenames.screen.paint import shapes
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.shapes import Size
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.theme import COLOURS, Livery, channels, mix

RADIUS = 12
PATTERN_TILE = 34
_WORN_SPOTS = 700


class Art(Protocol):
    def paint(self, size: Size, scale: float) -> pygame.Surface:
        """A surface of this size, where `scale` is pixels to a design unit."""


@dataclass(frozen=True)
class Plate:
    colour: str
    radius: float = RADIUS
    edge: str | None = None

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        surface = shapes.rounded(size, self.colour, self.radius * scale)
        if self.edge:
            surface.blit(shapes.outline(size, self.edge, self.radius * scale, 2 * scale))
        return surface


@dataclass(frozen=True)
class Cloth:
    """A plate in a livery's colour and pattern."""

    livery: Livery
    radius: float = RADIUS
    strength: float = 0.13  # of the pattern

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        colour, ink = self.livery.colour, self.livery.ink
        surface = shapes.gradient(size, mix(colour, COLOURS.text, 0.05), mix(colour, COLOURS.shadow, 0.16))
        shapes.weave(
            surface, self.livery.pattern, mix(colour, ink, self.strength), round(PATTERN_TILE * scale)
        )
        surface.blit(shapes.outline(size, mix(colour, COLOURS.text, 0.35), self.radius * scale, 2 * scale))
        return shapes.round_corners(surface, self.radius * scale)


@dataclass(frozen=True)
class Paper:
    """A sheet in a manila folder."""

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        surface = shapes.rounded(size, COLOURS.folder, RADIUS * scale)
        rim = round(7 * scale)
        inner = (max(1, size[0] - 2 * rim), max(1, size[1] - 2 * rim))
        surface.blit(
            shapes.rounded(inner, mix(COLOURS.folder, COLOURS.ink, 0.3), 6 * scale), (rim, rim * 1.3)
        )
        sheet = shapes.gradient(inner, COLOURS.paper, mix(COLOURS.paper, COLOURS.folder, 0.3))
        surface.blit(shapes.round_corners(sheet, 6 * scale), (rim, rim))
        return surface


@dataclass(frozen=True)
class Outline:
    colour: str
    width: float
    radius: float = RADIUS

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        return shapes.outline(size, self.colour, self.radius * scale, self.width * scale)


@dataclass(frozen=True)
class Glow:
    """A shadow or a halo, which fades out over the outer `spread` of its box."""

    colour: str
    spread: float

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        surface = shapes.blank(size, self.colour)
        across, down = (_fade(side, self.spread * scale) for side in size)
        pygame.surfarray.pixels_alpha(surface)[:] = np.outer(down, across * 255).T
        return surface


def _fade(length: int, spread: float) -> NDArray[np.float32]:
    """From nothing at both ends, smoothly up to one."""
    places = np.arange(length)
    inwards = np.minimum(np.minimum(places, places[::-1]) / spread, 1).astype(np.float32)
    return inwards * inwards * (3 - 2 * inwards)


@dataclass(frozen=True)
class Veil:
    """Dims what is under it, and is quicker to draw than a plate of low opacity."""

    opacity: float

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.fill((*channels(COLOURS.desk), round(self.opacity * 255)))
        return shapes.round_corners(surface, RADIUS * scale)


@dataclass(frozen=True)
class Emblem:
    name: str
    colour: str

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        surface = shapes.blank(size, self.colour)
        shapes.place(surface, shapes.emblem(self.name, min(size), self.colour), surface.get_rect().center)
        return surface


@dataclass(frozen=True)
class Ring:
    """A line round a rounded box, which runs down from twelve o'clock. A full radius makes a circle."""

    left: float  # 0 to 1
    colour: str
    width: float
    radius: float = math.inf

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        line = self.width * scale
        points = shapes.perimeter(size, line / 2, self.radius * scale, self.left)
        path = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
        stroke = f'stroke="{self.colour}" stroke-width="{line}" stroke-linecap="round"'
        return shapes.svg(f'<polyline fill="none" {stroke} points="{path}"/>', size)


@dataclass(frozen=True)
class Meter:
    lit: int
    bars: int
    colour: str

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        surface = shapes.blank(size, self.colour)
        step = size[0] / self.bars
        for bar in range(self.bars):
            height = round(size[1] * (0.35 + 0.65 * (bar + 1) / self.bars))
            colour = self.colour if bar < self.lit else COLOURS.tray_edge
            part = shapes.rounded((round(step * 0.62), height), colour, 3 * scale)
            surface.blit(part, (round(bar * step), size[1] - height))
        return surface


@dataclass(frozen=True)
class Stamp:
    """Words in a frame, pressed on a little askew."""

    text: str
    colour: str
    tilt: float = 6  # degrees

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        lean = math.sin(math.radians(self.tilt))
        w, h = round(size[0] - size[1] * lean), round(size[1] - size[0] * lean)
        flat = shapes.blank((w, h), self.colour)
        # A clear rim, because turning a surface leaves its own edge jagged.
        flat.blit(shapes.outline((w - 4, h - 4), self.colour, h * 0.14, h * 0.06), (2, 2))
        words = Text(self.text.upper(), h * 0.52 / scale, self.colour, Face.HEAVY, Align.CENTRE)
        words.write(flat, flat.get_rect().inflate(-h * 0.45, -h * 0.2), scale)
        rng = Random(self.text)
        for _ in range(_WORN_SPOTS):
            spot = (rng.uniform(0, w), rng.uniform(0, h))
            pygame.draw.circle(flat, (*channels(self.colour), 60), spot, h * rng.uniform(0.003, 0.009))
        surface = shapes.blank(size, self.colour)
        shapes.place(surface, pygame.transform.rotozoom(flat, self.tilt, 1), surface.get_rect().center)
        return surface


@dataclass(frozen=True)
class Code:
    """A QR code."""

    url: str

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        dark = np.array(list(segno.make_qr(self.url, error="l").matrix_iter(border=3)), dtype=bool).T
        modules = np.where(dark[..., None], channels(COLOURS.ink), channels(COLOURS.code_paper))
        code = pygame.surfarray.make_surface(modules).convert_alpha()
        return shapes.round_corners(pygame.transform.scale(code, size), 6 * scale)


@dataclass(frozen=True)
class Route:
    """A curve from the left of its box to the right."""

    rises: bool
    colour: str
    width: float

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        line, (w, h) = self.width * scale, size
        start, end = (h - line, line) if self.rises else (line, h - line)
        path = f"M0 {start}C{w / 2} {start} {w / 2} {end} {w} {end}"
        return shapes.svg(
            f'<path fill="none" stroke="{self.colour}" stroke-width="{line}" d="{path}"/>', size
        )

"""Smooth-edged shapes, in pixels. pygame's own are jagged, so curves go through its SVG reader."""

from functools import cache, lru_cache
from io import BytesIO
from itertools import pairwise

import pygame
from pygame import Vector2

from voice_codenames.screen.theme import EMBLEMS, channels

Size = tuple[int, int]

_HAIR = 0.1  # pixels; the SVG reader makes a spike of a shorter line

# One tile of each pattern, on a square of side 24, running past its edges so that tiles join.
_PATTERNS = {
    "stripes": '<path stroke-width="6" d="M-6 6 6-6M-6 30 30-6M18 30 30 18"/>',
    "waves": '<path stroke-width="3.5" d="M-12 6q6 7 12 0t12 0t12 0t12 0M-12 18q6 7 12 0t12 0t12 0t12 0"/>',
    "chevrons": '<path stroke-width="4" d="M-12 6 0 18 12 6 24 18 36 6"/>',
    "dots": '<path stroke-width="5" stroke-linecap="round" d="M6 6h.1M18 18h.1"/>',
    "lattice": '<path stroke-width="2" d="M-6-6 30 30M-6 30 30-6"/>',
}


def blank(size: Size, colour: str = "#000000") -> pygame.Surface:
    """Clear, but of the colour that will be drawn on it, so that scaling leaves no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*channels(colour), 0))
    return surface


def svg(body: str, size: Size, view: tuple[float, float] | None = None) -> pygame.Surface:
    (w, h), (across, down) = size, view or size
    source = f'<svg width="{w}" height="{h}" viewBox="0 0 {across} {down}">{body}</svg>'
    return pygame.image.load(BytesIO(source.encode()), "shape.svg").convert_alpha()


@lru_cache(maxsize=64)
def emblem(name: str, side: int, colour: str) -> pygame.Surface:
    return svg(_emblem_body(name).replace("currentColor", colour), (max(1, side),) * 2, (100, 100))


@cache
def _emblem_body(name: str) -> str:
    return (EMBLEMS / f"{name}.svg").read_text(encoding="utf-8").partition(">")[2].replace("</svg>", "")


def gradient(size: Size, top: str, bottom: str) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    first, last = pygame.Color(top), pygame.Color(bottom)
    for y in range(size[1]):
        surface.fill(first.lerp(last, y / size[1]), (0, y, size[0], 1))
    return surface


def weave(surface: pygame.Surface, pattern: str, colour: str, side: int) -> None:
    """Cover the surface with a pattern whose tiles have this side."""
    tile = _tile(pattern, colour, max(2, side))
    across, down = range(0, surface.width, tile.width), range(0, surface.height, tile.height)
    surface.fblits([(tile, (x, y)) for x in across for y in down])


@lru_cache(maxsize=32)
def _tile(pattern: str, colour: str, side: int) -> pygame.Surface:
    return svg(f'<g fill="none" stroke="{colour}">{_PATTERNS[pattern]}</g>', (side, side), (24, 24))


def round_corners(surface: pygame.Surface, radius: float) -> pygame.Surface:
    r = int(min(radius, surface.width / 2, surface.height / 2))
    if r > 0:
        for x, from_x in ((0, 0), (surface.width - r, r)):
            for y, from_y in ((0, 0), (surface.height - r, r)):
                surface.blit(_disc(r), (x, y), (from_x, from_y, r, r), pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=32)
def _disc(radius: int) -> pygame.Surface:
    disc = svg(f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="#fff"/>', (2 * radius, 2 * radius))
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return disc


def rounded(size: Size, colour: str, radius: float) -> pygame.Surface:
    surface = pygame.Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA)
    surface.fill(colour)
    return round_corners(surface, radius)


def outline(size: Size, colour: str, radius: float, width: float) -> pygame.Surface:
    line = max(1, round(width))
    surface = rounded(size, colour, radius)
    hole = rounded((size[0] - 2 * line, size[1] - 2 * line), "#000000", radius - line)
    surface.blit(hole, (line, line), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


def perimeter(size: Size, inset: float, radius: float, share: float) -> list[Vector2]:
    """Points along a share of a rounded box's edge, anticlockwise from the middle of its top."""
    middle = Vector2(size) / 2
    radius = min(radius, min(middle) - inset)
    reach = middle - Vector2(inset + radius)
    points = [Vector2(middle.x, inset)]
    for quarter, corner in enumerate(((-1, -1), (-1, 1), (1, 1), (1, -1))):
        centre = middle + reach.elementwise() * Vector2(corner)
        points += [centre + Vector2(0, -radius).rotate(-90 * quarter - angle) for angle in range(0, 91, 5)]
    steps = list(pairwise([*points, points[0]]))
    left = share * sum(start.distance_to(end) for start, end in steps)
    kept = points[:1]
    for start, end in steps:
        if left > 0 and (length := start.distance_to(end)) > _HAIR:
            kept.append(start.move_towards(end, left))
            left -= length
    return kept


def place(surface: pygame.Surface, part: pygame.Surface, centre: tuple[float, float]) -> None:
    surface.blit(part, part.get_rect(center=centre))

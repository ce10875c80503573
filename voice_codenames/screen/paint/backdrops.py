"""Art that fills the whole screen."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from voice_codenames.screen.paint.shapes import Size
from voice_codenames.screen.theme import COLOURS, channels, mix

_SKETCH = (480, 270)  # light is soft, so it is worked out small and stretched
_GRID = 60
_RAYS = 18

Field = NDArray[np.float64]


@dataclass(frozen=True)
class Desk:
    """A chart under a lamp."""

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        x, y = _plane()
        surface = _shade(np.exp(-(0.45 * x**2 + 1.1 * (y + 0.35) ** 2)), COLOURS.desk, COLOURS.lamp, size)
        line, step = max(1, round(scale)), _GRID * scale
        for across in np.arange(size[0] / 2 % step, size[0], step):
            surface.fill((5, 7, 8), (int(across), 0, line, size[1]), pygame.BLEND_RGB_ADD)
        for down in np.arange(size[1] / 2 % step, size[1], step):
            surface.fill((5, 7, 8), (0, int(down), size[0], line), pygame.BLEND_RGB_ADD)
        return surface


@dataclass(frozen=True)
class Burst:
    """Rays from a little above the middle."""

    colour: str

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        x, y = _plane()
        y = y + 0.3
        distance = np.hypot(x, y)
        rays = np.clip(np.sin(np.arctan2(y, x) * _RAYS) * distance * 5, -1, 1)
        light = np.exp(-0.5 * distance**2) * (0.88 + 0.12 * rays)
        return _shade(light, mix(self.colour, COLOURS.shadow, 0.88), self.colour, size)


def _plane() -> tuple[Field, Field]:
    """Coordinates from the middle of the screen, in half heights."""
    across, down = _SKETCH
    return np.linspace(-across / down, across / down, across)[:, None], np.linspace(-1, 1, down)[None, :]


def _shade(light: Field, dark: str, bright: str, size: Size) -> pygame.Surface:
    ramp = np.linspace(channels(dark), channels(bright), 256).round().astype(np.uint8)
    sketch = pygame.surfarray.make_surface(ramp[(light * 255).astype(np.uint8)]).convert()
    return pygame.transform.smoothscale(sketch, size)

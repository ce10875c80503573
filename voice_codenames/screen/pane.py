"""One window, and the pieces on it."""

import pygame

from voice_codenames.screen.paint import shapes
from voice_codenames.screen.paint.canvas import Canvas
from voice_codenames.screen.piece import Piece
from voice_codenames.screen.present import present
from voice_codenames.screen.theme import COLOURS

_SMALLEST = (640, 360)
_WINDOW_SHARE = 0.75  # of its display


class Pane:
    def __init__(self, title: str, display: int, fullscreen: bool) -> None:
        width, height = pygame.display.get_desktop_sizes()[display]
        windowed_width = round(min(width, height * 16 / 9) * _WINDOW_SHARE)
        place = pygame.WINDOWPOS_CENTERED | display  # SDL's way of naming a display
        self.window = pygame.Window(
            title,
            (width, height) if fullscreen else (windowed_width, windowed_width * 9 // 16),
            (place, place),
            fullscreen_desktop=fullscreen,
            resizable=not fullscreen,
            allow_high_dpi=True,
        )
        self.window.minimum_size = _SMALLEST
        self._canvas = Canvas(self.window.get_surface().size)
        self.window.set_icon(shapes.emblem("agent", 64, COLOURS.attention))
        self.pieces: list[Piece] = []
        self._damaged = True

    @property
    def pixels(self) -> tuple[int, int]:
        return self.window.get_surface().size

    @property
    def needs_drawing(self) -> bool:
        """Even if the scene is the same."""
        return self._damaged or not self._canvas.finished or self.pixels != self._canvas.size

    def damage(self) -> None:
        self._damaged = True

    def show(self, pieces: list[Piece]) -> None:
        surface = self.window.get_surface()
        if surface.size != self._canvas.size:
            self._canvas = Canvas(surface.size)
        if self._damaged:
            self._canvas.forget()
        self.pieces, self._damaged = pieces, False
        if changed := self._canvas.draw(surface, pieces):
            present(self.window, changed)

    def in_units(self, point: tuple[float, float]) -> tuple[float, float]:
        """The mouse is in points, which on a high-density display are larger than pixels."""
        units = self._canvas.size[0] / self.window.size[0] / self._canvas.scale
        return point[0] * units, point[1] * units

    def close(self) -> None:
        self.window.destroy()

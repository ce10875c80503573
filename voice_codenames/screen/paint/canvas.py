"""Puts pieces on a surface, touching only what differs from the frame before."""

import math
import time
from collections import OrderedDict
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from voice_codenames.screen.box import scale_of
from voice_codenames.screen.paint.art import Art, Ring
from voice_codenames.screen.paint.shapes import Size
from voice_codenames.screen.piece import Piece

CACHED_SCREENS = 8  # the sprites kept may have as many pixels as this many screens
_PAINTING_TIME = 0.005  # seconds of a frame, after which slow pieces wait for the next


class Canvas:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.scale = scale_of(size)
        self.finished = True  # False while slow pieces are still to come
        self.cached_pixels = 0
        self._deadline = math.inf
        self._sprites: OrderedDict[tuple[Art, Size], Surface] = OrderedDict()
        self._shown: dict[Piece, tuple[Surface, Rect]] = {}

    def draw(self, surface: Surface, pieces: Sequence[Piece]) -> list[Rect]:
        """Returns the areas that changed."""
        gone, self._shown, changed = self._shown, {}, []
        self.finished, self._deadline = True, math.inf
        for piece in pieces:
            if layer := gone.pop(piece, None):
                self._shown[piece] = layer
            elif layer := self._layer(piece):
                self._shown[piece] = layer
                changed.append(layer[1])
        areas = _merged([*changed, *(rect for _, rect in gone.values())])
        layers = list(self._shown.values())
        rects = [rect for _, rect in layers]
        for area in areas:
            surface.set_clip(area)
            surface.blits([layers[index] for index in area.collidelistall(rects)], False)
        surface.set_clip(None)
        return areas

    def forget(self) -> None:
        """The surface has lost what was on it."""
        self._shown = {}

    def _layer(self, piece: Piece) -> tuple[Surface, Rect] | None:
        rect = Rect(*(round(side * self.scale) for side in piece.box))
        if rect.w < 1 or rect.h < 1 or piece.opacity <= 0:
            return None
        if piece.slow and (piece.art, rect.size) not in self._sprites:
            now = time.perf_counter()
            self._deadline = min(self._deadline, now + _PAINTING_TIME)
            if now > self._deadline:
                self.finished = False
                return None
        sprite = _posed(self._sprite(piece.art, rect.size), piece)
        return sprite, sprite.get_rect(center=rect.center)

    def _sprite(self, art: Art, size: Size) -> Surface:
        if isinstance(art, Ring):  # each is seen for one frame, and would push out what is worth keeping
            return art.paint(size, self.scale)
        if (sprite := self._sprites.get((art, size))) is not None:
            self._sprites.move_to_end((art, size))
            return sprite
        sprite = self._sprites[art, size] = art.paint(size, self.scale)
        self.cached_pixels += size[0] * size[1]
        while self.cached_pixels > CACHED_SCREENS * self.size[0] * self.size[1]:
            (_, (w, h)), _ = self._sprites.popitem(last=False)
            self.cached_pixels -= w * h
        return sprite


def _posed(sprite: Surface, piece: Piece) -> Surface:
    if piece.zoom != (1, 1):
        across, down = piece.zoom
        size = (max(1, round(sprite.width * across)), max(1, round(sprite.height * down)))
        sprite = pygame.transform.smoothscale(sprite, size)
    if piece.opacity < 1:
        sprite = sprite.subsurface(sprite.get_rect())  # shares the pixels, and has an opacity of its own
        sprite.set_alpha(round(piece.opacity * 255))
    return sprite


def _merged(rects: list[Rect]) -> list[Rect]:
    """The same ground with no overlaps, so that nothing is drawn twice."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged

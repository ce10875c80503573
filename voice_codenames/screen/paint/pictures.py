"""Picture cards and icons, read from SVG at the size they are shown."""

from dataclasses import dataclass

import pygame

from voice_codenames.screen.paint import shapes
from voice_codenames.screen.theme import ICONS
from voice_codenames.words import pictures

_OVERSAMPLE = 2  # for a layer that is turned, which would otherwise blur


@dataclass(frozen=True)
class Drawing:
    picture: str

    def paint(self, size: shapes.Size, scale: float) -> pygame.Surface:
        surface = shapes.blank(size)
        shapes.place(surface, drawing(self.picture, min(size)), surface.get_rect().center)
        return surface


def drawing(picture: str, side: int) -> pygame.Surface:
    surface = shapes.blank((side, side))
    try:
        layers = _icon(picture) if picture in ICONS else pictures.picture(picture).layers
    except KeyError:
        return surface  # saved by a version with other pictures; the call sign still plays
    for layer in layers:
        shapes.place(surface, _layer(layer, side), (layer.x * side, layer.y * side))
    return surface


def _icon(name: str) -> tuple[pictures.Layer, ...]:
    """A little enlarged, since every drawing has an empty margin."""
    return (pictures.Layer(pictures.svg_folder() / f"{ICONS[name]}.svg", 0.5, 0.5, 1.08, 0, False),)


def _layer(layer: pictures.Layer, side: int) -> pygame.Surface:
    size = max(1, round(layer.scale * side)) * (_OVERSAMPLE if layer.angle else 1)
    image = pygame.image.load_sized_svg(layer.svg, (size, size)).convert_alpha()
    image = pygame.transform.flip(image, layer.flip, False)
    if not layer.angle:
        return image
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(image, -layer.angle, 1), 1 / _OVERSAMPLE)

"""A frame is a list of pieces, from the back to the front."""

from dataclasses import dataclass
from typing import NamedTuple

from voice_codenames.phrases.commands import Command
from voice_codenames.screen.box import Box
from voice_codenames.screen.paint.art import Art
from voice_codenames.table.display.scene import Prompt


@dataclass(frozen=True)
class Click:
    """What the left button does, and the right if it does anything."""

    left: Command | Prompt
    right: Command | None = None


class Piece(NamedTuple):
    box: Box
    art: Art
    opacity: float = 1.0
    zoom: tuple[float, float] = (1.0, 1.0)  # about its centre, without being painted again
    click: Click | None = None
    slow: bool = False  # so slow to paint that it may arrive a few frames late

"""Draws every picture card on contact sheets, as the TV would, so that they can be looked over.

python benchmarks/picture_sheet.py FOLDER
"""

import argparse
import os
from pathlib import Path

import pygame

from voice_codenames.screen.paint.pictures import drawing
from voice_codenames.words.pictures import Picture, compositions, plain_drawings

COLUMNS, ROWS = 12, 7
SIDE, CAPTION, GAP = 120, 18, 8


def sheet(cards: list[Picture]) -> pygame.Surface:
    surface = pygame.Surface((COLUMNS * (SIDE + GAP), ROWS * (SIDE + CAPTION + GAP)))
    surface.fill("cornsilk")
    font = pygame.font.Font(None, CAPTION)
    for at, card in enumerate(cards):
        row, column = divmod(at, COLUMNS)
        x, y = column * (SIDE + GAP), row * (SIDE + CAPTION + GAP)
        surface.blit(drawing(card.id, SIDE), (x, y))
        surface.blit(font.render(card.id, True, "black"), (x, y + SIDE), (0, 0, SIDE, CAPTION))
    return surface


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    cards = [*compositions(), *plain_drawings().values()]
    for number, start in enumerate(range(0, len(cards), COLUMNS * ROWS), 1):
        pygame.image.save(sheet(cards[start : start + COLUMNS * ROWS]), folder / f"pictures-{number}.png")


if __name__ == "__main__":
    main()

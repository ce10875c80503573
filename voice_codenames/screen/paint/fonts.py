"""The typefaces, and a stand-in for every letter that they lack."""

import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache

import fontpkg
import pygame
import pygame.freetype

CAPITAL = 0.7  # the height of Barlow's capitals, in ems
_MEASURING_SIZE = 200
_GREEK_AND_CYRILLIC = "Fira Sans Condensed"
# For the scripts that no packaged font covers: those of Windows, then macOS, then Linux.
_SYSTEM_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuisymbol"),
    *("pingfangsc", "hiraginosansgb", "applesdgothicneo", "geezapro", "arialunicodems", "arialunicode"),
    *("dejavusans", "notosanscjksc", "notosansdevanagari", "notosansthai", "droidsansfallback"),
)
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")


class Face(Enum):
    DISPLAY = ("Barlow Condensed", 700)
    HEAVY = ("Barlow Condensed", 800)
    BODY = ("Barlow Semi Condensed", 500)
    STRONG = ("Barlow Semi Condensed", 600)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face) -> float:
    """In heights of a capital, so that a layout is the same at any resolution."""
    width = sum(_font(path, _MEASURING_SIZE, run).size(run)[0] for path, run in runs(text, face))
    return width / (_MEASURING_SIZE * CAPITAL)


def render(text: str, face: Face, capital: float, colour: str) -> tuple[pygame.Surface, int]:
    """One line whose capitals are this many pixels high, and the height of its baseline."""
    size = max(1, round(capital / CAPITAL))
    fonts = [(_font(path, size, run), run) for path, run in runs(text, face)]
    parts = [(font.render(run, True, colour), font.get_ascent()) for font, run in fonts if font.size(run)[0]]
    if len(parts) == 1:
        return parts[0]
    baseline = max((ascent for _, ascent in parts), default=0)
    line = pygame.Surface((sum(part.width for part, _ in parts), baseline + size), pygame.SRCALPHA)
    x = 0
    for part, ascent in parts:
        x = line.blit(part, (x, baseline - ascent)).right
    return line, baseline


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """The text in stretches, each with the file of a font that has its letters."""
    found: list[tuple[str, str]] = []
    for letter in text:
        path = _file_for(letter, face)
        follows = letter == " " or unicodedata.category(letter).startswith("M")
        if found and (path == found[-1][0] or (follows and _has(found[-1][0], letter))):
            found[-1] = (found[-1][0], found[-1][1] + letter)
        else:
            found.append((path, letter))
    return found


@lru_cache(maxsize=4096)
def _file_for(letter: str, face: Face) -> str:
    return next((path for path in _files(face) if _has(path, letter)), next(_files(face)))


def _files(face: Face) -> Iterator[str]:
    """Lazily, because listing the system's fonts is slow."""
    family, weight = face.value
    yield _packaged(family, weight)
    yield _packaged(_GREEK_AND_CYRILLIC, weight)
    yield from _system_files()


@cache
def _packaged(family: str, weight: int) -> str:
    return str(fontpkg.path(family, weight=weight))


@cache
def _system_files() -> tuple[str, ...]:
    return tuple(filter(None, (pygame.font.match_font(name, bold=True) for name in _SYSTEM_FONTS)))


def _has(path: str, letter: str) -> bool:
    return _glyphs(path).get_metrics(letter)[0] is not None


@cache
def _glyphs(path: str) -> pygame.freetype.Font:
    """Only this module of pygame's can tell that a glyph is missing; only the other can shape text."""
    pygame.freetype.init()
    return pygame.freetype.Font(path, _MEASURING_SIZE)


def _font(path: str, size: int, run: str) -> pygame.Font:
    script = _SHAPED_SCRIPTS.get(unicodedata.name(run[0], "").partition(" ")[0])
    return _open(path, size, script)


@lru_cache(maxsize=96)
def _open(path: str, size: int, script: str | None) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(path, size)
    if script:
        font.set_script(script)
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font

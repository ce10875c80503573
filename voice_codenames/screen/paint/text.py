"""Text that always fits its box: it wraps, then narrows, then shrinks, and only then is cut short."""

import unicodedata
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

import pygame

from voice_codenames.screen.paint import fonts
from voice_codenames.screen.paint.fonts import Face, width_of
from voice_codenames.screen.paint.shapes import Size, blank
from voice_codenames.screen.wording import printable

LEADING = 1.6  # from one baseline to the next, in heights of a capital
_CAPITALS_LEADING = 1.35
_ACCENTED = 1.35  # the height of É or Ä
_ABOVE = 230  # Unicode's class of the marks that stand over a letter
_NARROWEST = 0.84
_SHRINK = 0.96
_SMALLEST = 13


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class Fit:
    lines: tuple[str, ...]
    size: float
    leading: float


@dataclass(frozen=True)
class Text:
    text: str
    size: float  # the height of a capital, at most
    colour: str
    face: Face = Face.DISPLAY
    align: Align = Align.LEFT
    lines: int = 1  # at most

    @property
    def width(self) -> float:
        """On one line, at full size."""
        return width_of(printable(self.text), self.face) * self.size + 2

    def fit(self, w: float, h: float) -> Fit:
        return _fit(printable(self.text), self.face, self.size, self.lines, round(w), round(h))

    def paint(self, size: Size, scale: float) -> pygame.Surface:
        surface = blank(size, self.colour)
        self.write(surface, surface.get_rect(), scale)
        return surface

    def write(self, surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
        fit = self.fit(area.w / scale, area.h / scale)
        capital, step = fit.size * scale, fit.size * fit.leading * scale
        baseline = area.centery + (capital - step * (len(fit.lines) - 1)) / 2
        if _has_accented_capital(self.text):  # in a tight box the words give way, and keep their size
            baseline = max(baseline, area.y + capital * _ACCENTED)
        for text in fit.lines:
            line, ascent = fonts.render(text, self.face, capital, self.colour)
            if line.width > area.w:
                line = pygame.transform.smoothscale(line, (area.w, line.height))
            surface.blit(line, (area.x + (area.w - line.width) * self.align.value, round(baseline) - ascent))
            baseline += step


def _has_accented_capital(text: str) -> bool:
    capitals = unicodedata.normalize("NFD", "".join(filter(str.isupper, text)))
    return _ABOVE in map(unicodedata.combining, capitals)


@lru_cache(maxsize=2048)
def _fit(text: str, face: Face, size: float, most_lines: int, w: int, h: int) -> Fit:
    leading = _CAPITALS_LEADING if text.isupper() else LEADING
    while True:
        room = max(1, min(most_lines, int(h / (size * leading))))
        widest = w / size / _NARROWEST
        lines = _wrap(text, face, w / size)
        if len(lines) > room:
            lines = _wrap(text, face, widest)
        fits = len(lines) <= room and all(width_of(line, face) <= widest for line in lines)
        if fits and size * leading <= h:
            return Fit(tuple(lines), size, leading)
        if size * _SHRINK < _SMALLEST:
            kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
            return Fit(tuple(_cut_short(line, face, widest) for line in kept if line), size, leading)
        size *= _SHRINK


def _wrap(text: str, face: Face, width: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for word in text.split(" "):  # never at a no-break space
        needed = width_of(f" {word}", face)
        if lines and used + needed <= width:
            lines[-1] += f" {word}"
            used += needed
        else:
            lines.append(word)
            used = width_of(word, face)
    return lines


def _cut_short(line: str, face: Face, width: float) -> str:
    while len(line) > 1 and (excess := width_of(line, face) / max(width, 1)) > 1:
        line = line[: min(len(line) - 2, int(len(line) / excess))] + "…"
    return line

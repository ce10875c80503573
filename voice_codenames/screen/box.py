"""Rectangles in design units, in which every screen is at least 1920 by 1080."""

from typing import NamedTuple

DESIGN_WIDTH, DESIGN_HEIGHT = 1920, 1080


def scale_of(pixels: tuple[int, int]) -> float:
    """Pixels to a unit."""
    return min(pixels[0] / DESIGN_WIDTH, pixels[1] / DESIGN_HEIGHT)


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def middle(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    # Each cut returns the slice, and then what is left beyond the gap.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        w, h = (self.w - gap * (columns - 1)) / columns, (self.h - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(rows)
            for column in range(columns)
        ]

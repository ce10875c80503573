"""Everything that one frame depends on."""

from dataclasses import dataclass

from voice_codenames.rules.cards import Role, Side
from voice_codenames.screen import theme
from voice_codenames.screen.box import Box, scale_of
from voice_codenames.screen.indicators import Indicators
from voice_codenames.screen.motion import Motion
from voice_codenames.screen.theme import Livery
from voice_codenames.table.display.scene import Scene

SAFE_MARGIN = 0.05  # a TV may crop this much of each edge
WAY_BACK = 36  # the height of its line


@dataclass(frozen=True)
class Frame:
    pixels: tuple[int, int]
    scene: Scene
    indicators: Indicators
    motion: Motion
    now: float
    typing: str = ""

    @property
    def screen(self) -> Box:
        scale = scale_of(self.pixels)
        return Box(0, 0, self.pixels[0] / scale, self.pixels[1] / scale)

    @property
    def safe(self) -> Box:
        screen = self.screen
        return screen.inset(screen.w * SAFE_MARGIN, screen.h * SAFE_MARGIN)

    @property
    def room(self) -> Box:
        """The safe area, above the way back to another language."""
        return self.safe.cut_bottom(WAY_BACK)[1] if self.scene.way_back else self.safe

    @property
    def has_page(self) -> bool:
        return bool(self.scene.panel or self.scene.recap) or self.scene.close_up is not None

    def livery(self, of: Role | Side) -> Livery:
        return theme.livery(of, self.scene.teams)

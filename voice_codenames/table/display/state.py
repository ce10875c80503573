"""What the table remembers about the pages on the TV."""

from dataclasses import dataclass, replace

from voice_codenames.rules.game import Game
from voice_codenames.table.display.scene import Panel

RECAP_AFTER = 12.0  # seconds to enjoy the win and look at the key


@dataclass(frozen=True)
class Lesson:
    game: Game
    page: int
    turns_at: float


@dataclass(frozen=True)
class Display:
    panel: Panel | None = None
    panel_until: float = 0.0
    recap: bool = False
    recap_at: float | None = None
    lesson: Lesson | None = None

    @property
    def has_page(self) -> bool:
        """Something covers the board or the lobby."""
        return self.panel is not None or self.recap

    @property
    def paging(self) -> bool:
        """A bare "next" or "skip" means something."""
        return self.lesson is not None

    def without_pages(self) -> "Display":
        return replace(self, panel=None, recap=False)

    def for_new_stage(self) -> "Display":
        return Display()

    def after_change(self, game: Game, now: float) -> "Display":
        """After a deal, a move or an undo."""
        return replace(self.without_pages(), recap_at=now + RECAP_AFTER if game.position.outcome else None)

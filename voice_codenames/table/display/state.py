"""What the table remembers about the pages on the TV."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.table.display.scene import Panel

DEBRIEF_AFTER = 12.0  # seconds to enjoy the win and look at the key


class Listing(Enum):
    """Pages that are made afresh from the table, so that a change shows on them at once."""

    HELP = auto()
    SETTINGS = auto()
    MODES = auto()
    PACKS = auto()
    RECAP = auto()


@dataclass(frozen=True)
class CloseUp:
    card: int


@dataclass(frozen=True)
class LessonStep:
    text: str
    game: Game
    sound: str | None = None
    example: tuple[str, str] | None = None  # who speaks, and the sentence
    key_of: Side | None = None
    cards: tuple[int, ...] = ()


@dataclass(frozen=True)
class Lesson:
    steps: tuple[LessonStep, ...]
    index: int = 0
    next_at: float = 0.0

    @property
    def step(self) -> LessonStep:
        return self.steps[self.index]

    @property
    def game(self) -> Game:
        return self.step.game

    @property
    def at_practice(self) -> bool:
        return self.index == len(self.steps) - 1


@dataclass(frozen=True)
class Display:
    page: Listing | Panel | CloseUp | None = None
    sheet: int = 0  # of a listing that needs several
    next_at: float = 0.0  # when the next sheet comes, or the page closes
    debrief_at: float | None = None
    lesson: Lesson | None = None
    considered: frozenset[tuple[int, Side]] = frozenset()  # (card nearly guessed, whose clue it was)

    @property
    def has_page(self) -> bool:
        return self.page is not None

    @property
    def paging(self) -> bool:
        """A bare "next" or "skip" means something."""
        return self.lesson is not None or isinstance(self.page, Listing)

    def without_pages(self) -> "Display":
        return replace(self, page=None)

    def for_new_stage(self) -> "Display":
        return Display()

    def after_change(self, game: Game, now: float) -> "Display":
        """After a deal, a move or an undo."""
        return replace(self, page=None, debrief_at=now + DEBRIEF_AFTER if game.position.outcome else None)

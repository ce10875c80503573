"""What the table remembers about keys and displays until the program closes."""

from dataclasses import dataclass, replace

from voice_codenames.rules.cards import Side
from voice_codenames.table.display.scene import Span


@dataclass(frozen=True)
class Showing:
    """A look-away: the room is warned until `span.began`, and then the key is on the TV."""

    side: Side
    span: Span
    visible: bool = False


@dataclass(frozen=True)
class People:
    displays: int = 1
    private_screen: bool = False
    showing: Showing | None = None
    shown: frozenset[Side] = frozenset()
    offer_key_at: float | None = None

    def for_new_stage(self) -> "People":
        return replace(self, showing=None, offer_key_at=None)

    def for_new_turn(self) -> "People":
        return replace(self, offer_key_at=None)

    def interrupted(self) -> "People":
        """By a pause, or by the laptop's sleep."""
        return replace(self, showing=None)

"""What the table remembers about keys, displays and phones until the program closes."""

from dataclasses import dataclass, replace

from voice_codenames.rules.cards import Side
from voice_codenames.table.display.scene import Asking, Span


@dataclass(frozen=True)
class Showing:
    """A look-away: the room is warned until `span.began`, and then the key is on the TV."""

    side: Side
    span: Span
    visible: bool = False


@dataclass(frozen=True)
class People:
    displays: int = 1
    private_screen: bool = False  # the host has confirmed that only spymasters see the laptop's own screen
    showing: Showing | None = None
    shown: frozenset[Side] = frozenset()  # the sides whose key has been on the TV in this deal
    offer_key_at: float | None = None
    key_offer: Asking | None = None  # the question in which the game last offered the key unasked
    pointing: tuple[tuple[str, int], ...] = ()  # (phone, card), oldest first
    microphone: str | None = None  # the phone that the room is heard through

    def for_new_stage(self) -> "People":
        return replace(self.for_new_turn(), showing=None)

    def for_new_turn(self) -> "People":
        return replace(self, offer_key_at=None, pointing=())

    def interrupted(self) -> "People":
        """By a pause, or by the laptop's sleep."""
        return replace(self, showing=None)

"""Orders, by what it costs to obey one that was never given."""

from enum import IntEnum

from voice_codenames import language
from voice_codenames.phrases.context import Situation


class Cost(IntEnum):
    TELLS = 0  # it only tells or shows
    CHANGES = 1  # it can be taken back
    LOSES = 2


def cost(kind: str, situation: Situation) -> Cost:
    """Whatever is not listed, such as a move or a penalty, loses something."""
    order = language.data("phrases/orders")["orders"].get(kind, {"cost": "loses"})
    if order.get("cost") == "loses a game":
        return Cost.LOSES if situation is Situation.PLAYING else Cost.CHANGES
    return Cost[order.get("cost", "changes").upper()]

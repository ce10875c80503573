"""Orders, by what it costs to obey one that was never given."""

from enum import IntEnum

from voice_codenames import language


class Cost(IntEnum):
    TELLS = 0  # it only tells or shows
    CHANGES = 1  # it can be taken back
    LOSES = 2


def cost(kind: str) -> Cost:
    """Whatever is not listed, such as a move or a penalty, loses something."""
    order = language.data("phrases/orders")["orders"].get(kind, {"cost": "loses"})
    return Cost[order.get("cost", "changes").upper()]

"""What both computer players read off a view."""

from voice_codenames.bots.associations import Names
from voice_codenames.rules.views import CardView, View
from voice_codenames.words import pictures

MOST_PRESSURE = 2.0
_AGENTS_A_TURN = 1.8  # what a side can expect to find


def names_of(card: CardView) -> Names:
    return pictures.picture(card.picture).names if card.picture else (card.name,)


def open_cards(view: View) -> list[int]:
    """The cards that may be guessed on this side's clues."""
    return [
        index for index, card in enumerate(view.cards) if not card.covered and view.turn not in card.marks
    ]


def pressure(view: View) -> float:
    """Zero while the usual pace will win; 1 when it takes twice that pace; at most 2."""
    left = dict(view.agents_left)
    if view.tokens is not None:
        turns: float = view.tokens
    elif len(view.playing) == 1:
        turns = left[view.turn.other]
    else:
        turns = left[view.turn.other] / _AGENTS_A_TURN
    pace = left[view.turn] / max(turns, 1)
    return min(max(pace / _AGENTS_A_TURN - 1, 0), MOST_PRESSURE)

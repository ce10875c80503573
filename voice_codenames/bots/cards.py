"""What both computer players read off a view."""

from collections.abc import Iterator, Sequence

from voice_codenames import language
from voice_codenames.bots import associations
from voice_codenames.bots.associations import Names
from voice_codenames.rules.position import Turn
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


def owed(turn: Turn) -> int:
    """How many of the clue's cards were not found in its turn. "Unlimited" always has one more."""
    if turn.clue.number == "unlimited":
        return 1
    return turn.clue.number - sum(guess.role is turn.side.agent for guess in turn.guesses)


def unfinished_clues(view: View, turns: Sequence[Turn]) -> Iterator[tuple[str, int]]:
    """The clues among this side's past turns that still have cards to find, and how many."""
    cards, names = open_cards(view), [names_of(card) for card in view.cards]
    agents = {index for index, card in enumerate(view.cards) if card.covered is view.turn.agent}
    for turn in turns:
        agents -= {guess.card for guess in turn.guesses}
        if owed(turn) > 0:
            strengths = associations.load().strengths([turn.clue.word], names)[0]
            # An agent that was found later settles the debt if it fits the clue better than what is left.
            settled = sum(strengths[agent] > strengths[cards].max() for agent in agents)
            if owed(turn) > settled:
                yield turn.clue.word, int(owed(turn) - settled)


def reason(clue: str, card: CardView) -> str | None:
    """In a few words, what ties the card to the clue: "the animal", "traffic jam"."""
    known, names = associations.load(), names_of(card)
    name = names[known.strengths([clue], [(name,) for name in names]).argmax()]
    if name != card.name:
        return language.text("computer.reasons.drawing", name=name)
    sense = known.sense(clue, name)
    return sense.label if sense else None

"""The computer as an operative. It works from public facts alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from voice_codenames.bots import associations
from voice_codenames.bots.associations import Names
from voice_codenames.bots.cards import MOST_PRESSURE, names_of, open_cards, pressure
from voice_codenames.bots.networks.weights import Floats
from voice_codenames.rules.position import Phase, Turn
from voice_codenames.rules.views import View

Strengths = Callable[[Sequence[str], Sequence[Names]], Floats]

# The confidence that a further guess needs. A spymaster steers clear of rival cards, so confidence
# understates the odds: on people's clues, a guess at 0.1 to 0.3 is right half the time.
_SURE_ENOUGH = 0.22
_SURE_ENOUGH_LATER = 0.36  # for a clue from an earlier turn
_BOLDNESS = 0.1  # taken off both when bold, and again for each unit of pressure
_FANCY = 3.0  # a link this strong is as likely to be our fancy as the spymaster's meaning
_RELATED = 3.5  # a zero rules out the cards that are this close to it


@dataclass(frozen=True)
class Hunch:
    card: int
    confidence: float


def rank(clue: str, board: Sequence[str]) -> list[str]:
    """The cards, likeliest first."""
    if not board:
        return []
    strengths = associations.load().strengths([clue], [(word,) for word in board])[0]
    return [board[card] for card in np.argsort(-strengths, kind="stable")]


def choose_card(view: View, strengths: Strengths, *, bold: bool) -> int | None:
    """The card to guess next, or None to end the turn."""
    cards = open_cards(view)
    turns = [turn for turn in view.turns if turn.side is view.turn]
    if not turns:
        return cards[0]  # sudden death, and never a clue from this side
    rows = strengths([turn.clue.word for turn in turns], [names_of(card) for card in view.cards])
    leftovers = sorted(_leftovers(view, turns, rows), key=lambda hunch: -hunch.confidence)
    if view.phase is Phase.SUDDEN_DEATH:
        return leftovers[0].card if leftovers else _hunch(rows.max(axis=0), cards, 1).card
    if turns[-1].clue.number == 0:
        leftovers = [hunch for hunch in leftovers if rows[-1, hunch.card] < _RELATED]
    allowance = _BOLDNESS * min(bold + pressure(view), MOST_PRESSURE)
    owed = _owed(turns[-1])
    if owed > 0:
        hunch = _hunch(rows[-1], cards, owed)
        if not view.may_pass or hunch.confidence >= _SURE_ENOUGH - allowance:
            return hunch.card
    if leftovers and (not view.may_pass or leftovers[0].confidence >= _SURE_ENOUGH_LATER - allowance):
        return leftovers[0].card
    return None if view.may_pass else _hunch(-rows[-1], cards, 1).card  # a zero still owes one guess


def _owed(turn: Turn) -> int:
    """How many of the clue's cards were not found in its turn. "Unlimited" always has one more."""
    if turn.clue.number == "unlimited":
        return 1
    return turn.clue.number - sum(guess.role is turn.side.agent for guess in turn.guesses)


def _leftovers(view: View, turns: Sequence[Turn], rows: Floats) -> Iterator[Hunch]:
    """The best open card for each earlier clue that still has cards to find."""
    earlier = turns if view.phase is Phase.SUDDEN_DEATH else turns[:-1]
    cards = open_cards(view)
    agents = {index for index, card in enumerate(view.cards) if card.covered is view.turn.agent}
    for turn, row in zip(earlier, rows, strict=False):
        agents -= {guess.card for guess in turn.guesses}
        # An agent that was found later settles the debt if it fits the clue better than what is left.
        settled = sum(row[agent] > row[cards].max() for agent in agents)
        if (owed := _owed(turn) - settled) > 0:
            yield _hunch(row, cards, owed)


def _hunch(strengths: Floats, cards: Sequence[int], owed: int) -> Hunch:
    """The strongest card, and our confidence that it is one of the `owed` that were meant."""
    ranked = sorted(cards, key=lambda card: -strengths[card])
    rivals = np.exp(strengths[ranked[owed:]]).sum() + np.exp(_FANCY)
    return Hunch(ranked[0], float(1 / (1 + rivals / np.exp(strengths[ranked[0]]))))

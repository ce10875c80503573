"""The computer as an operative. It works from public facts alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voice_codenames.bots import associations
from voice_codenames.bots.cards import MOST_PRESSURE, names_of, open_cards, owed, pressure, unfinished_clues
from voice_codenames.bots.models import Floats
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View

# The confidence that a further guess needs. A spymaster steers clear of rival cards, so confidence
# understates the odds.
_ENOUGH = 0.3
_ENOUGH_LATER = 0.5  # for a clue from an earlier turn
_BOLDNESS = 0.13  # taken off both when bold, and again for each unit of pressure
_SURE = 0.5  # below this it says that it is unsure

_CHANCE_LINK = 3.0  # a link this strong is as likely to be chance as the spymaster's meaning
_RELATED = 4.0  # a zero rules out the cards that are this close to it
_LEFTOVER_BONUS = 1.0  # strength for a card that an unfinished clue surely points at too


@dataclass(frozen=True)
class Hunch:
    card: int
    clue: str | None  # the one that points at the card, if any does
    confidence: float

    @property
    def sure(self) -> bool:
        return self.confidence >= _SURE


def rank(clue: str, board: Sequence[str]) -> list[str]:
    """The cards, likeliest first."""
    if not board:
        return []
    strengths = associations.load().strengths([clue], [(word,) for word in board])[0]
    return [board[card] for card in np.argsort(-strengths, kind="stable")]


def choose_card(view: View, *, bold: bool) -> Hunch | None:
    """The card to guess next, or None to end the turn."""
    turns = [turn for turn in view.turns if turn.side is view.turn]
    sudden_death = view.phase is Phase.SUDDEN_DEATH
    unfinished = unfinished_clues(view, turns if sudden_death else turns[:-1])
    leftovers = [_hunch(view, clue, _strengths(view, clue), count) for clue, count in unfinished]
    leftovers.sort(key=lambda hunch: -hunch.confidence)
    if sudden_death:
        hunches = leftovers or [_hunch(view, t.clue.word, _strengths(view, t.clue.word), 1) for t in turns]
        return max(hunches, key=lambda hunch: hunch.confidence, default=Hunch(open_cards(view)[0], None, 0))
    clue, strengths = turns[-1].clue, _strengths(view, turns[-1].clue.word)
    allowance = _BOLDNESS * min(bold + pressure(view), MOST_PRESSURE)
    if clue.number == 0:
        leftovers = [hunch for hunch in leftovers if strengths[hunch.card] < _RELATED]
    elif owed(turns[-1]) > 0:
        for leftover in leftovers:
            strengths[leftover.card] += _LEFTOVER_BONUS * leftover.confidence
        hunch = _hunch(view, clue.word, strengths, owed(turns[-1]))
        if not view.may_pass or hunch.confidence >= _ENOUGH - allowance:
            return hunch
    if leftovers and (not view.may_pass or leftovers[0].confidence >= _ENOUGH_LATER - allowance):
        return leftovers[0]
    if view.may_pass:
        return None
    return Hunch(min(open_cards(view), key=strengths.__getitem__), None, 0)  # a zero still owes one guess


def _strengths(view: View, clue: str) -> Floats:
    strengths: Floats = associations.load().strengths([clue], [names_of(card) for card in view.cards])[0]
    return strengths


def _hunch(view: View, clue: str, strengths: Floats, count: int) -> Hunch:
    """The strongest open card, and our confidence that it is one of the `count` that were meant."""
    ranked = sorted(open_cards(view), key=lambda card: -strengths[card])
    rivals = np.exp(strengths[ranked[count:]]).sum() + np.exp(_CHANCE_LINK)
    return Hunch(ranked[0], clue, float(1 / (1 + rivals / np.exp(strengths[ranked[0]]))))

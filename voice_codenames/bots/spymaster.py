"""The computer as a spymaster: it tries every word of its vocabulary on an imagined guesser."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

import numpy as np

from voice_codenames.bots import associations
from voice_codenames.bots.associations import Names
from voice_codenames.bots.networks.weights import Floats
from voice_codenames.bots.propriety import is_proper
from voice_codenames.errors import UserError
from voice_codenames.words.referee import HouseRules

MOST_TARGETS = 3  # a fourth card was nearly always a stretch
_USUAL_RULES = HouseRules()

# The imagined guesser. These were set by playing, with other seeds than the benchmark reports.
_TEMPERATURE = 0.7  # below 1, since a guesser takes the best card rather than drawing lots
_DOUBT = 1.0  # odds that every wrong card has, however unrelated it seems
_PLAIN = 4.0  # the strength below which a person may not see the link at all

# What else counts, in agents.
_HASTE = 0.85  # for each target: the other team is racing too
_DARING_HASTE = 0.4  # and for each unit of daring
_FAINTNESS_COST = 0.6  # for each unit of strength that a target lacks
_CLARITY_GAIN = 0.05  # for each unit that the weakest target has
_CLEAR = 8.0
_ASSASSIN_COST = 0.35  # for each unit that the assassin has: a guesser may see what we do not
_UNRELATED = -1.0
_ASSASSIN_MARGIN = 3.0  # a target loses an agent for each unit by which it fails to lead by this


class Standing(Enum):
    """What a card is to us. The value is what its being guessed is worth, in agents."""

    OWN = 1.0
    BYSTANDER = -0.3
    OPPOSING = -1.0
    ASSASSIN = -15.0


@dataclass(frozen=True)
class Hint:
    word: str
    targets: tuple[str, ...]  # the strongest first

    @property
    def number(self) -> int:
        return len(self.targets)


@dataclass(frozen=True)
class Known:
    """A card as its spymaster knows it."""

    name: str
    names: Names
    standing: Standing


def give_clue(
    own: Sequence[str],
    opposing: Sequence[str],
    bystanders: Sequence[str],
    assassins: Sequence[str],
    *,
    house: HouseRules = _USUAL_RULES,
) -> Hint:
    """A cautious opening clue for a board of words."""
    groups = zip((own, bystanders, opposing, assassins), Standing, strict=True)
    cards = [Known(word, (word,), standing) for words, standing in groups for word in words]
    visible = [card.name for card in cards]
    return choose_clue(cards, lambda word: is_proper(word, visible, house), daring=0)


def choose_clue(cards: Sequence[Known], permits: Callable[[str], bool], *, daring: float) -> Hint:
    """`daring` is 0 for a cautious clue, and more reaches for fainter links."""
    if not any(card.standing is Standing.OWN for card in cards):
        raise UserError("That side has no agents left to give a clue for.")
    return next(hint for hint in _hints(cards, daring) if permits(hint.word))


def _hints(cards: Sequence[Known], daring: float) -> Iterator[Hint]:
    """Every clue with its best number, the best first."""
    known = associations.load()
    ours, others = _with(cards, Standing.OWN), [card for card in cards if card.standing is not Standing.OWN]
    tempting, clear = known.vocabulary_strengths([card.names for card in (*ours, *others)])
    targets = np.argsort(-clear[:, : len(ours)])[:, :MOST_TARGETS]
    values = _values(np.take_along_axis(clear, targets, axis=1), tempting[:, len(ours) :], others, daring)
    for row in np.argsort(-values.max(axis=1), kind="stable"):
        number = values[row].argmax() + 1
        yield Hint(known.vocabulary[row], tuple(ours[target].name for target in targets[row, :number]))


def _values(targets: Floats, lures: Floats, others: Sequence[Known], daring: float) -> Floats:
    """What each clue is worth with each number: an array of (clue, number - 1)."""
    gains = _expected_gains(targets, lures, np.array([card.standing.value for card in others], np.float32))
    gains += _HASTE + _DARING_HASTE * daring - _FAINTNESS_COST * np.maximum(_PLAIN - targets, 0)
    assassins = lures[:, [card.standing is Standing.ASSASSIN for card in others]]
    danger = assassins.max(axis=1, keepdims=True, initial=_UNRELATED)
    gains -= np.maximum(danger + _ASSASSIN_MARGIN - targets, 0)
    values: Floats = (
        gains.cumsum(axis=1) + _CLARITY_GAIN * np.minimum(targets, _CLEAR) - _ASSASSIN_COST * danger
    )
    return values


def _expected_gains(targets: Floats, lures: Floats, worth: Floats) -> Floats:
    """The agents that each guess in turn should gain, if the guesser stops at its first miss."""
    ours = np.exp(targets / _TEMPERATURE)[:, ::-1].cumsum(axis=1)[:, ::-1]  # of the targets still to find
    theirs = np.exp(lures / _TEMPERATURE) + _DOUBT
    total = ours + theirs.sum(axis=1, keepdims=True)
    right = ours / total
    reached = right.cumprod(axis=1) / right
    gains: Floats = reached * (right + (theirs @ worth)[:, None] / total)
    return gains


def most_in_the_way(cards: Sequence[Known]) -> str:
    """The opposing agent that lies closest to our own, and so spoils the most clues."""
    own, opposing = (_with(cards, standing) for standing in (Standing.OWN, Standing.OPPOSING))
    return opposing[int(_closeness(opposing, own).argmax())].name


def hardest_to_clue(cards: Sequence[Known]) -> str:
    """Our agent that goes least with the rest of ours, and most with the cards to be avoided."""
    own = _with(cards, Standing.OWN)
    ease = [_closeness([card], [other for other in own if other is not card])[0] for card in own]
    danger = _closeness(own, [card for card in cards if card.standing is not Standing.OWN])
    return own[int((danger - ease).argmax())].name


def _with(cards: Sequence[Known], standing: Standing) -> list[Known]:
    return [card for card in cards if card.standing is standing]


def _closeness(cards: Sequence[Known], others: Sequence[Known]) -> Floats:
    """For each card, the strength of the best clue that it shares with one of the others."""
    if not others:
        return np.zeros(len(cards), np.float32)
    strengths, _ = associations.load().vocabulary_strengths([card.names for card in (*cards, *others)])
    ours, theirs = np.split(strengths, [len(cards)], axis=1)
    shared: Floats = np.minimum(ours, theirs.max(axis=1, keepdims=True)).max(axis=0)
    return shared

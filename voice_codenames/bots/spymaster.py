"""The computer as a spymaster: it tries the associates of its agents on an imagined guesser."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from voice_codenames import language
from voice_codenames.bots import associations, entries
from voice_codenames.bots.associations import Names
from voice_codenames.bots.models import Floats
from voice_codenames.bots.propriety import is_proper
from voice_codenames.errors import UserError
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee import HouseRules

_USUAL_RULES = HouseRules()

# The imagined guesser, in units of strength. These are judgements, checked on clues read without the key.
_TEMPERATURE = 0.55
_OVERLOOKED = -0.5  # any card may have a link this strong that we do not know of
_PLAINEST = 9.0  # beyond this a link is simply obvious
_UNLISTED_DOUBT = 0.3  # taken off a target that the table does not list under the clue
_SECOND_HAND = 3.0  # taken off a link that runs through one of our cards
_FAINTEST = (2.8, 2.8, 2.8, 4.5)  # for each target in turn: a weaker link is a stretch, even with no rival
_LEAD = 0.3  # a target must lead every card that is not ours by this share of that card's strength
_ASSASSIN_LEAD = 1.7  # and the assassin by this much more
_DARING_REACH = 0.5  # taken off the faintest link, for each unit of daring
_LEFTOVER_LURE = 1.0  # for a card that a clue which the team did not finish may still draw it to

# What a clue is worth, in agents.
_MISS_COST = 0.1  # of a clue that is not wholly found: the team stops trusting the number
_DARING_GAIN = 1.5  # for each target and each unit of daring
_MISSED_WORTH = 0.6  # of an agent that the team has a clue for already, and an extra guess to spend on
_RARITY_COST = 0.2  # for each step of Zipf frequency below an everyday word's
_EVERYDAY_ZIPF = 3.5
_CLARITY_GAIN = 0.02  # for each unit of strength in the weakest target


class Standing(Enum):
    """What a card is to us. The value is what its being guessed is worth, in agents."""

    OWN = 1.0
    BYSTANDER = -0.3
    OPPOSING = -1.0
    ASSASSIN = -10.0


@dataclass(frozen=True)
class Hint:
    word: str
    targets: tuple[str, ...]  # the strongest first

    @property
    def number(self) -> int:
        return len(self.targets)


@dataclass(frozen=True)
class KeyedCard:
    """A card as its spymaster knows it."""

    name: str
    names: Names
    standing: Standing
    leftover: bool = False  # a clue that the team did not finish points at it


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
    cards = [KeyedCard(word, (word,), standing) for words, standing in groups for word in words]
    visible = [card.name for card in cards]
    return choose_clue(cards, lambda word: is_proper(word, visible, house), daring=0)


def choose_clue(cards: Sequence[KeyedCard], permits: Callable[[str], bool], *, daring: float) -> Hint:
    """`daring` is 0 for a cautious clue, and more reaches for fainter links."""
    ours = _with(cards, Standing.OWN)
    if not ours:
        raise UserError(language.text("computer.notices.no_agents"))
    others = [card for card in cards if card.standing is not Standing.OWN]
    last_resorts = (Hint(word, (ours[0].name,)) for word in entries.load())
    return next(hint for hint in chain(_hints(ours, others, daring), last_resorts) if permits(hint.word))


def _hints(ours: Sequence[KeyedCard], others: Sequence[KeyedCard], daring: float) -> Iterator[Hint]:
    """Every associate of our agents with its best number, the best first."""
    words, linked = _associates(ours)
    strengths = associations.load().strengths(words, [card.names for card in (*ours, *others)])
    strengths = np.minimum(strengths, _PLAINEST)
    # A likeness that the table does not list may be a fluke. It counts in full only as a lure.
    plain = strengths[:, : len(ours)] - _UNLISTED_DOUBT * ~linked
    lures = np.maximum(strengths[:, len(ours) :], _lures_by_likeness(plain, ours, others))
    lures += _LEFTOVER_LURE * np.array([card.leftover for card in others])
    targets = np.argsort(-plain, kind="stable")[:, : len(_FAINTEST)]
    worths = np.array([_MISSED_WORTH if card.leftover else 1.0 for card in ours])[targets]
    values = _values(np.take_along_axis(plain, targets, axis=1), worths, lures, others, daring)
    values -= _RARITY_COST * np.array([[max(_EVERYDAY_ZIPF - zipf(word), 0)] for word in words])
    for row in np.argsort(-values.max(axis=1), kind="stable"):
        number = values[row].argmax() + 1
        yield Hint(words[row], tuple(ours[target].name for target in targets[row, :number]))


def _lures_by_likeness(plain: Floats, ours: Sequence[KeyedCard], others: Sequence[KeyedCard]) -> Floats:
    """A clue for APPLE may point at PEAR, whatever the table says: an array of (clue, other card)."""
    names = [card.names[0] for card in ours]
    likeness = associations.load().strengths(names, [card.names for card in (*ours, *others)])[:, len(ours) :]
    lures: Floats = np.minimum(plain[:, :, None], likeness).max(axis=1) - _SECOND_HAND
    return lures


def _associates(cards: Sequence[KeyedCard]) -> tuple[list[str], NDArray[np.bool_]]:
    """The words worth trying as clues, and an array of (word, card) that says which each is linked to."""
    known = associations.load()
    by_card = [{word for name in card.names for word in known.associates(name)} for card in cards]
    words = sorted(set().union(*by_card))
    return words, np.array([[word in linked for linked in by_card] for word in words])


def _values(
    targets: Floats, worths: Floats, lures: Floats, others: Sequence[KeyedCard], daring: float
) -> Floats:
    """An array of (clue, number - 1): its worth, if the guesser stops at the first miss."""
    pulls = np.exp(lures / _TEMPERATURE) + np.exp(_OVERLOOKED / _TEMPERATURE)
    pull = pulls.sum(axis=1, keepdims=True)
    cost = pulls @ np.array([card.standing.value for card in others], np.float32)
    assassins = np.array([card.standing is Standing.ASSASSIN for card in others])
    leads = np.where(assassins, _LEAD * lures + _ASSASSIN_LEAD, _LEAD * lures / (1 + daring))
    needed = (lures + leads).max(axis=1, initial=0)
    values = np.empty_like(targets)
    for last in range(targets.shape[1]):
        # At each guess, the targets that are still to find pull against all the cards that are not ours.
        ours = np.exp(targets[:, last::-1] / _TEMPERATURE).cumsum(axis=1)[:, ::-1]
        found = (ours / (ours + pull)).cumprod(axis=1)
        gain = (found * (worths[:, : last + 1] + _DARING_GAIN * daring)).sum(axis=1)
        loss = (1 - found[:, -1]) * (_MISS_COST - cost / np.maximum(pull[:, 0], 1))
        # An indefensible number is never given, unless even a single card cannot be defended.
        least = np.maximum(needed, _FAINTEST[last] - _DARING_REACH * daring)
        shortfall = np.maximum(least - targets[:, last], 0)
        values[:, last] = gain - loss + _CLARITY_GAIN * targets[:, last] - shortfall
        if last:
            values[shortfall > 0, last] = -np.inf
    return values


def most_in_the_way(cards: Sequence[KeyedCard]) -> str:
    """The opposing agent that lies closest to our own, and so spoils the most clues."""
    own, opposing = (_with(cards, standing) for standing in (Standing.OWN, Standing.OPPOSING))
    return opposing[int(_closeness(opposing, own).argmax())].name


def hardest_to_clue(cards: Sequence[KeyedCard]) -> str:
    """Our agent that goes least with the rest of ours, and most with the cards to be avoided."""
    own = _with(cards, Standing.OWN)
    ease = [_closeness([card], [other for other in own if other is not card])[0] for card in own]
    danger = _closeness(own, [card for card in cards if card.standing is not Standing.OWN])
    return own[int((danger - ease).argmax())].name


def _with(cards: Sequence[KeyedCard], standing: Standing) -> list[KeyedCard]:
    return [card for card in cards if card.standing is standing]


def _closeness(cards: Sequence[KeyedCard], others: Sequence[KeyedCard]) -> Floats:
    """For each card, the strength of the best clue that it shares with one of the others."""
    if not others:
        return np.zeros(len(cards), np.float32)
    strengths = associations.load().strengths(
        _associates(cards)[0], [card.names for card in (*cards, *others)]
    )
    ours, theirs = np.split(strengths, [len(cards)], axis=1)
    shared: Floats = np.minimum(ours, theirs.max(axis=1, keepdims=True)).max(axis=0)
    return shared

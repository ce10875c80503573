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

MOST_TARGETS = 4
_USUAL_RULES = HouseRules()
_TEMPERATURE = 1.0
_FAINT = 4.0
_PLAIN = 4.5  # the strength below which a person would not see the link
_FAINTNESS_COST = 0.3
_GREED = 0.0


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
    """`daring` is 0 for a cautious clue; each unit halves the fear of a miss."""
    if not any(card.standing is Standing.OWN for card in cards):
        raise UserError("That side has no agents left to give a clue for.")
    return next(hint for hint in _hints(cards, daring) if permits(hint.word))


def _hints(cards: Sequence[Known], daring: float) -> Iterator[Hint]:
    """Every clue with its best number, the best first."""
    known = associations.load()
    strengths = known.vocabulary_strengths([card.names for card in cards])
    own = np.array([card.standing is Standing.OWN for card in cards])
    ours = [card.name for card in cards if card.standing is Standing.OWN]
    worth = np.array([card.standing.value for card in cards])[~own]
    values = _values(-np.sort(-strengths[:, own]), strengths[:, ~own], worth, daring)
    for row in np.argsort(-values.max(axis=1), kind="stable"):
        targets = np.argsort(-strengths[row, own])[: values[row].argmax() + 1]
        yield Hint(known.vocabulary[row], tuple(ours[target] for target in targets))


def _values(own: Floats, others: Floats, worth: Floats, daring: float) -> Floats:
    """The agents that each clue should gain with each number: an array of (clue, number - 1)."""
    targets = own[:, :MOST_TARGETS]
    pull = np.exp(targets / _TEMPERATURE)
    pull = np.cumsum(pull[:, ::-1], axis=1)[:, ::-1]
    lure = np.exp(others / _TEMPERATURE) + np.exp(_FAINT / _TEMPERATURE) / 25
    total = pull + lure.sum(axis=1, keepdims=True)
    right = pull / total
    reached = np.cumprod(right, axis=1) / right
    loss = (lure @ worth)[:, None] / total
    gain = (
        reached * (right + loss * 0.5**daring)
        + _GREED
        - _FAINTNESS_COST * np.maximum(_PLAIN - daring - targets, 0)
    )
    return np.cumsum(gain, axis=1)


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
    known = associations.load()
    strengths = known.vocabulary_strengths([card.names for card in (*cards, *others)])
    ours, theirs = np.split(strengths, [len(cards)], axis=1)
    shared: Floats = np.minimum(ours, theirs.max(axis=1, keepdims=True)).max(axis=0)
    return shared

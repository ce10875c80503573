"""From measures to a verdict. Pure, and the same for every engine.

A hypothesis's measures are weighed into one number, and a softmax over the hypotheses and "none of these"
gives its probability. That is multiplied by the probability that its lead phrase, if it has one, was said.
`benchmarks/hearing/fit.py` fits the weights.
"""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.system.paths import ASSETS

Measures = dict[str, float]
Weights = Mapping[str, Mapping[str, float]]  # by intent, then by measure

WEIGHTS = ASSETS / "hearing"
MOST_OPTIONS = 3


class Thresholds(NamedTuple):
    act: float
    offer: float


# The dearer a wrong act, the higher its threshold.
THRESHOLDS = {
    "guess": Thresholds(0.6, 0.02),
    "pass": Thresholds(0.8, 0.3),
    "clue": Thresholds(0.35, 0.005),  # for the sum over its readings: a doubtful word never stalls the game
    "yes": Thresholds(0.6, 0.6),
    "no": Thresholds(0.4, 0.4),
    "order": Thresholds(0.45, 0.2),
}
LEAD_HEARD, LEAD_SURE = 0.5, 0.8  # enough to ask, and to act
WORTH_ASKING = 0.3  # without a lead phrase that was surely heard
RIVAL = 0.1  # a card never turns while another meaning is this likely
LIKELY_NUMBER = 0.1
CERTAIN = 0.93  # this needs no second opinion, and a clue is shown without alternatives

_INTENTS = {Kind.GUESS: "guess", Kind.PASS: "pass", Kind.CLUE: "clue", Kind.NO: "no"}
_INTENTS |= dict.fromkeys((Kind.YES, Kind.CHOOSE), "yes")


@dataclass(frozen=True)
class Hypothesis:
    command: Utterance
    measures: Measures

    @property
    def intent(self) -> str:
        return _INTENTS.get(self.command.kind, "order")


@dataclass(frozen=True)
class Evidence:
    hypotheses: tuple[Hypothesis, ...] = ()
    lead: Measures | None = None
    opening: Utterance | None = None  # what the sentence means if only its lead phrase is certain


class Decision(NamedTuple):
    command: Utterance
    probability: float


def load_weights(engine: str) -> Weights:
    return dict(json.loads((WEIGHTS / f"{engine}.json").read_bytes()))


def decide(evidence: Evidence, weights: Weights) -> Decision | None:
    lead = _lead_probability(evidence, weights)
    opening = evidence.opening if lead >= LEAD_HEARD else None
    if ranked := _ranked(evidence, weights):
        thresholds = THRESHOLDS[ranked[0][0].intent]
        command, probability = _with_options(ranked, thresholds.offer)
        rivalled = command.kind is Kind.GUESS and any(chance >= RIVAL for _, chance in ranked[1:2])
        if probability >= thresholds.act and lead >= LEAD_SURE and not (command.unfinished or rivalled):
            best, alone = ranked[0]
            return Decision(
                command if command.kind is Kind.CLUE and alone < CERTAIN else best.command, probability
            )
        if command.verdict is not Verdict.HINT and probability >= max(
            thresholds.offer, 0 if opening else WORTH_ASKING
        ):
            # After a bare lead phrase, a long shot waits for the real card.
            waits = command.unfinished or bool(opening and opening.unfinished and probability < WORTH_ASKING)
            return Decision(replace(command, verdict=Verdict.ASK, unfinished=waits), probability)
    if opening and opening.verdict is not Verdict.HINT:
        return Decision(replace(opening, verdict=Verdict.ASK), 0.0)
    return None


def _with_options(ranked: list[tuple[Hypothesis, float]], least: float) -> Decision:
    """The best meaning, with the other cards or clues that are worth offering."""
    command, probability = ranked[0][0].command, ranked[0][1]
    if command.kind not in (Kind.GUESS, Kind.CLUE):
        return Decision(command, probability)
    alike = [(each.command, chance) for each, chance in ranked if each.command.kind is command.kind]
    rivals = (
        each for each, chance in alike if chance >= least and (command.unfinished or not each.unfinished)
    )
    options = tuple(dict.fromkeys((*command.options, *(each.word for each in rivals if each.word))))
    command = command.offering(options[:MOST_OPTIONS])
    if command.kind is Kind.GUESS:
        return Decision(command, probability)
    if not command.unfinished:
        return Decision(command, sum(chance for each, chance in alike if each.number == command.number))
    # In case no more comes, offer a likely number.
    numbers = (each.number for each, chance in alike if each.word == command.word and chance > LIKELY_NUMBER)
    return Decision(command.revised(number=next((x for x in numbers if x is not None), None)), probability)


def is_doubtful(evidence: Evidence, weights: Weights) -> bool:
    """Whether a second opinion could change the verdict."""
    for best, probability in _ranked(evidence, weights)[:1]:
        least = THRESHOLDS[best.intent].offer / 2
        return best.command.verdict is not Verdict.HINT and least < probability < CERTAIN
    return False


def _ranked(evidence: Evidence, weights: Weights) -> list[tuple[Hypothesis, float]]:
    """Each meaning once, with its probability, likeliest first."""
    odds = [(each, math.exp(_utility(each.measures, weights[each.intent]))) for each in evidence.hypotheses]
    total = (1 + sum(each for _, each in odds)) / _lead_probability(evidence, weights)
    meanings: dict[object, tuple[Hypothesis, float]] = {}
    for hypothesis, each in sorted(odds, key=lambda pair: -pair[1]):
        first, probability = meanings.setdefault(meaning(hypothesis.command), (hypothesis, 0.0))
        meanings[meaning(hypothesis.command)] = first, probability + each / total
    return sorted(meanings.values(), key=lambda pair: -pair[1])


def _lead_probability(evidence: Evidence, weights: Weights) -> float:
    return 1 / (1 + math.exp(-_utility(evidence.lead, weights["lead"]))) if evidence.lead else 1.0


def meaning(command: Utterance) -> tuple[object, ...]:
    return command.kind, (command.word or "").lower(), *command.summary[2:]


def _utility(measures: Measures, weights: Mapping[str, float]) -> float:
    return weights["bias"] + sum(weights.get(name, 0.0) * value for name, value in measures.items())

"""From measures to a verdict. Pure, the same for every engine, and the only place where hearing sets one.

A hypothesis's measures are weighed into one number, and a softmax over its window's hypotheses and "none of
these" gives its probability. That is multiplied by the probability that the lead phrase was said.
`benchmarks/hearing/fit.py` fits the weights, and sets the thresholds for acting.
"""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.system.paths import ASSETS

Measures = dict[str, float]
Weights = Mapping[str, Mapping[str, float]]  # by intent, then by measure

CALIBRATIONS = ASSETS / "hearing"
MOST_OPTIONS = 3

# The least probability at which each intent is asked about. An answer never is.
OFFER = {"guess": 0.02, "pass": 0.3, "clue": 0.005, "order": 0.2, "yes": 1.0, "no": 1.0, "stop": 1.0}
WORTH_ASKING = 0.2  # without a lead phrase that was probably said
LIKELY_NUMBER = 0.1
PROBABLY = 0.5
CERTAIN = 0.93  # such a clue is shown without alternatives
# However clear the sound, a hypothesis with one of these measures only asks.
DOUBTS = (
    *("contradicted", "twin", "led_in", "cuts_in", "names_another", "remark", "filler"),
    *("unconfirmed", "echoed", "reworded", "off_board", "clipped", "unread", "earlier"),
)


@dataclass(frozen=True)
class Calibration:
    weights: Weights
    act: Mapping[str, float]  # the least certainty at which each intent acts
    exact: Sequence[str] = ()  # the intents that act only if every window has them word for word

    @classmethod
    def load(cls, engine: str, *, backed: bool = False) -> "Calibration":
        """An engine that is `backed` by a second opinion has other weights than it has alone."""
        return cls(**json.loads(calibration_file(engine, backed=backed).read_bytes()))


@dataclass(frozen=True)
class Hypothesis:
    intent: str
    utterance: Utterance  # with the verdict that it would get if it were typed
    measures: Measures


@dataclass(frozen=True)
class Evidence:
    """What one window may mean."""

    hypotheses: tuple[Hypothesis, ...] = ()
    lead: Measures | None = None
    opening: Utterance | None = None  # what the sentence means if only its lead phrase is certain


class Meaning(NamedTuple):
    hypothesis: Hypothesis
    probability: float
    window: int


class Decision(NamedTuple):
    utterance: Utterance
    window: int  # whose evidence it rests on


def calibration_file(engine: str, *, backed: bool) -> Path:
    return CALIBRATIONS / f"{engine}{'-backed' * backed}.json"


def decide(
    windows: Sequence[Evidence], calibration: Calibration, before: Utterance | None = None
) -> Decision | None:
    """`before` is the verdict on the sentence before, if that was only a moment ago."""
    meanings = rank(windows, calibration.weights)
    has_lead = _lead_probability(windows, calibration.weights) >= PROBABLY
    openings = [
        Decision(replace(each.opening, verdict=Verdict.ASK), window)
        for window, each in enumerate(windows)
        if each.opening and has_lead
    ]
    opening = next(iter(openings), None)
    if not meanings:
        return opening
    decision = (
        _act(meanings, calibration)
        or _unclear_yes(meanings, calibration, before)
        or _ask_or_hint(meanings, openings)
    )
    return _left_open(decision, windows[decision.window]) if decision else opening


def _left_open(decision: Decision, evidence: Evidence) -> Decision:
    """A guess that reads as half a sentence waits: after "sure, final answer" may come "ship"."""
    if decision.utterance.kind is Kind.GUESS and evidence.opening and evidence.opening.unfinished:
        return Decision(replace(decision.utterance, unfinished=True), decision.window)
    return decision


def _act(meanings: Sequence[Meaning], calibration: Calibration) -> Decision | None:
    for each in meanings:
        if certainty(each, meanings, calibration) >= calibration.act[each.hypothesis.intent]:
            doubtful = each.hypothesis.intent == "clue" and each.probability < CERTAIN
            utterance = _with_options(each, meanings) if doubtful else each.hypothesis.utterance
            return Decision(utterance, each.window)
    return None


def _unclear_yes(
    meanings: Sequence[Meaning], calibration: Calibration, before: Utterance | None
) -> Decision | None:
    """An answer is never asked about. The first is only a hint, and a second that agrees acts."""
    best, utterance = meanings[0], meanings[0].hypothesis.utterance
    if utterance.kind is not Kind.YES or certainty(best, meanings, calibration) < PROBABLY:
        return None
    again = before and (before.kind, before.verdict) == (Kind.YES, Verdict.HINT)
    return Decision(replace(utterance, verdict=Verdict.ACT if again else Verdict.HINT), best.window)


def _ask_or_hint(meanings: Sequence[Meaning], openings: Sequence[Decision]) -> Decision | None:
    best, offered = meanings[0], _with_options(meanings[0], meanings)
    if offered.verdict is not Verdict.ACT and best.probability >= PROBABLY:
        return Decision(offered, best.window)
    least = max(OFFER[best.hypothesis.intent], 0 if openings else WORTH_ASKING)
    if offered.verdict is Verdict.HINT or _with_any_number(best, meanings) < least:
        return None
    # After half a sentence, a long shot waits for the rest.
    waits = best.probability < PROBABLY and any(each.utterance.unfinished for each in openings)
    asked = replace(offered, verdict=Verdict.ASK, unfinished=offered.unfinished or waits)
    return Decision(asked, best.window)


def _with_any_number(one: Meaning, meanings: Sequence[Meaning]) -> float:
    """Its probability. A clue whose word is plain is worth a question even if no one number is likely."""
    if one.hypothesis.intent != "clue":
        return one.probability
    clues = (x for x in meanings if (x.window, x.hypothesis.intent) == (one.window, "clue"))
    return sum(x.probability for x in clues if x.hypothesis.utterance.word == one.hypothesis.utterance.word)


def rank(windows: Sequence[Evidence], weights: Weights) -> list[Meaning]:
    """The meanings of every window, likeliest first."""
    lead = _lead_probability(windows, weights)
    found = (each for at, evidence in enumerate(windows) for each in _meanings(evidence, at, lead, weights))
    return sorted(found, key=lambda each: -each.probability)


def certainty(one: Meaning, meanings: Sequence[Meaning], calibration: Calibration) -> float:
    """How safe it is to act on one of the meanings, from 1 down."""
    utterance, measures = one.hypothesis.utterance, one.hypothesis.measures
    if utterance.verdict is not Verdict.ACT or utterance.unfinished or any(map(measures.get, DOUBTS)):
        return 0.0
    hearings = (x.hypothesis for x in meanings if meaning(x.hypothesis.utterance) == meaning(utterance))
    if one.hypothesis.intent in calibration.exact and any(x.measures.get("inexact") for x in hearings):
        return 0.0
    if one.hypothesis.intent == "clue":  # it is shown with its rivals, so it need only be the likeliest
        return one.probability if utterance.word == _likeliest_clue(meanings) else 0.0
    if one.hypothesis.intent in ("no", "stop"):  # a refusal changes nothing
        return one.probability
    # Another window objects only with its first choice.
    firsts = {x.window: x for x in reversed(meanings)}
    heard = (x for x in meanings if x.window == one.window or x is firsts[x.window])
    fresh = (x for x in heard if not x.hypothesis.measures.get("earlier"))
    rivals = (x.probability for x in fresh if _is_rival(x.hypothesis, one.hypothesis))
    return one.probability - max(rivals, default=0.0)


def meaning(utterance: Utterance) -> tuple[object, ...]:
    return utterance.kind, (utterance.word or "").lower(), *utterance.summary[2:]


def _likeliest_clue(meanings: Sequence[Meaning]) -> str | None:
    whole = (x.hypothesis for x in meanings if not x.hypothesis.utterance.unfinished)
    return next(x.utterance.word for x in whole if x.intent == "clue" and not x.measures.get("earlier"))


def _is_rival(other: Hypothesis, one: Hypothesis) -> bool:
    """A reading that only misses a field, as "blue spine" for "blue spymaster", is no rival."""
    fields = zip(meaning(other.utterance), meaning(one.utterance), strict=True)
    return any(theirs not in (None, ours) for theirs, ours in fields)


def _meanings(evidence: Evidence, window: int, lead: float, weights: Weights) -> Iterator[Meaning]:
    heard = (each for each in evidence.hypotheses if not each.measures.get("overheard"))
    odds = [(each, math.exp(_utility(each.measures, weights[each.intent]))) for each in heard]
    scale = (lead if evidence.lead else 1.0) / (1 + sum(each for _, each in odds))
    return (Meaning(each, scale * its_odds, window) for each, its_odds in odds)


def _with_options(one: Meaning, meanings: Sequence[Meaning]) -> Utterance:
    """With the other cards or clues that are worth offering."""
    utterance, intent = one.hypothesis.utterance, one.hypothesis.intent
    if utterance.kind not in (Kind.GUESS, Kind.CLUE) or utterance.verdict is Verdict.HINT:
        return utterance
    others = [
        x.hypothesis.utterance
        for x in meanings
        if x.hypothesis.intent == intent and x.probability >= OFFER[intent]
    ]
    words = (each.word for each in others if each.word and (utterance.unfinished or not each.unfinished))
    if utterance.kind is Kind.CLUE and utterance.number is None and utterance.verdict is Verdict.ASK:
        # In case no more comes, offer a likely number.
        likely = (x.hypothesis.utterance for x in meanings if x.probability > LIKELY_NUMBER)
        numbers = (x.number for x in likely if x.word == utterance.word and x.number is not None)
        utterance = utterance.revised(number=next(numbers, None))
    return utterance.offering(list(dict.fromkeys((*utterance.options, *words)))[:MOST_OPTIONS])


def _lead_probability(windows: Sequence[Evidence], weights: Weights) -> float:
    """The mean of the windows that have one. Their best would grow with every look at "fine answer"."""
    chances = [1 / (1 + math.exp(-_utility(x.lead, weights["lead"]))) for x in windows if x.lead]
    return fmean(chances or [0.0])


def _utility(measures: Measures, weights: Mapping[str, float]) -> float:
    return weights["bias"] + sum(weights.get(name, 0.0) * value for name, value in measures.items())

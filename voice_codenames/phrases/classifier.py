"""Which order a sentence gives: a logistic regression on its embedding, its words and the situation.

Where the sentence model does not know the language, the runs of letters in each word take its place.
"""

from collections.abc import Container
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_codenames import embeddings, language
from voice_codenames.phrases import fields
from voice_codenames.phrases.context import Awaiting, Context, Situation
from voice_codenames.phrases.numbers import clue_numbers
from voice_codenames.phrases.spelling import spelled_run
from voice_codenames.phrases.text import Words, join

STEM_LETTERS = 6
RUN_LETTERS = (3, 4, 5)
RUN = "~"  # begins the name of a run's feature
_SLOTS = (
    "card",
    "number",
    "mission",
    "pack",
    "player",
    "side",
)  # a later one wins a word from an earlier one
_MARKS = ("mode", "setting", "job")  # these are noted, and stay as words


@dataclass(frozen=True)
class Model:
    """Fitted by scripts/fit-orders."""

    labels: list[str]
    rows: dict[str, int]  # each feature's row in `by_feature`
    by_feature: NDArray[np.float32]
    by_embedding: NDArray[np.float32]
    act: list[float]  # for each `Cost`, the probability from which an order is obeyed
    ask: list[float]  # and from which it is offered
    doubt: float  # none is obeyed if the words are this likely to be no order at all
    near: float  # the probability from which an order is shown as close


class Match(NamedTuple):
    kind: str
    label: str  # the likeliest heading of the kind, such as "timer.stop"
    probability: float  # of the whole kind


def weights_file() -> Path:
    return language.current().folder / "phrases" / "orders.npz"


@language.cached()
def model() -> Model:
    with np.load(weights_file()) as saved:
        return Model(
            saved["labels"].tolist(),
            {feature: row for row, feature in enumerate(saved["features"].tolist())},
            saved["by_feature"],
            saved["by_embedding"].astype(np.float32),
            saved["act"].tolist(),
            saved["ask"].tolist(),
            float(saved["doubt"]),
            float(saved["near"]),
        )


def classify(words: Words, context: Context) -> list[Match]:
    """Every kind, the likeliest first; nothing until the sentence model has been fetched."""
    if embeddings.knows_language() and not embeddings.installed():
        return []
    fitted = model()
    rows = sorted(fitted.rows[each] for each in features(words, context, fitted.rows) if each in fitted.rows)
    scores = vector(words) @ fitted.by_embedding
    return ranked(fitted.labels, scores + fitted.by_feature[rows].sum(axis=0, dtype=np.float32))


def vector(words: Words) -> NDArray[np.float32]:
    return embeddings.embed([join(words)])[0] if embeddings.knows_language() else np.zeros(0, np.float32)


def runs(words: Words) -> set[str]:
    """They carry what is learnt of one word to its other forms, and to the compounds that hold it."""
    padded = () if embeddings.knows_language() else (f"_{word.bare}_" for word in words)
    return {
        RUN + word[at : at + size]
        for word in padded
        for size in RUN_LETTERS
        for at in range(len(word) - size + 1)
    }


def ranked(labels: list[str], scores: NDArray[np.float32]) -> list[Match]:
    weights = np.exp(scores - scores.max())
    weights /= weights.sum()
    kinds: dict[str, Match] = {}
    for index in np.argsort(-weights):
        kind = labels[index].partition(".")[0]
        match = kinds.get(kind, Match(kind, labels[index], 0.0))
        kinds[kind] = match._replace(probability=match.probability + float(weights[index]))
    return sorted(kinds.values(), key=lambda match: -match.probability)


def features(words: Words, context: Context, known: Container[str]) -> set[str]:
    """Stems and pairs of stems, both as said and with a slot's name in place of what may fill it."""
    stems = [stem if (stem := word.bare[:STEM_LETTERS]) in known else "<other>" for word in words]
    slots = list(stems)
    for name in _SLOTS:
        fillers = clue_numbers() if name == "number" else fields.slot(name, context)
        for found in fillers.find_all(words):
            slots[found.start : found.end] = [f"<{name}>"] * (found.end - found.start)
    pairs = {" ".join(pair) for each in (stems, slots) for pair in pairwise(["<start>", *each, "<end>"])}
    marks = {f"<{name}>" for name in _MARKS if fields.slot(name, context).find(words)}
    if spelled_run(words):
        marks.add("<letters>")
    marks |= {f"<{count} others>" for count in (2, 3, 4) if slots.count("<other>") >= count}
    return {*stems, *slots, *pairs, *marks, *runs(words), f"<in {scene(context)}>"}


def scene(context: Context) -> str:
    paused = context.situation is Situation.PLAYING and context.awaiting is Awaiting.NOTHING
    return "paused" if paused else context.situation.value

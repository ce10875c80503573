"""A small seeded slice of the corpus, in voices that no weight is fitted to."""

from collections import Counter
from functools import cache

import pytest

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import outcomes
from benchmarks.hearing.sound import Studio
from benchmarks.hearing.talkers import FLITE
from voice_codenames.hearing.files import hear
from voice_codenames.phrases.utterance import Verdict

CASES = 12


@cache
def tally(engine, name):
    found = Counter()
    for number in range(CASES):
        case, samples = corpus.make(Studio(FLITE), name, 0, number)
        commands = [each.command for each in hear(engine, [samples], case.context)]
        found.update(outcomes([each for each in commands if each.verdict is not Verdict.HINT], case.wanted))
    return found


def short(*values, reason):
    return pytest.param(*values, marks=pytest.mark.xfail(reason=reason))


# Clues are left out: a misheard one is shown, and can be corrected.
@pytest.mark.parametrize("name", ["guess-18", "answer-18", "guess-off-board", "banter", "free"])
def test_nothing_wrong_is_done(engine, name):
    assert tally(engine, name)["wrong"] == 0


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("clue-quiet", 9),
        ("answer-18", 10),
        short("guess-18", 10, reason="9: a card that is said first is often misheard, and asked about"),
        short("clue-18", 9, reason="8: short words in flite's voices"),
        short("free", 9, reason="5: orders in flite's voices"),
    ],
)
def test_most_are_right_at_once(engine, name, least):
    assert tally(engine, name)["acted"] >= least


# Each leaves room for one case that another processor's arithmetic may tip.
@pytest.mark.parametrize(("name", "least"), [("guess-18", 10), ("clue-18", 7), ("free", 5)])
def test_what_falls_short_gets_no_worse(engine, name, least):
    assert tally(engine, name)["first"] >= least

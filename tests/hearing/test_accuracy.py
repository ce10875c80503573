"""A small seeded slice of the corpus, on a seed that no weight is fitted to."""

from collections import Counter
from functools import cache

import pytest

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import outcomes
from benchmarks.hearing.sound import Studio
from voice_codenames.hearing.files import hear
from voice_codenames.phrases.utterance import Verdict

CASES = 12


@cache
def tally(engine, name):
    found = Counter()
    for number in range(CASES):
        case, samples = corpus.make(Studio(), name, 0, number)
        commands = [each.command for each in hear(engine, [samples], case.context)]
        found.update(outcomes([each for each in commands if each.verdict is not Verdict.HINT], case.wanted))
    return found


# Clues are left out: a misheard one is shown, and can be corrected.
@pytest.mark.parametrize("name", ["guess-18", "own-words", "answer", "off-board", "banter"])
def test_nothing_wrong_is_done(engine, name):
    assert tally(engine, name)["wrong"] == 0


@pytest.mark.parametrize(
    ("name", "least"), [("guess-18", 10), ("clue-quiet", 9), ("clue-18", 9), ("own-words", 9), ("answer", 10)]
)
def test_most_are_right_at_once(engine, name, least):
    assert tally(engine, name)["acted"] >= least

"""A small seeded slice of the corpus, on a seed that no weight is fitted to."""

import pytest

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import outcomes
from benchmarks.hearing.sound import Studio
from voice_codenames.hearing.files import hear
from voice_codenames.phrases.commands import Verdict

CASES = 12


# Each bound leaves room for one case that another processor's arithmetic may tip.
@pytest.mark.parametrize(
    ("name", "least_right", "most_wrong"),
    [("guess-18", 9, 0), ("clue-quiet", 9, 3), ("own-words", 8, 1), ("answer", 10, 0), ("banter", 0, 0)],
)
def test_accuracy_does_not_fall(engine, name, least_right, most_wrong):
    found = []
    for number in range(CASES):
        case, samples = corpus.make(Studio(), name, 0, number)
        commands = [each.command for each in hear(engine, [samples], case.context)]
        found += outcomes([each for each in commands if each.verdict is not Verdict.HINT], case.wanted)
    assert found.count("first") >= least_right
    assert found.count("wrong") <= most_wrong

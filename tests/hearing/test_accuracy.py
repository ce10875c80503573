"""A small seeded slice of the corpus, on a seed that no weight is fitted to."""

import pytest

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import outcomes
from benchmarks.hearing.sound import Studio
from voice_codenames.hearing.files import hear
from voice_codenames.phrases.commands import Verdict

CASES = 12


@pytest.mark.parametrize(
    ("name", "least"),
    [("guess-18", 10), ("clue-18", 9), ("own-words", 9), ("answer", 10), ("off-board", 0), ("banter", 0)],
)
def test_accuracy_does_not_fall(engine, name, least):
    found = []
    for number in range(CASES):
        case, samples = corpus.make(Studio(), name, 0, number)
        commands = [each.command for each in hear(engine, [samples], case.context)]
        found += outcomes([each for each in commands if each.verdict is not Verdict.HINT], case.wanted)
    assert found.count("acted") >= least
    assert name == "clue-18" or "wrong" not in found  # a misheard clue is shown, and can be corrected

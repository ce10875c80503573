"""The script that rebuilds the weights."""

import numpy as np

from benchmarks.hearing.corpus import Case
from benchmarks.hearing.fit import fit
from benchmarks.hearing.trials import Read, Row, Trial, contests
from voice_codenames.hearing.decision import Evidence, Hypothesis
from voice_codenames.hearing.reader import Look
from voice_codenames.hearing.reading import Reading
from voice_codenames.phrases.commands import GuessCard
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.utterance import Utterance


def labels(text, heard):
    """Whether the card that was heard is marked right, when whale is wanted."""
    context = Context(Awaiting.GUESS, ("whale", "ship"))
    evidence = Evidence((Hypothesis("guess", Utterance(GuessCard(heard)), {"sure": 1.0}),))
    read = Read(4.0, [Look(30, (), Reading(()), evidence, 30, 90)])
    trial = Trial("flite:awb", Case(np.zeros(0), context, text, Utterance(GuessCard("whale"))), 1, 4, [read])
    return [row.right for rows in contests(trial, backed=True) for row in rows]


def test_a_card_that_was_taken_back_is_not_learnt_as_a_mishearing():
    assert labels("Final answer, ship, no, sorry, whale.", "ship") == []
    assert labels("Final answer, whale.", "ship") == [False]
    assert labels("Final answer, whale.", "whale") == [True]


def test_words_never_gain_by_being_further_from_the_sound():
    sets = [[Row("guess", {"distance": away, "length": away}, bool(away))] for away in (0, 2) * 200]
    weights = fit(sets)["guess"]
    assert "distance" not in weights
    assert weights["length"] > 0

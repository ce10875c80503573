import math

import pytest

from voice_codenames.hearing.decision import THRESHOLDS, Evidence, Hypothesis, decide, load_weights
from voice_codenames.phrases.commands import Command, GiveClue, GuessCard
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict

WEIGHTS = {intent: {"bias": 0.0, "log_odds": 1.0} for intent in (*THRESHOLDS, "lead")}
BARE_LEAD = Utterance(GuessCard(), unfinished=True, verdict=Verdict.ASK)


def hypothesis(command, odds):
    return Hypothesis(command, {"log_odds": math.log(odds)})


def decided(kind, odds, opening=None, given=(), **fields):
    found = [hypothesis(Utterance(kind(word, *given), **fields), each) for word, each in odds.items()]
    decision = decide(Evidence(tuple(found), opening and {"log_odds": 9.0}, opening), WEIGHTS)
    return decision and (decision.command.verdict, decision.command.options, decision.command.unfinished)


def test_a_card_acts_only_when_it_is_clear_of_the_others_and_of_none():
    assert decided(GuessCard, {"whale": 99, "well": 1}) == (Verdict.ACT, ("whale",), False)
    assert decided(GuessCard, {"whale": 99, "well": 90}) == (Verdict.ASK, ("whale", "well"), False)
    assert decided(GuessCard, {"cup": 80, "cub": 16}) == (Verdict.ASK, ("cup", "cub"), False)
    assert decided(GuessCard, {"whale": 1}) == (Verdict.ASK, ("whale",), False)


def test_a_long_shot_is_offered_only_after_a_lead_phrase_and_waits_for_the_real_card():
    assert decided(GuessCard, {"whale": 0.1}) is None
    assert decided(GuessCard, {"whale": 0.1}, BARE_LEAD) == (Verdict.ASK, ("whale",), True)


def test_a_clear_card_after_a_doubtful_lead_phrase_only_asks():
    evidence = Evidence((hypothesis(Utterance(GuessCard("whale")), 999),), {"log_odds": 0.0})
    assert decide(evidence, WEIGHTS).command.verdict is Verdict.ASK


def test_clear_sound_never_raises_what_the_words_allow():
    assert decided(GuessCard, {"whale": 999}, verdict=Verdict.ASK)[0] is Verdict.ASK


def test_a_doubtful_clue_acts_with_its_alternatives():
    odds = {"night": 9, "knight": 8, "nine": 3, "kite": 2}
    assert decided(GiveClue, odds, given=(2,)) == (Verdict.ACT, ("night", "knight", "nine"), False)


@pytest.mark.parametrize(("odds", "verdict"), [(3, Verdict.ACT), (1.4, Verdict.ASK)])
def test_a_clue_acts_only_when_one_number_is_likely_enough(odds, verdict):
    numbers = {"unlimited": odds, 1: 1, 2: 1}
    found = [
        hypothesis(Command(Kind.CLUE, options=("pizza",), number=n), each) for n, each in numbers.items()
    ]
    clue = decide(Evidence(tuple(found)), WEIGHTS).command
    assert (clue.verdict, clue.word, clue.number) == (verdict, "pizza", "unlimited")


@pytest.mark.parametrize("engine", ["parakeet", "whisper", "vosk"])
def test_every_engine_has_weights_for_every_intent(engine):
    assert {*THRESHOLDS, "lead"} <= {intent for intent, row in load_weights(engine).items() if "bias" in row}

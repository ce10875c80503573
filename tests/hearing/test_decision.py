import math

import pytest

from voice_codenames.hearing.decision import DOUBTS, OFFER, Calibration, Evidence, Hypothesis, decide
from voice_codenames.phrases.commands import EndTurn, GiveClue, GuessCard, No, SeatComputer, Yes
from voice_codenames.phrases.utterance import Utterance, Verdict

ACT, ASK, HINT = Verdict.ACT, Verdict.ASK, Verdict.HINT
WEIGHTS = {intent: {"bias": 0.0, "log_odds": 1.0} for intent in (*OFFER, "lead")}
PLAIN = Calibration(WEIGHTS, dict.fromkeys(OFFER, 0.7))
BARE_LEAD = Utterance(GuessCard(), ASK, unfinished=True)


def hypothesis(intent, utterance, odds, **measures):
    return Hypothesis(intent, utterance, {"log_odds": math.log(odds), **measures})


def window(odds, lead=9999, opening=None, verdict=ACT, **measures):
    cards = (
        hypothesis("guess", Utterance(GuessCard(x), verdict), each, **measures) for x, each in odds.items()
    )
    return Evidence(tuple(cards), {"log_odds": math.log(lead)}, opening)


def decided(*windows, calibration=PLAIN):
    decision = decide(windows, calibration)
    return decision and (decision.utterance.verdict, *decision.utterance.options)


def test_a_card_acts_only_when_it_is_clear_of_the_others_and_of_none():
    assert decided(window({"whale": 99, "well": 1})) == (ACT, "whale")
    assert decided(window({"whale": 99, "well": 90})) == (ASK, "whale", "well")
    assert decided(window({"cup": 80, "cub": 16})) == (ASK, "cup", "cub")
    assert decided(window({"whale": 1})) == (ASK, "whale")


def test_a_long_shot_is_offered_only_after_a_lead_phrase_and_waits_for_the_real_card():
    assert decided(window({"whale": 0.1})) is None
    asked = decide([window({"whale": 0.1}, opening=BARE_LEAD)], PLAIN).utterance
    assert (asked.verdict, asked.options, asked.unfinished) == (ASK, ("whale",), True)


def test_a_lead_phrase_without_a_card_asks_which_only_if_it_was_probably_said():
    assert decided(window({}, opening=BARE_LEAD)) == (ASK,)
    assert decided(window({}, lead=0.5, opening=BARE_LEAD)) is None


def test_a_clear_card_after_a_doubtful_lead_phrase_only_asks():
    assert decided(window({"whale": 999}, lead=1)) == (ASK, "whale")


@pytest.mark.parametrize("verdict", [ASK, HINT])
def test_clear_sound_never_raises_what_the_words_allow(verdict):
    assert decided(window({"whale": 999}, verdict=verdict)) == (verdict, "whale")


def test_a_doubtful_hint_is_dropped_and_never_becomes_a_question():
    assert decided(window({"whale": 0.8}, verdict=HINT)) is None


def test_a_question_keeps_its_wavering():
    wavering = hypothesis("guess", Utterance(GuessCard("whale"), ASK, wavering=True), 99)
    assert decide([Evidence((wavering,))], PLAIN).utterance.wavering


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_doubt_only_asks(doubt):
    assert decided(window({"whale": 999}, **{doubt: 1.0})) == (ASK, "whale")


def test_a_clear_window_makes_up_for_a_garbled_one():
    decision = decide([window({"well": 0.1}), window({"whale": 99})], PLAIN)
    assert (decision.utterance.verdict, decision.utterance.word, decision.window) == (ACT, "whale", 1)


def test_one_lucky_window_does_not_make_up_for_a_lead_phrase_that_the_others_doubt():
    doubted, lucky = window({"whale": 99}, lead=0.9), window({"whale": 99}, lead=30)
    assert decided(lucky) == (ACT, "whale")
    assert decided(doubted, lucky, doubted) == (ASK, "whale")


def test_windows_that_disagree_offer_both_cards():
    assert decided(window({"ship": 9}), window({"whale": 99})) == (ASK, "whale", "ship")


def test_a_garbled_window_that_agrees_is_no_objection():
    clear = window({"gem": 5})
    assert decided(clear, window({"gem": 0.5, "on": 0.4})) == (ACT, "gem")
    assert decided(clear, window({"gem": 0.4, "on": 0.5})) == (ASK, "gem", "on")


def test_half_a_word_in_an_earlier_window_is_no_rival():
    assert decided(window({"carpet": 19}), window({"car": 99}, earlier=1.0)) == (ACT, "carpet")


def test_unfitted_weights_act_only_on_an_exact_reading():
    unfitted = Calibration(WEIGHTS, PLAIN.act, exact=("guess",))
    assert decided(window({"whale": 999}, inexact=1.0), calibration=unfitted) == (ASK, "whale")
    assert decided(window({"whale": 999}, inexact=0.0), calibration=unfitted) == (ACT, "whale")
    read_again = window({"whale": 999}), window({"whale": 9}, inexact=1.0)
    assert decided(*read_again, calibration=unfitted) == (ASK, "whale")


@pytest.mark.parametrize("engine", ["parakeet", "whisper"])
@pytest.mark.parametrize(("inexact", "verdict"), [(1, ASK), (0, ACT)])
def test_a_pass_whose_phrase_was_put_right_only_asks(engine, inexact, verdict):
    passing = Evidence((Hypothesis("pass", Utterance(EndTurn()), {"sure": 1.0, "inexact": inexact}),))
    assert decided(passing, calibration=Calibration.load(engine)) == (verdict,)


def test_a_doubtful_clue_acts_with_its_alternatives():
    odds = {"night": 60, "knight": 8, "nine": 3, "kite": 2}
    clues = (hypothesis("clue", Utterance(GiveClue(word, 2)), each) for word, each in odds.items())
    assert decided(Evidence(tuple(clues))) == (ACT, "night", "knight", "nine")


def test_a_yes_that_may_be_a_no_is_not_taken():
    yes, no = hypothesis("yes", Utterance(Yes()), 80), hypothesis("no", Utterance(No()), 15)
    assert decided(Evidence((yes,))) == (ACT,)
    assert decided(Evidence((yes, no))) == (HINT,)


def test_an_unclear_yes_acts_only_after_another():
    unclear = [Evidence((hypothesis("yes", Utterance(Yes()), 1.5),))]
    first = decide(unclear, PLAIN).utterance
    assert first.verdict is HINT
    assert decide(unclear, PLAIN, first).utterance.verdict is ACT
    assert decide(unclear, PLAIN, Utterance(Yes())).utterance.verdict is HINT  # that was for another question


def test_a_clue_asks_when_the_right_word_may_be_none_of_those_shown():
    clues = (hypothesis("clue", Utterance(GiveClue(x, 2)), 2) for x in ("night", "nine", "kite", "net"))
    assert decided(Evidence(tuple(clues))) == (ASK, "night", "nine", "kite")


def test_a_clue_does_not_act_in_place_of_a_likelier_one_that_is_doubted():
    wood = Evidence((hypothesis("clue", Utterance(GiveClue("wood", 5)), 50, led_in=1),))
    word = Evidence((hypothesis("clue", Utterance(GiveClue("word", 5)), 7),))
    assert decided(wood, word) == (ASK, "wood", "word")


def test_a_clue_asks_unless_its_first_reading_is_likely():
    clues = tuple(hypothesis("clue", Utterance(GiveClue(x, 1)), 9) for x in ("skill", "school"))
    assert decided(Evidence(clues)) == (ASK, "skill", "school")


def test_a_number_that_was_barely_made_out_waits_for_the_real_one():
    half, whole = Utterance(GiveClue("flame"), ASK, unfinished=True), Utterance(GiveClue("flame", 1))
    evidence = Evidence((hypothesis("clue", whole, 0.4),), {"log_odds": 9}, half)
    assert decide([evidence], PLAIN).utterance.unfinished


def test_a_clue_whose_number_was_misheard_is_offered_with_it():
    bare, whole = Utterance(GiveClue("shower"), ASK), Utterance(GiveClue("shower", 3))
    asked = decide([Evidence((hypothesis("clue", bare, 4), hypothesis("clue", whole, 3)))], PLAIN).utterance
    assert (asked.verdict, asked.word, asked.number) == (ASK, "shower", 3)


def test_a_plain_clue_is_asked_about_although_no_one_number_is_likely():
    readings = [hypothesis("clue", Utterance(GiveClue("pizza", number)), 0.3) for number in range(1, 5)]
    assert decided(Evidence(tuple(readings))) == (ASK, "pizza")
    others = [hypothesis("clue", Utterance(GiveClue(x, 2)), 0.3) for x in ("pizza", "pita", "visa", "piece")]
    assert decided(Evidence(tuple(others))) is None


def test_a_correction_of_the_word_takes_no_number_from_another_reading():
    word, whole = Utterance(GiveClue("lotion")), Utterance(GiveClue("lotion", 2))
    done = decide([Evidence((hypothesis("clue", word, 40), hypothesis("clue", whole, 9)))], PLAIN).utterance
    assert (done.verdict, done.number) == (ACT, None)


def test_an_overheard_answer_counts_for_nothing():
    assert decided(Evidence((hypothesis("yes", Utterance(Yes()), 999, overheard=1.0),))) is None


@pytest.mark.parametrize(
    ("engine", "exact"), [("parakeet", ["pass"]), ("whisper", ["pass"]), ("vosk", OFFER)]
)
def test_every_engine_has_weights_and_a_threshold_for_every_intent(engine, exact):
    calibration = Calibration.load(engine)
    assert {*OFFER, "lead"} == {intent for intent, row in calibration.weights.items() if "bias" in row}
    assert {*OFFER} == {intent for intent, least in calibration.act.items() if 0 < least < 1}
    assert set(calibration.exact) == set(exact)


@pytest.mark.parametrize(("engine", "backed"), [("parakeet", True), ("parakeet", False), ("whisper", False)])
def test_no_meaning_gains_by_fitting_the_sound_worse(engine, backed):
    for intent, row in Calibration.load(engine, backed=backed).weights.items():
        assert sum(row.get(name, 0) for name in ("content", "gap", "behind")) > 0.1 or "gap" not in row, (
            intent
        )


@pytest.mark.parametrize(
    ("side", "job", "verdict"), [("blue", None, ACT), ("red", None, ASK), ("blue", "operative", ASK)]
)
def test_a_reading_that_only_misses_a_field_of_an_order_is_no_rival(side, job, verdict):
    whole = Evidence((hypothesis("order", Utterance(SeatComputer("blue", "spymaster")), 9),))
    other = Evidence((hypothesis("order", Utterance(SeatComputer(side, job)), 19),))
    assert decided(other, whole)[0] is verdict
    if verdict is ACT:
        assert decide([other, whole], PLAIN).utterance.command == SeatComputer("blue", "spymaster")

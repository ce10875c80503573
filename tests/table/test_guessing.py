import pytest

from tests.rules.random_play import WORDS
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import Unclear
from voice_codenames.rules.position import Phase
from voice_codenames.table.effects import Say
from voice_codenames.table.inputs import Typed


@pytest.fixture
def room():
    return Room(dealt(), brief=True).wait(5).hear("My clue is river, two").wait(5)


def test_a_card_turns_after_a_silent_countdown(room):
    spoken = len(room.said)
    room.hear("Final answer, otter").wait(1.75)
    assert (room.covered, room.scene.countdown.card, len(room.said)) == ([], 0, spoken)
    room.wait(0.25)
    assert (room.covered, room.said[-1]) == (["otter"], "Otter. Red agent.")


def test_a_timely_wait_wins_even_when_it_is_heard_late(room):
    room.hear("Final answer, anchor").wait(3, behind=1.5).hear("wait", ago=1.2).wait(3)
    assert (room.covered, room.said[-1]) == ([], "Anchor? Shall I turn it over?")
    assert room.hear("no").wait(20).covered == []


@pytest.mark.parametrize("behind", [0, 30, None])
def test_yes_turns_a_frozen_card_however_hearing_fares(room, behind):
    assert room.hear("Final answer, otter", "wait", "yes").wait(6, behind).covered == ["otter"]


def test_a_yes_that_only_agreed_with_the_wait_can_be_stopped(room):
    assert room.hear("Final answer, anchor", "wait", "yeah").wait(1).hear("stop").wait(20).covered == []


def test_an_order_that_was_not_understood_holds_the_card(room):
    assert room.hear("Final answer, anchor").command(Unclear()).wait(5).covered == []
    assert room.scene.asking.cards == (24,)


def test_a_cheer_for_the_first_card_does_not_answer_for_the_second(room):
    room.hear("Final answer, otter and anchor").wait(2.5).hear("yes").wait(3)
    assert room.covered == ["otter"]
    assert room.hear("yes").wait(2).covered == ["otter", "anchor"]


@pytest.mark.parametrize("behind", [None, 30])
def test_without_hearing_the_game_asks_instead(room, behind):
    room.hear("Final answer, otter").wait(6, behind)
    assert room.covered == [] and room.scene.asking.cards == (0,)


def test_a_typed_guess_needs_no_microphone(room):
    assert room.send(Typed("final answer otter")).wait(2, None).covered == ["otter"]


def test_an_answer_that_began_before_its_question_does_not_count(room):
    assert room.hear("lock in otter").hear("yes", ago=0.5).wait(3).covered == []
    assert room.hear("yes").wait(2).covered == ["otter"]


def test_a_question_lapses_and_never_blocks(room):
    assert room.hear("lock in anchor").wait(11).hear("yes").wait(3).covered == []
    assert room.hear("lock in anchor").guess("otter").covered == ["otter"]


def test_a_guess_from_before_the_clue_is_dropped_with_a_caption(room):
    room.hear("Final answer, otter", ago=6)
    assert "does not count" in room.scene.caption and room.wait(3).covered == []


@pytest.mark.parametrize(
    ("reply", "covered"),
    [("one", ["otter"]), ("banjo", ["banjo"]), ("both", ["otter", "banjo"]), ("no", []), ("", [])],
)
def test_a_different_guess_in_a_countdown_asks_which_was_meant(room, reply, covered):
    room.hear("Final answer, otter", "Final answer, banjo").wait(5)
    assert (room.covered, room.scene.asking.cards) == ([], (0, 1))
    assert room.hear(reply).wait(20).covered == covered


def test_the_second_of_both_is_kept_only_while_the_turn_lasts(room):
    assert room.hear("Final answer, zebra", "Final answer, anchor", "both").wait(9).covered == ["zebra"]


@pytest.mark.parametrize("second", ["Final answer, otter", "Final answer, dodo", "We end our turn"])
def test_any_other_move_in_a_countdown_stops_the_card(room, second):
    assert room.guess("otter").hear("Final answer, anchor", second).wait(20).covered == ["otter"]


def test_a_pass_straight_after_the_first_guess_follows_it(room):
    room.hear("Final answer, otter", "We end our turn").wait(5)
    assert (room.covered, room.view.phase) == (["otter"], Phase.CLUE)


def test_saying_it_again_during_the_countdown_is_one_guess(room):
    room.hear("Final answer, otter", "Final answer, otter").wait(5)
    assert room.said[-1] == "Otter. Red agent."


def test_the_second_of_two_cards_is_asked_about(room):
    room.guess("otter and banjo")
    assert (room.covered, room.said[-1]) == (["otter"], "Banjo? Shall I turn it over?")


def test_two_misses_number_the_cards(room):
    assert not room.hear("Final answer, dodo").scene.numbered
    assert room.hear("Final answer, dodo").scene.numbered
    assert room.hear("card two").wait(2).covered == ["banjo"]
    assert not room.scene.numbered


def test_cards_that_sound_the_same_are_both_lit():
    room = Room(dealt(words=["flour", "flower", *WORDS[2:]])).hear(
        "My clue is river, two", "Final answer, flour"
    )
    assert room.scene.asking.cards == (0, 1)
    assert room.hear("two").wait(2).covered == ["flower"]


def test_undo_asks_and_says_that_the_card_was_seen(room):
    room.guess("otter").order("undo")
    assert "seen" in room.said[-1] and room.covered == ["otter"]
    assert room.hear("yes").covered == []


def test_a_pause_stops_the_countdown_and_the_timer(room):
    room.order("timer").wait(10).hear("Final answer, otter").order("pause").wait(200).guess("banjo")
    assert room.order("resume").covered == []
    assert room.scene.timer.ends - room.table.now == pytest.approx(80)


def test_a_second_guess_does_not_silence_the_first(room):
    room.hear("Final answer, otter", "Final answer, banjo", "three").wait(2)
    assert room.effects[-1] == Say("Otter. Red agent.", "agent") and room.scene.countdown.card == 1


@pytest.mark.parametrize(("strict", "phase"), [(False, Phase.GUESS), (True, Phase.CLUE)])
def test_only_a_strict_timer_ends_the_turn(strict, phase):
    room = (
        Room(dealt(), automatic_timer=True, strict_timer=strict, timer=30)
        .hear("My clue is river, two")
        .wait(31)
    )
    assert "Time is up." in room.said and room.view.phase is phase

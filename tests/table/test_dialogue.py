"""Nobody is trapped by a question, and no question turns talk into a move."""

from dataclasses import replace

import pytest

from tests.rules.random_play import WORDS
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import (
    AdjustSetting,
    ChangeSetting,
    ExtendTimer,
    GuessCard,
    Pause,
    RepeatLast,
    ResumeTimer,
    Several,
    Unclear,
    Yes,
)
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Phase
from voice_codenames.table.effects import KeepSetting

ASK = Verdict.ASK


@pytest.fixture
def room():
    return Room(dealt(), brief=True).hear("My clue is river, two").guess("otter")


@pytest.mark.parametrize("typed", [False, True])
def test_the_same_move_again_is_a_yes(room, typed):
    assert room.hear("Lock in banjo", "Lock in banjo", typed=typed).wait(2).covered == ["otter", "banjo"]
    assert room.hear("We pass", "We pass", typed=typed).wait(2).view.phase is Phase.CLUE
    assert room.hear("Lava, three", "Lava, three", typed=typed).view.clue == Clue("lava", 3)
    assert room.order("undo", "undo").view.clue is None


def test_an_unclear_yes_is_asked_for_again_and_keeps_its_question_open(room):
    room.hear("Lock in banjo").wait(7).command(Yes(), verdict=Verdict.HINT)
    assert room.scene.caption == f"{room.said[-1]} Yes or no?"
    assert room.wait(6).covered == ["otter"]
    assert room.hear("yes").wait(3).covered == ["otter", "banjo"]


def test_a_question_still_lapses_after_an_unclear_yes(room):
    room.hear("Lock in banjo").wait(7).command(Yes(), verdict=Verdict.HINT)
    assert room.wait(11).hear("yes").wait(3).covered == ["otter"]


def test_a_repeat_still_gets_its_countdown(room):
    assert room.hear("Lock in anchor", "Lock in anchor").wait(1).hear("wait").wait(20).covered == ["otter"]


@pytest.mark.parametrize(
    "second", [{"wavering": True}, {"ago": 1.0}], ids=["with a second thought", "begun before the question"]
)
def test_a_repeat_that_is_no_answer_turns_nothing(room, second):
    assert room.hear("Lock in anchor").hear("Lock in anchor", **second).wait(20).covered == ["otter"]


@pytest.mark.parametrize(
    ("first", "second", "turned"),
    [
        (("banjo", "anchor"), ("banjo", "zebra"), ["banjo"]),
        (("banjo",), ("banjo", "anchor"), ["banjo"]),
        (("banjo", "anchor"), ("banjo", "anchor"), []),
        (("banjo",), ("anchor", "banjo"), []),
        (("banjo",), ("anchor",), []),
    ],
)
def test_two_doubtful_hearings_act_only_when_they_agree_on_one_card(room, first, second, turned):
    for card, *others in (first, second):
        room.command(GuessCard(card), verdict=ASK, alternatives=tuple(others))
    assert room.wait(3).covered == ["otter", *turned]


def test_a_clue_that_is_misheard_twice_costs_nothing_but_one_typed_twice_does():
    assert Room(dealt()).hear(*["My clue is banjo, one"] * 3).view.phase is Phase.CLUE
    assert Room(dealt()).hear(*["My clue is banjo, one"] * 2, typed=True).view.phase is Phase.COVER


def test_neither_a_challenge_nor_a_near_match_is_confirmed_by_saying_it_again():
    room = Room(dealt()).hear("My clue is river, two")
    assert not room.command(Pause(), verdict=ASK).command(Pause(), verdict=ASK).scene.paused
    assert room.order("challenge", "challenge").view.phase is Phase.GUESS


def test_the_third_asking_changes_tack(room):
    for _ in range(3):
        assert not room.scene.numbered
        room.command(GuessCard("banjo"), verdict=ASK, alternatives=("anchor",))
    assert room.said[-3] == room.said[-2] != room.said[-1] and room.scene.numbered
    assert room.hear("Final answer, card two").wait(2).covered == ["otter", "banjo"]


def test_a_card_that_cannot_be_spoken_is_numbered_from_the_start():
    assert Room(dealt(words=["собака", *WORDS[1:]])).scene.numbered
    assert not Room(dealt(words=["café", *WORDS[1:]])).scene.numbered


def test_the_last_thing_said_is_repeated_and_a_question_stays_open(room):
    assert room.hear("Final answer, banjo", "wait", "no").command(RepeatLast()).said[-1] == room.said[-2]
    room.hear("Lock in banjo").wait(8).command(RepeatLast()).wait(8)
    assert room.covered == ["otter"] and room.said[-1].startswith("Banjo? Shall I turn it over?")
    assert room.hear("yes").wait(2).covered == ["otter", "banjo"]


def test_what_the_game_cannot_do_is_said_plainly_with_what_it_can(room):
    assert room.command(Unclear(), verdict=ASK).said[-1].startswith("I cannot do that")
    assert [prompt.text for prompt in room.scene.prompts][:2] == ["Final answer, …", "We end our turn"]


def test_changes_to_the_roster_and_the_settings_are_undone_in_turn():
    room = Room().order("add Ash and Elm", "volume three", "remove player Ash", "undo")
    assert [player.name for player in room.table.evening.roster] == ["Ash", "Elm"]
    assert room.order("undo").table.settings.volume == 8 and KeepSetting("volume") in room.effects[-2:]
    assert room.order("undo").table.evening.roster == ()


def test_in_play_undo_asks_whether_the_change_or_the_move_is_meant(room):
    assert room.order("volume three", "undo", "no", "yes").covered == []
    assert room.table.settings.volume == 3
    assert room.order("volume five", "undo", "yes").table.settings.volume == 3 and room.view.clue


@pytest.mark.parametrize(
    ("name", "by", "value"),
    [
        ("volume", 1, "9"),
        ("volume", 5, "10"),
        ("speed", -1, "2"),
        ("timer", -30, "60"),
        ("countdown", 1, "3"),
    ],
)
def test_a_setting_is_changed_by_an_amount(name, by, value):
    assert Room().command(AdjustSetting(name, by)).table.settings.text(name) == value


def test_the_running_timer_gains_time_and_goes_on_after_a_pause(room):
    room.order("timer").wait(10).command(ExtendTimer(20)).order("pause").wait(50).command(ResumeTimer())
    assert (room.scene.timer.ends - room.table.now, room.table.settings.timer) == (100, 90)


def test_several_orders_are_obeyed_together_or_not_at_all(room):
    both = Several((ChangeSetting("timer", "120"), ChangeSetting("automatic-timer", "on")))
    room.command(replace(both, orders=(*both.orders, ChangeSetting("volume", "99"))))
    assert room.table.settings.timer == 90
    assert room.command(both).scene.timer.ends - room.table.now == 120
    assert [heard.word for heard in room.heard[-2:]] == ["timer", "automatic-timer"]

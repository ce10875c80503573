"""Hints, near matches, and showing what was heard."""

import pytest

from tests.rules.random_play import new_game
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import (
    AddWords,
    EndTurn,
    GiveClue,
    GuessCard,
    Incomplete,
    Pause,
    Unclear,
    Undo,
)
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.table.effects import Hinted


@pytest.fixture
def room():
    return Room(dealt()).hear("My clue is river, two")


def test_a_hint_is_silent_opens_no_question_and_fades(room):
    before = len(room.effects)
    hint = room.hear("Let's go with banjo").table.exchange.hint
    assert (hint.card, hint.sentence) == (1, "Final answer, banjo")
    assert [type(effect) for effect in room.effects[before:]] == [Hinted]
    assert room.hear("yes").wait(10).covered == [] and room.table.exchange.hint is None


def test_a_lead_phrase_by_itself_asks_about_the_card_that_was_just_named(room):
    assert room.hear("Banjo", "Final answer").table.question.cards == (1,)
    assert room.wait(3).covered == []
    assert room.hear("yes").wait(3).covered == ["banjo"]


@pytest.mark.parametrize(("pause", "sentence"), [(10, "Final answer"), (0, "Final answer, dodo")])
def test_a_faded_hint_or_another_word_still_asks_which_card(room, pause, sentence):
    assert room.hear("Banjo").wait(pause).hear(sentence).said[-1] == "Which card?"


def test_a_hint_leaves_a_question_and_a_countdown_alone(room):
    assert (
        room.hear("Lock in otter", "Let's go with banjo", "yes", "Let's go with tulip").table.exchange.hint
        is None
    )
    assert room.wait(3).covered == ["otter"]


def test_a_move_that_would_be_refused_is_not_hinted(room):
    assert room.command(EndTurn(), verdict=Verdict.HINT).table.exchange.hint is None
    assert room.guess("otter").command(GuessCard("otter"), verdict=Verdict.HINT).table.exchange.hint is None
    assert room.command(EndTurn(), verdict=Verdict.HINT).table.exchange.hint.sentence == "We end our turn"


def test_a_near_match_asks_before_it_acts(room):
    assert room.command(Pause(), verdict=Verdict.ASK).said[-1].startswith("Did you mean: pause")
    assert not room.scene.paused and room.hear("yes").scene.paused


def test_a_near_match_of_an_order_that_asks_anyway_asks_once(room):
    assert room.command(Undo(), verdict=Verdict.ASK).hear("yes").view.clue is None


def test_no_match_shows_what_was_heard_and_the_nearest_orders(room):
    room.command(Unclear((Kind.RECAP,)), verdict=Verdict.ASK, text="Mission control, do a dance")
    assert (room.table.echo.words, room.table.echo.suggestions) == (
        "Mission control, do a dance",
        (Kind.RECAP, Kind.HELP),
    )
    assert (room.wait(13).table.echo.words, room.table.echo.suggestions) == ("", ())


def test_an_order_that_lacks_its_object_shows_how_to_say_it(room):
    room.command(Incomplete(Kind.SWAP), verdict=Verdict.ASK, unfinished=True)
    assert (room.table.question, room.table.echo.suggestions) == (None, (Kind.SWAP,))


def test_what_was_heard_is_shown_briefly_and_table_talk_never(room):
    assert room.table.echo.words == "My clue is river, two"
    assert room.wait(6).hear("I think it is the otter", "Let's go with otter").table.echo.words == ""


@pytest.mark.parametrize(("mode", "word"), [("classic", "shit"), ("family", "vodka")])
def test_a_mishearing_is_shown_without_its_obscenity(mode, word):
    room = Room(new_game(mode)).hear(f"Final answer, {word}")
    assert room.table.echo.words == "Final answer, …"
    assert word not in room.command(AddWords((word,)), verdict=Verdict.ASK).said[-1]
    assert room.command(GiveClue(word, 1), verdict=Verdict.HINT).table.exchange.hint is None

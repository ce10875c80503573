import pytest

from tests.rules.random_play import new_game
from tests.table.room import Room, dealt
from voice_codenames import language
from voice_codenames.phrases.commands import AskRule, AskStatus, Define, RepeatClue
from voice_codenames.rules.game import MODES


def test_status_gives_the_turn_the_clue_and_the_guesses_left():
    room = Room(dealt())
    assert room.command(AskStatus()).said[-1] == "Red spymaster, your clue."
    room.hear("My clue is river, two").guess("otter", "banjo")
    assert room.command(AskStatus()).said[-1] == "Red to guess. River, for two. 1 guess left."
    assert "lobby" in Room().command(AskStatus()).said[-1]


def test_duet_counts_in_turns():
    assert Room(new_game("duet")).order("score").said[-1] == "15 agents to find. 9 turns left."


@pytest.mark.parametrize(
    ("mode", "settings", "topic", "expected"),
    [
        ("classic", {}, "assassin", "loses at once"),
        ("drawings", {}, "assassin", "without an assassin"),
        ("duet", {}, "guesses", "as often as you like"),
        ("pictures", {}, "clue", "name what a picture shows"),
        ("mixed", {"compounds": True}, "clue", "part of that card. Compounds are allowed"),
        ("family", {}, "penalty", "simply replaced"),
        ("classic", {"penalty": "forfeit"}, "challenge", "loses the game"),
        (
            "coop",
            {"timer": 120, "strict_timer": True},
            "timer",
            "2 minutes. When it runs out, the turn is over",
        ),
    ],
)
def test_a_rule_is_given_for_the_mode_and_the_settings(mode, settings, topic, expected):
    assert expected in Room(mode=mode, **settings).command(AskRule(topic)).said[-1]


@pytest.mark.parametrize("mode", MODES)
def test_every_rule_has_an_answer_in_every_mode(mode):
    room, topics = Room(mode=mode), language.data("answers")["rule"]
    assert len({room.command(AskRule(topic)).said[-1] for topic in topics}) == len(topics)


def test_a_definition_gives_several_senses_whoever_the_card_belongs_to():
    keys = ("R" * 9 + "B" * 8 + "N" * 7 + "X", "X" + "R" * 9 + "B" * 8 + "N" * 7)
    ours, deadly = (Room(dealt(key=key)).command(Define("barrel")).said[-1] for key in keys)
    assert ours == deadly and ours.startswith("Barrel can mean") and " Or " in ours


def test_the_clue_is_defined_and_spelled_but_a_call_sign_is_not():
    room = Room(dealt()).hear("My clue is river, two")
    assert room.command(Define()).said[-1].startswith("River can mean")
    assert room.order("spell the clue").said[-1] == "River is spelled R, I, V, E, R."
    assert "call sign" in Room(new_game("pictures")).command(Define("otter")).said[-1]


def test_asking_about_a_rule_leaves_the_question_open():
    room = Room(dealt()).hear("My clue is river, two", "Lock in otter").command(AskRule("guesses"))
    assert room.hear("yes").wait(3).covered == ["otter"]


def test_between_turns_the_last_clue_is_repeated():
    room = Room(dealt()).hear("My clue is river, two").guess("zebra").command(RepeatClue())
    assert room.said[-1] == "The last came from Red. River, for two."


def test_status_says_that_a_challenge_is_holding_up_the_turn():
    room = Room(dealt()).hear("My clue is river, two").order("challenge").command(AskStatus())
    assert room.said[-1].startswith("The challenge must be settled first.") and room.table.is_challenged

"""Nothing costly happens without a warning."""

from dataclasses import replace

import pytest

from tests.rules.random_play import new_game
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import EndTurn, GiveClue, GiveUp, GuessCard, No, SeatComputer
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Phase, Winner
from voice_codenames.table.inputs import ComputerMove
from voice_codenames.table.people.seats import Job


@pytest.fixture
def room():
    return Room(dealt()).hear("My clue is river, two")


def duet(**changes):
    return Room(Game.start(replace(new_game("duet").deal, first=Side.SUN, **changes)))


def card(room, role, side):
    deal = room.table.game.deal
    return deal.cards[deal.key_of(side).index(role)].name


@pytest.mark.parametrize(
    ("mode", "penalty", "cost"),
    [
        ("classic", "official", "the turn"),
        ("classic", "forfeit", "lose the game"),
        ("duet", "official", "an extra turn"),
        ("family", "auto", "replaced"),
    ],
)
def test_the_referee_repeats_the_clue_with_the_reason_and_the_cost(mode, penalty, cost):
    question = Room(new_game(mode), penalty=penalty).hear("My clue is otter, one").scene.asking.text
    assert question.startswith("Otter, for one. Otter is on the table.") and cost in question


def test_a_challenge_waits_for_its_answer(room):
    room.order("challenge").wait(120).guess("otter").hear("My clue is stream, two").order(
        "help", "quit", "no"
    )
    assert (room.covered, room.view.clue) == ([], Clue("river", 2))
    assert room.hear("yes").view.phase is Phase.COVER


def test_a_late_answer_to_another_question_does_not_settle_a_challenge(room):
    assert room.order("challenge", "undo").wait(11).hear("yes", ago=3).view.phase is Phase.GUESS


def test_only_the_other_sides_phones_answer_a_challenge(room):
    room.claim("Ash", Side.RED, Job.OPERATIVE).claim("Elm", Side.BLUE, Job.OPERATIVE).order("challenge")
    assert room.tap("Ash", No()).table.is_challenged
    assert not room.tap("Elm", No()).table.is_challenged


@pytest.mark.parametrize(("reply", "clue"), [("yes", "kitchen"), ("no", "river")])
def test_a_new_clue_after_a_guess_offers_to_end_the_turn(room, reply, clue):
    assert room.guess("otter").hear("My clue is kitchen, one", reply).view.clue.word == clue


def test_a_forgotten_pass_leads_to_no_clue_when_none_is_due():
    room = Room(dealt(mode="coop")).hear("My clue is river, two").guess("otter")
    assert room.hear("My clue is kitchen, one", "yes").view.phase is Phase.COVER


def test_a_clue_that_follows_a_pass_closely_needs_no_question(room):
    room.guess("otter").hear("We end our turn").wait(1).hear("My clue is kitchen, one")
    assert (room.view.turn, room.view.clue) == (Side.BLUE, Clue("kitchen", 1))


def test_a_clue_given_as_time_ran_out_does_not_become_the_other_teams():
    room = Room(dealt(), automatic_timer=True, strict_timer=True, timer=30).wait(31)
    assert room.hear("My clue is river, two", ago=2).view.clue is None
    assert room.said[-1] == "River, for two. Shall I take that as the clue from Blue?"


def test_duets_other_side_may_start_once_the_room_agrees():
    room = duet().hear("Moon, my clue is river, two")
    assert room.view.clue is None
    assert (room.hear("yes").view.turn, room.view.clue) == (Side.MOON, Clue("river", 2))


def test_sudden_death_names_the_only_side_with_agents_left_to_find():
    room = duet(tokens=1).hear("My clue is river, nine")
    deal = room.table.game.deal
    room.guess(
        *(each.name for each, role in zip(deal.cards, deal.keys[0], strict=True) if role is Role.AGENT)
    )
    assert room.said[-1] == "Sudden death. Sun to guess. Any miss loses."


def test_a_number_that_would_end_the_turn_asks_first(room):
    assert room.guess("otter", "banjo").order("the number is one").view.turn is Side.RED
    assert room.hear("yes").view.turn is Side.BLUE


def test_a_side_cannot_move_for_the_other(room):
    assert room.command(GuessCard("anchor", "blue")).wait(3).covered == []
    assert room.guess("otter").command(EndTurn("blue")).wait(3).view.turn is Side.RED
    assert Room(dealt()).command(GiveClue("river", 2, "blue")).view.clue is None


def test_in_duet_the_clue_giver_cannot_guess():
    room = duet().hear("My clue is river, two")
    agent = card(room, Role.AGENT, Side.SUN)
    assert room.hear(f"Sun, final answer, {agent}").wait(3).covered == []
    assert room.hear(f"Moon, final answer, {agent}").wait(3).covered == [agent]


def test_sudden_death_asks_which_side_is_guessing():
    room = duet(tokens=1).hear("My clue is river, two")
    room.guess(card(room, Role.BYSTANDER, Side.SUN), agent := card(room, Role.AGENT, Side.MOON))
    assert room.covered == [] and room.hear("Sun").wait(3).covered == [agent]


def test_a_wrong_cover_said_aloud_costs_the_chance_and_one_tapped_costs_nothing(room):
    room.claim("Elm", Side.BLUE, Job.SPYMASTER).order("yes", "challenge", "yes")
    spoken, told = len(room.said), len(room.told)
    room.tap("Elm", GuessCard("anchor")).wait(3)
    assert (room.view.phase, len(room.said), len(room.told)) == (Phase.COVER, spoken, told + 1)
    assert room.desk("Elm").may_guess
    assert (room.guess("anchor").view.phase, room.covered) == (Phase.CLUE, [])


def test_an_illegal_clue_on_a_phone_is_refused_there_alone():
    room = Room(dealt()).claim("Ash", Side.RED, Job.SPYMASTER)
    before = room.scene
    assert room.tap("Ash", GiveClue("otter", 1)).told == ["Otter is on the table."]
    assert room.scene == before


def test_different_guesses_from_several_phones_turn_nothing(room):
    for name in ("Ash", "Elm", "Oak"):
        room.claim(name, Side.RED, Job.OPERATIVE)
    version = room.table.version
    for name, word in (("Ash", "otter"), ("Elm", "banjo"), ("Oak", "anchor")):
        room.tap(name, GuessCard(word), version)
    assert room.wait(5).scene.asking.choices == ("Otter", "Banjo", "Both") and room.covered == []


@pytest.fixture
def computer_guessing(room):
    room.command(SeatComputer("red", "operative"))
    return room.send(ComputerMove(GuessCard("otter"), (), room.table.version, "Otter."))


def test_wait_stops_the_computer_even_when_it_is_heard_late(computer_guessing):
    assert computer_guessing.wait(3, behind=1.5).hear("wait").wait(5).covered == []
    assert computer_guessing.hear("yes").wait(2).covered == ["otter"]


def test_the_clue_can_be_corrected_while_the_computer_is_stopped(computer_guessing):
    room = computer_guessing.hear("wait", "no", "My clue is liver, two")
    assert (room.scene.paused, room.view.clue, room.covered) == (True, Clue("liver", 2), [])


@pytest.mark.parametrize(("side", "winner"), [(None, Winner.BLUE), ("blue", Winner.RED)])
def test_giving_up_asks_first_and_names_the_winner(room, side, winner):
    assert room.command(GiveUp(side)).said[-1].endswith(f"win to {winner.title()}?")
    assert room.view.outcome is None and room.hear("yes").view.outcome.winner is winner

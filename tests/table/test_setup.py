from dataclasses import replace

import pytest

from tests.table.room import SHELF, Room, dealt
from tests.table.test_evening import play_out, words
from voice_codenames.phrases.commands import AskTimeLeft, ChoosePacks, NameTeam, Start
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import Table
from voice_codenames.words.pack import Pack


def restarted(room, **settings):
    return Room(table=Table(SHELF, 1, Settings(**settings), room.table.evening))


@pytest.mark.parametrize(
    ("setting", "pack"),
    [
        ("auto", "double meanings"),
        ("main", "main"),
        ("", "main"),
    ],
)
def test_the_default_pack(setting, pack):
    room = Room(table=Table(SHELF, 1, Settings(pack=setting))).order("start game")
    assert set(words(room)) <= set(SHELF[pack].words)


def test_a_short_pack_with_a_plus_in_its_name_is_dealt_whole():
    own = Pack("mum + dad", ("caravan", "slippers", "allotment"))
    room = (
        Room(table=Table({**SHELF, own.name: own}, 1)).command(ChoosePacks((own.name,))).order("start game")
    )
    assert set(own.words) < set(words(room))


def test_a_game_is_started_with_its_mode_only_once_confirmed():
    room = Room(dealt()).command(Start("duet"))
    assert room.table.settings.mode == "classic" and room.hear("yes").view.tokens == 9


@pytest.mark.parametrize(
    ("said", "name", "value"),
    [
        ("timer five minutes", "timer", 300),
        ("timer 45 seconds", "timer", 45),
        ("tokens three", "tokens", 3),
        ("tokens twenty", "tokens", 9),
        ("penalty auto", "penalty", "auto"),
        ("mission none", "mission", "none"),
        ("pack auto", "pack", "auto"),
        ("brief on", "brief", True),
    ],
)
def test_settings_are_said(said, name, value):
    room = Room(penalty="retry", mission="harbour", pack="main")
    assert getattr(room.order(said).table.settings, name) == value


def test_stopping_the_timer_never_starts_it_and_starting_never_stops_it():
    room = Room(dealt())
    assert room.order("stop the timer").scene.timer is None
    assert room.order("start the timer", "start the timer").wait(30).scene.timer
    assert room.command(AskTimeLeft()).said[-1] == "1 minute left."
    assert room.order("stop the timer").scene.timer is None


def test_a_mission_is_briefed_and_its_win_opens_the_next():
    room = Room(countdown=0).order("go to the harbour")
    assert "fog" in room.scene.caption and "11 turns" in room.scene.caption
    assert "New missions are open: the market and the orchard." in play_out(room.order("start game")).said
    assert (room.order("next mission").table.evening.mission, room.view.tokens) == ("market", 10)


def test_a_family_game_has_no_obscene_team_name():
    named = {"typed": True}
    assert Room(mode="family").command(NameTeam("shit heads", "red"), **named).table.settings.red_name == ""
    room = Room().command(NameTeam("shit heads", "red"), **named)
    assert room.scene.teams[0].name == "Shit Heads"
    assert room.order("play family", "start game").scene.teams[0].name == "Red"


@pytest.mark.parametrize("orders", [(), ("use after dark", "yes")])
def test_a_swap_brings_no_adult_word_into_a_clean_game(orders):
    room = Room(dealt(), pack="after dark").order(*orders, "swap otter")
    assert words(room)[0] in SHELF["double meanings"].words


def test_an_adult_game_is_resumed_only_once_confirmed():
    room = restarted(Room(pack="after dark").order("start game", "yes"))
    assert "adults" in room.said[-1]
    assert room.hear("no").order("resume").view is None and "adults" in room.said[-1]
    assert room.hear("yes").scene.stage is Stage.PLAYING


def test_the_offer_to_resume_stays_and_declining_it_loses_nothing():
    before = Room().order("add player ash", "add player elm", "start game", "yes")
    room = restarted(before).wait(60)
    assert room.scene.asking and room.hear("no").table.evening == before.table.evening
    assert words(room.order("resume")) == words(before)


def test_a_finished_evening_is_forgotten_only_after_a_warning():
    room = restarted(Room(dealt()).hear("My clue is river, two").guess("anchor")).hear("no")
    assert room.table.evening.wins == (0, 1) and "forget" in room.said[-1]
    assert room.hear("yes").table.evening.wins == (0, 0)


def test_six_newcomers_without_phones_reach_the_first_clue_in_four_sentences():
    room = Room(table=replace(Room().table, phones_served=True))
    room.order("add players Anna, Ben, Cleo, Dan, Eve and Finn", "start game").wait(4).hear("yes").wait(10)
    assert room.scene.look_away.view.key
    assert room.wait(20).hear("My clue is everything, two").view.clue
    assert [1 + len(team.operatives) for team in room.scene.teams] == [3, 3]

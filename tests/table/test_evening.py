from dataclasses import replace

import pytest

from tests.table.room import SHELF, Room, dealt
from voice_codenames.app.demo_script import next_line
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.rules.position import Phase
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.effects import Quit
from voice_codenames.table.people import keys
from voice_codenames.table.people.inputs import Displays
from voice_codenames.table.people.party import Party, Player
from voice_codenames.table.people.planning import plan


def play_out(room):
    for _ in range(100):
        if room.view.phase is Phase.OVER:
            return room
        room.hear(next_line(room.table)).wait(room.table.settings.countdown_in(room.table.mode))
    raise AssertionError(room.said[-5:])


def words(room):
    return [card.picture or card.name for card in room.view.cards]


@pytest.mark.parametrize(
    "spoken", ["classic", "duet", "pictures", "mixed", "family", "drawings", "co-op", "xxl"]
)
def test_every_mode_is_chosen_played_and_undone(spoken):
    room = Room(countdown=0).order(f"play {spoken}")
    play_out(room.order("start game"))
    assert room.view.mode is MODES[spoken.replace("-", "")] and room.table.evening.finished
    assert room.wait(15).scene.recap
    assert room.order("undo", "yes").view.outcome is None and not room.table.evening.finished


def test_a_seed_repeats_and_words_do_not():
    room = Room().order("start game")
    assert words(room) == words(Room().order("start game")) != words(Room(seed=2).order("start game"))
    seen = words(room)
    for _ in range(10):
        seen += words(room.order("start game", "yes"))
    assert len(set(seen)) == 11 * 25


def test_a_new_game_in_mid_play_asks_first():
    room = Room(dealt()).order("start game", "no")
    assert words(room)[0] == "otter"


def test_a_card_is_swapped_only_before_the_first_clue():
    room = Room(dealt()).order("swap otter")
    assert "otter" not in words(room)
    assert "banjo" in words(room.hear("My clue is everything, two").order("swap banjo"))


def test_adult_words_are_never_dealt_unconfirmed():
    assert Room().order("use after dark", "no").table.settings.pack == "auto"
    room = Room(pack="after dark").order("start game")
    assert room.view is None
    assert set(words(room.hear("yes"))) <= set(SHELF["after dark"].words)
    assert set(words(Room(pack="after dark", mode="family").order("start game"))) <= set(SHELF["easy"].words)


def test_a_themed_pack_names_the_teams_and_people_rename_them():
    room = Room().order("use wizards", "call the blue team night owls", "start game")
    assert [team.name for team in room.scene.teams] == [SHELF["wizards"].sides[0].title(), "Night Owls"]


def test_a_mission_is_closed_until_one_that_leads_there_is_won():
    assert Room().order("go to the market").table.settings.mission == "none"


def test_the_awards_are_shown_while_the_room_decides_whether_to_quit():
    room = Room(dealt()).hear("My clue is river, two").guess("anchor").order("quit").wait(20)
    assert room.scene.panel and room.hear("yes").wait(30).effects[-1] == Quit()


def test_spymasters_take_turns_and_the_score_adds_up():
    room = Room(countdown=0).order(
        *(f"add player {name}" for name in ("ash", "birch", "cedar", "elm", "fir", "oak"))
    )
    spymasters = []
    for _ in range(3):
        spymasters += [team.spymaster for team in play_out(room.order("start game")).scene.teams]
    assert len(set(spymasters)) == 6 and sum(team.wins for team in room.scene.teams) == 3


def test_three_players_take_turns_as_the_shared_guesser():
    room = Room(countdown=0).order("play three players", "add player ash", "add player elm", "add player oak")
    guessers = set()
    for _ in range(3):
        guessers |= {
            name for team in play_out(room.order("start game")).scene.teams for name in team.operatives
        }
    assert guessers == {"Ash", "Elm", "Oak"}


@pytest.mark.parametrize(("count", "experts"), [(5, [2, 0]), (6, [1, 1])])
def test_experts_are_shared_out_or_make_the_smaller_team(count, experts):
    players = tuple(Player(str(number), expert=number < 2) for number in range(count))
    for shuffle in range(20):
        teams = sorted(
            (squad.names for squad in plan(Party(players, shuffle=shuffle), MODES["classic"]).lineup), key=len
        )
        assert [len({"0", "1"} & {*team}) for team in teams] == experts


def test_the_game_offers_a_look_away_and_hides_the_key_by_itself():
    room = Room().order("start game").wait(4)
    assert room.hear("yes").wait(6).scene.look_away.view is None
    assert room.wait(2).scene.look_away.view.key == room.table.game.deal.keys[0]
    assert room.wait(21).scene.look_away is None and room.scene.stage is Stage.PLAYING


def test_duet_shows_one_side_at_a_time():
    room = Room(mode="duet").order("start game").hear("two").wait(4)
    assert room.view.turn is Side.MOON
    assert room.hear("yes").wait(8).scene.look_away.view.spymaster is Side.SUN
    assert room.order("hide the key").wait(4).hear("yes").wait(8).scene.look_away.view.spymaster is Side.MOON


def test_the_laptop_shows_the_key_only_once_confirmed_for_these_displays():
    room = Room(dealt()).order("the laptop is private", "yes")
    assert keys.private_view(room.table) is None
    assert keys.private_view(room.send(Displays(2)).order("the laptop is private", "yes").table).key
    assert keys.private_view(room.send(Displays(2)).table) is None
    assert keys.private_view(room.order("the laptop is private").send(Displays(1)).hear("yes").table) is None


def test_a_saved_game_is_offered_and_outlasts_a_misheard_no():
    before = Room(dealt()).hear("My clue is river, two").guess("otter")
    room = Room(table=replace(Room().table, evening=before.table.evening))
    assert room.hear("no").order("resume").covered == ["otter"]

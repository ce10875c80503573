"""From the party to a line-up that can always play."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table.room import SHELF, Room
from voice_codenames.app.events import team_fields
from voice_codenames.phrases.commands import (
    AddPlayers,
    Assign,
    ChooseMode,
    DealTeams,
    GiveUp,
    GuessCard,
    GuessForBoth,
    KeepApart,
    KeepTogether,
    RemovePlayers,
    SeatComputer,
    SeatPeople,
)
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import MODES
from voice_codenames.storage import journal
from voice_codenames.table.effects import Seated
from voice_codenames.table.exchange import Exchange
from voice_codenames.table.people.inputs import Claim, Leave, Microphone, Presence
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.state import Table

EIGHT = ("Anna", "Ben", "Cleo", "Dan", "Eve", "Finn", "Gita", "Hugo")


def party_of(count, **settings):
    return Room(**settings).command(AddPlayers(EIGHT[:count]))


def teams(room):
    return [(team.spymaster, *team.operatives) for team in room.scene.teams]


def finish(room):
    return room.order("we give up", "yes")


def restarted(room, evening=None):
    return Room(table=Table(SHELF, 2, room.table.settings, evening or room.table.evening))


def test_naming_one_team_makes_the_other():
    room = party_of(8).order("Anna, Cleo, Ben and Dan are red", "start game")
    assert [sorted(team) for team in teams(room)] == [sorted(EIGHT[:4]), sorted(EIGHT[4:])]
    assert team_fields([each for each in room.effects if isinstance(each, Seated)][-1]) == {
        "red": {"spymaster": "anna", "operatives": ["ben", "cleo", "dan"]},
        "blue": {"spymaster": "eve", "operatives": ["finn", "gita", "hugo"]},
    }


def test_two_parents_and_a_child_share_the_child_game_after_game():
    room = Room().order("add Mum, Dad and Ellie", "play family")
    assert "needs a guesser" in room.scene.missing
    assert room.order("start game").said[-1].endswith("Shall Ellie guess for each team?")
    assert [team[1:] for team in teams(room.hear("yes"))] == [("Ellie",)] * 2
    assert [team[1:] for team in teams(finish(room).order("play again"))] == [("Ellie",)] * 2
    assert sorted(map(len, teams(finish(room).order("add player Gran", "play again")))) == [2, 2]
    assert len({*sum(teams(room), ())}) == 4


@pytest.mark.parametrize(
    ("count", "mode", "dealt", "computer"),
    [
        (3, "classic", "classic", False),
        (3, "pictures", "pictures", False),
        (2, "classic", "duet", False),
        (2, "family", "family-coop", False),
        (1, "duet", "duet", True),
        (1, "coop", "coop", True),
    ],
)
def test_a_short_party_is_offered_a_cure(count, mode, dealt, computer):
    room = party_of(count, mode=mode).order("start game")
    assert room.view is None and room.scene.missing
    assert (room.hear("yes").view.mode.name, bool(room.table.evening.party.computers)) == (dealt, computer)


def test_three_adults_take_turns_as_the_shared_guesser():
    room = party_of(3).order("start game", "yes")
    guessers = [teams(room)[0][1], *(teams(finish(room).order("play again"))[0][1] for _ in range(2))]
    assert sorted(guessers) == sorted(EIGHT[:3])


def test_players_who_gave_no_name_are_counted_when_the_room_says_so():
    room = party_of(2).order("start game", "no", "yes")
    assert room.view.mode.name == "classic" and sorted(teams(room)) == [("Anna",), ("Ben",)]
    assert finish(room).order("play again").table.evening.unfinished


def test_two_spymasters_who_scanned_the_code_need_no_listed_guessers():
    room = Room().claim("Ash", Side.RED, Job.SPYMASTER).claim("Elm", Side.BLUE, Job.SPYMASTER)
    assert teams(finish(room.order("start game")).order("play again")) == [("Ash",), ("Elm",)]
    assert room.table.evening.unfinished


@pytest.mark.parametrize(
    "detour", [("play co-op", "play classic"), ("computer plays blue", "people play blue")]
)
def test_two_teams_come_back_after_a_game_with_one(detour):
    room = party_of(4).order("start game")
    before = [set(team) for team in teams(room)]
    finish(room).order(detour[0], "start game")
    assert len(teams(room)[0]) == 4
    assert [set(team) for team in teams(finish(room).order(detour[1], "start game"))] == before


def test_a_tap_keeps_the_spymasters_seat():
    room = party_of(4).claim("Anna", Side.RED, Job.SPYMASTER).order("start game")
    assert teams(finish(room).order("lobby"))[0][0] != "Anna"
    assert teams(room.claim("Anna", Side.RED, Job.SPYMASTER).order("start game"))[0][0] == "Anna"


def test_last_weeks_players_come_back_only_with_their_game():
    last_week = party_of(4).order("start game").table.evening.on_another_day()
    guests = ("add Ash, Elm, Oak and Yew", "add the word zamboni")
    room = restarted(Room(), last_week).order(*guests, "no")
    assert len(room.table.evening.roster) == 4 and room.scene.added_words == ("zamboni",)
    assert {*sum(teams(room.order("start game", "yes")), ())} == {"Ash", "Elm", "Oak", "Yew"}
    resumed = restarted(Room(), last_week).order(*guests, "yes")
    assert {team[0] for team in teams(resumed)} < {*EIGHT} and [*map(len, teams(resumed))] == [4, 4]


@pytest.mark.parametrize(
    "away", [Presence("Anna's phone", online=False), Microphone("Anna's phone", on=True)]
)
def test_a_phone_that_cannot_show_a_key_is_not_given_one(away):
    room = party_of(4).claim("Ben", Side.RED, Job.SPYMASTER).claim("Anna", Side.RED, Job.OPERATIVE)
    finish(room.order("start game")).order("lobby")
    assert teams(room)[0][0] == "Anna" and teams(room.send(away))[0][0] == "Ben"
    room.order("make Anna spymaster", "start game")
    assert room.scene.teams[0].key_holder is None and "your key" not in room.scene.caption


@pytest.mark.parametrize(
    ("sentences", "mode", "computer"),
    [
        (["there are eight of us"], "classic", False),
        (["there are three of us"], "three", False),
        (["it's just the two of us"], "duet", False),
        (["I'm on my own"], "duet", True),
        (["I'm on my own", "there are four of us"], "classic", False),
        (["we have a seven-year-old"], "family", False),
        (["there are three of us", "she can't read yet"], "drawings", False),
        (["we want to play together"], "coop", False),
        (["we have a seven-year-old", "we want to play together"], "family-coop", False),
    ],
)
def test_a_description_of_the_party_gets_a_proposal_that_can_be_played(sentences, mode, computer):
    room = Room(mode="xxl")
    for sentence in sentences:
        assert room.order(sentence).said[-1].endswith("Shall I set that up?")
        room.hear("yes")
    assert room.order("start game").view.mode.name == mode
    assert bool(room.table.evening.party.computers) == computer


def test_pairs_are_kept_apart_or_together_through_any_shuffle():
    room = party_of(6).order("put Anna on red", "put Ben on red", "keep Anna and Ben apart")
    room.command(KeepTogether(("cleo", "dan"))).command(KeepApart(("ben", "cleo")))
    for _ in range(8):
        assert any({"Anna", "Cleo", "Dan"} == {*team} for team in teams(room))
        room.order("deal teams")
    assert "cannot" in room.command(KeepApart(("anna", "cleo"))).said[-1]


def test_new_teams_differ_from_the_old():
    room = party_of(4)
    for _ in range(10):
        assert {*map(frozenset, teams(room))} != {*map(frozenset, teams(room.order("deal teams")))}


def test_a_shared_guesser_guesses_for_both_teams_from_a_phone():
    room = (
        party_of(2)
        .claim("Ellie", Side.RED, Job.OPERATIVE)
        .order("Ellie guesses for both teams", "start game")
    )
    for _ in range(2):
        bystanders = [
            card for card, role in enumerate(room.table.game.deal.keys[0]) if role is Role.BYSTANDER
        ]
        card = room.view.cards[bystanders[len(room.covered)]].name
        assert card in room.hear("My clue is quixotic, one").tap("Ellie", GuessCard(card)).wait(2).covered


def test_another_spelling_is_the_same_player_and_a_near_one_is_asked_about():
    room = Room().order("add Steven, Ben, Cleo and Dan", "make Stephen spymaster")
    assert "Steven" in [team[0] for team in teams(room)] and len(room.table.evening.roster) == 4
    assert room.command(Assign(("tan",), "blue")).said[-1] == "Did you mean Dan?"
    assert "Dan" in teams(room.hear("yes"))[1] and len(room.table.evening.roster) == 4


def test_people_are_called_by_name():
    room = party_of(4).order("Anna and Ben are red", "who's on red?", "who are the spymasters?")
    assert room.said[-2:] == [
        "Anna is spymaster for Red. Ben guesses for Red.",
        "Anna is spymaster for Red. Cleo is spymaster for Blue.",
    ]
    room.order("start game", "resume")
    assert room.scene.headline in ("Anna, your clue for Red", "Cleo, your clue for Blue")


def test_a_key_is_asked_for_by_its_holders_name():
    room = Room(mode="duet").order("add Joe and Maya", "put Joe on Sun", "put Maya on Moon", "start game")
    assert (
        room.said[-1] == "Who gives the first clue, Joe or Maya?" and room.hear("Maya").view.turn is Side.MOON
    )
    assert room.order("show Maya her key").said[-1] == "Show Maya's key on the TV?"
    assert room.hear("yes").wait(8).scene.look_away.view.spymaster is Side.MOON
    assert "no key" in party_of(4).order("Anna and Ben are red", "start game", "show Ben his key").said[-1]


NAMES = st.sampled_from([name.lower() for name in EIGHT[:6]])
SIDES, JOBS = st.sampled_from([None, "red", "blue"]), st.sampled_from([None, *Job])
SOME = st.lists(NAMES, min_size=1, max_size=4, unique=True).map(tuple)
PAIRS = st.lists(NAMES, min_size=2, max_size=2, unique=True).map(tuple)
STEPS = st.one_of(
    st.builds(AddPlayers, SOME),
    st.builds(RemovePlayers, st.tuples(NAMES)),
    st.builds(Assign, SOME, SIDES, JOBS),
    st.builds(GuessForBoth, st.tuples(NAMES)),
    st.builds(KeepApart, PAIRS),
    st.builds(KeepTogether, PAIRS),
    st.builds(ChooseMode, st.sampled_from(sorted(MODES))),
    st.builds(SeatComputer, st.sampled_from(["red", "blue"]), JOBS),
    st.builds(Claim, NAMES, NAMES, st.builds(Seat, st.sampled_from(Side), st.sampled_from(Job))),
    st.builds(Leave, NAMES),
    st.builds(Presence, NAMES, st.booleans()),
    st.sampled_from([DealTeams(), SeatPeople(), "play", "restart", "next week"]),
)


def check_deal(room):
    """The lobby's line-up is dealt, unless it lacks something; then the cure is, and that lacks nothing."""
    shown, missing = teams(room.order("lobby")), room.scene.missing
    deals, table = room.table.deals, room.order("start game").table
    table = room.hear("yes").table if table.deals == deals else table
    assert table.deals == deals + 1 and (missing or teams(room)[: len(shown)] == shown)
    party, mode = table.evening.party, table.mode
    people = [[name for name in team if name not in (None, "Computer")] for team in teams(room)]
    assert all(len({*team}) == len(team) for team in people)
    assert {name for team in people for name in team} == {
        player.name for player in party.players
    } or party.computers
    for team in room.scene.teams[: len(table.playing)]:
        assert party.unlisted or (team.spymaster and (team.operatives or Side.SUN in mode.sides))
        assert team.spymaster == "Computer" or sum(team.spymaster in names for names in people) <= 1
    assert not party.unlisted or len(party.players) < 3 or room.began_unlisted
    room.began_unlisted = party.unlisted


@settings(max_examples=150)
@given(st.lists(STEPS, max_size=12))
def test_whatever_the_party_does_a_game_that_is_dealt_can_be_played(tmp_path, steps):
    room = Room()
    room.began_unlisted = False
    for step in [*steps, "play"]:
        if step == "play":
            check_deal(room)
            room.command(GiveUp()).hear("yes")
        elif step in ("restart", "next week"):
            journal.save(tmp_path / "journal.json", room.table.evening)
            evening = journal.load(tmp_path / "journal.json")
            assert evening == room.table.evening
            room.table = restarted(room, evening if step == "restart" else evening.on_another_day()).table
        else:
            room.send(step)
            room.table = replace(room.table, exchange=Exchange())
    assert bool(room.table.evening.counted)


def test_the_room_is_told_when_a_spymaster_leaves_in_mid_game():
    room = party_of(6).order("Anna, Ben and Cleo are red", "start game")
    assert room.order("remove player Ben").said[-1] == "Goodbye, Ben."
    assert room.order("remove player Anna").said[-1] == "Red needs a spymaster."
    assert room.order("make Cleo spymaster").scene.teams[0].spymaster == "Cleo"


@pytest.mark.parametrize("seed", range(5))
def test_choosing_a_spymaster_leaves_the_teams_in_the_lobby_as_they_were(seed):
    room = party_of(8, seed=seed)
    before = [set(team) for team in teams(room)]
    for name in EIGHT:
        assert [set(team) for team in teams(room.command(Assign((name,), job="spymaster")))] == before

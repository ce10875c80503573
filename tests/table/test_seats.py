from dataclasses import replace

import pytest

from tests.rules.random_play import new_game
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import (
    Assign,
    FreeSeat,
    GiveClue,
    GuessCard,
    SeatPeople,
    UseLaptopMicrophone,
    Yes,
)
from voice_codenames.rules.cards import Side
from voice_codenames.rules.position import Phase
from voice_codenames.table.effects import Seated
from voice_codenames.table.inputs import ComputerMove
from voice_codenames.table.people.inputs import (
    Claim,
    Leave,
    LookAtKey,
    Microphone,
    MicrophoneLost,
    Point,
    RemoveWord,
    Unreachable,
    Wait,
)
from voice_codenames.table.people.lineup import Squad
from voice_codenames.table.people.pointing import initials, pointers
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer

RIVER = GiveClue("river", 2)
OTTER = GuessCard("otter")


def assign(first, *others, **fields):
    return Assign((first, *others), **fields)


def look(room, name):
    return room.send(LookAtKey(f"{name}'s phone", room.table.version))


@pytest.fixture
def room():
    room = Room(dealt()).claim("Ash", Side.RED, Job.SPYMASTER).claim("Elm", Side.RED, Job.OPERATIVE)
    return look(room, "Ash").claim("Oak", Side.BLUE, Job.OPERATIVE)


def test_a_key_seat_is_claimed_once_in_public_and_freed_by_voice(room):
    room.claim("Fir", Side.RED, Job.SPYMASTER)
    assert room.scene.teams[0].key_holder == "Ash" and room.desk("Fir") is None
    room.order("free the red seat").claim("Fir", Side.RED, Job.SPYMASTER)
    look(room.hear("Yes"), "Fir")
    assert room.desk("Ash") is None and room.desk("Fir").key and room.desk("Elm").key is None


def test_whoever_has_seen_the_key_cannot_become_a_guesser(room):
    assert room.claim("Ash", Side.RED, Job.OPERATIVE).desk("Ash").seat.job is Job.SPYMASTER


def test_the_key_follows_the_role_and_is_sent_only_when_asked_for(room):
    stale = room.table.version
    room.hear("My clue is river, two").guess("anchor").order("play again")
    assert room.scene.teams[0].key_holder == "Elm" and room.desk("Elm").may_see_key
    room.send(LookAtKey("Ash's phone", room.table.version)).send(LookAtKey("Elm's phone", stale))
    assert (room.desk("Ash").key, room.desk("Elm").key, len(room.told)) == (None, None, 2)
    room.send(LookAtKey("Elm's phone", room.table.version))
    assert room.desk("Elm").key == room.table.game.deal.keys[0]


def test_a_spymaster_who_has_not_looked_may_still_become_a_guesser(room):
    room.hear("My clue is river, two").guess("anchor").order("play again")
    room.send(assign("ash", job="spymaster"))
    assert room.scene.teams[0].key_holder == "Ash" and not room.desk("Elm").sits_out


def test_a_replaced_spymaster_sits_the_game_out(room):
    room.send(assign("elm", job="spymaster")).hear("My clue is river, two")
    assert room.desk("Ash").sits_out and not room.desk("Ash").may_guess and room.desk("Ash").key is None


def test_a_spymaster_chosen_after_a_game_stays_while_the_other_team_rotates(room):
    room.claim("Fir", Side.BLUE, Job.SPYMASTER).hear("My clue is river, two").guess("anchor")
    room.send(assign("ash", job="spymaster")).order("play again")
    assert [team.spymaster for team in room.scene.teams] == ["Ash", "Oak"]
    assert [player.games for player in room.table.evening.roster] == [1] * 4


def test_a_game_that_ends_twice_by_an_undo_counts_once(room):
    room.hear("My clue is river, two").guess("anchor").order("undo", "yes").guess("anchor")
    assert {player.games for player in room.table.evening.roster} == {1}
    assert len(room.order("play again").table.evening.finished) == 1


def test_a_lone_operative_on_a_phone_is_not_made_spymaster():
    room = Room().claim("Elm", Side.RED, Job.OPERATIVE).order("start game")
    assert room.desk("Elm").seat.job is Job.OPERATIVE


def test_a_new_name_follows_the_player_into_the_record_of_earlier_games(room):
    room.hear("My clue is river, two").guess("anchor").order("play again")
    room.send(Claim("Ash's phone", "Asha", Seat(Side.RED, Job.OPERATIVE)))
    assert room.table.evening.earlier[0].lineup[0] == Squad("Asha", ("Elm",))
    assert {player.name: player.games for player in room.table.evening.roster}["Asha"] == 1


def test_a_phone_takes_over_a_spoken_name_but_not_another_phones(room):
    room.order("add player fir").send(Claim("Elm's phone", "Fir", Seat(Side.RED, Job.OPERATIVE)))
    room.send(Claim("Oak's phone", "ash", Seat(Side.BLUE, Job.OPERATIVE)))
    assert [player.name for player in room.table.evening.roster] == ["Ash", "Oak", "Fir"]
    assert "taken" in room.told[-1]


def test_a_freed_spymaster_can_come_back_on_another_phone(room):
    room.order("free the red seat").send(Claim("new phone", "Ash", Seat(Side.RED, Job.SPYMASTER)))
    room.hear("Yes")
    assert room.scene.teams[0].key_holder == "Ash" and len(room.table.evening.roster) == 3


def test_leaving_and_joining_again_does_not_wash_a_seen_key_away():
    room = Room(new_game("duet"), mode="duet").claim("Ash", Side.SUN, Job.SPYMASTER)
    look(room, "Ash").order("lobby")
    room.send(Leave("Ash's phone")).send(Claim("Ash's phone", "Yew", Seat(Side.MOON, Job.SPYMASTER)))
    own = room.order("resume").desk("Ash")
    assert own.sits_out and not own.may_see_key


def test_players_come_in_one_breath_and_are_put_on_teams():
    room = Room().order("add players ash, elm, oak and fir")
    assert room.said[-1] == "Welcome, Ash, Elm, Oak and Fir."
    room.send(assign("ash", "elm", "oak", side="blue")).send(assign("oak")).send(assign("yew", side="red"))
    room.send(assign("ash", "elm", job="spymaster"))
    teams = [(team.spymaster, team.operatives) for team in room.scene.teams]
    assert teams == [("Elm", ("Oak", "Yew")), ("Ash", ("Fir",))]
    assert "single spymaster" in room.send(assign("oak", "yew", side="red", job="spymaster")).said[-1]


def test_six_newcomers_without_phones_reach_the_first_clue_in_four_sentences():
    room = Room(table=replace(Room().table, phones_served=True))
    room.order("our names are Ash, Birch, Cedar, Elm, Fir and Oak", "start game")
    assert all(
        team.spymaster in room.scene.caption and len(team.operatives) == 2 for team in room.scene.teams
    )
    assert room.wait(4).hear("Yes").wait(8).scene.look_away.view.key
    assert room.wait(20).hear("My clue is quixotic, two").view.phase is Phase.GUESS


def test_declining_to_resume_clears_only_another_days_players(room):
    evening = room.table.evening
    tonight, next_week = (
        Room(table=replace(Room().table, evening=e)) for e in (evening, evening.on_another_day())
    )
    assert tonight.hear("no").table.evening == evening
    assert next_week.hear("no").table.evening.roster == () and next_week.table.evening.unfinished


def test_only_guessers_point_and_pointers_end_with_the_card_or_the_turn(room):
    room.hear("My clue is river, two")
    for name, card in (("Ash", 0), ("Oak", 0), ("Elm", 99), ("Elm", 0), ("Elm", 1), ("Elm", 1)):
        room.send(Point(f"{name}'s phone", card, on=True))
    assert (pointers(room.table), len(room.told)) == (((0, "Elm"), (1, "Elm")), 3)
    assert pointers(room.guess("otter").table) == ((1, "Elm"),)
    assert pointers(room.guess("island").hear("My clue is sky, one").table) == ()


def test_a_seated_phone_takes_a_word_back_in_the_lobby_only(room):
    room.order("add the word zeppelin").send(RemoveWord("Elm's phone", "zeppelin"))
    room.order("lobby").send(RemoveWord("a stranger's phone", "zeppelin"))
    assert room.scene.added_words == ("zeppelin",) and len(room.told) == 2
    assert room.send(RemoveWord("Elm's phone", "zeppelin")).scene.added_words == ()


def test_wait_never_answers_a_question(room):
    room.hear("My clue is river, two", "Final answer, otter")
    for _ in range(3):
        room.send(Wait("Oak's phone"))
    assert room.scene.countdown is None and room.scene.asking.cards == (0,)


@pytest.mark.parametrize(
    "ending",
    [
        UseLaptopMicrophone(),
        FreeSeat("red"),
        Microphone("Ash's phone", on=False),
        MicrophoneLost("Ash's phone"),
        Leave("Ash's phone"),
    ],
)
def test_one_seated_phone_is_the_microphone_until_it_is_ended(room, ending):
    for name in ("Stranger", "Ash", "Elm"):
        room.send(Microphone(f"{name}'s phone", on=True))
    assert (room.send(MicrophoneLost("Elm's phone")).scene.microphone, len(room.told)) == ("Ash", 2)
    assert room.send(ending).scene.microphone is None and room.said[-1] == "The laptop is listening again."


def test_out_of_turn_and_stale_moves_are_refused(room):
    stale = room.table.version
    assert room.tap("Elm", RIVER).view.phase is Phase.CLUE
    room.tap("Ash", RIVER).tap("Oak", OTTER).tap("Ash", OTTER).tap("Elm", OTTER, stale).wait(3)
    assert (room.covered, len(room.told)) == ([], 4)
    assert room.tap("Elm", OTTER).wait(3).covered == ["otter"]


def test_the_other_team_cannot_confirm_a_penalty(room):
    room.hear("My clue is otter, one").tap("Oak", Yes())
    assert room.view.phase is Phase.CLUE
    assert room.tap("Ash", Yes()).view.phase is Phase.COVER


def test_the_computer_guesser_never_gets_the_key():
    room = Room(dealt()).order("computer plays red")
    assert computer.view_to_decide(room.table).key
    room.send(ComputerMove(RIVER, ("otter",), room.table.version))
    assert computer.view_to_decide(room.table).key is None


def test_a_duet_partner_guesses_without_a_key():
    game = new_game("duet")
    room = Room(game).order(f"computer plays {game.deal.first.other.name}").hear("My clue is river, two")
    assert computer.view_to_decide(room.table).key is None


def test_people_cannot_move_for_the_computer_and_undo_skips_its_moves():
    room = Room(dealt()).order("computer plays red guesser").hear("My clue is river, two").guess("banjo")
    room.send(ComputerMove(OTTER, (), room.table.version - 1))
    assert room.wait(3).covered == []
    assert room.send(ComputerMove(OTTER, (), room.table.version)).wait(3).covered == ["otter"]
    assert room.order("undo", "yes").view.phase is Phase.CLUE


def test_coop_offers_only_the_team_that_plays():
    room = Room(mode="coop").claim("Ash", Side.BLUE, Job.SPYMASTER)
    assert [team.side for team in room.scene.teams] == [Side.RED] and room.desk("Ash") is None


def test_spymasters_who_scan_before_the_first_clue_are_not_asked_about_but_must_tap_for_the_key():
    room = Room().order("start game").claim("Ash", Side.RED, Job.SPYMASTER)
    look(room, "Ash").claim("Fir", Side.BLUE, Job.SPYMASTER)
    assert room.scene.asking is None and room.desk("Fir").may_see_key and room.desk("Fir").key is None


def test_in_the_briefing_the_key_of_a_phone_that_has_gone_is_taken_without_a_question():
    room = Room().claim("Ash", Side.RED, Job.SPYMASTER).send(Unreachable("Ash's phone")).order("start game")
    assert room.claim("Fir", Side.RED, Job.SPYMASTER).desk("Fir").may_see_key


@pytest.mark.parametrize("since", [["My clue is river, two"], ["Mission control, show the key", "Yes"]])
def test_a_key_seat_in_mid_game_needs_the_yes_of_somebody_else(room, since):
    room.hear(*since).wait(30).claim("Oak", Side.BLUE, Job.SPYMASTER)
    look(room.tap("Oak", Yes()), "Oak")
    assert room.desk("Oak").seat.job is Job.OPERATIVE and not room.desk("Oak").may_answer
    assert look(room.wait(30), "Oak").desk("Oak").key is None
    room.claim("Oak", Side.BLUE, Job.SPYMASTER).tap("Elm", Yes())
    assert room.desk("Oak").key is None and look(room, "Oak").desk("Oak").key


def test_a_claim_does_not_stop_a_countdown(room):
    room.hear("My clue is river, two", "Final answer, otter").claim("Fir", Side.BLUE, Job.SPYMASTER)
    assert room.wait(3).covered == ["otter"] and room.desk("Fir") is None


def test_an_offline_spymaster_is_shown_so_and_comes_back_in_another_browser_with_one_yes(room):
    again = Claim("new phone", "Ash", Seat(Side.RED, Job.SPYMASTER))
    assert room.send(again).scene.asking is None
    assert room.send(Unreachable("Ash's phone")).scene.teams[0].offline == ("Ash",)
    room.send(again).tap("Oak", Yes())
    assert room.table.evening.party.named("Ash").phone == "new phone" and room.scene.teams[0].offline == ()


def test_a_seen_key_follows_the_name_to_another_browser(room):
    room.order("free the red seat").send(Claim("new phone", "Ash", Seat(Side.RED, Job.OPERATIVE)))
    assert "has seen" in room.told[-1]


def test_a_spymasters_name_is_not_taken_over_in_the_lobby_without_a_yes():
    room = Room(dealt()).send(assign("ash", side="red", job="spymaster")).hear("My clue is river, two")
    room.order("lobby").claim("Ash", Side.BLUE, Job.OPERATIVE)
    assert room.desk("Ash") is None and room.hear("Yes").order("resume").desk("Ash").may_see_key


def test_alone_with_the_computer_nobody_is_asked():
    room = Room(dealt(mode="coop")).order("computer plays red guesser").hear("My clue is river, two")
    assert room.claim("Ash", Side.RED, Job.SPYMASTER).desk("Ash").may_see_key


def test_a_dark_screen_does_not_change_the_planned_spymasters():
    room = Room()
    for name, side in (("Ash", Side.RED), ("Elm", Side.RED), ("Oak", Side.BLUE), ("Fir", Side.BLUE)):
        room.claim(name, side, Job.SPYMASTER if name in ("Ash", "Oak") else Job.OPERATIVE)
    teams = room.send(Unreachable("Ash's phone")).scene.teams
    assert [(team.spymaster, team.offline) for team in teams] == [("Ash", ("Ash",)), ("Oak", ())]


@pytest.mark.parametrize(
    "labels",
    [
        {"Anna": "Ann", "Alex": "Al", "Andy": "And", "Ben": "B"},
        {"Sam Hill": "SH", "Sam Reed": "SR", "Sara": "Sar"},
        {"Chris": "Chs", "Christine": "Che", "李明": "李"},
        {"Agent 11": "A·1", "Agent 1": "A·2"},
    ],
)
def test_pointers_tell_everyone_apart(labels):
    assert initials(tuple(labels)) == labels


def test_a_freed_spymaster_who_may_have_seen_the_key_elsewhere_sits_out_a_resumed_game():
    room = Room(dealt()).claim("Ash", Side.RED, Job.SPYMASTER).hear("My clue is river, two")
    room.order("free the red seat", "lobby", "resume")
    assert room.desk("Ash") is None and room.scene.players == ("Ash",)


def test_people_leave_a_team_that_the_computer_takes_and_return_with_it(room):
    before = room.scene.teams[1].operatives
    assert "Oak" in before
    room.order("computer plays blue")
    assert room.scene.teams[1].operatives == ("Computer",) and "Oak" in room.scene.players
    seated = next(each for each in reversed(room.effects) if isinstance(each, Seated))
    assert seated.teams[1][1].names == ()
    assert room.send(SeatPeople()).scene.teams[1].operatives == before

from tests.rules.random_play import WORDS
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import GiveUp, TellMeaning
from voice_codenames.table.effects import Quit
from voice_codenames.table.people.lineup import Squad
from voice_codenames.table.people.party import Party, Player
from voice_codenames.table.people.seats import Job

RED, BLUE, BYSTANDERS, ASSASSIN = WORDS[:9], WORDS[9:17], WORDS[17:24], WORDS[24]


def named(**evening):
    room = Room(dealt())
    roster = (Player("Ada", 0, spymaster=True), Player("Ben", 1, spymaster=True), Player("Cleo", 0))
    room.table = room.table.with_evening(
        party=Party(roster), lineup=(Squad("Ada", ("Cleo",)), Squad("Ben")), **evening
    )
    return room


def turn(room, clue, *cards):
    room.hear(f"My clue is {clue}").guess(*cards)
    return room.hear("We end our turn").wait(4) if room.view.clue else room


def red_wins(room):
    turn(room, "water, two", *RED[:2])
    turn(room, "music, three", *BLUE[:2], RED[2])
    turn(room, "winter, three", RED[3], BYSTANDERS[0])
    turn(room, "paper, three", *BLUE[2:5])
    return turn(room, "summer, five", *RED[4:])


def highlights(room):
    return {tile.label: (tile.title, tile.text) for tile in room.wait(13).scene.recap.highlights}


def test_the_debrief_gives_the_best_clue_the_closest_call_and_the_score():
    room = red_wins(named())
    assert room.scene.recap is None
    assert highlights(room) == {
        "Best clue": ("“summer”, by Ada", f"It found {', '.join(RED[4:])}."),
        "Closest call": ("3 agents", "That is all Blue still needed."),
        "Tonight": ("Red 1 – 0 Blue", "Red is a game ahead."),
    }
    assert "best clue came from Ada" in room.scene.caption and room.wait(100).scene.recap


def test_an_assassin_that_was_stopped_in_time_is_the_closest_call():
    room = named().hear("My clue is boat, one", f"Final answer, {ASSASSIN}").wait(0.5).hear("Wait", "No")
    room.guess(RED[0]).order("we give up", "yes")
    assert highlights(room)["Closest call"] == (ASSASSIN, "Red had an eye on it, and it was the assassin.")


def test_the_computers_links_wait_for_the_end_of_the_game():
    room = turn(named(meant=((0, ("otter (the animal)", "pirate")),)), "water, two", *RED[:2])
    room.table = room.table.with_party(computers=frozenset({(0, Job.SPYMASTER)}))
    recap = room.order("recap").scene.recap
    assert recap.highlights == () and [each.remark for each in recap.turns] == [""]
    turn(room, "music, one", ASSASSIN)
    assert highlights(room)["Best clue"][0] == "“water”, by the computer"
    assert room.scene.recap.turns[0].remark == "Meant: otter (the animal), pirate"


def test_a_game_that_ends_before_any_clue_has_a_debrief():
    assert list(highlights(named().order("we give up", "yes"))) == ["Closest call", "Tonight"]


def test_awards_cover_the_whole_evening_and_are_its_last_screen():
    first = red_wins(named()).table.evening
    room = turn(named(earlier=first.finished, earlier_wins=first.wins), "boat, one", ASSASSIN).order("quit")
    assert room.scene.asking
    assert {tile.label: tile.title for tile in room.scene.panel.tiles} == {
        "The score": "Red 1 – 1 Blue",
        "Clue of the night": "Ada",
        "Master spy": "Ada",
        "Mind readers": "Cleo",
        "Friend of the public": "Cleo",
        "Double agent": "Blue",
        "The assassin’s best friend": "Ada",
    }


def test_the_awards_do_not_count_to_zero_after_a_lost_mission():
    room = Room(dealt(mode="coop")).order("we give up", "yes", "show the awards")
    assert room.said[-1] == "The first mission together is still to be won."
    assert room.scene.panel.tiles[0].title == "0 of 1"


def test_there_are_no_awards_before_a_game_has_ended():
    room = named().order("awards")
    assert room.scene.panel is None and "finished game" in room.said[-1]
    assert room.order("quit").scene.panel is None


def test_a_clue_that_hit_the_assassin_wins_nothing():
    room = turn(turn(named(), "water, one", RED[0]), "music, four", *BLUE[:3], ASSASSIN)
    assert "Best clue" not in highlights(room)
    awards = {tile.label: tile.title for tile in room.order("awards").scene.panel.tiles}
    assert "Clue of the night" not in awards and awards["Master spy"] == "Ada"


def test_the_host_asks_about_unfinished_clues_for_as_long_as_it_is_answered():
    room = red_wins(named()).wait(13)
    assert room.said[-1] == "Ada, what was winter meant for?" and room.scene.recap and room.view.final_keys
    assert room.hear(f"{RED[4]} and {RED[5]}").said[-1] == "Ben, what was music meant for?"
    assert room.scene.recap.turns[2].remark == f"Meant: {RED[4]}, {RED[5]}"
    spoken = len(room.said)
    assert room.wait(120).scene.asking is None and len(room.said) == spoken and room.scene.recap


def test_a_meaning_is_taken_unasked_but_only_once_the_game_is_over():
    told = TellMeaning((BLUE[6],), "music", "ben")
    assert "until the game is over" in turn(named(), "music, two", RED[0]).command(told).said[-1]
    room = red_wins(named()).order(f"Ben meant music for {BLUE[6]}")
    assert [each.remark for each in room.scene.recap.turns][:2] == ["", f"Meant: {BLUE[6]}"]
    assert len(room.table.evening.roster) == 3


def lose(room, side):
    return room.command(GiveUp(side)).hear("yes")


def test_a_match_has_match_points_and_a_winner():
    room = Room().order("best of three", "start game")
    assert lose(room, "blue").said[-1] == "It is match point for Red."
    assert "match point for Red" in room.order("play again").scene.caption
    assert lose(room, "red").said[-1] == "It is match point for each team."
    assert lose(room.order("play again"), "red").said[-1] == "The match goes to Blue, by 2 games to 1!"
    assert highlights(room)["Best of 3"][0] == "Red 1 – 2 Blue"
    assert room.order("best of five").said[-1] == "It is match point for Blue."
    assert lose(room.order("play again"), "red").order("play again").table.evening.match is None


def test_best_of_three_after_the_first_game_counts_it():
    assert lose(Room(dealt()), "red").order("best of three").said[-1] == "It is match point for Blue."
    assert "rival" in Room(mode="duet").order("best of three").said[-1]


def test_the_host_reads_the_awards_before_the_program_closes():
    room = red_wins(named()).order("quit", "yes")
    assert "Clue of the night: Ada." in room.said and room.said[-1] == "Goodbye."
    assert Quit() not in room.wait(5).effects and room.scene.panel.tiles
    assert room.wait(60).effects.count(Quit()) == 1
    assert red_wins(named()).order("quit", "yes", "quit").effects[-1] == Quit()


def test_a_duet_score_is_told_against_its_scale():
    keys = {"a": "GGGGGGGGGNNNNNNNNNNNNNXXX", "b": "GGGNNNNNXGGGGGNNNNNNNXGNX"}
    room = Room(dealt(mode="duet", keys=keys, tokens=4)).hear("My clue is stuff, nine").guess(*WORDS[:9])
    room.hear("My clue is rest, six").guess(*WORDS[9:14], WORDS[22])
    assert room.said[-1].endswith("Your score is 8, of a possible 8. That is good, and 10 is superb.")

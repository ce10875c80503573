from tests.rules.random_play import WORDS
from tests.table.room import Room, dealt
from voice_codenames.table.people.lineup import Squad
from voice_codenames.table.people.party import Party, Player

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
    assert "Ada" in room.said[-1] and room.wait(100).scene.recap


def test_an_assassin_that_was_stopped_in_time_is_the_closest_call():
    room = named().hear("My clue is boat, one", f"Final answer, {ASSASSIN}").wait(0.5).hear("Wait", "No")
    room.guess(RED[0]).order("we give up", "yes")
    assert highlights(room)["Closest call"] == (ASSASSIN, "Red had an eye on it, and it was the assassin.")


def test_the_computers_links_wait_for_the_end_of_the_game():
    room = turn(named(meant=((0, ("otter (the animal)", "pirate")),)), "water, two", RED[0])
    recap = room.order("recap").scene.recap
    assert recap.highlights == () and [each.remark for each in recap.turns] == [""]
    turn(room, "music, one", ASSASSIN)
    assert highlights(room)["Best clue"][0] == "“water”, by the computer"
    assert room.scene.recap.turns[0].remark == "Meant: otter (the animal); pirate"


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
        "Mind readers": "Red",
        "Friend of the public": "Red",
        "Double agent": "Blue",
        "The assassin’s best friend": "Ada",
    }


def test_there_are_no_awards_before_a_game_has_ended():
    room = named().order("awards")
    assert room.scene.panel is None and "finished game" in room.said[-1]
    assert room.order("quit").scene.panel is None

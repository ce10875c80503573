"""Evenings as guests have them: Chromium at phone size, the real server and the real table."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.phones.kit import new_game, until
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import GuessCard
from voice_codenames.rules.cards import Role, Side
from voice_codenames.storage import journal
from voice_codenames.table.inputs import ComputerMove

BLANK = [None] * 25


def card_with(game, role, side):
    return game.position.cards[game.deal.key_of(side).index(role)].name


def take_key(phone):
    phone.button("Show the key").tap()
    expect(phone.button("Hide the key")).to_be_visible()
    return phone.roles()


@pytest.fixture
def guessing(host):
    """Red has a clue."""
    return host(Room(dealt()).hear("My clue is river, two"))


def test_four_phones_play_three_games_and_the_keys_go_round(host):
    party = host(Room())
    seats = {"Ada": "red Spymaster", "Bo": "blue Spymaster", "Cy": "red Operative", "Di": "blue Operative"}
    phones = {name: party.join(name, *seat.split()) for name, seat in seats.items()}
    spymasters = []
    for order in ("start game", "play again", "play again"):
        party.order(order)
        party.wait(20)
        game, teams = party.room.table.game, party.room.scene.teams
        assert party.room.scene.asking is None and not any("TV" in text for text in party.room.said)
        spymasters.append([team.spymaster for team in teams])
        for team in teams:
            spymaster, operative = phones[team.spymaster], phones[team.operatives[0]]
            spymaster.shows("#actions", "Your key is ready")
            spymaster.shows("#badge", f"{team.name} spymaster")
            assert spymaster.roles() == BLANK
            assert take_key(spymaster) == list(game.deal.keys[0])
            operative.shows("#status", "to play")
            operative.shows("#badge", f"{team.name} operative")
            assert operative.roles() == BLANK

        starters = next(team for team in teams if team.side is game.deal.first)
        phones[starters.spymaster].clue("quixotic", 1)
        guesser = phones[starters.operatives[0]]
        guesser.guess(card_with(game, Role.ASSASSIN, starters.side))
        expect(guesser.button("Wait!")).to_be_visible()
        party.wait(3)
        guesser.shows("#status", "Game over")
    assert spymasters == [["Ada", "Bo"], ["Cy", "Di"], ["Ada", "Bo"]]
    assert sum(party.room.table.evening.wins) == 3


def test_the_first_releases_messages_still_get_the_key_and_stop_a_countdown(host, server, join):
    party, phone = host(Room()), join(server)
    phone.state()
    phone.send(type="claim", name="Ada", side="red", job="spymaster")
    until(lambda: party.room.table.evening.roster)
    party.order("start game")
    key, game = until(lambda: (phone.next("state")["you"] or {}).get("key")), party.room.table.game
    assert key == list(game.deal.keys[0])
    party.hear("My clue is quixotic, one", f"Final answer, {game.deal.cards[0].name}")
    assert party.room.scene.countdown
    phone.send(type="no", version=party.room.table.version)
    until(lambda: party.room.scene.asking)
    assert party.room.covered == []


def test_the_offer_of_the_key_names_the_tv_and_goes_once_phones_hold_the_keys(host):
    party = host(Room())
    ada = party.join("Ada", "red", "Spymaster")
    party.order("start game")
    party.wait(16)
    ada.shows("#actions", "Show the key on the TV?")
    party.join("Bo", "blue", "Spymaster")
    expect(ada.button("Yes")).to_be_hidden()


def test_a_corrected_name_leaves_no_ghost(host):
    party = host(Room())
    phone = party.join("Adda", "red", "Operative")
    phone.rename("Addy")
    assert party.room.scene.teams[0].operatives == ("Addy",)
    phone.button("Leave the game").tap()
    phone.button("Yes, leave").tap()
    phone.sit("Ada", "red", "Operative").shows("#badge", "Ada")
    assert [player.name for player in party.room.table.evening.roster] == ["Ada"]


def test_a_misheard_name_is_taken_over_and_corrected(host, server, pick_up):
    party = host(Room().order("add players Clio and Ben"))
    phone = pick_up(server.port)
    phone.button("Clio").tap()
    phone.seat("red", "Operative").tap()
    phone.rename("Cleo")
    assert [player.name for player in party.room.table.evening.roster] == ["Cleo", "Ben"]


def test_seats_are_free_in_the_lobby_and_not_at_the_board(host):
    party = host(Room(dealt()))
    ada = party.join("Ada", "red", "Spymaster")
    ada.button("Change name or seat").tap()
    ada.seat("blue", "Operative").tap()
    ada.shows("#notice", "has seen this game's key")
    party.order("lobby")
    ada.button("Change name or seat").tap()
    ada.seat("blue", "Operative").tap()
    ada.shows("#badge", "Blue operative")
    party.order("start game", "yes")
    ada.shows("#status", "Briefing")
    ada.shows("#badge", "Blue operative")


def test_duet_numbers_its_choices_explains_its_marks_and_never_guesses_on_a_seen_key(host):
    party = host(Room(mode="duet"))
    sun, moon = party.join("Ada", "sun", "Key holder"), party.join("Bo", "moon", "Key holder")
    party.order("start game")
    expect(sun.actions).to_have_text(["1. Sun", "2. Moon", "Cancel"])
    sun.press("1. Sun")
    sun.shows("#status", "Sun to play")
    keys = take_key(sun), take_key(moon)
    party.order("lobby")
    while party.room.scene.teams[0].spymaster == "Ada":
        party.order("deal teams")
    sun.shows("#badge", "Moon key holder")
    party.order("resume")
    sun.shows("#status", "Sun to play")
    assert (sun.roles(), moon.roles()) == keys

    sun.clue("quixotic", 1)
    bystander = card_with(party.room.table.game, Role.BYSTANDER, Side.SUN)
    expect(moon.card(bystander)).to_be_enabled()
    expect(sun.card(bystander)).to_be_disabled()
    moon.guess(bystander)
    expect(moon.button("Wait!")).to_be_visible()
    party.wait(3)
    sun.shows("#legend", "Moon guessed this and found a bystander. Sun may still guess it.")


def test_sudden_death_is_explained(host):
    game = new_game("duet")
    game = game.start(replace(game.deal, tokens=1))
    party = host(Room(game).hear("My clue is quixotic, one"))
    with party.aloud() as room:
        room.guess(card_with(game, Role.BYSTANDER, game.deal.first))
    party.join("Ada", "sun", "Operative").shows("#actions", "Any miss loses")


@pytest.mark.parametrize("pause", [0, 400], ids=["quickly", "slowly"])
def test_three_taps_on_wait_leave_the_card_stopped(guessing, pause):
    elm = guessing.join("Elm", "red", "Operative")
    guessing.hear("Final answer, otter")
    wait = elm.button("Wait!").bounding_box()
    for _ in range(3):
        elm.page.touchscreen.tap(wait["x"] + 10, wait["y"] + 2)  # the corner nearest to Yes
        elm.page.wait_for_timeout(pause)
    until(lambda: guessing.room.scene.countdown is None)
    guessing.wait(20)
    assert guessing.room.covered == []


def test_two_phones_that_confirm_different_cards_get_a_question(guessing):
    elm, fir = guessing.join("Elm", "red", "Operative"), guessing.join("Fir", "red", "Operative")
    with guessing.aloud():
        elm.guess("otter")
        fir.guess("banjo")
    elm.shows("#actions", "2. Banjo")
    guessing.wait(3)
    assert guessing.room.covered == []
    elm.press("2. Banjo")
    until(lambda: guessing.room.scene.asking is None)
    guessing.wait(3)
    assert guessing.room.covered == ["banjo"]


def test_refusals_reach_the_phone_whose_move_it_is(host):
    party = host(Room(dealt()))
    ada, elm = party.join("Ada", "red", "Spymaster"), party.join("Elm", "red", "Operative")
    before = party.room.scene, party.room.said
    ada.clue("otters", 1)
    expect(ada.page.locator("#notice")).to_contain_text("otter", ignore_case=True)
    expect(elm.page.locator("#notice")).to_be_hidden()
    assert (party.room.scene, party.room.said) == before

    ada.clue("river", 1)
    elm.shows("#status", "river 1")
    party.hear("We end our turn")
    assert "guess" in party.room.said[-1]
    elm.shows("#caption", party.room.said[-1])


def test_a_no_after_a_restart_loses_nothing(host, tmp_path):
    party = host(Room(dealt()))
    ada, elm = party.join("Ada", "red", "Spymaster"), party.join("Elm", "red", "Operative")
    with party.aloud() as room:
        room.hear("My clue is river, two").guess("otter")
        journal.save(tmp_path / "journal.json", replace(room.table.evening, earlier_wins=(2, 1)))
        party.room = Room(table=replace(Room().table, evening=journal.load(tmp_path / "journal.json")))
    elm.press("No")
    expect(ada.button("No")).to_be_hidden()
    ada.shows("#roster", "2 wins")
    ada.button("Change name or seat").tap()
    ada.seat("blue", "Operative").tap()
    ada.shows("#badge", "Blue operative")
    party.order("resume")
    ada.shows("#badge", "Red spymaster")
    assert ada.roles() == list(dealt().deal.keys[0]) and party.room.covered == ["otter"]


def test_only_the_other_side_answers_a_challenge(guessing):
    ada, bo = guessing.join("Ada", "red", "Spymaster"), guessing.join("Bo", "blue", "Spymaster")
    guessing.order("challenge")
    guessing.wait(60)
    ada.shows("#actions", "Somebody else answers")
    expect(ada.actions).to_have_count(0)
    bo.press("Yes")
    bo.shows("#actions", "Tap a card to cover")


def test_wait_stops_the_computers_guess(host):
    party = host(Room(dealt()).order("computer plays red guesser").hear("My clue is river, two"))
    ada = party.join("Ada", "red", "Spymaster")
    with party.aloud() as room:
        room.send(ComputerMove(GuessCard("otter"), (), room.table.version))
    ada.button("Wait!").tap()
    expect(ada.button("Wait!")).to_be_hidden()
    party.wait(3)
    assert party.room.covered == []


def test_an_operative_points_and_a_hint_shows_what_to_say(guessing):
    ada, elm = guessing.join("Ada", "red", "Spymaster"), guessing.join("Elm", "red", "Operative")
    elm.card("otter").tap()
    elm.press("Point at it")
    expect(ada.card("otter").locator(".pointers")).to_have_text("E")
    expect(ada.card("banjo")).to_be_disabled()
    elm.card("otter").tap()
    elm.press("Stop pointing")
    expect(ada.page.locator(".pointers")).to_have_count(0)
    guessing.hear("Let's go with banjo")
    elm.shows("#actions", "Final answer, banjo")
    expect(elm.page.locator(".lit")).to_have_text("banjo")
    assert guessing.room.covered == []

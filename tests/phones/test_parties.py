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
FOUR = {"Ada": "red Spymaster", "Bo": "blue Spymaster", "Cy": "red Operative", "Di": "blue Operative"}


def card_with(game, role, side):
    return game.position.cards[game.deal.key_of(side).index(role)].name


@pytest.fixture
def guessing(host):
    """Red has a clue."""
    return host(Room(dealt()).hear("My clue is river, two"))


def play_to_the_assassin(party, phones):
    """The spymasters take their keys, and the first guess ends the game."""
    game, teams = party.room.table.game, party.room.scene.teams
    for team in teams:
        spymaster = phones[team.spymaster]
        spymaster.shows("#actions", "Your key is ready")
        spymaster.shows("#badge", team.name)
        assert set(spymaster.roles()) == {None}
        assert spymaster.take_key() == list(game.deal.key_of(team.side))
        for name in team.operatives:
            phones[name].shows("#status", "to play")
            phones[name].shows("#badge", f"{team.name} operative")
            assert set(phones[name].roles()) == {None}
    starters, others = sorted(teams, key=lambda team: team.side is not game.deal.first)
    giver = phones[starters.spymaster]
    guesser = phones[others.spymaster if game.deal.tokens else starters.operatives[0]]
    meant = card_with(game, starters.side.agent, starters.side)
    giver.card(meant).tap()
    if game.mode.pictures:
        giver.press("I mean this one")
    giver.clue("quixotic", 1)
    until(lambda: party.room.table.evening.meant)
    guesser.guess(card_with(game, Role.ASSASSIN, starters.side))
    expect(guesser.button("Wait!")).to_be_visible()
    expect(guesser.page.locator(".meant")).to_have_count(0)
    party.wait(3)
    for phone in phones.values():
        phone.shows("#history", f"Meant: {meant.title()}")
        assert phone.roles() == list(game.deal.keys[0])
    return [team.spymaster for team in teams]


@pytest.mark.slow
def test_four_phones_play_three_games_and_the_keys_go_round(host):
    party = host(Room())
    phones = {name: party.join(name, *seat.split()) for name, seat in FOUR.items()}
    spymasters = []
    for order in ("start game", "play again", "play again"):
        party.order(order)
        party.wait(20)
        assert party.room.scene.asking is None and not any("TV" in text for text in party.room.said)
        spymasters.append(play_to_the_assassin(party, phones))
    assert spymasters == [["Ada", "Bo"], ["Cy", "Di"], ["Ada", "Bo"]]
    assert sum(party.room.table.evening.wins) == 3


@pytest.mark.slow
def test_phones_alone_play_three_modes_while_one_player_leaves_and_another_arrives(host):
    party = host(Room())
    phones = {name: party.join(name, *seat.split()) for name, seat in FOUR.items()}
    ada, bo, cy, di = phones.values()
    cy.press("Start the game")
    ada.shows("#actions", "Your key is ready")
    assert play_to_the_assassin(party, phones) == ["Ada", "Bo"]

    di.order("Leave the game", "Yes, leave")
    expect(di.page.get_by_label("Your name")).to_be_visible()
    del phones["Di"]
    bo.press("Mode: Classic")
    bo.choose("Duet")
    ada.shows("#actions", "Mode: Duet")
    ada.press("Play again")
    bo.shows("#actions", "first clue")
    bo.press(bo.actions.first.inner_text())
    until(lambda: party.room.scene.asking is None)
    play_to_the_assassin(party, phones)
    assert cy.roles("#other-key") == list(party.room.table.game.deal.keys[1])

    cy.order("Go to the lobby")
    cy.press("Mode: Duet")
    cy.choose("Pictures")
    ada.shows("#status", "Pictures")
    ada.press("Start the game")
    bo.shows("#actions", "needs a guesser")
    short = min(party.room.scene.teams, key=lambda team: len(team.operatives))
    phones["Eve"] = party.join("Eve", short.side, "Operative")
    expect(bo.button("Yes")).to_be_hidden()
    phones["Eve"].press("Start the game")
    ada.shows("#status", "to play")
    play_to_the_assassin(party, phones)

    played = party.room.table.evening.finished
    assert [each.game.mode.name for each in played] == ["classic", "duet", "pictures"]
    names = [{name for squad in each.lineup for name in squad.names} for each in played]
    assert names == [{*FOUR}, {"Ada", "Bo", "Cy"}, {"Ada", "Bo", "Cy", "Eve"}]
    assert party.room.heard == []


def test_a_spymaster_marks_cards_for_a_spoken_clue_and_corrects_it(host):
    party = host(Room(dealt()))
    ada = party.join("Ada", "red", "Spymaster")
    ada.take_key()
    ada.card("otter").tap()
    ada.card("banjo").tap()
    expect(ada.page.get_by_label("Number")).to_have_value("2")
    party.hear("My clue is rover, two")
    until(lambda: party.room.table.evening.meant == ((0, ("otter", "banjo")),))
    ada.press("Correct my clue")
    expect(ada.page.get_by_label("Clue", exact=True)).to_have_value("rover")
    ada.clue("river", 1)
    ada.shows("#status", "river 1")
    ada.order("Pause")
    ada.page.reload()
    ada.shows("#status", "Paused")
    assert ada.roles() == BLANK and ada.page.locator(".meant").count() == 0
    ada.take_key()
    ada.card("banjo").tap()
    until(lambda: party.room.table.evening.meant == ((0, ("otter",)),))


def test_back_returns_from_the_menu_and_from_changing_seat(host):
    ada = host(Room()).join("Ada", "red", "Spymaster")
    for path in (["Change name or seat"], ["Mode"], []):
        ada.order(*path)
        ada.page.go_back()
        expect(ada.button("Start the game")).to_be_visible()
    ada.order("Mode", "Duet")
    ada.shows("#status", "Duet")
    ada.order("Undo")
    ada.shows("#status", "Classic")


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
    phone.order("Leave the game")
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
    ada.take_key()
    ada.order("Change name or seat")
    ada.seat("blue", "Operative").tap()
    ada.shows("#notice", "has seen this game's key")
    party.order("lobby")
    ada.order("Change name or seat")
    ada.seat("blue", "Operative").tap()
    ada.shows("#badge", "Blue operative")
    party.order("start game", "yes")
    ada.shows("#status", "Briefing")
    ada.shows("#badge", "Blue operative")


def test_duet_numbers_its_choices_explains_its_marks_and_never_guesses_on_a_seen_key(host):
    party = host(Room(mode="duet"))
    sun, moon = party.join("Ada", "sun", "Key holder"), party.join("Bo", "moon", "Key holder")
    party.order("start game")
    expect(sun.actions).to_have_text(["1. Ada", "2. Bo", "Cancel"])
    sun.press("1. Ada")
    sun.shows("#status", "Sun to play")
    keys = sun.take_key(), moon.take_key()
    party.order("lobby")
    while party.room.scene.teams[0].spymaster == "Ada":
        party.order("deal teams")
    sun.shows("#badge", "Moon key holder")
    party.order("resume")
    sun.shows("#status", "Sun to play")
    assert (sun.take_key(), moon.take_key()) == keys

    sun.clue("quixotic", 1)
    bystander = card_with(party.room.table.game, Role.BYSTANDER, Side.SUN)
    expect(moon.card(bystander)).to_be_enabled()
    sun.button("Hide the key").tap()
    expect(sun.card(bystander)).to_be_disabled()
    moon.guess(bystander)
    expect(moon.button("Wait!")).to_be_visible()
    party.wait(3)
    sun.shows("#legend", "Moon guessed this and found a bystander. Sun may still guess it.")


def test_sudden_death_says_who_may_guess_and_whose_guess_is_held(host):
    game = new_game("duet")
    game = game.start(replace(game.deal, tokens=1, first=Side.SUN))
    agents = [
        card.name for card, role in zip(game.deal.cards, game.deal.keys[0], strict=True) if role is Role.AGENT
    ]
    party = host(Room(game).hear("My clue is quixotic, one").guess(*agents))
    sun, moon = party.join("Ada", "sun", "Operative"), party.join("Bo", "moon", "Operative")
    sun.shows("#actions", "Any miss loses")
    moon.shows("#actions", "Only the other side guesses")
    card = next(card.name for card in party.room.view.cards if not card.covered)
    sun.guess(card)
    moon.shows("#actions", f"Sun guesses {card.title()}")
    moon.button("Wait!").tap()
    sun.shows("#actions", "guessed by Sun")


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
    ada.order("Change name or seat")
    ada.seat("blue", "Operative").tap()
    ada.shows("#badge", "Blue operative")
    party.order("resume")
    ada.shows("#badge", "Red spymaster")
    assert ada.take_key() == list(dealt().deal.keys[0]) and party.room.covered == ["otter"]


def test_only_the_other_side_answers_a_challenge(host):
    party = host(Room(dealt()))
    ada, bo = party.join("Ada", "red", "Spymaster"), party.join("Bo", "blue", "Spymaster")
    party.hear("My clue is river, two")
    party.order("challenge")
    party.wait(60)
    ada.shows("#actions", "Somebody else answers")
    expect(ada.actions).to_have_count(0)
    bo.press("Yes")
    bo.take_key()
    bo.shows("#actions", "Tap a card to cover")


def test_wait_stops_the_computers_guess(host):
    party = host(Room(dealt()).order("computer plays red guesser"))
    ada = party.join("Ada", "red", "Spymaster")
    party.hear("My clue is river, two")
    with party.aloud() as room:
        room.send(ComputerMove(GuessCard("otter"), (), room.table.version))
    ada.button("Wait!").tap()
    expect(ada.button("Wait!")).to_be_hidden()
    party.wait(3)
    assert party.room.covered == []


def test_an_operative_points_and_a_hint_shows_what_to_say(guessing):
    elm, ada = guessing.join("Elm", "red", "Operative"), guessing.join("Eda", "red", "Spymaster", agreed=True)
    elm.card("otter").tap()
    elm.press("Point at it")
    expect(ada.card("otter").locator(".pointers")).to_have_text("El")
    expect(ada.card("banjo")).to_be_disabled()
    elm.card("otter").tap()
    elm.press("Stop pointing")
    expect(ada.page.locator(".pointers")).to_have_count(0)
    guessing.hear("Let's go with banjo")
    elm.shows("#actions", "Final answer, banjo")
    expect(elm.page.locator(".lit")).to_have_text("banjo")
    assert guessing.room.covered == []

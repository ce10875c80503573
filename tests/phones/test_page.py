"""The page against the real server, with the test in the table's place."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.phones.kit import desk_of, new_game, scene_of, taps, until
from voice_codenames.phones import server as serving
from voice_codenames.phrases.commands import Choose, GiveClue, GuessCard, No, Yes
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import MODES
from voice_codenames.rules.moves import Clue, Guess
from voice_codenames.table.display.scene import Asking, Countdown, Span
from voice_codenames.table.people.inputs import Leave, Wait
from voice_codenames.table.people.seats import Job

pytestmark = pytest.mark.slow

GAME = new_game()
GUESSING = GAME.play(Clue("ocean", 2))
SIDE = GAME.deal.first


@pytest.fixture
def phone(server, pick_up):
    server.publish(scene_of(GAME), {}, 0.0)
    return pick_up(server.port)


def show(server, phone, game, job, may_clue=False, may_guess=False, side=SIDE, **changes):
    server.publish(scene_of(game, **changes), {phone.id: desk_of(game, side, job, may_clue, may_guess)}, 0.0)
    phone.shows("#badge", "Ada")


def commands(server):
    return [move.command for move in until(lambda: taps(server))]


def test_every_modes_key_fits_the_screen_with_an_emblem_on_each_card(server, phone):
    for mode in MODES:
        game = new_game(mode)
        side = game.deal.first
        show(server, phone, game, Job.SPYMASTER, may_clue=True, side=side, headline=mode)
        phone.shows("#status h1", mode)
        assert phone.take_key() == list(game.deal.key_of(side))
        expect(phone.page.locator(".picture")).to_have_count(game.mode.pictures)
        until(lambda: phone.page.evaluate("[...document.images].every(image => image.naturalWidth)"))
        board, dock = (phone.page.locator(part).bounding_box() for part in ("#board", "#dock"))
        assert board["y"] + board["height"] <= dock["y"], mode
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
        phone.button("Hide the key").tap()


def test_a_long_word_stays_on_its_card(server, phone):
    show(server, phone, GAME, Job.OPERATIVE)
    card = phone.card("microscope")
    until(
        lambda: card.locator(".word").bounding_box()["width"] < card.locator(".label").bounding_box()["width"]
    )


def test_the_key_needs_a_tap_again_after_hiding_a_reload_a_dark_screen_or_a_new_deal(server, phone):
    show(server, phone, GAME, Job.SPYMASTER)
    for interruption in (
        phone.button("Hide the key").tap,
        phone.page.reload,
        lambda: phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        lambda: show(server, phone, new_game(seed=2), Job.SPYMASTER),
    ):
        assert phone.take_key() == list(GAME.deal.keys[0])
        interruption()
        expect(phone.button("Show the key")).to_be_visible()
        assert "assassin" not in phone.page.content().lower()


def test_after_a_duet_game_each_key_shows_its_own_roles_on_covered_cards(server, phone):
    game = new_game("duet")
    game = game.play(Clue("ocean", 9))
    own, partners = game.deal.key_of(game.deal.first), game.deal.key_of(game.deal.first.other)
    for roles in ((Role.AGENT, Role.ASSASSIN), (Role.AGENT, Role.BYSTANDER), (Role.ASSASSIN, Role.AGENT)):
        game = game.play(Guess(list(zip(own, partners, strict=True)).index(roles)))
    show(server, phone, game, Job.OPERATIVE, side=Side.MOON)
    phone.shows("#whose-key", "Sun’s key")
    assert (phone.roles(), phone.roles("#other-key")) == tuple(map(list, game.deal.keys))


def test_taps_on_cards_send_nothing_until_one_is_confirmed(server, phone):
    show(server, phone, GUESSING, Job.OPERATIVE, may_guess=True)
    for word in ("ship", "ship", "owl", "owl", "lemon"):
        phone.card(word).tap()
    phone.press("Cancel")
    phone.guess("ice cream")
    assert commands(server) == [GuessCard("ice cream")]


def test_a_selection_is_dropped_when_the_game_moves_on(server, phone):
    show(server, phone, GUESSING, Job.OPERATIVE, may_guess=True)
    phone.card("ship").tap()
    show(server, phone, GUESSING, Job.OPERATIVE, may_guess=True, version=2)
    expect(phone.button("Final answer: Ship")).to_be_hidden()


def test_a_button_that_has_just_appeared_is_out_of_a_double_taps_reach(server, phone):
    phone.page.clock.install()
    phone.page.clock.pause_at("2100-01-01")
    show(server, phone, GUESSING, Job.OPERATIVE, asking=Asking("Whale?", (0,), (), True, Span(0, 8)))
    for _ in range(3):
        phone.button("Yes").tap(force=True)
        phone.page.clock.run_for(300)
    phone.page.clock.run_for(100)
    phone.button("No").tap(force=True)
    assert commands(server) == [No()]
    phone.context.close()  # its clock has been replaced


def test_waiting_and_answering(server, phone):
    show(server, phone, GUESSING, Job.OPERATIVE, countdown=Countdown(0, Span(0, 2)))
    phone.button("Wait!").tap()
    assert until(lambda: taps(server)) == [Wait(phone.id)]
    show(server, phone, GUESSING, Job.OPERATIVE, asking=Asking("Whale?", (0,), (), True, Span(0, 8)))
    phone.press("Yes")
    assert commands(server) == [Yes()]
    which = Asking("Which?", (0, 1), ("whale", "ship"), False, Span(0, 8))
    show(server, phone, GUESSING, Job.OPERATIVE, asking=which)
    expect(phone.card("ship").locator(".number")).to_have_text("2")
    phone.press("2. Ship")
    assert commands(server) == [Choose(2)]


def test_a_spymaster_enlarges_a_picture(server, phone):
    game = new_game("pictures")
    show(server, phone, game, Job.SPYMASTER, side=game.deal.first)
    phone.card("bravo").tap()
    phone.shows("#enlarged", "bravo")
    assert phone.page.locator("#enlarged .picture").bounding_box()["width"] > 300
    phone.press("Close")
    expect(phone.page.locator("#enlarged")).to_be_hidden()


def test_a_duet_mark_bars_the_card_to_one_side_only(server, phone):
    game = new_game("duet")
    giver = game.deal.first
    card = game.deal.key_of(giver).index(Role.BYSTANDER)
    game = game.play(Clue("ocean", 1)).play(Guess(card))
    marked = phone.card(game.deal.cards[card].name)
    show(server, phone, game, Job.OPERATIVE, may_guess=True, side=giver)
    expect(marked.locator(f".mark.{giver.name.lower()}")).to_be_visible()
    expect(marked).to_be_enabled()
    expect(phone.page.get_by_label("Turns: 8 left")).to_be_visible()
    show(server, phone, game, Job.OPERATIVE, may_guess=True, side=giver.other)
    expect(marked).to_be_disabled()


def test_names_are_text_and_a_theme_brings_its_colour(server, phone):
    markup = "<img src=x>&amp;"
    red, blue = scene_of(GAME).teams
    teams = (replace(red, name="dragons", colour="#e8c547", key_holder=markup), blue)
    server.publish(scene_of(GAME, teams=teams), {}, 0.0)
    expect(phone.seat("red", f"{markup} has the key")).to_be_disabled()
    expect(phone.page.get_by_role("heading", name="Dragons")).to_have_css(
        "background-color", "rgb(232, 197, 71)"
    )
    expect(phone.page.locator("img")).to_have_count(0)


def test_leaving_and_being_unseated(server, phone):
    show(server, phone, GAME, Job.SPYMASTER)
    server.publish(scene_of(GAME), {}, 0.0)
    phone.shows("#notice", "freed")
    expect(phone.page.locator("#board")).to_be_hidden()
    show(server, phone, GAME, Job.OPERATIVE, side=Side.RED)
    phone.order("Leave the game")
    phone.button("Yes, leave").tap()
    assert until(lambda: taps(server)) == [Leave(phone.id)]


def test_the_page_says_that_it_is_offline_and_comes_back_by_itself(start_server, server, phone, monkeypatch):
    show(server, phone, GAME, Job.SPYMASTER, may_clue=True)
    phone.take_key()
    monkeypatch.setattr(serving, "USUAL_PORTS", (server.port,))
    server.close()
    expect(phone.page.locator("#offline")).to_be_visible()
    expect(phone.button("Send")).to_be_hidden()
    phone.button("Hide the key").tap()
    assert set(phone.roles()) == {None}
    server = start_server()
    show(server, phone, GAME, Job.SPYMASTER, may_clue=True)
    phone.clue("Ocean", "unlimited")
    assert commands(server) == [GiveClue("ocean", "unlimited")]
    expect(phone.page.locator("#offline")).to_be_hidden()


def test_a_link_that_goes_silent_without_closing_is_noticed(server, phone):
    show(server, phone, GAME, Job.SPYMASTER)
    wifi = {"up": True}

    def relay(page):
        laptop = page.connect_to_server()
        page.on_message(lambda message: wifi["up"] and laptop.send(message))

    phone.page.route_web_socket("**/socket", relay)
    phone.page.clock.install()
    phone.page.reload()
    phone.shows("#badge", "Ada")
    wifi["up"] = False
    phone.page.clock.run_for(9000)
    expect(phone.page.locator("#offline")).to_be_visible()
    wifi["up"] = True
    phone.page.clock.run_for(6000)
    expect(phone.page.locator("#offline")).to_be_hidden()
    assert phone.take_key() == list(GAME.deal.keys[0])
    phone.context.close()  # its clock and its socket have been replaced

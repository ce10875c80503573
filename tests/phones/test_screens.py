"""Every screen at three widths. Run with `--basetemp FOLDER` to keep a picture of each."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.phones.kit import new_game, until
from tests.phones.legibility import check_at_each_width
from tests.table.room import DEAL, Room, dealt
from voice_codenames.phrases.commands import GuessCard
from voice_codenames.rules.cards import Role, Side
from voice_codenames.table.people.inputs import Mark, Point, Unreachable
from voice_codenames.table.people.seats import Job

pytestmark = pytest.mark.slow

LONG_NAME = "Wilhelmina Wodehouse"


@pytest.fixture
def look(tmp_path):
    return lambda phone, name, whole=False: check_at_each_width(phone.page, tmp_path / name, whole)


def test_before_a_game(host, server, pick_up, look):
    server._exchange.microphone_port = 7107
    party = host(
        Room().order("use wizards", "add players Ben and Cleo").claim("Ada", Side.BLUE, Job.SPYMASTER)
    )
    phone = pick_up(server.port)
    look(phone, "join")
    phone.sit(LONG_NAME, "red", "Spymaster").shows("#badge", LONG_NAME)
    phone.page.get_by_label("Words for the board").fill("Zeppelin\nAunt May\nweight")
    phone.button("Add").tap()
    phone.shows("#added", "zeppelin")
    look(phone, "lobby", whole=True)
    phone.order()
    look(phone, "menu", whole=True)
    phone.choose("Mode")
    look(phone, "modes")
    phone.button("Back").tap()
    phone.order("Use this phone as the microphone")
    look(phone, "microphone")
    phone.button("Back").tap()
    phone.order("Change name or seat")
    look(phone, "change")
    phone.button("Save, and keep my seat").tap()
    party.order("help")
    phone.shows("#panel", "Mission control, quit")
    look(phone, "help", whole=True)
    party.order("how to play", "next")
    phone.shows("#status", "Lesson")
    look(phone, "lesson", whole=True)
    party.order("start game")
    phone.shows("#actions", "Your key is ready")
    look(phone, "dealt")
    phone.button("Show the key").tap()
    expect(phone.button("Hide the key")).to_be_visible()
    look(phone, "themed-key")


def test_a_spymaster(host, server, look):
    party = host(Room(dealt(), red_name="The Midnight Ravens"))
    phone = party.join(LONG_NAME, "red", "Spymaster")
    phone.take_key()
    phone.card("otter").tap()
    look(phone, "marking")
    phone.clue("otters", 2)
    expect(phone.page.locator("#notice")).to_be_visible()
    look(phone, "refused")
    phone.clue("antidisestablishmentarianism", 2)
    phone.shows("#status", "antidis")
    look(phone, "key", whole=True)
    phone.press("Correct my clue")
    look(phone, "correcting")
    phone.order()
    look(phone, "menu-in-play")
    phone.button("Back").tap()
    server.close()
    expect(phone.page.locator("#offline")).to_be_visible()
    look(phone, "offline")
    clue, banner = (phone.page.locator(part).bounding_box() for part in ("#status", "#offline"))
    assert banner["y"] > clue["y"] + clue["height"]


def test_an_operative(host, look):
    room = Room(dealt()).hear("My clue is river, two").guess("banjo")
    for at, name in enumerate(("Anna", "Alex", "Andy", "Fir")):
        room.claim(name, Side.RED, Job.OPERATIVE).send(Point(f"{name}'s phone", 0, on=True))
        room.send(Point(f"{name}'s phone", 6 + at // 2, on=True))
    party = host(room)
    phone = party.join("Elm", "red", "Operative")
    party.hear("Let's go with helmet")
    phone.shows("#actions", "Final answer, helmet")
    look(phone, "hint")
    phone.card("otter").tap()
    look(phone, "selected")
    phone.press("Final answer: Otter")
    expect(phone.button("Wait!")).to_be_visible()
    look(phone, "countdown")
    party.hear("Final answer, anchor")
    phone.shows("#actions", "2. Anchor")
    look(phone, "choice")
    phone.press("2. Anchor")
    until(lambda: party.room.scene.asking is None)
    party.wait(3)
    phone.shows("#status", "Game over")
    look(phone, "over", whole=True)


def test_duet(host, look):
    game = new_game("duet")
    game = game.start(replace(game.deal, first=Side.SUN, tokens=2, mistakes=1))
    names = {
        role: game.deal.cards[game.deal.keys[0].index(role)].name for role in (Role.AGENT, Role.BYSTANDER)
    }
    party = host(Room(game).hear("My clue is quixotic, one").guess(*names.values()))
    phone = party.join("Ada", "moon", "Key holder", agreed=True)
    phone.take_key()
    look(phone, "duet")
    with party.aloud() as room:
        agents = [
            card.name
            for card, role in zip(game.deal.cards, game.deal.keys[1], strict=True)
            if role is Role.AGENT
        ]
        room.hear("My clue is zealous, one").guess(next(a for a in agents if a not in room.covered))
        room.hear("We end our turn").wait(3)
    phone.shows("#actions", "Any miss loses")
    look(phone, "sudden-death")
    party.order("give up", "yes")
    phone.shows("#status", "Game over")
    look(phone, "duet-over", whole=True)


def test_long_cards(host, look):
    long = [
        *("the leaning tower of pisa", "grandma's famous apple and rhubarb pie", "statue of liberty"),
        *("supercalifragilisticexpialidocious", "a b c d e f g h i j k l", "rock-paper-scissors", "w" * 40),
    ]
    party = host(Room(dealt(words=[*long, *DEAL["words"][len(long) :]])))
    ada, elm = party.join("Ada", "red", "Spymaster"), party.join("Elm", "red", "Operative")
    ada.take_key()
    look(ada, "long-key")
    with party.aloud() as room:
        room.hear("My clue is river, two").send(Mark(ada.id, 0, frozenset({0, 1})))
        room.command(GuessCard(long[0]), typed=True).wait(3)
    elm.page.locator("#board .card").nth(1).tap()
    look(elm, "long-cards")
    with party.aloud() as room:
        room.guess("anchor").send(Unreachable(ada.id)).wait(30)
    elm.shows("#history", "Meant")
    look(elm, "long-over", whole=True)


def test_pictures(host, look):
    game = new_game("pictures")
    party = host(Room(game).hear("My clue is quixotic, one"))
    phone = party.join("Elm", game.deal.first, "Operative")
    look(phone, "pictures")
    phone.card("bravo").tap()
    look(phone, "enlarged")

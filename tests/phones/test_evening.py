"""The whole program, played from phones in a real browser."""

import json
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.app.program import COMMAND
from tests.phones.kit import WORDS, until

pytestmark = pytest.mark.slow

KEY = "RBNRB" + "XRNBR" + "NBRBN" + "RNBRN" + "BRNRB"
ROLES = [{"R": "red", "B": "blue", "N": "bystander", "X": "assassin"}[letter] for letter in KEY]
REDS = [word for word, role in zip(WORDS, ROLES, strict=True) if role == "red"]


class Program:
    def __init__(self, events, *options):
        self.events = events
        command = [*COMMAND, "--typed", "--headless", "--events", "-", *options]
        with events.open("w") as output:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, text=True)

    @property
    def port(self):
        return urlsplit(until(lambda: self.latest("serving"))["url"]).port

    def latest(self, kind):
        events = map(json.loads, self.events.read_text().split("\n")[:-1])
        return next((event for event in reversed(list(events)) if event["event"] == kind), None)

    def say(self, sentence):
        print(sentence, file=self.process.stdin, flush=True)

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def run(tmp_path):
    programs = []

    def run(*options):
        programs.append(Program(tmp_path / f"events-{len(programs)}", *options))
        return programs[-1]

    yield run
    for program in programs:
        if program.process.returncode is None:
            program.kill()


@pytest.fixture
def program(run, tmp_path):
    deal = tmp_path / "deal.json"
    deal.write_text(json.dumps({"mode": "classic", "words": WORDS, "key": KEY}))
    return run("--deal", deal)


def seated(pick_up, program, name, side, job):
    phone = pick_up(program.port)
    phone.sit(name, side, job)
    phone.shows("#badge", name)
    return phone


def turn_over(phone, word, role):
    phone.guess(word)
    expect(phone.card(word)).to_have_accessible_name(f"{word.title()}, {role}, covered")


def test_two_spymasters_and_an_operative_play_a_game_with_a_reload(program, pick_up):
    ada = seated(pick_up, program, "Ada", "red", "Spymaster")
    bo = seated(pick_up, program, "Bo", "blue", "Spymaster")
    cy = pick_up(program.port)
    expect(cy.seat("red", "Ada has the key")).to_be_disabled()
    cy.sit("Cy", "red", "Operative")
    cy.shows("#badge", "Red operative")
    assert ada.take_key() == bo.take_key() == ROLES
    assert cy.roles() == [None] * 25
    expect(bo.button("Send")).to_be_hidden()

    ada.clue("Ocean", 2)
    cy.shows("#status", "ocean 2")
    turn_over(cy, REDS[0], "Red agent")
    cy.press("End the turn")
    cy.press("Yes, pass")

    bo.clue("winter", 1)
    cy.shows("#status", "winter 1")
    expect(cy.card("ship")).to_be_disabled()
    for phone in (ada, cy):
        phone.page.reload()
        phone.shows("#history", "ocean 2")
    assert ada.take_key() == ROLES
    assert cy.roles() == ["red"] + [None] * 24
    program.say("Final answer, lantern")

    ada.clue("everything", "unlimited")
    for word in REDS[1:]:
        turn_over(cy, word, "Red agent")
    for phone in (ada, bo, cy):
        phone.shows("#status", "Game over")
        assert phone.roles() == ROLES
    assert program.latest("state")["winner"] == "red"


def test_a_killed_and_resumed_game_gives_the_seat_and_the_key_back(run, program, pick_up):
    ada = seated(pick_up, program, "Ada", "red", "Spymaster")
    ada.clue("ocean", 2)
    ada.shows("#status", "ocean 2")
    program.say("Final answer, whale")
    ada.shows("#history", "Whale")
    port = program.port
    program.kill()
    expect(ada.page.locator("#offline")).to_be_visible()

    assert run().port == port
    ada.shows("#actions", "resume")
    ada.press("Yes")
    ada.shows("#status", "ocean 2")
    ada.shows("#badge", "Red spymaster")
    assert ada.take_key() == ROLES
    expect(ada.card("whale")).to_have_accessible_name("Whale, Red agent, covered")


def test_a_key_seat_is_freed_by_voice(program, pick_up):
    ada = seated(pick_up, program, "Ada", "red", "Spymaster")
    bo = pick_up(program.port)
    program.say("Mission control, free the red seat")
    ada.shows("#notice", "freed")
    bo.sit("Bo", "red", "Spymaster")
    bo.shows("#badge", "Red spymaster")
    expect(ada.seat("red", "Bo has the key")).to_be_disabled()

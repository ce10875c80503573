"""The phones' page in every language, in Chromium. Run with `--basetemp FOLDER -m slow` to keep pictures."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.languages.tour import CHIEF, GUESSER, new_room, tour
from tests.phones.browser import Handset, chromium
from tests.phones.kit import taps, until
from tests.phones.legibility import FAULTS
from voice_codenames import language
from voice_codenames.language import ENGLISH, Language
from voice_codenames.phones import server as serving
from voice_codenames.table.display.staging import scene
from voice_codenames.table.people.phone_view import views

FRENCH = Language("fr")
# The stop of the tour, who holds the phone, and what they tap there.
SCREENS = (
    ("lobby-full", None, ()),
    ("lobby-full", CHIEF, ()),
    ("lobby-full", CHIEF, ("#open-menu",)),
    ("map", GUESSER, (".setup",)),
    ("briefing", CHIEF, ()),
    ("awaiting-clue", CHIEF, ("#key",)),
    ("hint", GUESSER, ("#board .card",)),
    ("either", GUESSER, ()),
    ("challenge", GUESSER, ()),
    ("debrief", CHIEF, ()),
    ("drawings", GUESSER, ()),
    ("duet", CHIEF, ()),
    ("sudden-death", GUESSER, ()),
)

BROKEN_WORDS = """() => {
  const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(`broken: ${word}`);
    }
  }
  return broken;
}"""


class Stage:
    """One server and one narrow phone, which is shown any table."""

    def __init__(self, server, phone):
        self.server, self.page = server, phone.page
        self.page.set_viewport_size({"width": 320, "height": 568})
        self.page.emulate_media(reduced_motion="reduce")
        self.page.goto(f"http://127.0.0.1:{server.port}")
        until(lambda: self.page.evaluate("localStorage.token"))
        self.id = phone.id

    def show(self, table, holder):
        with language.using(table.language):
            own = views(table).get(f"{holder}'s phone")
            shown = scene(table)
        self.server.publish(shown, {}, table.now)  # leaves no menu open and no key shown
        expect(self.page.locator("#join")).to_be_visible()
        self.server.publish(shown, {self.id: own} if own else {}, table.now)
        expect(self.page.locator("#seated" if own else "#join")).to_be_visible()

    def tap(self, selector):
        self.page.evaluate("() => document.querySelector('.settling')?.classList.remove('settling')")
        self.page.locator(selector).first.dispatch_event("click")

    def shows_language(self, spoken):
        expect(self.page.locator("html")).to_have_attribute("lang", spoken.text("phones.html.language"))

    def faults(self):
        self.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        unfilled = self.page.evaluate("document.body.innerText.match(/undefined|[{}]/g) ?? []")
        return self.page.evaluate(FAULTS) + self.page.evaluate(BROKEN_WORDS) + unfilled


@pytest.fixture(scope="module")
def stage():
    with pytest.MonkeyPatch.context() as patch, chromium() as browser:
        patch.setattr(serving, "USUAL_PORTS", ())
        server, phone = serving.Server(), Handset(browser)
        server.start()
        server._exchange.microphone_port = 7107  # only to be offered
        yield Stage(server, phone)
        server.close()
        assert phone.faults == []


def table_in(spoken, stop):
    with language.using(spoken):
        return tour()[stop]


def test_nothing_is_cut_on_a_narrow_phone(stage, spoken):
    for stop, holder, tapped in SCREENS:
        stage.show(tour()[stop], holder)
        stage.shows_language(spoken)
        for selector in tapped:
            stage.tap(selector)
        assert stage.faults() == [], (stop, holder, tapped)


@pytest.mark.slow
def test_nothing_is_cut_at_any_stop(stage, spoken, tmp_path):
    for stop, table in tour().items():
        for holder in (CHIEF, GUESSER):
            stage.show(table, holder)
            stage.shows_language(spoken)
            assert stage.faults() == [], (stop, holder)
            stage.page.screenshot(path=tmp_path / f"{stop}-{holder}.png")


def test_a_phone_changes_the_tables_language_and_keeps_what_was_typed(stage):
    room = new_room()
    stage.show(room.table, CHIEF)
    stage.page.get_by_label("Words for the board").fill("zeppelin")
    for name in ("Menu", "The table’s language", "Français"):
        stage.page.get_by_role("button", name=name).first.tap()
    (order,) = until(lambda: taps(stage.server))
    stage.show(room.send(replace(order, phone=f"{CHIEF}'s phone")).table, CHIEF)
    expect(stage.page.get_by_label("Des mots pour la grille")).to_have_value("zeppelin")
    expect(stage.page.get_by_role("button", name="Lancer la partie")).to_be_visible()


def test_a_guest_keeps_the_buttons_in_their_own_language(stage):
    page, table = stage.page, table_in(FRENCH, "clue")
    stage.show(table, None)
    page.get_by_role("button", name="English").tap()
    page.get_by_label("Your name").fill("?")
    page.get_by_role("button", name="Operative").first.tap()
    expect(page.locator("#notice")).to_have_text("Type a name with a letter in it.")
    page.reload()
    stage.show(table, GUESSER)
    stage.shows_language(ENGLISH)
    expect(page.locator("#actions")).to_contain_text("Say your guess")
    expect(page.locator("#status")).to_contain_text("mystère 2")
    expect(page.locator("#caption")).to_have_attribute("lang", "fr")
    page.get_by_role("button", name="Menu").tap()
    expect(page.get_by_role("button", name="Go to the lobby")).to_be_visible()
    page.get_by_role("button", name="Français").tap()
    expect(page.get_by_role("button", name="Aller à l’accueil")).to_be_visible()
    stage.show(table_in(ENGLISH, "clue"), GUESSER)
    stage.shows_language(ENGLISH)

"""The microphone's page in Chromium, with a tone as its microphone."""

from contextlib import closing

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from tests.phones.kit import PATIENCE, until
from tests.phones.legibility import check_at_each_width
from tests.phones.microphone_kit import ADA, BEN, Laptop, chromium_hearing, new_phone
from voice_codenames.language import text
from voice_codenames.phones import server as serving
from voice_codenames.phrases.commands import ChooseLanguage, UseLaptopMicrophone

expect.set_options(timeout=PATIENCE * 1000)

COUNT_WAKE_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
FIRST_GRAPH_IS_DEAD = """
    const connect = MediaStreamAudioSourceNode.prototype.connect;
    MediaStreamAudioSourceNode.prototype.connect = function (node) {
        MediaStreamAudioSourceNode.prototype.connect = connect;
        return node;
    };
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    tone = tmp_path_factory.mktemp("microphone") / "tone.wav"
    soundfile.write(tone, 0.1 * np.sin(2 * np.pi * 440 * np.arange(48_000) / 48_000), 48_000)
    with chromium_hearing(tone) as browser:
        yield browser


@pytest.fixture
def laptop(monkeypatch):
    monkeypatch.setattr(serving, "USUAL_PORTS", ())
    with closing(Laptop()) as laptop:
        yield laptop


@pytest.fixture
def open_page(browser, laptop):
    pages, faults = [], []

    def open_page(token=ADA, script="", query=""):
        pages.append(page := new_phone(browser))
        page.on("pageerror", lambda error: faults.append(error))
        page.add_init_script(script)
        page.goto(f"https://127.0.0.1:{laptop.port}/{query}#{token}")
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not faults


def start(page):
    page.get_by_role("button", name="Start").tap()
    return page


def shows(page, key):
    expect(page.get_by_text(text(f"server.{key}"), exact=True)).to_be_visible()


def test_one_tap_sends_unprocessed_sound_with_a_meter_and_the_screen_awake(laptop, open_page):
    page = start(open_page(script=COUNT_WAKE_LOCKS))
    shows(page, "microphone_page.listening")
    until(lambda: len(laptop.packets) > 25)
    packets = laptop.packets[10:]
    samples = np.concatenate([packet.samples for packet in packets])
    assert np.abs(np.fft.rfft(samples)).argmax() * packets[0].rate / len(samples) == pytest.approx(440, abs=3)
    assert np.abs(samples).max() == pytest.approx(0.1, rel=0.1)
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", "0.82")
    assert (laptop.listens_to, page.evaluate("locks"), ADA in page.url) == ("Ada", 1, False)

    shows(start(open_page(BEN)), "refused.taken")
    laptop.send(UseLaptopMicrophone())
    shows(page, "refused.not_named")
    assert page.evaluate("locks") == 0

    page.reload()
    shows(start(page), "microphone_page.listening")
    page.get_by_role("button", name="Stop").tap()
    until(lambda: not laptop.listens_to)


def test_the_laptop_takes_over_from_a_phone_that_locks_or_stalls_until_it_is_back(laptop, open_page):
    page = start(open_page(script=COUNT_WAKE_LOCKS))
    for interrupt in (lambda away: page.evaluate(SET_HIDDEN, away), page.context.set_offline):
        shows(page, "microphone_page.listening")
        interrupt(True)
        until(lambda: not laptop.listens_to)
        assert laptop.said[-1] == text("people.microphone.laptop")
        interrupt(False)
    shows(page, "microphone_page.listening")
    assert (laptop.listens_to, page.evaluate("locks")) == ("Ada", 1)


@pytest.mark.slow
def test_short_drops_never_end_it_while_each_reconnection_works(laptop, open_page):
    page = start(open_page())
    for _ in range(6):
        shows(page, "microphone_page.listening")
        heard = len(laptop.packets)
        until(lambda heard=heard: len(laptop.packets) > heard + 5)
        page.context.set_offline(True)
        shows(page, "microphone_page.retrying")
        page.context.set_offline(False)
    shows(page, "microphone_page.listening")


def test_a_live_microphone_that_delivers_nothing_is_rebuilt_before_the_laptop_stops_listening(
    laptop, open_page
):
    page = start(open_page(script=FIRST_GRAPH_IS_DEAD))
    shows(page, "microphone_page.retrying")
    shows(page, "microphone_page.listening")
    assert text("people.microphone.laptop") not in laptop.said


def test_no_seat_no_permission_and_no_wake_lock_are_each_explained(open_page):
    shows(open_page(""), "microphone_page.no_seat")
    deny = (
        "navigator.mediaDevices.getUserMedia = async () => { throw new DOMException('', 'NotAllowedError') }"
    )
    shows(start(open_page(script=deny)), "microphone_page.denied")
    shows(start(open_page(script="delete Navigator.prototype.wakeLock")), "microphone_page.may_lock")


@pytest.mark.slow
def test_the_page_can_be_read_at_each_width(open_page, tmp_path):
    page = open_page()
    check_at_each_width(page, tmp_path / "ready")
    shows(start(page), "microphone_page.listening")
    check_at_each_width(page, tmp_path / "listening")
    shows(page := start(open_page(BEN)), "refused.taken")
    check_at_each_width(page, tmp_path / "taken")


def test_the_page_follows_the_tables_language_unless_it_is_given_its_own(open_page, laptop):
    page = start(open_page())
    shows(page, "microphone_page.listening")
    laptop.send(ChooseLanguage("fr"))
    expect(page.get_by_text("À l’écoute")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert laptop.listens_to == "Ada"
    guest = start(open_page(BEN, query="?language=en"))
    shows(guest, "refused.taken")

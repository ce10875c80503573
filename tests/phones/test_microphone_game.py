"""A spoken game through Chromium, the real program and the real recogniser."""

from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from tests.app.program import deal_file, running
from tests.phones.browser import Handset
from tests.phones.microphone_kit import chromium_hearing
from tests.rig import RATE, SoundServer, hiss, say, silence, wait_until
from voice_codenames.language import text

LINES = (
    "My clue is river, two.",
    "I guess anchor, or is zebra our final answer?",
    "Final answer, helmet.",
    "We end our turn.",
    "My clue is ocean, one.",
)
PAUSE = 5  # seconds before each line; a file cannot wait for the game


@pytest.mark.slow
def test_a_game_is_played_through_a_phone_and_finished_through_the_laptop(tmp_path):
    speech = np.concatenate([part for line in LINES for part in (silence(PAUSE), say(line))] + [silence(30)])
    soundfile.write(tmp_path / "table.wav", speech + hiss(len(speech) / RATE), RATE)
    arguments = "--headless", "--deal", deal_file(tmp_path), "--set", "countdown=1"
    with (
        SoundServer() as room,
        running(tmp_path, *arguments, env=room.env) as game,
        chromium_hearing(tmp_path / "table.wav", loop=False) as browser,
    ):
        phone = Handset(browser).open(urlsplit(game.events("serving")[0]["url"]).port)
        phone.sit("Ada", "red", "Operative")
        phone.order(text("phones.page.options.microphone"))
        phone.page.locator("#guide-go").tap()
        phone.page.get_by_role("button", name="Start").tap()
        expect(phone.page.get_by_text("Listening", exact=True)).to_be_visible()

        assert wait_until(lambda: (game.state["clue"] or {}).get("number") == 1, 70), game.events("heard")
        second_clue = game.state["clue"]
        assert (game.state["turn"], game.state["covered"]) == ("blue", {"helmet": "red"})

        def said():
            return [event["text"] for event in game.events("said")]

        assert text("people.microphone.phone", name="Ada") in said()
        assert text("people.microphone.laptop") not in said()
        phone.page.close()
        assert wait_until(lambda: text("people.microphone.laptop") in said())
        room.play(np.concatenate([silence(0.5), say("Final answer, anchor."), silence(0.5)]))
        assert wait_until(lambda: game.state["winner"] == "red"), game.events("heard")
        assert second_clue == {"word": "ocean", "number": 1}

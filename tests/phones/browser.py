"""The page in Chromium, at the size of a phone, driven as a thumb would."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.phones.kit import PATIENCE
from voice_codenames.phones.tokens import digest

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        installed = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
        program = next(installed, playwright.chromium.executable_path)
        if not Path(program).exists():
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("needs Chromium: playwright install chromium")
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", *flags])


class Handset:
    def __init__(self, browser):
        viewport = {"width": 390, "height": 664}
        self.context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True)
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self.page.on("response", lambda reply: reply.status >= 400 and self.faults.append(reply.url))

    def open(self, port):
        self.page.goto(f"http://127.0.0.1:{port}")
        expect(self.page.get_by_label("Your name")).to_be_visible()
        return self

    @property
    def id(self):
        return digest(self.page.evaluate("localStorage.token"))

    def seat(self, side, job):
        return self.page.locator(f"#seats .{side}").get_by_role("button", name=job)

    def sit(self, name, side, job):
        self.page.get_by_label("Your name").fill(name)
        self.seat(side, job).tap()
        return self

    def rename(self, name):
        self.order("Change name or seat")
        self.page.get_by_label("Your name").fill(name)
        self.button("Save, and keep my seat").tap()
        self.shows("#badge", name)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """Taps a button, once the dock has stopped guarding against a double tap."""
        expect(self.button(name)).to_be_visible()
        self.page.wait_for_function("() => !document.querySelector('.settling')")
        self.button(name).tap()

    def order(self, *path):
        """Taps its way through the menu."""
        self.button("Menu").tap()
        for name in path:
            self.choose(name)

    def choose(self, name):
        self.page.locator("#menu").get_by_role("button", name=re.compile(f"^{name}")).first.tap()

    def take_key(self):
        self.button("Show the key").tap()
        expect(self.button("Hide the key")).to_be_visible()
        return self.roles()

    @property
    def actions(self):
        return self.page.locator("#actions button")

    def card(self, word):
        return self.page.locator("#board .card").filter(has=self.page.get_by_text(word, exact=True))

    def clue(self, word, number):
        self.page.get_by_label("Clue", exact=True).fill(word)
        self.page.get_by_label("Number").select_option(str(number))
        self.button("Send").tap()

    def guess(self, word):
        self.card(word).tap()
        self.press(f"Final answer: {word.title()}")

    def shows(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def roles(self, board="#board"):
        """Each card's role, by the emblem on it."""
        script = "cards => cards.map(card => card.querySelector(':scope > .emblem')?.classList[1] ?? null)"
        return self.page.locator(f"{board} .card").evaluate_all(script)

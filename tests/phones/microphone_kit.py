"""A real table behind a real server, and Chromium with a file or a sound server as its microphone."""

import threading
import time

from tests.phones.browser import chromium
from tests.phones.kit import until
from voice_codenames.phones.server import Server
from voice_codenames.phones.tokens import digest
from voice_codenames.phrases.commands import Command
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.table import dialogue
from voice_codenames.table.display.staging import scene
from voice_codenames.table.effects import Say
from voice_codenames.table.people import phone_view
from voice_codenames.table.people.inputs import Claim
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.state import Table
from voice_codenames.words import packs

ADA, BEN, STRANGER = "a" * 64, "b" * 64, "c" * 64  # tokens


class Laptop:
    """The main loop's part, on a thread, with Ada and Ben seated."""

    def __init__(self):
        self.server = Server(microphone=True)
        self.server.start()
        self.port = int(self.server.microphone_url.rpartition(":")[2])
        self.table, _ = dialogue.open_table(Table(packs.available(), 1, phones_served=True), None)
        self.said, self.packets = [], []
        seat = Seat(Side.RED, Job.OPERATIVE)
        self._events = [Claim(digest(ADA), "Ada", seat), Claim(digest(BEN), "Ben", seat)]
        self._published = None
        self._running = True
        self._thread = threading.Thread(target=self._run)
        self._thread.start()
        until(lambda: self._published)

    @property
    def listens_to(self):
        """The name on the TV."""
        return self._published.microphone

    def send(self, event):
        self._events.append(Utterance(event) if isinstance(event, Command) else event)

    def close(self):
        self._running = False
        self._thread.join()
        self.server.close()

    def _run(self):
        while self._running:
            if events := [self._events.pop(0) for _ in range(len(self._events))] + self.server.poll():
                for event in events:
                    self.table, effects = dialogue.step(self.table, event, time.monotonic())
                    self.said += [effect.text for effect in effects if isinstance(effect, Say)]
                self.server.publish(scene(self.table), phone_view.views(self.table), self.table.now)
                self._published = scene(self.table)
            self.packets += self.server.audio()
            time.sleep(0.005)


def chromium_hearing(recording=None, loop=True):
    """Its microphone plays the WAV file, or else is the sound server's default source."""
    flags = ["--use-fake-ui-for-media-stream", "--ignore-certificate-errors"]
    if recording:
        flags += ["--use-fake-device-for-media-stream"]
        flags += [f"--use-file-for-fake-audio-capture={recording}{'' if loop else '%noloop'}"]
    return chromium(*flags)


def new_phone(browser):
    viewport = {"width": 390, "height": 664}
    return browser.new_context(viewport=viewport, is_mobile=True, has_touch=True).new_page()

"""The real table behind the real server, with a clock that only the test moves."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from voice_codenames.table.effects import Reviewed, Tell
from voice_codenames.table.people.phone_view import views


class Party:
    def __init__(self, room, server, pick_up):
        room.table = replace(room.table, phones_served=True)
        self.room, self.server, self._pick_up = room, server, pick_up
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._published = None
        self._worker = ThreadPoolExecutor(1)
        self._serving = self._worker.submit(self._serve)

    @contextmanager
    def aloud(self):
        """Lends the room to the test. What phones send meanwhile arrives together, afterwards."""
        with self._lock:
            room, done = self.room, len(self.room.effects)
            yield room
            shown = self.room.scene, views(self.room.table)
            if shown != self._published:
                self._published = shown
                self.server.publish(*shown, self.room.table.now)
            for effect in room.effects[done:]:
                if isinstance(effect, Tell):
                    self.server.tell(effect.phone, effect.text)
                elif isinstance(effect, Reviewed):
                    self.server.tell_rulings(effect.phone, effect.rulings)

    def hear(self, *sentences):
        with self.aloud() as room:
            room.hear(*sentences)

    def order(self, *orders):
        with self.aloud() as room:
            room.order(*orders)

    def wait(self, seconds):
        with self.aloud() as room:
            room.wait(seconds)

    def join(self, name, side, job, agreed=False):
        """The room has `agreed` to a key seat that is taken in mid-game."""
        phone = self._pick_up(self.server.port).sit(name, side, job)
        if agreed:
            phone.shows("#notice", "the others must agree")
            self.hear("Yes")
        phone.shows("#badge", name)
        return phone

    def close(self):
        self._closed.set()
        self._worker.shutdown()
        self._serving.result()

    def _serve(self):
        events = []
        while not self._closed.wait(0.01):
            if self._published is None or (events := self.server.poll()):
                with self.aloud() as room:
                    for event in events:
                        room.send(event)

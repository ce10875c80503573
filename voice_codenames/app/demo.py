"""A game that plays itself: synthesised speech goes through the real recogniser."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

from voice_codenames.app.demo_script import next_line
from voice_codenames.app.demo_voice import speak
from voice_codenames.app.host import Host
from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import Samples
from voice_codenames.hearing.live.status import State

MOST_TRIES = 8  # for one move
CURTAIN = 8.0  # seconds that the win stays on the TV


class Demo:
    def __init__(self, host: Host, *, watched: bool) -> None:
        self._host, self._watched = host, watched
        self._synthesiser = ThreadPoolExecutor(1, "demo")
        self._speech: Future[Samples] | None = None
        self._line = ""
        self._quiet_since = time.monotonic()
        self._version, self._tries = -1, 0

    @property
    def notices(self) -> tuple[str, ...]:
        return (f"Demo. The room says: {self._line}",) if self._line else ()

    def poll(self) -> None:
        host, ears = self._host, self._host.ears
        assert ears
        if ears.status.state is State.FAILED:
            raise UserError(ears.status.message)
        if self._speech and self._speech.done():
            ears.feed(self._speech.result())
            self._speech = None
            if host.announcer:
                host.announcer.say(self._line)
        talking = self._speech or ears.feeding or (host.announcer and host.announcer.busy)
        if talking or host.table.pending or not ears.status.hearing:
            self._quiet_since = time.monotonic()
        quiet = time.monotonic() - self._quiet_since
        if not host.table.evening.unfinished:
            self._line = ""
            host.finished = quiet >= (CURTAIN if self._watched else 0)
        elif quiet >= (0.8 if self._watched else 0.1):
            self._say_next()

    def _say_next(self) -> None:
        table = self._host.table
        self._tries = self._tries + 1 if table.version == self._version else 1
        self._version = table.version
        if self._tries > MOST_TRIES:
            raise UserError(
                f'The demo said "{self._line}" and was not understood. Run: voice-codenames doctor'
            )
        line = next_line(table)
        self._line = line[0].upper() + line[1:]
        self._speech = self._synthesiser.submit(speak, self._line)

    def close(self) -> None:
        self._synthesiser.shutdown(cancel_futures=True)

"""A game that plays itself: synthesised speech goes through the real recogniser."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context

from voice_codenames.app.demo_script import next_line
from voice_codenames.app.demo_voice import speak
from voice_codenames.app.host import Host
from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import Samples
from voice_codenames.hearing.live.sources import Recordings
from voice_codenames.hearing.live.status import InputState
from voice_codenames.language import text

MOST_TRIES = 12  # for one move
LAST_SCREEN_SECONDS = 8.0


class Demo:
    def __init__(self, host: Host, recordings: Recordings, *, watched: bool) -> None:
        self._host, self._recordings, self._watched = host, recordings, watched
        self._synthesiser = ThreadPoolExecutor(1, "demo")
        self._speech: Future[Samples] | None = None
        self._line = ""
        self._quiet_since = time.monotonic()
        self._version, self._tries = -1, 0

    @property
    def notices(self) -> tuple[str, ...]:
        return (text("demo.caption", line=self._line),) if self._line else ()

    def poll(self) -> None:
        host, recogniser = self._host, self._host.recogniser
        assert recogniser
        if recogniser.status.state is InputState.FAILED:
            raise UserError(recogniser.status.message)
        if self._speech and self._speech.done():
            self._recordings.play(self._speech.result())
            self._speech = None
            if host.announcer:
                host.announcer.say(self._line)
        talking = self._speech or self._recordings.playing or (host.announcer and host.announcer.busy)
        if talking or host.table.pending or not recogniser.status.hearing:
            self._quiet_since = time.monotonic()
        quiet = time.monotonic() - self._quiet_since
        if not host.table.evening.unfinished:
            self._line = ""
            host.finished = quiet >= (LAST_SCREEN_SECONDS if self._watched else 0)
        elif quiet >= (0.8 if self._watched else 0.1):
            self._say_next()

    def _say_next(self) -> None:
        table = self._host.table
        self._tries = self._tries + 1 if table.version == self._version else 1
        self._version = table.version
        if self._tries > MOST_TRIES:
            raise UserError(text("demo.not_understood", line=self._line))
        line = next_line(table, self._tries - 1)
        self._line = line[0].upper() + line[1:]
        self._speech = self._synthesiser.submit(copy_context().run, speak, self._line, self._tries - 1)

    def close(self) -> None:
        self._synthesiser.shutdown(cancel_futures=True)

"""The game's handle on live hearing: passes one source's audio to the listener's process. Never waits."""

import logging
import time
from collections import deque
from dataclasses import replace

from voice_codenames.hearing.engine import Samples
from voice_codenames.hearing.live.echo import Announcement
from voice_codenames.hearing.live.listener import Request, Result, listen
from voice_codenames.hearing.live.sources import Phone, Source
from voice_codenames.hearing.live.status import HearingStatus, InputState
from voice_codenames.language import text, using
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.system.processes import RETRY_AFTER, Supervisor

LOADING_PATIENCE = 90.0  # seconds
DECODING_PATIENCE = 30.0  # long, since a restart only makes matters worse on a laptop that is merely busy
BEHIND_AFTER = 4.0
NOTICE_SECONDS = 12.0
ANNOUNCEMENTS_KEPT = 8  # for a new listener, which must know of any that are still in the air

log = logging.getLogger(__name__)


class LiveRecogniser:
    def __init__(self, engine: str, source: Source) -> None:
        self.status = HearingStatus()
        self.source = source
        self._engine, self._context = engine, Context()
        self.process = self._start()
        self._successor: Supervisor | None = None
        self._phone: Phone | None = None
        self._announcements: deque[Announcement] = deque(maxlen=ANNOUNCEMENTS_KEPT)
        self._latest = Result("")
        self._gap_in_countdown = False
        self._notice: tuple[str | None, float] = (None, 0.0)  # and when it lapses

    def close(self) -> None:
        for part in (self.source, self.process, self._successor):
            if part:
                part.close()

    def switch(self, engine: str) -> None:
        """Load another engine while this one listens. It takes over at the first pause after that."""
        if self._successor:
            self._successor.close()
        self._engine = engine
        self._successor = self._start()

    def use_phone(self, phone: str | None) -> None:
        """Hear this phone in place of the source, or the source again."""
        if phone != (self._phone.name if self._phone else None):
            self._phone = Phone(phone) if phone else None
            self._gap_in_countdown |= self._context.countdown

    def phone_audio(self, samples: Samples, rate: int, recorded: float, after_gap: bool) -> None:
        """Mono audio from the phone in use, whose last sample was recorded at that monotonic time."""
        if self._phone:
            self._phone.receive(samples, rate, recorded, after_gap)

    def set_context(self, context: Context) -> None:
        """A model is loaded for one language, so another language needs a new listener."""
        before, self._context = self._context, context
        if context.language != before.language:
            self.switch(self._engine)
        self._gap_in_countdown &= context.countdown

    def announcing(self, text: str, samples: Samples, rate: int, began: float) -> None:
        self._announcements.append(Announcement(text, samples, rate, began))
        if self.process.ready:
            self.process.send(self._announcements[-1])

    def sound_check(self) -> str | None:
        """How the latest speech sounded, and what to do about it."""
        return self._latest.finding.advice if self._latest.finding else None

    def poll(self) -> list[Utterance]:
        was_ready = self.process.ready
        results: list[Result] = self.process.poll()
        for self._latest in results:
            if self._latest.notice:
                self._notify(self._latest.notice)
        if self._successor_takes_over() or (self.process.ready and not was_ready):
            for announcement in self._announcements:
                self.process.send(announcement)
        self.source.poll()
        if self._phone:
            self.source.discard()
        self._send_audio(self._phone or self.source)
        self._update_status(self._phone or self.source)
        return [command for result in results for command in result.report.commands]

    def _start(self) -> Supervisor:
        with using(self._context.language):
            return Supervisor(
                listen, self._engine, patience=DECODING_PATIENCE, first_patience=LOADING_PATIENCE
            )

    def _notify(self, notice: str) -> None:
        self._notice = notice, time.monotonic() + NOTICE_SECONDS

    def _successor_takes_over(self) -> bool:
        successor, report = self._successor, self._latest.report
        if successor is None:
            return False
        successor.poll()
        if successor.failed:
            self._notify(successor.complaint or text("audio.recogniser.not_switched"))
            successor.close()
            self._successor = None
            return False
        if not successor.ready:
            _greet(successor)
            return False
        in_a_sentence = report.speaking or report.open_sentence or not self.process.idle
        if self.process.ready and (in_a_sentence or self._context.countdown):
            return False
        self.process.close()
        self.process, self._successor = successor, None
        return True

    def _send_audio(self, source: Source) -> None:
        if not self.process.ready:
            _greet(self.process)
            source.discard()
        elif self.process.idle and (blocks := source.take()):
            # A gap may have hidden a "wait", so the countdown that it fell in never gets the all-clear.
            self._gap_in_countdown |= self._context.countdown and any(block.after_gap for block in blocks)
            self.process.ask(Request(blocks, self._context, source.latency))

    def _update_status(self, source: Source) -> None:
        state, message = self._fault() or source.condition
        notice, lapses = self._notice
        message = message or (notice if time.monotonic() < lapses else None)
        if self.process.ready and self.process.waited > BEHIND_AFTER:
            message = text("audio.recogniser.behind")
        if message and message != self.status.message:
            log.warning("%s", message)
        report, fault = self._latest.report, self._latest.persistent
        self.status = HearingStatus(state, self._latest.engine, message=message, hint=fault and fault.advice)
        if self.status.hearing:
            self.status = replace(
                self.status,
                level=source.level,
                speaking=report.speaking,
                open_sentence=report.open_sentence,
                decided=None if self._gap_in_countdown else report.decided,
            )

    def _fault(self) -> tuple[InputState, str | None] | None:
        process = self.process
        if process.ready:
            return None
        if process.complaint or process.failures >= len(RETRY_AFTER):
            return InputState.FAILED, process.complaint or text("audio.recogniser.keeps_failing")
        if process.failed:
            return InputState.LOST, text("audio.recogniser.restarting")
        return InputState.STARTING, None


def _greet(process: Supervisor) -> None:
    """The answer to a request without audio shows that the engine has loaded."""
    if process.idle:
        process.ask(Request([], Context()))

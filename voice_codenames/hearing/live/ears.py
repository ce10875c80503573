"""The game's handle on live hearing. Nothing here waits, and a recogniser that fails is started again."""

import logging
import time
from collections import deque
from dataclasses import replace

from voice_codenames.hearing.engine import Samples
from voice_codenames.hearing.live.echo import Announcement
from voice_codenames.hearing.live.listener import Heard
from voice_codenames.hearing.live.process import Pulse, listen
from voice_codenames.hearing.live.sound_check import Finding
from voice_codenames.hearing.live.sources import Signal
from voice_codenames.hearing.live.status import Source, State, Status
from voice_codenames.phrases.commands import Command, Context
from voice_codenames.system.processes import LONGEST_POLL_GAP, Child

LOADING_PATIENCE = 90.0  # seconds
THINKING_PATIENCE = 30.0  # long, since a restart only makes matters worse on a laptop that is merely busy
FROZEN_AFTER = 8.0  # without so much as a microphone level, which another thread sends
BEHIND_AFTER = 4.0
RETRY_AFTER = (0.0, 1.0, 3.0, 10.0)  # by the number of failures in a row
HEALTHY_AFTER = 60.0
NOTICE_SECONDS = 12.0

BEHIND = "I am still working out what you said. The laptop is busy: close other programs."
RESTARTING = "The recogniser stopped and is starting again. Say that once more in a moment."
KEEPS_FAILING = "The recogniser keeps stopping. Run “voice-codenames doctor”; the keyboard still works."

log = logging.getLogger(__name__)


class Ears:
    def __init__(
        self, engine: str, microphone: str | None = None, source: Source = Source.MICROPHONE
    ) -> None:
        self.status = Status()
        self.child: Child | None = None
        self._engine, self._microphone, self._source = engine, microphone, source
        self._context = Context()
        self._announcements: deque[Announcement] = deque(maxlen=4)
        self._feeds: deque[Samples] = deque()
        self._feeds_heard = 0
        self._finding: Finding | None = None
        self._signal = Signal(State.STARTING)
        self._down: Signal | None = Signal(State.STARTING)  # why the recogniser is not running
        self._notice: tuple[str | None, float] = (None, 0.0)
        self._failures = 0
        self._start_at = float("inf")
        self._polled = self._working_since = self._unresponsive = 0.0
        self._holding = False

    def start(self) -> None:
        self.child = Child(listen, self._engine, self._microphone, self._source)
        self._start_at, self._polled, self._unresponsive = float("inf"), time.monotonic(), 0.0
        self._signal, self._feeds_heard = Signal(State.STARTING), 0
        for message in (self._context, *self._announcements, *self._feeds):
            self.child.send(message)

    def close(self) -> None:
        if self.child:
            self.child.close()
        self.child, self._start_at = None, float("inf")

    def set_context(self, context: Context) -> None:
        if context != self._context:
            self._context = context
            self._holding &= context.countdown
            self._send(context)

    def announcing(self, text: str, samples: Samples, rate: int, began: float) -> None:
        if self._source is Source.MICROPHONE:
            self._announcements.append(Announcement(text, samples, rate, began))
            self._send(self._announcements[-1])

    def feed(self, samples: Samples) -> None:
        """Play mono audio at 16 kHz in place of the microphone."""
        assert self._source is not Source.MICROPHONE
        self._feeds.append(samples)
        self._send(samples)

    @property
    def feeding(self) -> bool:
        return bool(self._feeds)

    def sound_check(self) -> str | None:
        """How the latest speech sounded, and what to do about it."""
        return self._finding.value if self._finding else None

    def poll(self) -> list[Command]:
        now = time.monotonic()
        if now >= self._start_at:
            self.start()
        commands: list[Command] = []
        if self.child:
            self._unresponsive += min(now - self._polled, LONGEST_POLL_GAP)
            self._polled = now
            for message in self.child.receive():
                if isinstance(message, Heard):
                    commands += message.commands
                    self._heard(message, now)
                elif isinstance(message, Pulse):
                    self._pulse(message, now)
                else:
                    self._signal = message
            if self.child.ended or self._hung(self.child):
                self._failed(self.child.complaint, now)
        self._show(now)
        return commands

    def _send(self, message: object) -> None:
        if self.child:
            self.child.send(message)

    def _hung(self, child: Child) -> bool:
        if self._down:
            return self._unresponsive > LOADING_PATIENCE
        frozen = self._source is Source.MICROPHONE and child.quiet_for > FROZEN_AFTER
        return frozen or self._unresponsive > THINKING_PATIENCE

    def _heard(self, heard: Heard, now: float) -> None:
        gap = heard.deaf_until != self.status.deaf_until
        if gap and self.status.decided:
            log.warning("Up to %.1f s of audio went unheard.", heard.deaf_until - self.status.decided)
        # A gap may have hidden a "wait", so the countdown that it fell in never gets the all-clear.
        self._holding |= self._context.countdown and gap
        decided = self.status.decided if self._holding else max(self.status.decided, heard.decided)
        if heard.notice:
            self._notice = heard.notice, now + NOTICE_SECONDS
        self._finding = heard.finding
        self.status = replace(
            self.status,
            decided=decided,
            deaf_until=heard.deaf_until,
            speaking=heard.speaking,
            open_sentence=heard.open_sentence,
            hint=heard.persistent.value if heard.persistent else None,
        )

    def _pulse(self, pulse: Pulse, now: float) -> None:
        self._unresponsive = 0.0
        if self._down:
            self._down, self._working_since = None, now
            self.status = replace(self.status, engine=pulse.engine)
        if now > self._working_since + HEALTHY_AFTER:
            self._failures = 0
        for _ in range(pulse.feeds_heard - self._feeds_heard):
            self._feeds.popleft()
        self._feeds_heard = pulse.feeds_heard

    def _failed(self, complaint: str | None, now: float) -> None:
        self.close()
        self._failures = len(RETRY_AFTER) if complaint else min(self._failures + 1, len(RETRY_AFTER))
        self._start_at = now + RETRY_AFTER[self._failures - 1]
        if self._failures == len(RETRY_AFTER):
            self._down = Signal(State.FAILED, message=complaint or KEEPS_FAILING)
        else:
            self._down = Signal(State.LOST, message=RESTARTING)

    def _show(self, now: float) -> None:
        signal = self._down or self._signal
        notice, shown_until = self._notice
        behind = BEHIND if self._unresponsive > BEHIND_AFTER and not self._down else None
        message = behind or signal.message or (notice if now < shown_until else None)
        if message and message != self.status.message:
            log.warning("%s", message)
        self.status = replace(self.status, state=signal.state, level=signal.level, message=message)
        if not self.status.hearing:
            self.status = replace(self.status, speaking=False, open_sentence=None)

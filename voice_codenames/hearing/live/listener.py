"""The recogniser's process. It cancels echo, feeds the engine, and keeps the engine's clock and pace."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from voice_codenames.hearing.engine import Engine, Report
from voice_codenames.hearing.live.capture import BLOCK_SECONDS, Block
from voice_codenames.hearing.live.echo import Announcement, EchoCanceller
from voice_codenames.hearing.live.pace import Pace
from voice_codenames.hearing.live.sound_check import Finding, SoundCheck
from voice_codenames.language import text
from voice_codenames.phrases.context import Context
from voice_codenames.system.processes import Parent, release_memory

TIMELINE_SECONDS = 60.0
RELEASE_EVERY = 5.0  # seconds


@dataclass(frozen=True)
class Request:
    blocks: list[Block]
    context: Context
    latency: float = 0.0  # of the source


@dataclass(frozen=True)
class Result:
    engine: str
    report: Report = Report()  # with its times as time.monotonic()
    finding: Finding | None = None
    persistent: Finding | None = None
    notice: str | None = None


def listen(parent: Parent, engine_name: str) -> None:
    from voice_codenames.hearing.engines import open_engine

    listener, released = Listener(open_engine(engine_name)), 0.0
    while True:
        for message in parent.receive(wait=60):
            if isinstance(message, Announcement):
                listener.announcing(message)
            else:
                parent.send(listener.hear(message))
        if time.monotonic() > released + RELEASE_EVERY:
            release_memory()
            released = time.monotonic()


class Timeline:
    """Converts between an engine's seconds of audio and time.monotonic()."""

    def __init__(self, began: float) -> None:
        self._marks = deque([(0.0, began)], maxlen=round(TIMELINE_SECONDS / BLOCK_SECONDS))

    def add(self, block: Block) -> None:
        seconds, when = self._marks[-1]
        self._marks.append((seconds + BLOCK_SECONDS, max(block.ended, when)))

    def when(self, seconds: float) -> float:
        """Never later than the newest audio."""
        first, last = self._marks[0][0], self._marks[-1][0]
        index = int((min(max(seconds, first), last) - first) / BLOCK_SECONDS + 1e-6)
        return self._marks[index][1]

    def seconds(self, when: float) -> float:
        seconds, newest = self._marks[-1]
        return seconds + when - newest


class Listener:
    def __init__(self, engine: Engine, clock: Callable[[], float] = time.monotonic) -> None:
        self._engine, self._clock = engine, clock
        self._timeline: Timeline | None = None
        self._latency = 0.0
        self._pace, self._check, self._echo = Pace(), SoundCheck(), EchoCanceller()
        self._announcements: list[Announcement] = []
        self._speech_began: float | None = None

    def announcing(self, announcement: Announcement) -> None:
        """One with the `began` of an earlier one replaces it: that one was cut short."""
        oldest = announcement.began - TIMELINE_SECONDS
        kept = [old for old in self._announcements if old.began != announcement.began and old.began > oldest]
        self._announcements = [*kept, announcement]
        self._allow_for(announcement)

    def hear(self, request: Request) -> Result:
        blocks = request.blocks
        if not blocks:
            return Result(self._engine.name)
        gaps = [index for index, block in enumerate(blocks) if block.after_gap]
        if gaps or self._timeline is None:
            blocks = blocks[max(gaps, default=0) :]
            self._begin_again(blocks[0].ended - BLOCK_SECONDS, request.latency)
        assert self._timeline
        blocks = [replace(block, samples=self._echo.cancel(block.samples, block.ended)) for block in blocks]
        for block in blocks:
            self._timeline.add(block)
        self._check.add(blocks)
        started = self._clock()
        report = self._engine.feed(np.concatenate([block.samples for block in blocks]), request.context)
        slow = self._pace.too_slow(started, self._clock())
        when = self._timeline.when
        commands = tuple(replace(c, began=when(c.began), ended=when(c.ended)) for c in report.commands)
        report = replace(report, commands=commands, decided=when(report.decided) - self._latency)
        self._check_sound(report, blocks)
        notice = (self._engine.step_down() or text("audio.recogniser.slowest")) if slow else None
        return Result(self._engine.name, report, self._check.latest, self._check.persistent, notice)

    def _begin_again(self, began: float, latency: float) -> None:
        """Words from the two sides of a gap must never be joined into a command."""
        self._engine.reset()
        self._timeline, self._speech_began = Timeline(began), None
        if latency != self._latency:  # another microphone, in another place
            self._latency, self._check, self._echo = latency, SoundCheck(), EchoCanceller(latency)
        for announcement in self._announcements:
            if self._heard_until(announcement) > began:
                self._allow_for(announcement)

    def _heard_until(self, announcement: Announcement) -> float:
        return announcement.heard_until + self._latency

    def _allow_for(self, announcement: Announcement) -> None:
        self._echo.playing(announcement)
        if self._timeline:
            began, ended = map(self._timeline.seconds, (announcement.began, self._heard_until(announcement)))
            self._engine.announcing(announcement.text, began, ended)

    def _check_sound(self, report: Report, blocks: list[Block]) -> None:
        if report.speaking:
            self._speech_began = self._speech_began or blocks[0].ended
        elif self._speech_began:
            began, ended, self._speech_began = self._speech_began, blocks[-1].ended, None
            if not any(own.began < ended and began < self._heard_until(own) for own in self._announcements):
                self._check.judge(began, ended)
        for command in report.commands:
            self._check.judge(command.began, command.ended)

"""Drives an engine from live audio: its clock, gaps in the sound, the game's own voice and its pace."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from voice_codenames.hearing.engine import Engine, Report
from voice_codenames.hearing.live.echo import Announcement, EchoCanceller
from voice_codenames.hearing.live.microphone import BLOCK_SECONDS, Block
from voice_codenames.hearing.live.pace import Pace
from voice_codenames.hearing.live.sound_check import Finding, SoundCheck
from voice_codenames.phrases.commands import Command, Context, Kind

TIMELINE_SECONDS = 60.0

SLOWEST = "This laptop is slow to hear. Close other programs, and plug it in."


@dataclass(frozen=True)
class Heard:
    """One message, so that `decided` cannot overtake the commands. Times are time.monotonic()."""

    commands: tuple[Command, ...]
    decided: float
    deaf_until: float
    speaking: bool
    open_sentence: Kind | None
    finding: Finding | None
    persistent: Finding | None
    notice: str | None


class Timeline:
    """Converts between an engine's seconds of audio and the time of day."""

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
        self.context = Context()
        self._engine, self._clock = engine, clock
        self._timeline: Timeline | None = None
        self._pace, self._check, self._echo = Pace(), SoundCheck(), EchoCanceller()
        self._announcements: list[Announcement] = []
        self._deaf_until = 0.0
        self._speech_began: float | None = None

    def announcing(self, announcement: Announcement) -> None:
        """One with the `began` of an earlier one replaces it: that one was cut short."""
        oldest = announcement.began - TIMELINE_SECONDS
        kept = [old for old in self._announcements if old.began != announcement.began and old.began > oldest]
        self._announcements = [*kept, announcement]
        self._echo.playing(announcement)
        self._tell_engine(announcement)

    def hear(self, blocks: list[Block]) -> Heard:
        gaps = [index for index, block in enumerate(blocks) if block.after_gap]
        if gaps or self._timeline is None:
            blocks = blocks[max(gaps, default=0) :]
            self._begin_again(blocks[0].ended - BLOCK_SECONDS)
        assert self._timeline
        blocks = [replace(block, samples=self._echo.cancel(block.samples, block.ended)) for block in blocks]
        for block in blocks:
            self._timeline.add(block)
        self._check.add(blocks)
        started = self._clock()
        report = self._engine.feed(np.concatenate([block.samples for block in blocks]), self.context)
        slow = self._pace.too_slow(started, self._clock())
        when = self._timeline.when
        commands = tuple(replace(c, began=when(c.began), ended=when(c.ended)) for c in report.commands)
        self._check_sound(report, commands, blocks)
        return Heard(
            commands,
            when(report.decided),
            self._deaf_until,
            report.speaking,
            report.open_sentence,
            self._check.latest,
            self._check.persistent,
            notice=(self._engine.step_down() or SLOWEST) if slow else None,
        )

    def _begin_again(self, began: float) -> None:
        """Words from the two sides of a gap must never be joined into a command."""
        self._engine.reset()
        self._timeline, self._deaf_until, self._speech_began = Timeline(began), began, None
        for announcement in self._announcements:
            if announcement.heard_until > began:
                self._tell_engine(announcement)

    def _tell_engine(self, announcement: Announcement) -> None:
        if self._timeline and announcement.text:
            began, ended = map(self._timeline.seconds, (announcement.began, announcement.heard_until))
            self._engine.announcing(announcement.text, began, ended)

    def _check_sound(self, report: Report, commands: tuple[Command, ...], blocks: list[Block]) -> None:
        if report.speaking:
            self._speech_began = self._speech_began or blocks[0].ended
        elif self._speech_began:
            began, ended, self._speech_began = self._speech_began, blocks[-1].ended, None
            if not any(ours.began < ended and began < ours.heard_until for ours in self._announcements):
                self._check.judge(began, ended)
        for command in commands:
            self._check.judge(command.began, command.ended)

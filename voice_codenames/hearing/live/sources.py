"""Where the listener's audio comes from: a microphone, or samples fed in its place."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from voice_codenames.hearing.engine import BLOCK, Samples
from voice_codenames.hearing.live.microphone import BLOCK_SECONDS, Block, capture
from voice_codenames.hearing.live.sound_check import decibels
from voice_codenames.hearing.live.status import State
from voice_codenames.system import devices

RING_SECONDS = 5.0  # shorter than the recogniser's window, so that all of it is still heard
MUTED_AFTER = 4.0
DIGITAL_SILENCE = 1e-6  # far below one step of 16-bit audio
METER_FLOOR, METER_CEILING = -60.0, -15.0  # dB
WAIT = 0.1
HISS = 1e-4
TRAILING_SILENCE = 1.0  # lets the recogniser see that a fed sentence has ended

MUTED = "The microphone is silent. Unmute it, and allow this program to use it in the privacy settings."


@dataclass(frozen=True)
class Signal:
    """The state of the source, sent many times a second even while the recogniser is thinking."""

    state: State
    level: float = 0.0
    message: str | None = None


def meter(samples: Samples) -> float:
    return float(np.interp(decibels(samples), (METER_FLOOR, METER_CEILING), (0, 1)))


class Ring:
    """The newest few seconds of audio, between the thread that captures and the one that listens."""

    def __init__(self) -> None:
        self._blocks: deque[Block] = deque(maxlen=round(RING_SECONDS / BLOCK_SECONDS))
        self._overrun = False
        self._filled = threading.Condition()

    def put(self, blocks: list[Block]) -> None:
        with self._filled:
            self._overrun |= len(self._blocks) + len(blocks) > (self._blocks.maxlen or 0)
            self._blocks.extend(blocks)
            self._filled.notify()

    def take(self) -> list[Block]:
        with self._filled:
            self._filled.wait_for(lambda: self._blocks, WAIT)
            blocks = list(self._blocks)
            self._blocks.clear()
            if self._overrun:
                blocks[0], self._overrun = replace(blocks[0], after_gap=True), False
        oldest = time.monotonic() - RING_SECONDS - 1
        if blocks and blocks[0].ended < oldest:  # they sat in a pipe while this whole process was frozen
            blocks = [block for block in blocks if block.ended >= oldest]
            self._overrun = not blocks
            blocks[:1] = [replace(block, after_gap=True) for block in blocks[:1]]
        return blocks


class Microphone:
    def __init__(self, name: str | None, report: Callable[[Signal], None]) -> None:
        self._line = devices.Line(devices.MICROPHONE, name, capture)
        self._report = report
        self._ring = Ring()
        self._silent_for = 0.0
        threading.Thread(target=self._run, daemon=True).start()

    def take(self) -> list[Block]:
        return self._ring.take()

    def _run(self) -> None:
        while True:
            blocks = [message for message in self._line.poll(WAIT) if isinstance(message, Block)]
            self._ring.put(blocks)
            if self._line.device is None:
                fault = self._line.fault
                self._report(Signal(State.LOST if fault else State.STARTING, message=fault))
            elif blocks:
                self._report(self._signal(np.concatenate([block.samples for block in blocks]), len(blocks)))

    def _signal(self, samples: Samples, blocks: int) -> Signal:
        silent = np.ptp(samples) < DIGITAL_SILENCE
        self._silent_for = self._silent_for + blocks * BLOCK_SECONDS if silent else 0.0
        if self._silent_for > MUTED_AFTER:
            return Signal(State.MUTED, message=MUTED)
        return Signal(State.LISTENING, meter(samples), self._line.message)


class Feed:
    """Fed samples, with a microphone's hiss between them. It waits for a slow listener and drops nothing."""

    def __init__(self, fast: bool, report: Callable[[Signal], None]) -> None:
        self.finished = 0  # how many feeds have been taken whole
        self._fast, self._report = fast, report
        self._feeds: deque[deque[Samples]] = deque()
        self._hiss = np.random.default_rng(0)
        self._time: float | None = None

    def add(self, samples: Samples) -> None:
        count = int(np.ceil(len(samples) / BLOCK + TRAILING_SILENCE / BLOCK_SECONDS))
        self._feeds.append(deque(np.pad(samples, (0, count * BLOCK - len(samples))).reshape(count, BLOCK)))
        self._time = time.monotonic()

    def take(self) -> list[Block]:
        now = time.monotonic()
        if self._time is None or (self._fast and self._feeds):
            self._time, count = now, 1
        else:
            time.sleep(max(self._time + BLOCK_SECONDS - now, 0))
            count = max(int((now - self._time) / BLOCK_SECONDS), 1)
            count = min(count, round(1 / BLOCK_SECONDS))
            self._time += count * BLOCK_SECONDS
        blocks = [Block(self._next(), self._time - left * BLOCK_SECONDS) for left in reversed(range(count))]
        self._report(Signal(State.LISTENING, meter(blocks[-1].samples)))
        return blocks

    def _next(self) -> Samples:
        samples = self._hiss.normal(0, HISS, BLOCK).astype(np.float32)
        if self._feeds:
            samples += self._feeds[0].popleft()
            if not self._feeds[0]:
                self._feeds.popleft()
                self.finished += 1
        return samples

"""The loudspeaker's process. Its stream never closes, since a TV swallows the start of a new one."""

import queue
import time
from dataclasses import dataclass

import numpy as np

from voice_codenames.announcer.sounds import RATE, Samples
from voice_codenames.system import devices
from voice_codenames.system.processes import Parent

HEARTBEAT = 0.5  # seconds


@dataclass(frozen=True)
class Started:
    began: float  # when the first sample leaves the laptop
    latency: float  # how long before that it was handed to the driver


def play(parent: Parent, name: str | None) -> None:
    """Takes samples at RATE, each lot replacing whatever is left of the last."""
    import soxr

    arrived: queue.SimpleQueue[Samples] = queue.SimpleQueue()
    filled: queue.SimpleQueue[tuple[int, float, bool, bool]] = queue.SimpleQueue()
    left: Samples = np.zeros(0, np.float32)

    def fill(frames: Samples, when: float, after_gap: bool) -> None:
        nonlocal left
        starts = not arrived.empty()
        while not arrived.empty():
            left = arrived.get()
        frames.fill(0)
        frames[: len(left)] = left[: len(frames), None]
        filled.put((len(frames), when, after_gap, starts and len(left) > 0))
        left = left[len(frames) :]

    stream = devices.open_stream(parent, devices.Direction.OUTPUT, name, fill)
    rate = round(stream.samplerate)
    clock, beat = devices.SampleClock(rate), 0.0
    while True:
        count, when, after_gap, starts = filled.get()
        if after_gap:
            clock = devices.SampleClock(rate)
        began, now = clock.advance(count, when) - count / rate, time.monotonic()
        if starts:
            parent.send(Started(began, max(began - now, 0.0)))
        for samples in parent.receive():
            arrived.put(soxr.resample(samples, RATE, rate))
        if now > beat + HEARTBEAT:
            parent.send(None)
            beat = now

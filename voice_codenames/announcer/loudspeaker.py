"""The loudspeaker's process. Its stream never closes, since a TV swallows the start of a new one."""

import time
from dataclasses import dataclass

import numpy as np

from voice_codenames.announcer.sounds import RATE, Samples
from voice_codenames.system import devices
from voice_codenames.system.processes import Parent

DRIVER_BUFFER = 0.12  # seconds
WRITE_FRAMES = 1024
PULSE_EVERY = 0.5


@dataclass(frozen=True)
class Started:
    began: float  # when the first sample leaves the laptop


def play(parent: Parent, name: str | None) -> None:
    """Takes samples at RATE, each lot replacing whatever is left of the last."""
    import soxr

    options = {"latency": DRIVER_BUFFER, "blocksize": WRITE_FRAMES}
    with devices.stream(parent, devices.LOUDSPEAKER, name, **options) as stream:
        clock = devices.SampleClock(round(stream.samplerate))
        left: Samples = np.zeros(0, np.float32)
        pulsed = 0.0
        while True:
            frames = np.zeros((WRITE_FRAMES, stream.channels), np.float32)
            frames[: len(left)] = left[:WRITE_FRAMES, None]
            left = left[WRITE_FRAMES:]
            stream.write(frames)
            now = time.monotonic()
            next_sounds = clock.advance(WRITE_FRAMES, now) + DRIVER_BUFFER / 2  # err on the early side
            for samples in parent.receive():
                left = soxr.resample(samples, RATE, stream.samplerate)
                if len(samples):
                    parent.send(Started(next_sounds))
            if now > pulsed + PULSE_EVERY:
                parent.send(None)
                pulsed = now

"""Capture: the device's own rate and channels in, the recogniser's blocks out."""

import queue
import time
from dataclasses import dataclass

import numpy as np

from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import BLOCK, RATE, Samples
from voice_codenames.language import text
from voice_codenames.system import devices
from voice_codenames.system.processes import Parent

BLOCK_SECONDS = BLOCK / RATE
FULL_SCALE = 0.98
LONGEST_PAUSE = 2.5  # between buffers, by the wall clock, which runs on while the laptop sleeps


@dataclass(frozen=True)
class Block:
    samples: Samples  # BLOCK of them, mono, at RATE
    ended: float  # time.monotonic()
    clipped: bool = False
    after_gap: bool = False  # audio was lost just before it


class Converter:
    """Turns a device's frames into Blocks."""

    def __init__(self, rate: int) -> None:
        import soxr

        self._resampler = soxr.ResampleStream(rate, RATE, 1, dtype="float32", quality="MQ")
        self._clock = devices.SampleClock(rate)
        self.rate = rate
        self._held = 0.0  # seconds taken in but not yet given out
        self._spare = np.zeros(0, np.float32)
        self._clipped = False
        self._gap = True

    def convert(self, frames: Samples, ended: float, after_gap: bool) -> list[Block]:
        if after_gap:
            self._clock, self._gap = devices.SampleClock(self.rate), True
        newest = self._clock.advance(len(frames), ended)
        self._clipped |= bool(np.abs(frames).max() >= FULL_SCALE)  # resampling would round the peaks off
        self._held += len(frames) / self.rate
        self._spare = np.concatenate([self._spare, self._resampler.resample_chunk(frames.mean(axis=1))])
        blocks = []
        while len(self._spare) >= BLOCK:
            self._held -= BLOCK_SECONDS
            blocks.append(Block(self._spare[:BLOCK], newest - self._held, self._clipped, self._gap))
            self._spare, self._gap = self._spare[BLOCK:], False
        self._clipped &= not blocks
        return blocks


def capture(parent: Parent, name: str | None) -> None:
    """The microphone's process."""
    buffers: queue.SimpleQueue[tuple[Samples, float, bool]] = queue.SimpleQueue()
    stream = devices.open_stream(
        parent,
        devices.Direction.INPUT,
        name,
        lambda frames, when, gap: buffers.put((frames.copy(), when, gap)),
    )
    converter = Converter(round(stream.samplerate))
    last_read = float("inf")
    while True:
        buffer = buffers.get()
        if time.time() - last_read > LONGEST_PAUSE:
            raise UserError(text("audio.microphone.woken"))  # whatever the driver has kept is old
        last_read = time.time()
        for block in converter.convert(*buffer):
            parent.send(block)


def microphone_fault(name: str | None = None) -> str | None:
    """Why there is no microphone at all, and the cure. Waits for the sound system."""
    try:
        devices.find(devices.Direction.INPUT, name)
    except UserError as error:
        return str(error)
    return None

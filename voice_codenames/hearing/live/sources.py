"""Where live audio comes from: the laptop's microphone, a phone, or recordings played in their place."""

import time
from collections import deque
from dataclasses import replace

import numpy as np

from voice_codenames.hearing.engine import BLOCK, Samples
from voice_codenames.hearing.live.capture import BLOCK_SECONDS, Block, Converter, capture
from voice_codenames.hearing.live.sound_check import decibels
from voice_codenames.hearing.live.status import InputState
from voice_codenames.language import text
from voice_codenames.system import devices

BUFFER_SECONDS = 5.0  # shorter than the recogniser's window, so that all of it is still heard
MUTED_AFTER = 4.0
DIGITAL_SILENCE = 1e-6  # far below one step of 16-bit audio
METER_FLOOR, METER_CEILING = -60.0, -15.0  # dB
PHONE_LATENCY = 0.3  # the most that a phone's own input and the quickest trip over Wi-Fi may take, unseen
HISS = 1e-4
TRAILING_SILENCE = 1.0  # lets the recogniser see that a recording has ended
FAST_BLOCKS = 4  # at a time, from a recording that need not keep real time


class Source:
    """Keeps the newest few seconds of audio until the recogniser is free to take them."""

    latency = 0.0  # seconds by which its blocks may be stamped late

    def __init__(self) -> None:
        self.level = 0.0  # from 0 to 1
        self._blocks: deque[Block] = deque()
        self._gap = True
        self._silent_for = 0.0

    @property
    def condition(self) -> tuple[InputState, str | None]:
        """Its state, and what the host should know about it."""
        return InputState.LISTENING, None

    def poll(self) -> None:
        pass

    def close(self) -> None:
        pass

    def add(self, blocks: list[Block]) -> None:
        for block in blocks:
            silent = np.ptp(block.samples) < DIGITAL_SILENCE
            self._silent_for = self._silent_for + BLOCK_SECONDS if silent else 0.0
            self.level = float(np.interp(decibels(block.samples), (METER_FLOOR, METER_CEILING), (0, 1)))
        self._blocks.extend(blocks)
        oldest = time.monotonic() - BUFFER_SECONDS
        while self._blocks and self._blocks[0].ended < oldest:
            self._blocks.popleft()
            self._gap = True

    def take(self) -> list[Block]:
        blocks = list(self._blocks)
        self._blocks.clear()
        if blocks and self._gap:
            blocks[0], self._gap = replace(blocks[0], after_gap=True), False
        return blocks

    def discard(self) -> None:
        self._blocks.clear()
        self._gap = True


class Microphone(Source):
    def __init__(self, name: str | None = None) -> None:
        super().__init__()
        self.stream = devices.Stream(devices.Direction.INPUT, name, capture)

    @property
    def condition(self) -> tuple[InputState, str | None]:
        if self.stream.device is None:
            return InputState.LOST if self.stream.fault else InputState.STARTING, self.stream.fault
        if self._silent_for > MUTED_AFTER:
            return InputState.MUTED, text("audio.microphone.muted")
        return InputState.LISTENING, self.stream.message

    def poll(self) -> None:
        self.add([message for message in self.stream.poll() if isinstance(message, Block)])

    def close(self) -> None:
        self.stream.close()


class Phone(Source):
    latency = PHONE_LATENCY

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self._converter: Converter | None = None

    @property
    def condition(self) -> tuple[InputState, str | None]:
        if self._silent_for > MUTED_AFTER:
            return InputState.MUTED, text("audio.microphone.phone_muted")
        return InputState.LISTENING, None

    def receive(self, samples: Samples, rate: int, recorded: float, after_gap: bool) -> None:
        if self._converter is None or self._converter.rate != rate:
            self._converter = Converter(rate)
        self.add(self._converter.convert(samples[:, None], recorded, after_gap))


class Recordings(Source):
    """Plays samples at RATE, with a microphone's hiss between them. Waits for a slow recogniser."""

    def __init__(self, fast: bool = False) -> None:
        super().__init__()
        self._fast = fast
        self._waiting: deque[Samples] = deque()
        self._taken = False
        self._hiss = np.random.default_rng(0)
        self._time = time.monotonic()

    @property
    def playing(self) -> bool:
        """Until the recogniser has come back for what follows the last recording."""
        return bool(self._waiting) or self._taken

    def play(self, samples: Samples) -> None:
        count = int(np.ceil(len(samples) / BLOCK + TRAILING_SILENCE / BLOCK_SECONDS))
        self._waiting.extend(np.pad(samples, (0, count * BLOCK - len(samples))).reshape(count, BLOCK))

    def take(self) -> list[Block]:
        now, self._taken = time.monotonic(), bool(self._waiting)
        self._time = max(self._time, now - BUFFER_SECONDS / 2)  # or a slow recogniser would lose blocks
        if self._fast and self._waiting:
            ends = np.linspace(self._time, now, FAST_BLOCKS + 1)[1:]
        else:
            ends = self._time + BLOCK_SECONDS * np.arange(1, (now - self._time) // BLOCK_SECONDS + 1)
        for end in map(float, ends):
            samples = self._hiss.normal(0, HISS, BLOCK).astype(np.float32)
            self.add([Block(samples + self._waiting.popleft() if self._waiting else samples, end)])
            self._time = end
        return super().take()

    def discard(self) -> None:
        super().discard()
        self._time = time.monotonic()

"""The last few seconds of audio, and where in them a voice stands out from the room."""

from collections import deque
from dataclasses import dataclass
from itertools import islice

import numpy as np

from voice_codenames.hearing.engine import BLOCK, RATE, Samples
from voice_codenames.hearing.speech import SpeechDetector

TICK = BLOCK / RATE


def blocks(seconds: float) -> int:
    return round(seconds / TICK)


LENGTH = blocks(20)
PAUSE = blocks(0.32)  # longer than the silence inside a word
MARGIN = blocks(0.42)  # kept on each side of a burst, for its faint edges
FLOOR_MEMORY = blocks(6)
PEAK_MEMORY = blocks(1)
VOICE_BAND = slice(200 * BLOCK // RATE, 4000 * BLOCK // RATE)
SPEECH = 0.3  # probability
SPEECH_IF_LOUD = 0.04  # the detector is slow to believe in one short word
LOUD = 14.0  # decibels
ABOVE_FLOOR = 6.5
BELOW_PEAK = 20.0


@dataclass
class Burst:
    """Speech without a pause, in blocks since the start."""

    start: int
    end: int


@dataclass(frozen=True)
class Window:
    """A stretch of the tape with its long pauses cut short."""

    samples: Samples
    places: tuple[int, ...]  # where on the tape each block came from

    @property
    def seconds(self) -> float:
        return len(self.places) * TICK

    def place(self, seconds: float) -> int:
        return self.places[min(max(blocks(seconds), 0), len(self.places) - 1)]


class Tape:
    """A party has no silences, so a pause is a drop to the room's own level, or far below the speaker's."""

    def __init__(self) -> None:
        self._detector = SpeechDetector()
        self._taper = np.hanning(BLOCK)
        self._audio: deque[Samples] = deque(maxlen=LENGTH)
        self._levels: deque[float] = deque(maxlen=FLOOR_MEMORY)
        self.bursts: deque[Burst] = deque()
        self.reset()

    def reset(self) -> None:
        self._detector.reset()
        self._audio.clear()
        self._levels.clear()
        self.bursts.clear()
        self._power = 0.0
        self.now = 0

    def add(self, block: Samples, *, keen: bool) -> None:
        """When keen, a faint voice counts even just after a loud one."""
        self._audio.append(block.copy())
        above_floor, below_peak = self._contrast(block)
        is_speech = self._detector.probability(block) > (SPEECH_IF_LOUD if above_floor > LOUD else SPEECH)
        if is_speech and above_floor > ABOVE_FLOOR and (keen or below_peak < BELOW_PEAK):
            if self.quiet_for >= PAUSE:
                self.bursts.append(Burst(self.now, self.now))
            self.bursts[-1].end = self.now + 1
        self.now += 1
        if self.bursts and self.bursts[0].end < self.now - LENGTH:
            self.bursts.popleft()

    @property
    def quiet_for(self) -> int:
        return self.now - self.bursts[-1].end if self.bursts else LENGTH

    def since(self, place: int) -> list[Burst]:
        return [Burst(max(burst.start, place), burst.end) for burst in self.bursts if burst.end > place]

    def window(self, start: int) -> Window:
        oldest = self.now - len(self._audio)
        start = max(start, oldest)
        near = (range(burst.start - MARGIN, burst.end + MARGIN) for burst in self.since(start))
        places = sorted({place for stretch in near for place in stretch if start <= place < self.now})
        places = places or [self.now - 1]
        return Window(np.concatenate([self._audio[place - oldest] for place in places]), tuple(places))

    def _contrast(self, block: Samples) -> tuple[float, float]:
        """Decibels above the room's usual level, and below the latest peak."""
        power = float((np.abs(np.fft.rfft(block * self._taper)[VOICE_BAND]) ** 2).sum())
        level = 10 * np.log10(power + self._power + 1e-12)
        self._power = power
        self._levels.append(level)
        floor = sorted(self._levels)[len(self._levels) // 4]
        peak = max(islice(reversed(self._levels), PEAK_MEMORY))
        return level - floor, peak - level

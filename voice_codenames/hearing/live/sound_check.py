"""Judges how well speech reaches the microphone. Keeps loudness only, never audio."""

from collections import Counter, deque
from enum import StrEnum

import numpy as np

from voice_codenames.hearing.engine import Samples
from voice_codenames.hearing.live.capture import BLOCK_SECONDS, Block
from voice_codenames.language import text

MEMORY = 15.0  # seconds
SHORTEST_SPEECH = 0.5
SPEECH_PERCENTILE, ROOM_PERCENTILE = 85, 15
QUIETEST = -48.0  # dB below full scale
LEAST_ABOVE_ROOM = 17.0  # dB, from the loud syllables to the lulls: about 10 dB between their averages
MOST_CLIPPED = 0.1  # of the sentence's blocks
REMEMBERED, PERSISTENT = 4, 3  # a fault in three sentences of four earns a hint


class Finding(StrEnum):
    FINE = "fine"
    CLIPPING = "clipping"
    QUIET = "quiet"
    FAR = "far"

    @property
    def advice(self) -> str:
        return text(f"audio.sound_check.{self}")


def decibels(samples: Samples) -> float:
    return float(10 * np.log10(samples.var() + 1e-12))


class SoundCheck:
    def __init__(self) -> None:
        self._blocks: deque[tuple[float, float, bool]] = deque(maxlen=round(MEMORY / BLOCK_SECONDS))
        self._findings: deque[Finding] = deque(maxlen=REMEMBERED)
        self._judged_until = float("-inf")

    @property
    def latest(self) -> Finding | None:
        return self._findings[-1] if self._findings else None

    @property
    def persistent(self) -> Finding | None:
        counts = Counter(finding for finding in self._findings if finding is not Finding.FINE)
        return next((finding for finding, count in counts.items() if count >= PERSISTENT), None)

    def add(self, blocks: list[Block]) -> None:
        self._blocks.extend((block.ended, decibels(block.samples), block.clipped) for block in blocks)

    def judge(self, began: float, ended: float) -> None:
        """Someone spoke in this span."""
        times, levels, clipped = np.array(self._blocks).T
        spoken = (times > began) & (times <= ended)
        if spoken.sum() * BLOCK_SECONDS < SHORTEST_SPEECH:
            return
        if began < self._judged_until:
            self._findings.pop()  # the same speech, better delimited
        self._judged_until = ended
        speech = np.percentile(levels[spoken], SPEECH_PERCENTILE)
        if clipped[spoken].mean() > MOST_CLIPPED:
            self._findings.append(Finding.CLIPPING)
        elif speech - np.percentile(levels, ROOM_PERCENTILE) < LEAST_ABOVE_ROOM:
            self._findings.append(Finding.FAR)
        else:
            self._findings.append(Finding.QUIET if speech < QUIETEST else Finding.FINE)

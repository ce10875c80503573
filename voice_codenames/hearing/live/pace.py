"""Tells a slow laptop from a brief stall, since stepping down costs accuracy for the rest of the evening."""

import statistics
from collections import deque

SHORTEST_DECODE = 0.03  # seconds; a call that took this long ran the recogniser, not only the speech detector
CALLS = 15
SLOW_MEDIAN = 0.7  # seconds

STALL = 3.0  # clues cost the most and are too rare to move the median, so they are caught as stalls
STALLS = 3
STALLS_APART, STALLS_WITHIN = 10.0, 300.0


class Pace:
    def __init__(self) -> None:
        self._calls: deque[float] = deque(maxlen=CALLS)
        self._stalls: deque[float] = deque(maxlen=STALLS)

    def too_slow(self, began: float, ended: float) -> bool:
        """Given the span of each call to the engine. After a yes, the evidence starts afresh."""
        if ended - began >= SHORTEST_DECODE:
            self._calls.append(ended - began)
        if ended - began >= STALL and not (self._stalls and began - self._stalls[-1] < STALLS_APART):
            self._stalls.append(ended)
        always = len(self._calls) == CALLS and statistics.median(self._calls) >= SLOW_MEDIAN
        often = len(self._stalls) == STALLS and self._stalls[-1] - self._stalls[0] < STALLS_WITHIN
        if always or often:
            self._calls.clear()
            self._stalls.clear()
        return always or often

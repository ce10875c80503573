"""How much a phone may ask of the laptop."""

import time
from collections.abc import Callable

LONGEST_LIST = 5000  # characters of words sent at once
LONGEST_MESSAGE = 32 * 1024  # bytes: JSON may take six for each character of a list
MESSAGE_BURST, MESSAGES_A_SECOND = 20, 5
REQUEST_BURST, REQUESTS_A_SECOND = 300, 30  # a board of pictures is about 60 requests
MOST_CONNECTIONS = 200  # 28 browsers open up to seven each, and macOS allows a process 256 files
MOST_CONNECTIONS_EACH = 16
MOST_WAITING_INPUTS = 256
SEND_BUFFER = 64 * 1024  # bytes; left alone, the system holds megabytes of old scenes for a stalled phone
LONGEST_SILENCE = 30.0  # seconds; the page pings far more often

AUDIO_RATES = range(8_000, 96_001)
LONGEST_AUDIO = 256 * 1024  # bytes in one request: 1.3 s at the highest rate
AUDIO_BURST, AUDIO_A_SECOND = 3.0, 1.1  # seconds of audio
LEAST_AUDIO_CHARGE = 0.02  # for a request, however short; the page sends 0.04 s at a time
MOST_WAITING_PACKETS = 125


class Allowance:
    """A token bucket."""

    def __init__(self, burst: float, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left = float(burst)
        self._counted = clock()

    def spend(self, amount: float = 1) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if self._left < amount:
            return False
        self._left -= amount
        return True

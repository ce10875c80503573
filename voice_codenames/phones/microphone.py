"""The table microphone: takes audio from the one phone that the table names, and notices when it stops."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice_codenames.phones import limits
from voice_codenames.phones.exchange import Exchange
from voice_codenames.table.people.inputs import Microphone, MicrophoneLost, PhoneInput

STALLED_AFTER = 1.3  # seconds without fresh audio; the laptop must be listening within two
TABLE_PATIENCE = 3.0
CHECK_EVERY = 0.05
PACKETS_TIMED = 750  # about half a minute, in which two clocks drift by a millisecond or two


@dataclass(frozen=True)
class Packet:
    samples: NDArray[np.float32]
    rate: int
    recorded: float  # of its last sample, as time.monotonic()
    after_gap: bool


class Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status, self.reason = status, reason  # the reason is a key in the language's server.toml


class _Session:
    """One unbroken stream from one phone."""

    def __init__(self, phone: str, clock: Callable[[], float]) -> None:
        self.phone = phone
        self.heard_until = clock()
        self.stalled = False
        self.sent = -math.inf  # the phone's time for its latest packet
        self.transits: deque[float] = deque(maxlen=PACKETS_TIMED)
        self.allowance = limits.Allowance(limits.AUDIO_BURST, limits.AUDIO_A_SECOND, clock)


class TableMicrophone:
    """Lives on the server's thread. Only `packets` is touched from outside it."""

    def __init__(self, exchange: Exchange, clock: Callable[[], float] = time.monotonic) -> None:
        self.packets: deque[Packet] = deque()
        self._exchange, self._clock = exchange, clock
        self._session: _Session | None = None

    async def take(self, phone: str) -> None:
        """Asks the table to name this phone, and waits until it has."""
        self._check_seated(phone)
        if self._exchange.microphone not in (None, phone):
            raise Refusal(409, "taken")
        self._tell_table(Microphone(phone, True))
        if self._exchange.microphone is None:
            self._session = None  # or a stalled one would hide this one's silence
        deadline = self._clock() + TABLE_PATIENCE
        while self._exchange.microphone is None and self._clock() < deadline:
            await asyncio.sleep(CHECK_EVERY / 5)
        if self._exchange.microphone != phone:
            raise Refusal(409, "taken") if self._exchange.microphone else Refusal(503, "busy")
        self._session = _Session(phone, self._clock)

    def give_back(self, phone: str) -> None:
        self._check_seated(phone)
        self._tell_table(Microphone(phone, False))

    def session_of(self, phone: str) -> _Session:
        """Raises Refusal unless this phone may send audio now."""
        self._check_seated(phone)
        session = self._session if self._session and self._session.phone == phone else None
        if session and session.stalled:
            raise Refusal(409, "stalled")
        if session is None or self._exchange.microphone != phone:
            raise Refusal(409, "not_named")
        return session

    def receive(self, phone: str, pcm: bytes, rate: int, sent: float) -> None:
        """16-bit mono audio, whose last sample was recorded at `sent` seconds on the phone's own clock."""
        session = self.session_of(phone)
        if rate not in limits.AUDIO_RATES or not pcm or len(pcm) % 2 or not session.sent < sent < math.inf:
            raise Refusal(400, "bad_audio")
        seconds = len(pcm) / 2 / rate
        if not session.allowance.spend(max(seconds, limits.LEAST_AUDIO_CHARGE)):
            raise Refusal(429, "too_much_audio")
        # The quickest recent trip relates the two clocks, so a packet that Wi-Fi held up keeps its true time.
        session.transits.append(self._clock() - sent)
        session.heard_until, session.sent = sent + min(session.transits), sent
        after_gap = len(session.transits) == 1
        if len(self.packets) >= limits.MOST_WAITING_PACKETS:
            self.packets.clear()
            after_gap = True
        samples = np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(2**15)
        self.packets.append(Packet(samples, rate, session.heard_until, after_gap))

    def check(self) -> None:
        """Tells the table, once, when the phone that it names has fallen silent."""
        named = self._exchange.microphone
        if named is None:
            if self._session and not self._session.stalled:
                self._session = None
            return
        if self._session is None or self._session.phone != named:
            self._session = _Session(named, self._clock)
        if not self._session.stalled and self._clock() > self._session.heard_until + STALLED_AFTER:
            self._session.stalled = True
            self._exchange.inputs.append(MicrophoneLost(named))

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY)
            self.check()

    def _check_seated(self, phone: str) -> None:
        if not self._exchange.is_seated(phone):
            raise Refusal(403, "no_seat")

    def _tell_table(self, event: PhoneInput) -> None:
        if len(self._exchange.inputs) >= limits.MOST_WAITING_INPUTS:
            raise Refusal(503, "busy")
        self._exchange.inputs.append(event)

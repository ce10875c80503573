"""Counts connections before HTTP sees them, so that idle ones cannot use up the laptop's files."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from voice_codenames.phones import limits
from voice_codenames.phones.addresses import LOOPBACK


@dataclass
class _Visit:
    address: str
    heard: float


class Door:
    """Everyone behind a tunnel arrives from LOOPBACK, so only the totals apply to that address."""

    def __init__(self) -> None:
        self._visits: dict[asyncio.Transport, _Visit] = {}
        self._requests = lru_cache(limits.MOST_CONNECTIONS)(
            lambda address: limits.Allowance(limits.REQUEST_BURST, limits.REQUESTS_A_SECOND)
        )

    def admits(self, transport: asyncio.Transport) -> bool:
        self.sweep()
        peer = transport.get_extra_info("peername")
        if peer is None or len(self._visits) >= limits.MOST_CONNECTIONS:
            return False
        address = peer[0]
        held = sum(visit.address == address for visit in self._visits.values())
        if address != LOOPBACK and held >= limits.MOST_CONNECTIONS_EACH:
            return False
        self._visits[transport] = _Visit(address, time.monotonic())
        return True

    def allows_request(self, address: str | None) -> bool:
        return address == LOOPBACK or self._requests(address).spend()

    def heard(self, transport: asyncio.Transport | None) -> None:
        if transport in self._visits:
            self._visits[transport].heard = time.monotonic()

    def sweep(self) -> None:
        """Forgets the connections that have closed, and cuts off the silent ones."""
        oldest = time.monotonic() - limits.LONGEST_SILENCE
        for transport, visit in list(self._visits.items()):
            if transport.is_closing() and not transport.get_write_buffer_size():
                del self._visits[transport]
            elif visit.heard < oldest:
                transport.abort()

    def shut(self) -> None:
        for transport in self._visits:
            transport.abort()


class Threshold(asyncio.Protocol):
    """Hands a connection to the real protocol if the door admits it."""

    def __init__(self, door: Door, inside: Callable[[], asyncio.Protocol]) -> None:
        self._door, self._inside = door, inside

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        if not self._door.admits(transport):
            transport.abort()
            return
        protocol = self._inside()
        transport.set_protocol(protocol)
        protocol.connection_made(transport)

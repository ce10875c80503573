"""Accepts and counts connections before TLS or HTTP sees them, so that idle ones cannot use up our files."""

import asyncio
import socket
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from voice_codenames.phones import limits
from voice_codenames.phones.addresses import LOOPBACK

Peer = tuple[str, int]

_PAUSE_AFTER_ERROR = 0.1  # seconds


@dataclass
class _Connection:
    peer: Peer
    active: float  # when it last sent a request or a message


class Connections:
    """Everyone behind a tunnel arrives from LOOPBACK, so only the totals apply to that address."""

    def __init__(self) -> None:
        self._open: dict[socket.socket, _Connection] = {}
        self._requests = lru_cache(limits.MOST_CONNECTIONS)(
            lambda address: limits.Allowance(limits.REQUEST_BURST, limits.REQUESTS_A_SECOND)
        )

    async def accept(
        self, listener: socket.socket, protocol: Callable[[], asyncio.Protocol], tls: ssl.SSLContext | None
    ) -> None:
        """Hands each connection that is within the limits to the protocol, until cancelled."""
        loop = asyncio.get_running_loop()

        async def hand_over(connection: socket.socket) -> None:
            with suppress(OSError):  # a browser breaks off the handshake until its warning is accepted
                await loop.connect_accepted_socket(protocol, connection, ssl=tls)

        listener.setblocking(False)
        async with asyncio.TaskGroup() as handshakes:
            while True:
                try:
                    connection, peer = await loop.sock_accept(listener)
                except OSError:  # reset as it arrived, or we are out of files
                    await asyncio.sleep(_PAUSE_AFTER_ERROR)
                    continue
                if self._has_room_for(peer[0]):
                    self._open[connection] = _Connection(peer, time.monotonic())
                    handshakes.create_task(hand_over(connection))
                else:
                    connection.close()
                await asyncio.sleep(0)  # a flood of connections must not starve those that are open

    def allows_request(self, address: str | None) -> bool:
        return address == LOOPBACK or self._requests(address).spend()

    def mark_active(self, transport: asyncio.Transport | None) -> None:
        peer = transport and transport.get_extra_info("peername")
        for connection in self._open.values():
            if connection.peer == peer:
                connection.active = time.monotonic()

    def cut_off(self, silent_for: float) -> None:
        """Forgets the connections that have closed, and ends those that have been silent for so long."""
        self._open = {each: state for each, state in self._open.items() if each.fileno() >= 0}
        for each, state in self._open.items():
            if time.monotonic() - state.active >= silent_for:
                with suppress(OSError):
                    each.shutdown(socket.SHUT_RDWR)  # its transport notices, and closes it

    def _has_room_for(self, address: str) -> bool:
        self.cut_off(limits.LONGEST_SILENCE)
        held = sum(connection.peer[0] == address for connection in self._open.values())
        return len(self._open) < limits.MOST_CONNECTIONS and (
            address == LOOPBACK or held < limits.MOST_CONNECTIONS_EACH
        )

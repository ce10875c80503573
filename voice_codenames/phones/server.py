"""The game's side of the phones. The network is served on a thread of its own, so no call here waits."""

import asyncio
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress

from voice_codenames.errors import UserError
from voice_codenames.phones.addresses import LOOPBACK, Addresses
from voice_codenames.phones.exchange import Exchange
from voice_codenames.phones.limits import SEND_BUFFER
from voice_codenames.table.display.scene import Scene
from voice_codenames.table.people.inputs import PhoneInput
from voice_codenames.table.people.phone_view import PhoneView

# A browser keeps its token for one address and port, so a restarted game tries the same ones in order.
USUAL_PORTS = range(7007, 7017)
_ANY_PORT = 0
_CLOSING = 2.0  # seconds


class Server:
    def __init__(self, url: str | None = None) -> None:
        self._addresses = Addresses(url)
        self._exchange = Exchange()
        self._stop = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: threading.Thread | None = None
        self.port = _ANY_PORT

    def start(self) -> None:
        listener = _listen()
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)  # connections inherit it
        self.port = listener.getsockname()[1]
        self._addresses.refresh()
        # Windows's default loop stops accepting for good if one connection is reset as it arrives.
        loop = self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, args=(loop, listener), name="phones", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        return self._addresses.public or f"http://{self._addresses.own[0]}:{self.port}"

    @property
    def reachable(self) -> bool:
        return self._addresses.public is not None or self._addresses.own[0] != LOOPBACK

    def poll(self) -> list[PhoneInput]:
        inputs = self._exchange.inputs
        return [inputs.popleft() for _ in range(len(inputs))]

    def publish(self, scene: Scene, views: Mapping[str, PhoneView], now: float) -> None:
        seated = dict(views)
        self._soon(lambda: self._exchange.publish(scene, seated, now))

    def tell(self, phone: str, text: str) -> None:
        self._soon(lambda: self._exchange.tell(phone, text))

    def close(self) -> None:
        self._soon(self._stop.set)
        if self._thread:
            self._thread.join(_CLOSING)

    def _soon(self, work: Callable[[], None]) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(work)

    def _run(self, loop: asyncio.AbstractEventLoop, listener: socket.socket) -> None:
        from voice_codenames.phones.site import Site  # aiohttp is slow to import

        with listener, asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(Site(self._addresses, self._exchange).serve(listener, self._stop))


def _listen() -> socket.socket:
    for port in USUAL_PORTS:
        with suppress(OSError):
            return socket.create_server(("", port))
    try:
        return socket.create_server(("", _ANY_PORT))
    except OSError as error:
        raise UserError(
            f"The page for phones cannot be served: {error.strerror}. Play without it: --no-phones"
        ) from error

"""The game's side of the phones. The network is served on a thread of its own, so no call here waits."""

import asyncio
import socket
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.phones.addresses import LOOPBACK, Addresses
from voice_codenames.phones.exchange import Exchange
from voice_codenames.phones.limits import SEND_BUFFER
from voice_codenames.phones.microphone import Packet, TableMicrophone
from voice_codenames.table.display.scene import Scene
from voice_codenames.table.people.inputs import PhoneInput
from voice_codenames.table.people.phone_view import PhoneView
from voice_codenames.words.review import Ruling

# A browser keeps its token for one address and port, so a restarted game tries the same ones in order.
USUAL_PORTS = range(7007, 7017)
HTTPS_PORT_OFFSET = 100
_ANY_PORT = 0
_CLOSING = 2.0  # seconds


class Server:
    def __init__(self, url: str | None = None, *, microphone: bool = False) -> None:
        """With `microphone`, a second port serves the table microphone over HTTPS."""
        self._addresses = Addresses(url)
        self._exchange = Exchange()
        self._microphone, self._serves_microphone = TableMicrophone(self._exchange), microphone
        self._stop = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: threading.Thread | None = None
        self.port = _ANY_PORT

    def start(self) -> None:
        listener = _listen(USUAL_PORTS)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)  # connections inherit it
        self.port = listener.getsockname()[1]
        self._addresses.refresh()
        secure = None
        if self._serves_microphone:
            secure = _listen(port + HTTPS_PORT_OFFSET for port in USUAL_PORTS)
            self._exchange.microphone_port = secure.getsockname()[1]
        # Windows's default loop stops accepting for good if one connection is reset as it arrives.
        loop = self._loop = asyncio.SelectorEventLoop()
        arguments = loop, listener, secure
        self._thread = threading.Thread(target=self._run, args=arguments, name="phones", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        return self._addresses.public or f"http://{self._addresses.own[0]}:{self.port}"

    @property
    def microphone_url(self) -> str | None:
        """Never a tunnel's address, since audio stays in the room."""
        port = self._exchange.microphone_port
        return f"https://{self._addresses.own[0]}:{port}" if port else None

    @property
    def reachable(self) -> bool:
        return self._addresses.public is not None or self._addresses.own[0] != LOOPBACK

    def poll(self) -> list[PhoneInput]:
        inputs = self._exchange.inputs
        return [inputs.popleft() for _ in range(len(inputs))]

    def audio(self) -> list[Packet]:
        """What the table microphone has sent since the last call."""
        packets = []
        with suppress(IndexError):
            while True:
                packets.append(self._microphone.packets.popleft())
        return packets

    def publish(self, scene: Scene, views: Mapping[str, PhoneView], now: float) -> None:
        seated = dict(views)
        self._soon(lambda: self._exchange.publish(scene, seated, now))

    def tell(self, phone: str, notice: str) -> None:
        self._soon(lambda: self._exchange.tell(phone, notice))

    def tell_rulings(self, phone: str, rulings: Sequence[Ruling]) -> None:
        self._soon(lambda: self._exchange.tell_rulings(phone, rulings))

    def close(self) -> None:
        self._soon(self._stop.set)
        if self._thread:
            self._thread.join(_CLOSING)

    def _soon(self, work: Callable[[], None]) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(work)

    def _run(
        self, loop: asyncio.AbstractEventLoop, listener: socket.socket, secure: socket.socket | None
    ) -> None:
        from voice_codenames.phones.site import Site  # aiohttp is slow to import

        site = Site(self._addresses, self._exchange, self._microphone, self.port)
        with listener, secure or nullcontext(), asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(site.serve(listener, secure, self._stop))


def _listen(ports: Iterable[int]) -> socket.socket:
    for port in ports:
        with suppress(OSError):
            return socket.create_server(("", port))
    try:
        return socket.create_server(("", _ANY_PORT))
    except OSError as error:
        raise UserError(text("server.cannot_listen", reason=error.strerror)) from error

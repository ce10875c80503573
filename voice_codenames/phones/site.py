"""HTTP and the WebSocket."""

import asyncio
import logging
import socket
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.http import HttpProcessingError

from voice_codenames.phones import files, limits
from voice_codenames.phones.addresses import Addresses
from voice_codenames.phones.door import Door, Threshold
from voice_codenames.phones.exchange import Exchange, Line

_ROUND = 1.0  # seconds between looks at the laptop's addresses and at silent connections
_GOODBYE = 0.5  # seconds that a closing connection is given
_KEEP_ALIVE = 5.0
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_log = logging.getLogger(__name__)
# A stranger's malformed request is answered, and is no fault of ours to record.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


class Site:
    def __init__(self, addresses: Addresses, exchange: Exchange) -> None:
        self._addresses, self._exchange = addresses, exchange
        self._door = Door()

    async def serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        http = web.Server(self._answer, access_log=None, logger=_log, keepalive_timeout=_KEEP_ALIVE)
        loop = asyncio.get_running_loop()
        server = await loop.create_server(lambda: Threshold(self._door, http), sock=listener)
        rounds = asyncio.create_task(self._do_rounds())
        await stop.wait()
        rounds.cancel()
        server.close()
        self._door.shut()
        await http.shutdown(_GOODBYE)

    async def _do_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUND)
            self._door.sweep()
            await asyncio.to_thread(self._addresses.refresh)  # slow on Windows

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        if not self._door.allows_request(request.remote):
            return _refusal(429, "Too many requests. Wait a moment.")
        if not self._addresses.accepts_host(host):
            return _refusal(403, "Open the address that the TV shows.")
        if request.method not in ("GET", "HEAD") or request.body_exists:
            return _refusal(400, "This server takes no uploads.")
        self._door.heard(request.transport)
        if request.path != "/socket":
            return _file(request.path)
        if not self._addresses.accepts_origin(request.headers.get("Origin", ""), host):
            return _refusal(403, "Only the game's own page may connect.")
        return await self._converse(request)

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        # Pings are answered by hand, so that they count towards the rate.
        page = web.WebSocketResponse(
            timeout=_GOODBYE, autoping=False, compress=False, max_msg_size=limits.LONGEST_MESSAGE
        )
        await page.prepare(request)
        line = Line()
        self._exchange.lines.add(line)
        speaker = asyncio.create_task(self._speak(page, line))
        try:
            with suppress(ConnectionError):
                await self._listen(page, line, request.transport)
        finally:
            self._exchange.lines.remove(line)
            speaker.cancel()
        return page

    async def _listen(
        self, page: web.WebSocketResponse, line: Line, transport: asyncio.Transport | None
    ) -> None:
        async for message in page:
            self._door.heard(transport)
            if not line.allowance.spend():
                await page.close(code=WSCloseCode.POLICY_VIOLATION, message=b"Too many messages.")
            elif message.type is WSMsgType.PING:
                await page.pong(message.data)
            elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                self._exchange.receive(line, message.data)

    async def _speak(self, page: web.WebSocketResponse, line: Line) -> None:
        with suppress(ConnectionError):
            while True:
                await page.send_str(await self._exchange.next_message(line))


def _file(path: str) -> web.Response:
    file = files.find(path)
    if file is None:
        return _refusal(404, "There is no such page.")
    # The page's own code must match the running game; drawings and fonts may be kept.
    keep = "max-age=86400" if file.suffix in (".svg", ".ttf") else "no-cache"
    headers = {**_HEADERS, "Content-Type": files.TYPES[file.suffix], "Cache-Control": keep}
    return web.Response(body=file.body, headers=headers)


def _refusal(status: int, text: str) -> web.Response:
    response = web.Response(status=status, text=text, headers=_HEADERS)
    response.force_close()
    return response

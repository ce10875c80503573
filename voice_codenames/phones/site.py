"""The routes: the game's page and its WebSocket over HTTP, and the table microphone over HTTPS."""

import asyncio
import logging
import socket
import ssl
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.http import HttpProcessingError

from voice_codenames.phones import certificate, files, limits, tokens
from voice_codenames.phones.addresses import Addresses
from voice_codenames.phones.connections import Connections
from voice_codenames.phones.exchange import Exchange, Line
from voice_codenames.phones.microphone import STALLED_AFTER, Refusal, TableMicrophone

_HOUSEKEEPING = 1.0  # seconds between looks at the laptop's addresses and at silent connections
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
    def __init__(
        self, addresses: Addresses, exchange: Exchange, microphone: TableMicrophone, http_port: int
    ) -> None:
        self._addresses, self._exchange, self._microphone = addresses, exchange, microphone
        self._http_port = http_port
        self._connections = Connections()
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._certified: str | None = None  # the address that the loaded certificate is sure to name

    async def serve(self, listener: socket.socket, secure: socket.socket | None, stop: asyncio.Event) -> None:
        http = web.Server(
            self._answer, access_log=None, logger=_log, keepalive_timeout=_KEEP_ALIVE, auto_decompress=False
        )
        self._load_certificate()
        work = [self._housekeep(), self._connections.accept(listener, http, None)]
        if secure:
            work += [self._microphone.watch(), self._connections.accept(secure, http, self._tls)]
        tasks = [asyncio.create_task(each) for each in work]
        await stop.wait()
        for task in tasks:
            task.cancel()
        self._connections.cut_off(silent_for=0)
        await asyncio.wait(tasks)
        await http.shutdown(_GOODBYE)

    async def _housekeep(self) -> None:
        while True:
            await asyncio.sleep(_HOUSEKEEPING)
            self._connections.cut_off(limits.LONGEST_SILENCE)
            self._exchange.call_roll()
            await asyncio.to_thread(self._addresses.refresh)  # slow on Windows
            self._load_certificate()

    def _load_certificate(self) -> None:
        own = self._addresses.own
        # Offline for a moment, the laptop has only its loopback address, which every certificate names.
        if self._exchange.microphone_port and own[0] != self._certified:
            self._certified = own[0]
            try:
                self._tls.load_cert_chain(certificate.for_addresses(own))
            except OSError as error:
                _log.warning(
                    "No phone can be the microphone, since its certificate cannot be kept: %s", error
                )
                self._exchange.microphone_port = None

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            if not self._connections.allows_request(request.remote):
                raise Refusal(429, "too_many_requests")
            host = request.headers.get("Host", "")
            return await (self._answer_microphone if request.secure else self._answer_game)(request, host)
        except Refusal as refusal:
            headers = {**_HEADERS, "Refusal": refusal.reason}
            words = self._exchange.language.text(f"server.refused.{refusal.reason}")
            response = web.Response(status=refusal.status, text=words, headers=headers)
            response.force_close()
            return response

    async def _answer_game(self, request: web.BaseRequest, host: str) -> web.StreamResponse:
        if not self._addresses.accepts_host(host):
            raise Refusal(403, "wrong_address")
        _check_is_download(request)
        self._connections.mark_active(request.transport)
        if request.path != "/socket":
            return _response(files.find(request.path, self._exchange.language))
        if not self._addresses.accepts_origin(request.headers.get("Origin", ""), host):
            raise Refusal(403, "wrong_page")
        return await self._converse(request)

    async def _answer_microphone(self, request: web.BaseRequest, host: str) -> web.StreamResponse:
        if not self._addresses.is_own(host):
            raise Refusal(403, "wrong_address")
        self._connections.mark_active(request.transport)
        if request.method != "POST":
            _check_is_download(request)
            game_url = f"http://{host.partition(':')[0]}:{self._http_port}/"
            return _response(files.find_for_microphone(request.path, self._exchange.language, game_url))
        if request.headers.get("Origin") != f"https://{host}":
            raise Refusal(403, "wrong_page")
        token = tokens.keep_or_issue(request.headers.get("Authorization", "").removeprefix("Bearer "))
        phone = tokens.digest(token)
        match request.path:
            case "/take":
                await self._microphone.take(phone)
            case "/give-back":
                self._microphone.give_back(phone)
            case "/audio":
                self._microphone.session_of(phone)  # a stranger's upload is never read
                self._microphone.receive(phone, *await _read_audio(request))
            case _:
                raise Refusal(404, "no_such_page")
        return web.Response(
            status=204, headers={**_HEADERS, "Content-Language": self._exchange.language.code}
        )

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
            self._connections.mark_active(transport)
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


def _check_is_download(request: web.BaseRequest) -> None:
    if request.method not in ("GET", "HEAD") or request.body_exists:
        raise Refusal(400, "no_uploads")


async def _read_audio(request: web.BaseRequest) -> tuple[bytes, int, float]:
    """Its bytes, its rate, and the phone's time for its last sample."""
    length = request.content_length
    if length is None or length > limits.LONGEST_AUDIO:
        raise Refusal(413, "too_much_audio")
    try:
        rate, sent = int(request.query["rate"]), float(request.query["time"])
        return await asyncio.wait_for(request.content.readexactly(length), STALLED_AFTER), rate, sent
    except (KeyError, ValueError, EOFError, HttpProcessingError, web.RequestPayloadError):
        raise Refusal(400, "bad_audio") from None
    except OSError:  # it timed out, or the connection went
        raise Refusal(409, "stalled") from None


def _response(file: files.File | None) -> web.Response:
    if file is None:
        raise Refusal(404, "no_such_page")
    # The page's own code must match the running game; drawings and fonts may be kept.
    keep = "max-age=86400" if file.suffix in (".svg", ".ttf") else "no-cache"
    headers = {**_HEADERS, "Content-Type": files.TYPES[file.suffix], "Cache-Control": keep}
    return web.Response(body=file.body, headers=headers)

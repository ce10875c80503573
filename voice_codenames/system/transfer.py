"""One file over HTTP, resumed for as long as the connection keeps bringing more of it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

import httpx2

from voice_codenames.errors import UserError
from voice_codenames.language import text

TIMEOUT = httpx2.Timeout(60.0, connect=15.0)
PAUSES = (1.0, 2.0, 5.0, 10.0)  # seconds, between tries that bring nothing
LONGEST_PAUSE = 60.0  # a server that asks for more is not waited for
BUSY = (408, 429, 500, 502, 503, 504)


class _Setback(UserError):
    """A fault that may pass."""

    def __init__(self, message: str, pause: float = 0.0) -> None:
        super().__init__(message)
        self.pause = pause


class Transfer:
    def __init__(self, url: str, size: int, label: str, report: Callable[[int], None]) -> None:
        self._url, self._size, self._report = url, size, report
        host = url.removeprefix("https://").removeprefix("http://").partition("/")[0]
        self._names = {"label": label, "host": host}
        self._connected = False

    def append_to(self, path: Path) -> None:
        """Fetch the bytes that the file lacks."""
        with path.open("ab") as file, self._client() as client:
            most, pauses = file.tell(), list(PAUSES)
            while file.tell() < self._size:
                self._report(file.tell())
                try:
                    self._try(client, file)
                except _Setback as setback:
                    if file.tell() > most:
                        most, pauses = file.tell(), list(PAUSES)
                    if not pauses or setback.pause > LONGEST_PAUSE:
                        raise
                    time.sleep(max(pauses.pop(0), setback.pause))

    def _client(self) -> httpx2.Client:
        try:
            # A compressed answer could not be resumed by counting bytes.
            return httpx2.Client(
                headers={"Accept-Encoding": "identity"}, timeout=TIMEOUT, follow_redirects=True
            )
        except (
            httpx2.InvalidURL,
            ImportError,
            OSError,
            ValueError,
        ) as error:  # a bad proxy setting
            raise UserError(self._unreachable(error)) from error

    def _try(self, client: httpx2.Client, file: BinaryIO) -> None:
        rest = {"Range": f"bytes={file.tell()}-"} if file.tell() else {}
        try:
            with client.stream("GET", self._url, headers=rest) as response:
                self._connected = True
                start = file.tell() if response.status_code == httpx2.codes.PARTIAL_CONTENT else 0
                self._check(response, self._size - start)
                file.truncate(file.seek(start))
                for chunk in response.iter_bytes():
                    if file.tell() + len(chunk) > self._size:
                        file.truncate(0)
                        raise UserError(text("setup.download.wrong_file", **self._names))
                    file.write(chunk)
                    self._report(file.tell())
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            # With no network at all, the host is told at once.
            passing = self._connected or isinstance(error, httpx2.ReadTimeout | httpx2.RemoteProtocolError)
            raise (_Setback if passing else UserError)(self._unreachable(error)) from error
        if file.tell() < self._size:
            raise _Setback(text("setup.download.broke_off", **self._names))

    def _check(self, response: httpx2.Response, length: int) -> None:
        """Refuses a wrong answer before it can spoil the bytes that have come so far."""
        headers, status = response.headers, response.status_code
        if status in BUSY:
            pause = headers.get("Retry-After", "")
            message = text("setup.download.busy", status=status, **self._names)
            raise _Setback(message, int(pause) if pause.isdecimal() else 0)
        if not response.is_success:
            raise UserError(text("setup.download.refused", status=status, **self._names))
        if headers.get("Content-Type", "").startswith("text/html"):
            raise UserError(text("setup.download.web_page", **self._names))
        if "Content-Encoding" not in headers and headers.get("Content-Length") not in (None, str(length)):
            raise UserError(text("setup.download.wrong_file", **self._names))

    def _unreachable(self, error: Exception) -> str:
        reason = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
        return text("setup.download.unreachable", reason=reason, **self._names)

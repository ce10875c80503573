"""A local web server that answers as huggingface.co does, and can misbehave as real downloads do."""

import hashlib
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer

from voice_codenames.system.downloads import PinnedFile

SIGN_IN_PAGE = b"<!doctype html><title>Guest network</title><p>Accept the terms to go on."


@dataclass(frozen=True)
class Answer:
    """What a request for a file's bytes gets. By default that is the part of the file that was asked for."""

    status: int | None = None
    body: bytes | None = None  # in place of the file
    headers: dict[str, str] = field(default_factory=dict)
    cut: int | None = None  # the connection drops after this many bytes
    announced: bool = True  # whether the length is
    ranges: bool = True


PROXY_PAGE = Answer(body=SIGN_IN_PAGE, headers={"Content-Type": "text/html; charset=utf-8"}, ranges=False)


def refusal(status, **headers):
    return Answer(status, b"No.", {name.replace("_", "-"): value for name, value in headers.items()})


def pinned(name, body):
    return PinnedFile(name, len(body), hashlib.sha256(body).hexdigest())


@dataclass
class Hub:
    url: str = ""
    starts: list[int] = field(default_factory=list)  # the byte at which each download began


@contextmanager
def serving(body, *answers):
    """Yields a Hub on which every file is the body. It gives the answers in order, and repeats the last."""
    hub, answers = Hub(), answers or (Answer(),)
    tag = f'"{hashlib.sha256(body).hexdigest()}"'

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/content"):
                self.content()
            elif self.path.endswith(".json"):  # a small file stays on this host, and is given no size
                self.head(307, {"Location": f"/content{self.path}", "X-Linked-Etag": tag})
            else:
                location = f"http://127.0.0.1:{storage.server_port}/content{self.path}?Signature=a%2Fb"
                self.head(302, {"Location": location, "X-Linked-Etag": tag, "X-Linked-Size": len(body)})

        def content(self):
            answer = answers[min(len(hub.starts), len(answers) - 1)]
            start = int(re.search(r"\d+", self.headers.get("Range", "0"))[0]) if answer.ranges else 0
            hub.starts.append(start)
            whole = body if answer.body is None else answer.body
            headers = {"Content-Range": f"bytes {start}-{len(whole) - 1}/{len(whole)}"} if start else {}
            if answer.announced:
                headers["Content-Length"] = len(whole[start:])
            self.head(answer.status or (206 if start else 200), headers | answer.headers)
            self.wfile.write(whole[start:][: answer.cut])

        def head(self, status, headers):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with _running(Handler) as front, _running(Handler) as storage:
        hub.url = f"http://127.0.0.1:{front.server_port}"
        yield hub


@contextmanager
def _running(handler):
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()

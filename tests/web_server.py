"""A local web server that answers as the model hub does, and can misbehave as real downloads do."""

import hashlib
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


@contextmanager
def serving(body, *, status=200, length="true", cut=None, requests=None):
    """Yields an address, under which every path is the body.

    `length` is what the header claims, or None for no header. The first download breaks off after `cut`
    bytes. The byte at which each download starts is added to `requests`.
    """
    requests = [] if requests is None else requests

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            start = int(re.search(r"\d+", self.headers.get("Range", "0"))[0])
            self.send_response(206 if start and status == 200 else status)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            if start:
                self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
            if length is not None:
                self.send_header("Content-Length", len(body) - start if length == "true" else length)
            self.end_headers()
            return start

        def do_GET(self):
            requests.append(self.do_HEAD())
            self.wfile.write(body[requests[-1] : cut if len(requests) == 1 else None])

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/file"
        finally:
            server.shutdown()
            thread.join()

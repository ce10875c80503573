"""Child processes for code that can hang or crash: sound drivers, voices and recognisers.

Messages are pickled over the child's standard streams. Threads do the reading and writing, so a child
that freezes, even halfway through a message, never blocks its parent.
"""

import ctypes
import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, TypeVar, cast

from voice_codenames import language
from voice_codenames.errors import UserError

T = TypeVar("T")

LONGEST_POLL_GAP = 0.5  # seconds; a longer gap between polls means that the parent was stalled too
RETRY_AFTER = (0.0, 1.0, 3.0, 10.0)  # seconds, by the number of failures in a row
HEALTHY_AFTER = 60.0  # a child that works for this long ends a row of failures
_START = "from voice_codenames.system.processes import serve; serve()"
_END = object()
# Threads that spin while they wait make the recogniser several times slower once the screen wants a core.
_NO_SPINNING = {"OMP_WAIT_POLICY": "PASSIVE", "OPENBLAS_NUM_THREADS": "1"}
_ONE_HEAP = {"MALLOC_ARENA_MAX": "1"}  # glibc would keep each thread's freed memory apart

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Failure:
    text: str
    expected: bool


def _drain(messages: queue.SimpleQueue[Any], wait: float) -> list[Any]:
    taken = []
    with suppress(queue.Empty):
        taken.append(messages.get(timeout=wait))
        while True:
            taken.append(messages.get_nowait())
    return taken


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


class Child:
    """Runs `work(parent, *arguments)` in a new interpreter, which ends when this one does.

    It starts in the language that is bound here.
    """

    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        self.ended = False
        self.complaint: str | None = None  # the UserError that it ended with
        self.quiet_for = 0.0  # seconds without a message, not counting the laptop's sleep
        self._polled = time.monotonic()
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._outbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # sound libraries chatter here
            env={**_NO_SPINNING, **_ONE_HEAP, **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self.pid = self._process.pid
        self.send((work, arguments, language.current()))
        threading.Thread(target=self._read_all, daemon=True).start()
        threading.Thread(target=self._write_all, daemon=True).start()

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def receive(self, wait: float = 0.0) -> list[Any]:
        arrived = _drain(self._inbox, wait)
        now = time.monotonic()
        self.quiet_for = 0.0 if arrived else self.quiet_for + min(now - self._polled, LONGEST_POLL_GAP)
        self._polled = now
        messages = []
        for message in arrived:
            if message is _END:
                self.ended = True
                if self._process.returncode:
                    log.warning("A child process ended with status %d.", self._process.returncode)
            elif not isinstance(message, _Failure):
                messages.append(message)
            elif message.expected:
                self.complaint = message.text
            else:
                log.error("A child process failed:\n%s", message.text)
        return messages

    def close(self) -> None:
        self._process.kill()

    def _read_all(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._inbox.put(pickle.load(pipe))
        self._process.wait()
        self._outbox.put(_END)
        self._inbox.put(_END)

    def _write_all(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while (message := self._outbox.get()) is not _END:
                _write(pipe, message)


class Supervisor:
    """Keeps `work(parent, *arguments)` running in a child, and replaces a child that ends or hangs.

    A child has hung when it leaves an `ask` unanswered for `patience` seconds, or for `first_patience` before
    its first message. A `streaming` child must keep sending unasked. A failure loses the request in hand.
    """

    def __init__(
        self,
        work: Callable[..., None],
        *arguments: object,
        patience: float,
        first_patience: float | None = None,
        streaming: bool = False,
        retry_after: Sequence[float] = RETRY_AFTER,
    ) -> None:
        self.patience = patience
        self.child: Child | None = None
        self.ready = False  # the present child has sent a message
        self.failed = False  # the last child failed, and no other is ready yet
        self.failures = 0  # in a row
        self.complaint: str | None = None  # while `failed`: the UserError that ended the last child
        self._work, self._arguments = work, arguments
        self._first_patience = first_patience or patience
        self._streaming, self._retry_after = streaming, retry_after
        self._asked = False
        self._start_at = self._ready_at = 0.0
        self.restart()

    @property
    def idle(self) -> bool:
        """There is a child, and it owes no answer."""
        return self.child is not None and not self._asked

    @property
    def waited(self) -> float:
        """Seconds for which a message has been due."""
        return self.child.quiet_for if self.child and (self._asked or self._streaming) else 0.0

    def send(self, message: object) -> None:
        if self.child:
            self.child.send(message)

    def ask(self, request: object) -> None:
        """Send an idle child a request, which it must answer with one message."""
        assert self.child and self.idle
        self._asked, self.child.quiet_for = True, 0.0
        self.child.send(request)

    def poll(self, wait: float = 0.0) -> list[Any]:
        """The child's new messages. Failures are noticed, and replacements started, only here."""
        if self.child is None and time.monotonic() >= self._start_at:
            self.restart()
        if self.child is None:
            time.sleep(wait)
            return []
        messages = self.child.receive(wait)
        now = time.monotonic()
        if messages:
            if not self.ready:
                self._ready_at = now
            elif now > self._ready_at + HEALTHY_AFTER:
                self.failures = 0
            self.ready, self._asked, self.failed, self.complaint = True, False, False, None
        if self.child.ended or self.waited > (self.patience if self.ready else self._first_patience):
            self.failed, self.complaint = True, self.child.complaint
            self.close()
            self.failures += 1
            # A child that has said what is wrong will only say it again, so it waits the longest.
            row = len(self._retry_after) if self.complaint else min(self.failures, len(self._retry_after))
            self._start_at = now + self._retry_after[row - 1]
        return messages

    def restart(self) -> None:
        self.close()
        self.child = Child(self._work, *self._arguments)

    def close(self) -> None:
        if self.child:
            self.child.close()
        self.child, self.ready, self._asked, self._start_at = None, False, False, float("inf")


class Parent:
    """The child's end of the conversation."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._outgoing = outgoing
        self._writing = threading.Lock()
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._read_all, args=(incoming,), daemon=True).start()

    def send(self, message: object) -> None:
        with self._writing:
            _write(self._outgoing, message)

    def receive(self, wait: float = 0.0) -> list[Any]:
        return _drain(self._inbox, wait)

    def _read_all(self, pipe: IO[bytes]) -> None:
        try:
            while True:
                self._inbox.put(pickle.load(pipe))
        finally:
            os._exit(0)


def serve() -> None:
    """The child's entry point."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must stay out of the messages
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    work, arguments, spoken = pickle.load(incoming)
    parent = Parent(incoming, outgoing)
    try:
        with language.using(spoken):
            work(parent, *arguments)
    except UserError as error:
        parent.send(_Failure(str(error), expected=True))
    except Exception:
        parent.send(_Failure(traceback.format_exc(), expected=False))
    finally:
        os._exit(0)  # a driver that has lost its device can hang in its exit handler


def release_memory() -> None:
    """Hands freed memory back to the system. glibc would keep all that the busiest moment needed."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def answer(parent: Parent, function: Callable[..., object], *arguments: object) -> None:
    parent.send(function(*arguments))


def ask(function: Callable[..., T], *arguments: object, patience: float, otherwise: str) -> T:
    """Call a function in a child and wait. If it hangs or crashes, raise `otherwise` as a UserError."""
    child = Child(answer, function, *arguments)
    try:
        while not child.ended and child.quiet_for < patience:
            if results := child.receive(wait=LONGEST_POLL_GAP):
                return cast(T, results[0])
        raise UserError(child.complaint or otherwise)
    finally:
        child.close()

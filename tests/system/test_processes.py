import os
import platform
import signal
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.rig import running, wait_until
from voice_codenames.errors import UserError
from voice_codenames.system.processes import LONGEST_POLL_GAP, Child, Supervisor, answer, ask, release_memory


def ask_for(function, *arguments, patience=20):
    return ask(function, *arguments, patience=patience, otherwise="no answer")


def test_what_a_child_prints_reaches_neither_its_messages_nor_our_output(capfd):
    assert ask_for(os.write, 1, b"chatter") == len(b"chatter")
    assert capfd.readouterr() == ("", "")


def test_a_user_error_keeps_its_words():
    with pytest.raises(UserError, match=r"^Plug it in\.$"):
        ask_for(exec, "from voice_codenames.errors import UserError; raise UserError('Plug it in.')")


def test_a_bug_goes_to_the_log_and_not_to_the_host(caplog):
    with pytest.raises(UserError, match="no answer"):
        ask_for(divmod, 1, 0)
    assert "ZeroDivisionError" in caplog.text


def test_a_hang_is_given_up_on():
    with pytest.raises(UserError, match="no answer"):
        ask_for(time.sleep, 600, patience=0.5)


def test_a_frozen_child_does_not_block_the_sender():
    child = Child(answer, time.sleep, 600)
    os.kill(child.pid, signal.SIGSTOP)
    for _ in range(10):
        child.send(bytes(1_000_000))  # far more than a pipe holds
    assert child.receive() == []
    child.close()
    assert wait_until(lambda: child.receive() or child.ended)


def test_time_that_we_slept_through_is_not_held_against_a_child(monkeypatch):
    child = Child(answer, time.sleep, 600)
    tomorrow = time.monotonic() + 86_400
    monkeypatch.setattr(time, "monotonic", lambda: tomorrow)
    child.receive()
    child.close()
    assert child.quiet_for == LONGEST_POLL_GAP


def test_a_child_ends_when_its_parent_is_killed():
    start = "__import__('voice_codenames.system.processes').system.processes"
    orphan = ask_for(eval, f"{start}.Child({start}.answer, __import__('time').sleep, 600).pid")
    assert wait_until(lambda: not running(orphan))


def test_restarts_leave_no_threads_or_files_behind():
    def held():
        return threading.active_count() + len(os.listdir("/dev/fd"))

    before = held()
    for _ in range(10):
        Child(answer, time.sleep, 600).close()
    assert wait_until(lambda: held() <= before)


def test_the_threads_of_a_child_sleep_while_they_wait(monkeypatch):
    monkeypatch.delenv("OMP_WAIT_POLICY", raising=False)
    assert ask_for(os.getenv, "OMP_WAIT_POLICY") == "PASSIVE"


def echo(parent):
    while True:
        for request in parent.receive(wait=60):
            if request == "complain":
                raise UserError("Plug it in.")
            if request != "hang":
                parent.send(request)


def reply(supervisor, request):
    assert wait_until(lambda: supervisor.poll() or supervisor.idle)
    supervisor.ask(request)
    replies = []
    assert wait_until(lambda: replies.extend(supervisor.poll()) or replies or not supervisor.child)
    return replies


def test_a_supervised_child_that_dies_or_hangs_is_replaced():
    with closing(Supervisor(echo, patience=0.3, first_patience=20, retry_after=(0,))) as supervisor:
        assert reply(supervisor, 1) == [1]
        os.kill(supervisor.child.pid, signal.SIGKILL)
        assert wait_until(lambda: supervisor.poll() or supervisor.failed)
        supervisor.patience = 20
        assert reply(supervisor, 2) == [2]
        supervisor.patience = 0.3
        assert reply(supervisor, "hang") == []
        assert (supervisor.failed, supervisor.failures, supervisor.complaint) == (True, 2, None)
        assert reply(supervisor, 3) == [3]
        assert not supervisor.failed


def test_a_child_that_was_asked_nothing_may_stay_silent():
    with closing(Supervisor(echo, patience=0.01)) as supervisor:
        for _ in range(5):
            supervisor.poll(wait=0.02)
        assert supervisor.failures == 0


def test_a_child_that_complains_is_quoted_and_waits_the_longest():
    with closing(Supervisor(echo, patience=20, retry_after=(0, 600))) as supervisor:
        assert reply(supervisor, "complain") == []
        supervisor.poll()
        assert (supervisor.complaint, supervisor.child) == ("Plug it in.", None)


def kept_after_a_busy_moment():
    """Megabytes, before and after the release. The last piece pins the top of the heap."""

    def resident():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20

    start, pieces = resident(), [b"x" * size for size in [50_000] * 2000]
    del pieces[:-1]
    before = resident() - start
    release_memory()
    return before, resident() - start


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators do this themselves")
def test_freed_memory_goes_back_to_the_system():
    before, after = ask_for(kept_after_a_busy_moment)
    assert after < 10 < 50 < before

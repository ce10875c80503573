import os
import signal
import threading
import time

import pytest

from tests.rig import running, wait_until
from voice_codenames.errors import UserError
from voice_codenames.system.processes import LONGEST_GLANCE, Child, answer, ask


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
    assert child.quiet_for == LONGEST_GLANCE


def test_a_child_ends_when_its_parent_is_killed():
    start = "__import__('voice_codenames.system.processes').processes"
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

import os
import signal
import sys
from contextlib import closing

import pytest

from tests.bots.boards import game
from tests.rig import wait_until
from voice_codenames.bots import worker
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.views import view
from voice_codenames.words.referee import HouseRules

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses signals and niceness")


@pytest.fixture
def thinker():
    with closing(worker.Thinker()) as thinker:
        yield thinker


def ask(thinker, ticket, clue):
    thinker.ask(ticket, view(game(Clue(clue, 1))), bold=False, house=HouseRules(), gentle=False)


def answer(thinker):
    replies = [None]
    assert wait_until(lambda: replies.append(thinker.poll()) or replies[-1], 120)
    return replies[-1]


@posix
def test_only_the_newest_question_is_answered_even_after_a_crash(thinker):
    assert thinker.poll() is None
    ask(thinker, 1, "lava")
    os.kill(thinker._child.pid, signal.SIGKILL)
    ask(thinker, 2, "nurse")
    ticket, decision = answer(thinker)
    assert (ticket, decision.command.word) == (2, "doctor")
    assert thinker.poll() is None
    assert os.getpriority(os.PRIO_PROCESS, thinker._child.pid) >= 10


@posix
def test_a_child_that_hangs_is_replaced(thinker):
    ask(thinker, 1, "lava")
    hung = thinker._child
    os.kill(hung.pid, signal.SIGSTOP)
    hung.quiet_for = worker.PATIENCE
    assert answer(thinker)[1].command.word == "volcano"
    assert wait_until(lambda: hung.receive() or hung.ended, 10)


def test_it_gives_up_on_a_question_that_always_fails(thinker):
    thinker.ask(1, None, bold=False, house=HouseRules(), gentle=False)
    assert answer(thinker) == worker.GAVE_UP
    assert thinker.poll() is None


def test_missing_models_become_a_message(thinker, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path))
    ask(thinker, 1, "lava")
    assert "voice-codenames setup" in answer(thinker)

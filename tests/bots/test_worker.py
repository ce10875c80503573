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


def question(clue):
    return worker.Question(view(game(Clue(clue, 1))), bold=False, house=HouseRules())


def answer(thinker, asked):
    replies = [None]
    assert wait_until(lambda: replies.append(thinker.poll(asked)) or replies[-1], 120)
    return replies[-1]


def test_the_answer_to_an_earlier_question_is_dropped(thinker):
    assert thinker.poll(question("lava")) is None
    assert answer(thinker, question("nurse")).command.card == "doctor"


@posix
def test_a_child_that_dies_is_replaced_at_low_priority(thinker):
    thinker.poll(question("lava"))
    os.kill(thinker.supervisor.child.pid, signal.SIGKILL)
    assert answer(thinker, question("lava")).command.card == "volcano"
    assert os.getpriority(os.PRIO_PROCESS, thinker.supervisor.child.pid) >= 10


def test_it_gives_up_on_a_question_that_always_fails(thinker):
    assert "cannot think" in answer(thinker, worker.Question(None, bold=False, house=HouseRules()))


def test_a_missing_model_becomes_a_message(thinker, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path))
    assert "voice-codenames setup" in answer(thinker, question("lava"))

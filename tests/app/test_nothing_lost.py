import random
import subprocess
import sys
import time

import pytest

from tests.app.program import deal_file, of_kind, running, typed
from tests.rig import wait_until
from tests.rules.random_play import WORDS
from tests.table.room import DEAL
from voice_codenames.storage import journal

MOVES = [
    *["My clue is river, unlimited", *(f"Final answer, {word}" for word in WORDS[:8]), "We end our turn"],
    *["My clue is everything, unlimited", *(f"Final answer, {word}" for word in WORDS[9:16])],
]


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 14))]
)
def test_a_kill_never_loses_an_announced_move(tmp_path, home, seed):
    rng = random.Random(seed)
    with running(tmp_path, "--typed", "--headless", "--no-phones", "--deal", deal_file(tmp_path)) as game:
        last = rng.randrange(1, len(MOVES) - 4)
        game.type(*MOVES[:last])
        assert wait_until(lambda: len(game.events("state")) > last, 60)
        game.type(*MOVES[last:])
        time.sleep(rng.uniform(0, 0.04))
        game.process.kill()
        game.process.wait()
    announced = len(game.events("state")) - 1
    assert len(journal.load(home / "journal.json").game.moves) in (announced, announced + 1)
    resumed, undone = of_kind(typed("yes", "Mission control, undo", "yes"), "state")
    assert resumed["covered"].items() >= game.state["covered"].items() and undone != resumed


FAULTY = """
from voice_codenames import cli
from voice_codenames.table.play import answers

def fail(table):
    raise RuntimeError(table.game.deal)

answers.score = fail
raise SystemExit(cli.main())
"""


def test_an_unexpected_error_is_logged_without_the_key_and_play_goes_on(tmp_path, home):
    arguments = ["--typed", "--headless", "--events", "-", "--deal", deal_file(tmp_path)]
    lines = "My clue is river, two\nMission control, score\nFinal answer, otter\n"
    result = subprocess.run(
        [sys.executable, "-c", FAULTY, *arguments], input=lines, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert of_kind(result.stdout, "state")[-1]["covered"] == {"otter": "red"}
    assert "errors.log" in of_kind(result.stdout, "notice")[0]["text"]
    log = (home / "errors.log").read_text()
    assert "RuntimeError" in log and "assassin" not in log.lower() and DEAL["key"] not in log

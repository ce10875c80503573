"""A typed and a spoken game in each language but English, through the real program.

games/<code>.toml holds the 25 `words` (nine red, eight blue, seven bystanders, the assassin), Pico's `voice`,
and the lines of both games. A line has what to `say`, and may have a part of the announcer's `reply` and some
fields of the `state` that follows. A line with no `state` must leave the game as it was.
"""

import json
import subprocess
import tomllib
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.app.program import running
from tests.app.test_spoken import party
from tests.rig import SPEECH_RMS, require, silence, wait_until
from tests.table.room import DEAL
from voice_codenames import language

pytestmark = pytest.mark.parametrize("code", [each.code for each in language.available()[1:]])

MANNERS = ((100, 100), (90, 85), (105, 115))  # speed and pitch, per cent


def prepare(code, folder):
    """The script, and the arguments that deal its board."""
    script = tomllib.loads((Path(__file__).parent / "games" / f"{code}.toml").read_text(encoding="utf-8"))
    deal = folder / "deal.json"
    deal.write_text(json.dumps(DEAL | {"words": script["words"]}))
    return script, ("--language", code, "--deal", str(deal), "--no-phones")


def play(game, lines, say):
    """`say` gets a sentence, and a test of whether it has had its effect if it should have any."""
    assert wait_until(lambda: game.state)
    for line in lines:
        states, said = len(game.events("state")), len(game.events("said"))

        def happened(line=line, states=states, said=said):
            replies = " ".join(each["text"] for each in game.events("said")[said:]).replace("\u00a0", " ")
            moved = len(game.events("state")) > states and game.state.items() >= line.get("state", {}).items()
            return line.get("reply", "") in replies and moved == ("state" in line)

        say(line["say"], happened if len(line) > 1 else None)
    assert game.state["winner"]
    assert len(game.events("state")) == 1 + sum("state" in line for line in lines)


def test_a_typed_game(code, tmp_path):
    script, arguments = prepare(code, tmp_path)
    with running(tmp_path, *arguments, "--typed", "--headless", "--set", "countdown=0") as game:

        def type_in(sentence, happened):
            game.type(sentence)
            assert not happened or wait_until(happened), (sentence, game.events("said")[-3:], game.state)

        play(game, script["typed"], type_in)


@pytest.mark.slow
def test_a_spoken_game(code, tmp_path):
    require("pico2wave")
    script, arguments = prepare(code, tmp_path)
    manners, recording = cycle(MANNERS), tmp_path / "speech.wav"
    with party(tmp_path, *arguments) as room:

        def speak(sentence):
            marked = "<speed level='{}'><pitch level='{}'>".format(*next(manners)) + sentence
            subprocess.run(["pico2wave", "-l", script["voice"], "-w", recording, marked], check=True)
            samples, _ = soundfile.read(recording, dtype="float32")  # at the rig's own rate
            room.sound.play(
                np.concatenate([silence(0.4), samples * SPEECH_RMS / samples.std(), silence(0.6)])
            )

        def say(sentence, happened):
            asked = room.game.events("said")[-1]["text"].endswith("?")
            room.until(sentence, happened or (lambda: True), answer=asked)

        room.speak = speak
        play(room.game, script["spoken"], say)
        room.look(tmp_path / "end.png")

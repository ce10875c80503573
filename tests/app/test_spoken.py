"""Whole games through a real sound server, the real recogniser and a real window."""

from contextlib import contextmanager
from itertools import cycle

import numpy as np
import pytest

from tests.app.program import deal_file, of_kind, run, running
from tests.rig import VOICES, Display, SoundServer, say, silence, wait_until
from voice_codenames.rules.game import MODES
from voice_codenames.storage import journal

TRIES = 3


class Party:
    def __init__(self, game, sound):
        self.game, self.sound, self._voices = game, sound, cycle(VOICES)

    def speak(self, text):
        self.sound.play(np.concatenate([silence(0.4), say(text, next(self._voices)), silence(0.2)]))

    def until(self, text, happened):
        """Say it, again if need be, as a person would."""
        for _ in range(TRIES):
            self.speak(text)
            if wait_until(happened, 12):
                return
        pytest.fail(f"{text!r} had no effect; last heard {self.game.events('heard')[-3:]}")

    def move(self, text):
        before = len(self.game.events("state"))
        self.until(text, lambda: len(self.game.events("state")) > before)
        return self.game.state

    def order(self, text, reply):
        before = len(self.game.events("said"))
        self.until(text, lambda: any(reply in said["text"] for said in self.game.events("said")[before:]))


@contextmanager
def party(folder, *arguments):
    with (
        SoundServer() as sound,
        Display(size=(1280, 720)) as display,
        running(folder, *arguments, env=sound.env | display.env) as game,
    ):
        yield Party(game, sound)


def test_a_short_spoken_game(tmp_path):
    with party(tmp_path, "--deal", deal_file(tmp_path)) as room:
        tv = room.sound.record_tv()
        assert room.move("My clue is river, two.")["clue"] == {"word": "river", "number": 2}
        room.speak("I guess anchor, or is zebra our final answer?")
        assert room.move("Final answer, helmet.")["covered"] == {"helmet": "red"}
        assert room.move("We end our turn.")["turn"] == "blue"
        room.move("My clue is boat, one.")
        assert room.move("Final answer, anchor.")["winner"] == "red"
        assert room.game.state["covered"] == {"helmet": "red", "anchor": "assassin"}
        assert tv.seconds_of_sound() > 2


@pytest.mark.slow
def test_a_spoken_challenge_and_a_stopped_countdown(tmp_path):
    with party(tmp_path, "--deal", deal_file(tmp_path), "--set", "countdown=6") as room:
        room.move("My clue is river, two.")
        room.until("Final answer, anchor.", lambda: room.game.events("heard")[-1]["kind"] == "guess")
        room.order("Wait!", "Anchor?")
        room.order("Mission control, challenge.", "upheld")
        state = room.move("Yes.")
        assert (state["phase"], state["turn"], state["covered"]) == ("cover", "blue", {})


@pytest.mark.slow
def test_from_the_lobby_through_a_game_into_the_next(tmp_path, home):
    with party(tmp_path, "--seed", "3") as room:
        room.order("Mission control, use fairy tales.", "fairy tales")
        first = room.move("Mission control, start game.")["words"]
        room.order("Mission control, show the key.", "key on this screen")
        room.order("Yes.", "look away")
        room.order("Mission control, hide the key.", "hidden")
        assassin = first[journal.load(home / "journal.json").game.deal.keys[0].index("assassin")]
        room.move("My clue is danger, one.")
        assert room.move(f"Final answer, {assassin}.")["phase"] == "over"
        second = room.move("Mission control, play again.")
        assert second["phase"] == "clue" and not set(second["words"]) & set(first)


@pytest.mark.slow
def test_one_person_finishes_a_game_with_three_computer_players(tmp_path):
    """The person is red's guesser, and knows the key."""
    with party(tmp_path, "--deal", deal_file(tmp_path), "--set", "countdown=0") as room:
        game = room.game
        room.order("Mission control, computer plays blue team.", "computer plays")
        room.order("Mission control, computer plays red spymaster.", "computer plays")
        ours = {"phase": "guess", "turn": "red"}.items()
        while (
            wait_until(lambda: game.state["winner"] or game.state.items() >= ours, 120)
            and not game.state["winner"]
        ):
            word = next(word for word in game.state["words"][:9] if word not in game.state["covered"])
            room.move(f"Final answer, {word}.")
        assert game.state["winner"]
        assert any(said["text"].startswith("I pick") for said in game.events("said"))


@pytest.mark.slow
def test_the_demo_plays_on_the_light_engine_as_it_does_on_a_first_run():
    result = run("--demo", "--headless", "--events", "-", "--engine", "whisper")
    assert result.returncode == 0, result.stderr
    assert of_kind(result.stdout, "state")[-1]["winner"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", [None, *MODES])
def test_the_demo_speaks_a_whole_game_of_every_mode(mode):
    result = run("--demo", "--headless", "--events", "-", *(["--mode", mode, "--seed", "1"] if mode else []))
    assert result.returncode == 0, result.stderr
    last = of_kind(result.stdout, "state")[-1]
    assert last["mode"] == (mode or "classic") and last["winner"] in ("red", "blue", "players")
    assert "assassin" not in last["covered"].values()

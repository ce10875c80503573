"""Whole games through a real sound server, the real recogniser and a real window."""

import os
import re
import subprocess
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
    def __init__(self, game, sound, display):
        self.game, self.sound, self.display, self._voices = game, sound, display, cycle(VOICES)

    def speak(self, text):
        self.sound.play(np.concatenate([silence(0.4), say(text, next(self._voices)), silence(0.2)]))

    def until(self, text, happened, answer=False):
        """Say it, again if need be, as a person would, and an answer before its question lapses."""
        for _ in range(TRIES):
            self.speak(text)
            if wait_until(happened, 4 if answer or text == "Yes." else 12):
                return
        pytest.fail(f"{text!r} had no effect; last heard {self.game.events('heard')[-3:]}")

    def move(self, text):
        before = len(self.game.events("state"))
        self.until(text, lambda: len(self.game.events("state")) > before)
        return self.game.state

    def look(self, path):
        """Keeps a picture of the TV, for whoever runs the test to look at."""
        subprocess.run(["import", "-window", "root", path], env=os.environ | self.display.env, check=True)

    def order(self, text, reply):
        before = len(self.game.events("said"))
        self.until(text, lambda: any(reply in said["text"] for said in self.game.events("said")[before:]))

    def add(self, names):
        """If the names are misheard, takes them out and says them again, as a person would."""
        for _ in range(TRIES):
            self.order(f"Mission control, add {'player ' * (' ' not in names)}{names}.", "Welcome, ")
            *_, welcome = (said["text"] for said in self.game.events("said") if "Welcome, " in said["text"])
            if welcome == f"Welcome, {names}.":
                return
            self.order(f"Mission control, remove {welcome.removeprefix('Welcome, ')}", "Goodbye, ")
        pytest.fail(f"{names} were last heard as {welcome!r}")


@contextmanager
def party(folder, *arguments):
    with (
        SoundServer() as sound,
        Display(size=(1280, 720)) as display,
        running(folder, *arguments, env=sound.env | display.env) as game,
    ):
        yield Party(game, sound, display)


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
        room.order("Mission control, challenge.", "uphold")
        state = room.move("Yes.")
        assert (state["phase"], state["turn"], state["covered"]) == ("cover", "blue", {})


@pytest.mark.slow
@pytest.mark.parametrize("pause", [0.1, 0.5, 1.0])
def test_a_card_that_is_taken_back_is_never_turned(tmp_path, pause):
    with party(tmp_path, "--deal", deal_file(tmp_path)) as room:
        room.move("My clue is river, two.")
        parts = say("Final answer, anchor,"), silence(pause), say("no, sorry, helmet.")
        room.sound.play(np.concatenate([silence(3), *parts, silence(6)]))
        assert "guess" in [each["kind"] for each in room.game.events("heard")]
        assert "anchor" not in room.game.state["covered"]


@pytest.mark.slow
def test_from_the_lobby_through_a_game_into_the_next(tmp_path, home):
    with party(tmp_path, "--seed", "3") as room:
        room.order("Mission control, use fairy tales.", "fairy tales")
        first = room.move("Mission control, start game.")["words"]
        assert wait_until(
            lambda: "key on the TV?" in room.game.events("said")[-1]["text"], 30
        )  # no phone came
        room.order("Yes.", "look away")
        room.order("Mission control, hide the key.", "hidden")
        assassin = first[journal.load(home / "journal.json").game.deal.keys[0].index("assassin")]
        room.move("My clue is danger, one.")
        assert room.move(f"Final answer, {assassin}.")["phase"] == "over"
        second = room.move("Mission control, play again.")
        assert second["phase"] == "clue" and not set(second["words"]) & set(first)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "description", "proposed", "mode"),
    [
        (2, "it's just the two of us", "Duet", "duet"),
        (3, "we have a seven-year-old", "Family", "family"),
        (8, "there are eight of us", "Classic", "classic"),
    ],
)
def test_an_evening_from_the_party_to_the_awards(tmp_path, home, size, description, proposed, mode):
    with party(tmp_path, "--seed", "3", "--no-phones", "--mode", "xxl", "--pack", "easy") as room:
        for names in ("Robert and Linda", "Susan", "David, Helen and Peter", "Mary and George")[
            : {2: 1, 3: 2, 8: 4}[size]
        ]:
            room.add(names)
        room.order(f"Mission control, {description}.", f"I suggest {proposed}")
        room.order("Yes.", f"{proposed}.")
        room.look(tmp_path / "lobby.png")
        state = room.move("Mission control, start game.")
        sides = [side for name, side in room.game.events("teams")[-1].items() if name != "event"]
        assert state["mode"] == mode
        assert len({name for side in sides for name in (side["spymaster"], *side["operatives"])}) == size
        state = room.move("My clue is mystery, three.")
        game = journal.load(home / "journal.json").game
        key = game.deal.key_of(game.position.turn)
        found, missed, *_ = (
            word for word, role in zip(state["words"], key, strict=True) if role is game.position.turn.agent
        )
        assert list(room.move(f"Final answer, {found}.")["covered"]) == [found]
        room.look(tmp_path / "board.png")
        room.order("Mission control, we give up.", "Shall")
        assert room.move("Yes.")["phase"] == "over"
        assert wait_until(lambda: "meant for?" in room.game.events("said")[-1]["text"], 30)
        room.order(f"Mission control, I meant {missed}.", f"was meant for {missed}")
        room.look(tmp_path / "debrief.png")
        room.order("Mission control, quit.", "Close the game?")
        room.order("Yes.", "Goodbye")
        room.look(tmp_path / "awards.png")
        assert wait_until(lambda: room.game.process.poll() == 0, 60)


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
        assert "blue" in game.state["covered"].values()
        reasons = [said["text"] for said in game.events("said") if re.match(r"\w+, the \w+\.$", said["text"])]
        assert reasons and all(reason.split(",")[0].lower() in game.state["covered"] for reason in reasons)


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

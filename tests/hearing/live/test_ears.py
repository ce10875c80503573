"""The real recogniser behind a real sound server, with each fault really caused."""

import os
import signal
import time
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np
import pytest

from tests.rig import RATE, family, hiss, running, say, silence, sound_server, wait_until
from voice_codenames.announcer.announcer import Announcer
from voice_codenames.hearing.live import ears as module
from voice_codenames.hearing.live.ears import Ears
from voice_codenames.hearing.live.sound_check import Finding
from voice_codenames.hearing.live.sources import RING_SECONDS
from voice_codenames.hearing.live.status import Source, State
from voice_codenames.phrases.commands import Awaiting, Context, Kind, Verdict
from voice_codenames.system import paths

CONTEXT = Context(Awaiting.GUESS, ("castle", "guitar", "lemon", "rocket", "tiger"))
COUNTDOWN = replace(CONTEXT, countdown=True)


class Game:
    """Polls as the main loop does."""

    def __init__(self, ears, announcer=None):
        self.ears, self.announcer, self.heard = ears, announcer, []
        ears.set_context(CONTEXT)
        ears.start()
        self.listens()

    def frame(self):
        for playback in self.announcer.poll() if self.announcer else ():
            self.ears.announcing(playback.text, playback.samples, playback.rate, playback.began)
        self.heard += self.ears.poll()
        assert self.ears.status.decided <= time.monotonic() + 0.2

    def until(self, holds):
        assert wait_until(lambda: self.frame() or holds(), 40), self.ears.status

    def reaches(self, state):
        self.until(lambda: self.ears.status.state is state)
        return self.ears.status.message

    def listens(self):
        self.until(lambda: self.ears.status.hearing)  # an empty virtual room counts as muted

    def catches_up(self):
        now = time.monotonic()
        self.until(lambda: self.ears.status.decided > now)

    def guesses(self):
        return [command.word for command in self.heard if command.verdict is Verdict.ACT]

    def hears(self, server, sentence="Final answer, lemon.", sink="room", gain=1):
        self.heard.clear()
        samples = np.concatenate([silence(0.3), say(sentence) * gain, silence(1)])
        server.play(np.clip(samples + hiss(len(samples) / RATE), -1, 1), wait=False, sink=sink)
        self.until(lambda: self.heard)
        return self.guesses()


@pytest.fixture
def start():
    with ExitStack() as stack:
        yield lambda announcer=None, **options: Game(
            stack.enter_context(closing(Ears("whisper", **options))), announcer
        )


@pytest.mark.parametrize("source", [pytest.param(Source.FED, marks=pytest.mark.slow), Source.FED_FAST])
def test_fed_speech_is_heard_without_any_sound_device(server, start, source):
    server.stop()
    game, began = start(source=source), time.monotonic()
    game.ears.feed(say("Final answer, lemon."))
    game.ears.feed(say("Final answer, rocket."))
    game.until(lambda: not game.ears.feeding)
    assert game.guesses() == ["lemon", "rocket"]
    first, second = game.heard
    assert began <= first.began < first.ended <= second.began < second.ended <= time.monotonic()
    game.catches_up()


def test_the_microphone_is_heard_again_after_it_is_unplugged_and_replaced(server, start):
    game, began = start(), time.monotonic()
    assert game.hears(server) == ["lemon"]
    assert began - 0.5 < game.heard[0].began < game.heard[0].ended < time.monotonic()
    assert game.ears.sound_check() == Finding.FINE.value

    server.unplug("tv")  # or the server would move the stream to its monitor
    server.unplug("room")
    unplugged = time.monotonic()
    assert "microphone" in game.reaches(State.LOST)
    server.plug("usb")
    game.listens()
    assert game.hears(server, sink="usb") == ["lemon"]
    assert game.ears.status.deaf_until > unplugged


def test_a_recogniser_that_dies_is_replaced_and_the_countdown_that_it_missed_is_never_cleared(server, start):
    game = start()
    processes = family(game.ears.child.pid)
    game.catches_up()
    game.ears.set_context(COUNTDOWN)
    os.kill(game.ears.child.pid, signal.SIGKILL)
    killed = time.monotonic()
    assert game.reaches(State.LOST) == module.RESTARTING
    game.until(lambda: game.ears.status.deaf_until > killed)
    back = time.monotonic()
    game.until(lambda: time.monotonic() > back + 0.7)
    assert game.ears.status.decided < killed
    game.ears.set_context(CONTEXT)
    game.catches_up()
    assert game.hears(server) == ["lemon"]
    assert not any(map(running, processes))


def test_a_missing_model_is_named_with_its_cure_and_taken_up_once_it_is_there(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "RETRY_AFTER", (0.1,))
    installed = paths.cache()
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path / "cache"))
    with closing(Ears("whisper", source=Source.FED)) as ears:
        ears.start()
        assert wait_until(lambda: ears.poll() or ears.status.state is State.FAILED)
        assert "setup" in ears.status.message
        (tmp_path / "cache").symlink_to(installed)
        assert wait_until(lambda: ears.poll() or ears.status.hearing, 60)


@pytest.mark.slow
@pytest.mark.parametrize("patience", ["FROZEN_AFTER", "THINKING_PATIENCE"])
def test_a_recogniser_that_hangs_is_replaced(server, start, monkeypatch, patience):
    game = start()
    game.catches_up()
    os.kill(game.ears.child.pid, signal.SIGSTOP)
    frozen = time.monotonic()
    with monkeypatch.context() as patch:
        patch.setattr(module, "BEHIND_AFTER", 0.5)
        game.until(lambda: game.ears.status.message == module.BEHIND)
        patch.setattr(module, "FROZEN_AFTER", 600)
        patch.setattr(module, "THINKING_PATIENCE", 600)
        patch.setattr(module, patience, 1)
        game.reaches(State.LOST)
    game.until(lambda: game.ears.status.deaf_until > frozen)
    assert game.hears(server) == ["lemon"]
    game.catches_up()


@pytest.mark.slow
def test_a_muted_microphone_warns_and_goes_on_listening(server, start):
    game = start()
    server.play(hiss(60), wait=False)
    server.pactl("set-source-mute", "room.monitor", "1")
    assert "Unmute" in game.reaches(State.MUTED)
    game.catches_up()
    server.pactl("set-source-mute", "room.monitor", "0")
    assert game.hears(server) == ["lemon"]
    assert game.ears.status.message is None


@pytest.mark.slow
def test_the_sound_server_restarts(server, start):
    game = start()
    server.stop()
    game.reaches(State.LOST)
    server.start()
    game.listens()
    assert game.hears(server) == ["lemon"]


@pytest.mark.slow
def test_a_named_microphone_is_taken_when_it_is_plugged_in(server, start):
    server.play(hiss(60), wait=False)
    game = start(microphone="usb_mic")
    assert "Using “default”" in game.ears.status.message
    server.plug("usb")
    game.until(lambda: game.ears.status.hearing and game.ears.status.message is None)
    assert game.hears(server, sink="usb") == ["lemon"]


@pytest.mark.slow
def test_what_was_said_while_the_laptop_slept_is_never_acted_on(server, start):
    game = start()
    game.catches_up()
    processes = family(game.ears.child.pid)
    for pid in processes:
        os.kill(pid, signal.SIGSTOP)
    slept = time.monotonic()
    server.play(np.concatenate([silence(RING_SECONDS - 2), say("Final answer, tiger."), silence(1)]))
    for pid in processes:
        os.kill(pid, signal.SIGCONT)
    game.until(lambda: game.ears.status.deaf_until > slept + RING_SECONDS)
    game.catches_up()
    assert game.heard == []
    assert game.hears(server) == ["lemon"]


@pytest.mark.slow
def test_a_brief_stall_loses_nothing(server, start):
    game = start()
    game.catches_up()
    before = game.ears.status.deaf_until
    os.kill(game.ears.child.pid, signal.SIGSTOP)
    server.play(say("Final answer, tiger."))
    os.kill(game.ears.child.pid, signal.SIGCONT)
    game.catches_up()
    game.until(lambda: game.heard)
    assert (game.guesses(), game.ears.status.deaf_until) == (["tiger"], before)


@pytest.mark.slow
def test_the_sound_check_judges_the_sentence_that_asked_for_it(server, start):
    game = start()
    assert game.ears.sound_check() is None
    for gain, finding in ((20, Finding.CLIPPING), (0.04, Finding.QUIET)):
        game.hears(server, "Mission control, sound check.", gain=gain)
        assert game.heard[0].kind is Kind.SOUND_CHECK
        assert game.ears.sound_check() == finding.value
        game.catches_up()


@pytest.mark.slow
def test_the_game_ignores_its_own_voice_and_then_hears_a_player_say_the_same(monkeypatch, start):
    with sound_server(monkeypatch, echo=True) as server, closing(Announcer()) as announcer:
        game, room = start(announcer), server.record_tv("room")
        announcer.say("Final answer, lemon.")
        game.until(lambda: not announcer.busy)
        ended = time.monotonic()
        game.until(lambda: game.ears.status.decided > ended + 1)
        assert room.seconds_of_sound() > 0.8
        assert game.heard == []
        assert game.hears(server) == ["lemon"]

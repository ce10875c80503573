"""The real recogniser behind a real sound server, with each fault really caused."""

import os
import signal
import time
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np
import pytest

from tests.rig import RATE, hiss, running, say, silence, sound_server, wait_until
from voice_codenames.announcer.announcer import Announcer
from voice_codenames.hearing.live import recogniser as module
from voice_codenames.hearing.live.echo import TV_DELAY
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sound_check import Finding
from voice_codenames.hearing.live.sources import BUFFER_SECONDS, PHONE_LATENCY, Microphone, Recordings
from voice_codenames.hearing.live.status import InputState
from voice_codenames.hearing.windows import BLOCK_SECONDS, SPEAKER_MEMORY
from voice_codenames.language import text
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.system import paths

CONTEXT = Context(Awaiting.GUESS, ("castle", "guitar", "lemon", "rocket", "tiger"))
COUNTDOWN = replace(CONTEXT, countdown=True)


class Game:
    """Polls as the main loop does."""

    def __init__(self, recogniser, announcer=None):
        self.recogniser, self.announcer, self.heard = recogniser, announcer, []
        recogniser.set_context(CONTEXT)
        self.listens()

    def frame(self):
        for playback in self.announcer.poll() if self.announcer else ():
            self.recogniser.announcing(playback.text, playback.samples, playback.rate, playback.began)
        self.heard += self.recogniser.poll()
        assert (self.recogniser.status.decided or 0) <= time.monotonic() + 0.2

    def until(self, holds):
        assert wait_until(lambda: self.frame() or holds(), 40), self.recogniser.status

    def reaches(self, state):
        self.until(lambda: self.recogniser.status.state is state)
        return self.recogniser.status.message

    def listens(self):
        self.until(lambda: self.recogniser.status.hearing)  # an empty virtual room counts as muted

    def catches_up(self, further=0):
        until = time.monotonic() + further
        self.until(lambda: (self.recogniser.status.decided or 0) > until)

    def pids(self):
        return [self.recogniser.process.child.pid, self.recogniser.source.stream.process.child.pid]

    def guesses(self):
        return [command.word for command in self.heard if command.verdict is Verdict.ACT]

    def hears(self, server, sentence="Final answer, lemon.", sink="room", gain=1):
        self.heard.clear()
        samples = np.concatenate([silence(0.3), say(sentence) * gain, silence(1)])
        server.play(np.clip(samples + hiss(len(samples) / RATE), -1, 1), wait=False, sink=sink)
        self.until(lambda: self.heard)
        return self.guesses()


class JitteryPhone:
    """Records in real time. Its audio is stamped `late`, and reaches the game in bursts."""

    PACKET = 640  # samples

    def __init__(self, game, late=0.0):
        self._game, self._late, self._jitter = game, late, np.random.default_rng(0)
        self.time = time.monotonic()  # of the next sample that it records
        game.recogniser.use_phone("Ada")

    def records(self, samples):
        samples = np.concatenate([samples, silence(2)])
        samples += hiss(len(samples) / RATE)
        for start in range(0, len(samples) - self.PACKET, self.PACKET):
            self.time += self.PACKET / RATE
            arrives = self.time + self._late + self._jitter.exponential(0.1)
            while time.monotonic() < arrives:
                self._game.frame()
                time.sleep(0.005)
            packet = samples[start : start + self.PACKET]
            self._game.recogniser.phone_audio(packet, RATE, self.time + self._late, after_gap=False)
        self._game.until(lambda: self._game.recogniser.process.idle)


@pytest.fixture
def start():
    with ExitStack() as stack:
        yield lambda source=None, announcer=None: Game(
            stack.enter_context(closing(LiveRecogniser("whisper", source or Microphone()))), announcer
        )


@pytest.mark.parametrize("fast", [pytest.param(False, marks=pytest.mark.slow), True])
def test_recordings_are_heard_without_any_sound_device(start, fast):
    source = Recordings(fast)
    game, began = start(source), time.monotonic()
    source.play(say("Final answer, lemon."))
    source.play(say("Final answer, rocket."))
    game.until(lambda: not source.playing)
    assert game.guesses() == ["lemon", "rocket"]
    first, second = game.heard
    assert began - 0.5 <= first.began < first.ended <= second.began < second.ended <= time.monotonic()
    game.catches_up()


def test_another_engine_takes_over_without_a_gap_and_a_broken_one_changes_nothing(start):
    source = Recordings(fast=True)
    game = start(source)
    first = game.recogniser.process.child.pid
    game.recogniser.switch("no-such-engine")
    game.until(lambda: "no-such-engine" in (game.recogniser.status.message or ""))
    assert game.recogniser.process.child.pid == first

    game.recogniser.switch("whisper")
    game.until(lambda: not game.recogniser.status.hearing or game.recogniser.process.child.pid != first)
    assert game.recogniser.status.hearing
    source.play(say("Final answer, lemon."))
    game.until(lambda: not source.playing)
    assert game.guesses() == ["lemon"]
    assert not running(first)


def test_the_microphone_is_heard_again_after_it_is_unplugged_and_replaced(server, start):
    game, began = start(), time.monotonic()
    assert game.hears(server) == ["lemon"]
    assert began - 0.5 < game.heard[0].began < game.heard[0].ended < time.monotonic()
    assert game.recogniser.sound_check() == Finding.FINE.advice

    server.unplug("tv")  # or the server would move the stream to its monitor
    server.unplug("room")
    assert "microphone" in game.reaches(InputState.LOST)
    server.plug("usb")
    game.listens()
    assert game.hears(server, sink="usb") == ["lemon"]


def test_a_recogniser_that_dies_is_replaced_and_the_countdown_that_it_missed_is_never_cleared(server, start):
    game = start()
    game.catches_up()
    game.recogniser.set_context(COUNTDOWN)
    os.kill(game.recogniser.process.child.pid, signal.SIGKILL)
    assert game.reaches(InputState.LOST) == text("audio.recogniser.restarting")
    game.listens()
    back = time.monotonic()
    game.until(lambda: time.monotonic() > back + 0.7)
    assert game.recogniser.status.decided is None
    game.recogniser.set_context(CONTEXT)
    game.catches_up()
    assert game.hears(server) == ["lemon"]


def test_one_source_is_heard_at_a_time_and_a_countdown_that_met_the_change_is_never_cleared(start):
    source = Recordings(fast=True)
    game = start(source)
    phone = JitteryPhone(game)
    source.play(say("Final answer, tiger."))
    phone.records(say("Final answer, lemon."))
    game.until(lambda: game.heard)
    assert game.guesses() == ["lemon"]

    game.recogniser.set_context(COUNTDOWN)
    game.recogniser.use_phone(None)
    game.until(lambda: not source.playing)
    assert game.recogniser.status.decided is None
    game.recogniser.set_context(CONTEXT)
    game.catches_up()


@pytest.mark.slow
@pytest.mark.parametrize("line", ["Final answer, lemon.", "Yes."])
def test_the_game_ignores_its_own_voice_through_the_slowest_tv_and_phone(start, line):
    game = start(Recordings())
    game.recogniser.set_context(replace(CONTEXT, question=True))
    phone = JitteryPhone(game, late=PHONE_LATENCY)
    phone.records(silence(0))
    game.recogniser.announcing(line, say(line, "slt"), RATE, phone.time)
    phone.records(np.concatenate([silence(TV_DELAY), say(line, "slt")]))
    assert game.heard == []
    phone.records(say(line))
    game.until(lambda: game.heard)


def test_a_missing_model_is_named_with_its_cure_and_taken_up_once_it_is_there(tmp_path, monkeypatch):
    installed = paths.cache()
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path / "cache"))
    with closing(LiveRecogniser("whisper", Recordings())) as recogniser:
        recogniser.process._retry_after = (0.1,)
        assert wait_until(lambda: recogniser.poll() or recogniser.status.state is InputState.FAILED)
        assert "setup" in recogniser.status.message
        (tmp_path / "cache").symlink_to(installed)
        assert wait_until(lambda: recogniser.poll() or recogniser.status.hearing, 60)


@pytest.mark.slow
def test_a_recogniser_that_hangs_is_replaced(server, start, monkeypatch):
    game = start()
    game.catches_up()
    os.kill(game.recogniser.process.child.pid, signal.SIGSTOP)
    monkeypatch.setattr(module, "BEHIND_AFTER", 0.5)
    game.until(lambda: game.recogniser.status.message == text("audio.recogniser.behind"))
    game.recogniser.process.patience = 1
    game.reaches(InputState.LOST)
    game.recogniser.process.patience = 30
    game.listens()
    assert game.hears(server) == ["lemon"]
    game.catches_up()


@pytest.mark.slow
def test_a_muted_microphone_warns_and_goes_on_listening(server, start):
    game = start()
    server.play(hiss(60), wait=False)
    server.pactl("set-source-mute", "room.monitor", "1")
    assert "Unmute" in game.reaches(InputState.MUTED)
    game.catches_up()
    server.pactl("set-source-mute", "room.monitor", "0")
    assert game.hears(server) == ["lemon"]
    assert game.recogniser.status.message is None


@pytest.mark.slow
def test_the_sound_server_restarts(server, start):
    game = start()
    server.stop()
    game.reaches(InputState.LOST)
    server.start()
    game.listens()
    assert game.hears(server) == ["lemon"]


@pytest.mark.slow
def test_a_named_microphone_is_taken_when_it_is_plugged_in(server, start):
    server.play(hiss(60), wait=False)
    game = start(Microphone("usb_mic"))
    assert "Using “default”" in game.recogniser.status.message
    server.plug("usb")
    game.until(lambda: game.recogniser.status.hearing and game.recogniser.status.message is None)
    assert game.hears(server, sink="usb") == ["lemon"]


@pytest.mark.slow
def test_what_was_said_while_the_laptop_slept_is_never_acted_on(server, start):
    game = start()
    game.catches_up()
    processes = game.pids()
    for pid in processes:
        os.kill(pid, signal.SIGSTOP)
    server.play(np.concatenate([silence(BUFFER_SECONDS - 2), say("Final answer, tiger."), silence(1)]))
    for pid in processes:
        os.kill(pid, signal.SIGCONT)
    game.catches_up(2)
    assert game.heard == []
    assert game.hears(server) == ["lemon"]


@pytest.mark.slow
def test_a_brief_stall_loses_nothing(server, start):
    game = start()
    game.catches_up()
    os.kill(game.recogniser.process.child.pid, signal.SIGSTOP)
    server.play(say("Final answer, lemon."))
    os.kill(game.recogniser.process.child.pid, signal.SIGCONT)
    game.catches_up()
    game.until(lambda: game.heard)
    assert game.guesses() == ["lemon"]


@pytest.mark.slow
def test_the_sound_check_judges_the_sentence_that_asked_for_it(server, start):
    game = start()
    assert game.recogniser.sound_check() is None
    for gain, finding in ((20, Finding.CLIPPING), (0.04, Finding.QUIET)):
        game.hears(server, "Mission control, sound check.", gain=gain)
        assert game.heard[0].kind is Kind.SOUND_CHECK
        assert game.recogniser.sound_check() == finding.advice
        game.catches_up(SPEAKER_MEMORY * BLOCK_SECONDS)  # until then, a far fainter voice is background


@pytest.mark.slow
def test_the_game_ignores_its_own_voice_and_then_hears_a_player_say_the_same(monkeypatch, start):
    with sound_server(monkeypatch, echo=True) as server, closing(Announcer()) as announcer:
        game, room = start(announcer=announcer), server.record_tv("room")
        announcer.say("Final answer, lemon.")
        game.until(lambda: not announcer.busy)
        game.catches_up(1)
        assert room.seconds_of_sound() > 0.8
        assert game.heard == []
        assert game.hears(server) == ["lemon"]

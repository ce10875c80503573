import os
import signal
import time
from contextlib import closing

import pytest

from tests.rig import wait_until
from voice_codenames.announcer import announcer as module
from voice_codenames.announcer.announcer import Announcer, sentences
from voice_codenames.errors import UserError
from voice_codenames.language import Language, text, using


class Studio:
    def __init__(self, announcer):
        self.announcer, self.played = announcer, []

    def until(self, holds):
        assert wait_until(lambda: self.played.extend(self.announcer.poll()) or holds(), 30)

    def finish(self):
        self.until(lambda: not self.announcer.busy)
        return [playback.text for playback in self.played]

    def is_heard(self, recording):
        self.until(lambda: self.announcer.stream.device and self.announcer.voice.speech("Ready.") is not None)
        self.announcer.say("Ready.")
        self.until(lambda: recording.seconds_of_sound() >= 0.2)
        return self.announcer.message is None


@pytest.fixture
def studio(server):
    with closing(Announcer()) as announcer:
        studio = Studio(announcer)
        studio.until(lambda: announcer.stream.device and announcer.voice.speech("Ready.") is not None)
        yield studio


def test_text_is_split_into_sentences_that_can_be_said():
    assert sentences("Whale.  Red\nagent! ... Yes or no?") == ["Whale.", "Red agent!", "Yes or no?"]
    assert sentences("a" * 10_000) == ["a" * module.LONGEST_SENTENCE]
    assert sentences(" \0 ") == []


def test_a_change_of_language_drops_the_old_words_and_the_old_voice(studio):
    announcer, english = studio.announcer, studio.announcer.voice.speech("Ready.")
    announcer.say("This is out of date.")
    with using(Language("fr")):
        announcer.follow_language()
        announcer.say("Ready.")
        assert studio.finish() == ["Ready."]
    assert len(announcer.voice.speech("Ready.")) != len(english)


def test_an_unknown_voice_is_refused():
    with pytest.raises(UserError, match="system or piper"):
        Announcer("robot")


def test_a_sound_and_its_words_reach_the_tv_in_order(server, studio):
    tv, asked = server.record_tv(), time.monotonic()
    studio.announcer.say("Whale. Red agent.", "agent")
    assert studio.finish() == ["", "Whale.", "Red agent."]
    sound, first, second = studio.played
    assert asked < sound.began < first.began < first.ended < second.began
    assert wait_until(lambda: tv.seconds_of_sound() > 1.2)


def test_no_sentence_begins_while_a_player_is_in_the_middle_of_one(studio):
    announcer = studio.announcer
    announcer.say("Ready.")
    for _ in range(30):
        assert announcer.poll(hold=True) == []
        time.sleep(0.01)
    assert studio.finish() == ["Ready."]


def test_volume_scales_what_is_played(studio):
    for volume in (1.0, 0.5):
        studio.announcer.volume = volume
        studio.announcer.say("", "refuse")
        studio.finish()
    loud, soft = (playback.samples.std() for playback in studio.played)
    assert soft == pytest.approx(loud / 4)


def test_hush_cuts_the_sentence_short_and_says_how_much_was_played(server, studio):
    tv = server.record_tv()
    studio.announcer.say(
        "This sentence goes on and on for a good few seconds more than it should. So does this."
    )
    studio.until(lambda: studio.played)
    studio.announcer.hush()
    studio.finish()
    whole, cut = studio.played
    assert cut.began == whole.began
    assert len(cut.samples) < len(whole.samples) / 2
    recorded = len(tv.samples())
    studio.until(lambda: len(tv.samples()) > recorded + 2 * 16_000)
    assert tv.seconds_of_sound() < 1.5


def test_news_overtakes_a_long_reading(studio, monkeypatch):
    monkeypatch.setattr(module, "LONGEST_WAIT", 0.2)
    studio.announcer.say("Castle. " * 30)
    studio.until(lambda: len(studio.played) == 2)
    studio.announcer.say("Whale. Bystander.")
    said = studio.finish()
    assert said[-2:] == ["Whale.", "Bystander."]
    assert len(said) < 8


def test_a_lost_loudspeaker_is_reported_and_old_news_is_not_read_when_it_returns(server, studio, monkeypatch):
    server.unplug("room")  # or the server would move the stream there
    server.unplug("tv")
    studio.until(lambda: "loudspeaker" in (studio.announcer.message or ""))
    with monkeypatch.context() as patch:
        patch.setattr(module, "STALLED", 0.3)
        studio.announcer.say("Old news.")
        assert studio.finish() == []
    server.plug("tv")
    assert studio.is_heard(server.record_tv())
    assert studio.finish() == ["Ready."]


@pytest.mark.slow
def test_the_sound_server_restarts(server, studio):
    server.stop()
    studio.until(lambda: studio.announcer.message)
    server.start()
    assert studio.is_heard(server.record_tv())


@pytest.mark.slow
def test_a_hung_sound_driver_is_replaced(server, studio):
    os.kill(studio.announcer.stream.process.child.pid, signal.SIGSTOP)
    studio.announcer.say("", "clue")
    studio.until(lambda: studio.announcer.message == text("audio.loudspeaker.lost"))
    assert studio.is_heard(server.record_tv())


@pytest.mark.slow
def test_a_named_loudspeaker_is_taken_when_it_is_plugged_in_late(server):
    with closing(Announcer(loudspeaker="usb_loud")) as announcer:
        studio = Studio(announcer)
        studio.until(lambda: "Using “default”" in (announcer.message or ""))
        server.plug("usb")
        studio.until(lambda: announcer.stream.device and announcer.stream.device.name == "usb_loudspeaker")
        assert studio.is_heard(server.record_tv("usb"))

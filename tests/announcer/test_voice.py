import os
import signal
import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from tests.rig import say, wait_until
from voice_codenames.announcer import piper, system_voice, voice
from voice_codenames.announcer.sounds import RATE
from voice_codenames.announcer.voice import Voice
from voice_codenames.errors import UserError
from voice_codenames.language import Language, available, text, using
from voice_codenames.system.processes import ask


@pytest.fixture
def system():
    with closing(Voice("system")) as system:
        yield system


def spoken(speaker, sentence):
    assert wait_until(lambda: speaker.poll([sentence]) or speaker.speech(sentence) is not None, 60)
    return len(speaker.speech(sentence)) / RATE


def test_one_process_speaks_sentence_after_sentence(system):
    short = spoken(system, "Whale.")
    pid = system.process.child.pid
    assert 0.2 < short < spoken(system, "The whale is an agent of the red team.") / 2
    assert spoken(system, "Café <b>naïve</b> & 東京.") > short
    assert system.process.child.pid == pid


def test_a_new_speed_changes_even_what_was_cached_or_being_made(system):
    sentence = "The whale is an agent of the red team."
    usual = spoken(system, sentence)
    system.set_pace(1.0)
    assert system.speech(sentence) is not None
    system.set_pace(0.7)
    assert spoken(system, sentence) > 1.25 * usual
    system.set_pace(0.85)
    system.poll([sentence])
    system.set_pace(1.3)
    assert spoken(system, sentence) < 0.85 * usual


def test_prepared_sentences_are_made_unasked_and_the_cache_is_bounded(system, monkeypatch):
    monkeypatch.setattr(voice, "CACHE_SECONDS", 1.5)
    system.prepare(["Elephant.", "Helicopter.", "Caterpillar.", "Television."])
    assert wait_until(lambda: system.poll([]) or system.speech("Television.") is not None)
    assert system.speech("Elephant.") is None


@pytest.mark.parametrize("blow", [each for each in signal.Signals if each.name in ("SIGSTOP", "SIGKILL")])
def test_a_voice_that_hangs_or_dies_is_reported_and_replaced(system, blow):
    spoken(system, "Whale.")
    system.process.patience = 0.5
    os.kill(system.process.child.pid, blow)
    assert wait_until(lambda: system.poll(["Ship."]) or system.message == text("audio.voice.stopped"))
    assert spoken(system, "Ship.") > 0.2
    assert system.message is None


def test_a_system_without_a_voice_is_told_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    (tmp_path / "espeak-ng-data").mkdir()
    with closing(Voice("system")) as system:
        assert wait_until(lambda: system.poll(["Whale."]) or system.failing)
        assert "espeak-ng" in system.message


ALBERT, SAMANTHA = "com.apple.speech.synthesis.voice.Albert", "com.apple.voice.compact.en-US.Samantha"
DANIEL, ANNA = "com.apple.voice.compact.en-GB.Daniel", "com.apple.voice.compact.de-DE.Anna"


@pytest.mark.parametrize(("default", "chosen"), [("", ""), (SAMANTHA, SAMANTHA), (ANNA, DANIEL)])
def test_a_mac_never_gets_a_novelty_voice(monkeypatch, default, chosen):
    languages = {ALBERT: "en_US", ANNA: "de_DE", DANIEL: "en_GB", SAMANTHA: "en_US"}
    voices = [SimpleNamespace(id=name, languages=[language]) for name, language in languages.items()]
    properties = {"voice": default, "voices": voices}
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform="darwin"))
    system_voice._choose_voice(
        SimpleNamespace(getProperty=properties.get, setProperty=properties.__setitem__)
    )
    assert properties["voice"] == chosen


@pytest.mark.parametrize("other", available()[1:], ids=lambda each: each.code)
def test_espeak_has_each_language(other):
    with using(other):
        chosen = ask(chosen_voice, patience=20, otherwise="no answer")
    assert chosen.endswith(f"/{other.code}")


def chosen_voice():
    import pyttsx3

    engine = pyttsx3.Engine()
    assert system_voice._choose_voice(engine)
    engine.proxy.setBusy(False)  # properties are set only once the driver is free
    return engine.getProperty("voice")


@pytest.mark.parametrize(("tag", "chosen"), [("fr_CA", "Amélie"), ("de_DE", "")])
def test_a_mac_that_names_no_default_is_given_the_languages_voice(monkeypatch, tag, chosen):
    properties = {"voice": "", "voices": [SimpleNamespace(id="Amélie", languages=[tag])]}
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform="darwin"))
    with using(Language("fr")):
        engine = SimpleNamespace(getProperty=properties.get, setProperty=properties.__setitem__)
        assert system_voice._choose_voice(engine) == bool(chosen)
    assert properties["voice"] == chosen


class Sapi:
    """Both of Windows' speech objects, on a machine with no sound device."""

    def __init__(self, languages):
        self.voices = [SimpleNamespace(GetAttribute={"Language": each}.get) for each in languages]
        self.Voice = self.voices[0]
        self.GetVoices = lambda: self.voices

    def __getattr__(self, name):
        raise OSError(f"Reading {name} opens the sound device.")

    def Open(self, path, mode):
        self.path = path

    def Speak(self, sentence, flags):
        self.speech = say(sentence)

    def Close(self):
        soundfile.write(self.AudioOutputStream.path, self.speech, 16_000)


@pytest.mark.parametrize(
    ("languages", "chosen"), [(["407", None, "409;9"], 2), (["407"], 0), (["809", "409"], 0)]
)
def test_windows_speaks_english_to_a_file_without_a_sound_device(monkeypatch, languages, chosen):
    sapi = Sapi(languages)
    monkeypatch.setitem(sys.modules, "comtypes.client", SimpleNamespace(CreateObject=lambda _: sapi))
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform="win32"))
    samples, _ = system_voice.synthesise("Whale.", 1.3)
    assert np.allclose(samples, say("Whale."), atol=1e-4)
    assert sapi.Voice is sapi.voices[chosen] and sapi.Rate == 3


def test_windows_looks_among_its_newer_voices_and_else_says_how_to_add_one(monkeypatch):
    sapi, newer = Sapi(["409"]), Sapi(["40C"]).voices
    category = SimpleNamespace(SetId=lambda *_: None, EnumerateTokens=lambda: newer)
    create = SimpleNamespace(CreateObject=lambda name: category if "Category" in name else sapi)
    monkeypatch.setitem(sys.modules, "comtypes.client", create)
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform="win32"))
    with using(Language("fr")):
        system_voice.synthesise("Baleine.")
        assert sapi.Voice is newer.pop()
        sapi.Voice = sapi.voices[0]
        with pytest.raises(UserError) as fault:
            system_voice.synthesise("Baleine.")
        assert str(fault.value) == text("audio.voice.no_windows_voice")


def test_aiff_under_the_name_of_a_wav_is_read(monkeypatch):
    speech = say("Whale.")
    monkeypatch.setattr(
        system_voice, "_save", lambda _, path, __: soundfile.write(path, speech, 16_000, format="AIFF")
    )
    samples, rate = system_voice.synthesise("Whale.")
    assert rate == 16_000
    assert np.allclose(samples, speech, atol=1e-4)


def test_piper_without_its_extra_names_the_package(monkeypatch):
    monkeypatch.setattr(piper.importlib.util, "find_spec", lambda _: None)
    with pytest.raises(UserError, match="pip install piper-tts"):
        piper.install()


@pytest.mark.slow
def test_piper_speaks():
    pytest.importorskip("piper")
    piper.install()
    with closing(Voice("piper")) as natural:
        usual = spoken(natural, "The whale is an agent.")
        natural.set_pace(0.7)
        assert 0.5 < usual < spoken(natural, "The whale is an agent.") < 4


def test_a_damaged_piper_voice_gets_a_cure(tmp_path, monkeypatch):
    pytest.importorskip("piper")
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path))
    (tmp_path / "piper").mkdir()
    (tmp_path / "piper" / piper.MODEL).write_text("not a model")
    with closing(Voice("piper")) as natural:
        assert wait_until(lambda: natural.poll([]) or natural.message)
        assert "damaged. Run" in natural.message

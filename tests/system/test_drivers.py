"""The real microphone and loudspeaker processes, on a fake of PortAudio for Windows and macOS."""

import shutil
import time
from contextlib import closing

import numpy as np
import pytest

from tests.rig import wait_until
from tests.system import fake_sounddevice as fake
from voice_codenames.announcer.loudspeaker import Started, play
from voice_codenames.hearing.live.capture import Block, capture
from voice_codenames.system.devices import Direction, SampleClock, Stream


@pytest.fixture(autouse=True)
def played(tmp_path, monkeypatch):
    shutil.copy(fake.__file__, tmp_path / "sounddevice.py")
    monkeypatch.syspath_prepend(tmp_path)
    log = tmp_path / "played.txt"
    log.touch()
    monkeypatch.setenv("FAKE_SOUND_LOG", str(log))
    return lambda: [float(line) for line in log.read_text().split()]


def collect(stream, kind, count=1):
    found = []

    def enough():
        found.extend(message for message in stream.poll() if isinstance(message, kind))
        return len(found) >= count

    assert wait_until(enough), stream.fault
    return found


def test_a_loudspeaker_chosen_by_its_full_name_sounds_and_says_when_the_sound_really_left(played):
    with closing(Stream(Direction.OUTPUT, fake.FULL_NAME, play)) as stream:
        stream.process.send(np.full(2400, 0.5, np.float32))
        [started] = collect(stream, Started)
        assert wait_until(played)
        assert fake.APIS[stream.device.index] == "Windows DirectSound"
    assert started.began == pytest.approx(played()[0], abs=SampleClock.TOLERANCE)


def test_a_microphone_chosen_by_its_full_name_is_heard_and_says_when_the_sound_really_came():
    with closing(Stream(Direction.INPUT, fake.FULL_NAME, capture)) as stream:
        newest = collect(stream, Block, count=5)[-1]
        assert time.monotonic() - newest.ended > fake.DEVICE_BUFFER - SampleClock.TOLERANCE
        assert fake.APIS[stream.device.index] == "Windows DirectSound"
    assert newest.samples == pytest.approx(fake.INPUT_LEVEL, abs=0.01)

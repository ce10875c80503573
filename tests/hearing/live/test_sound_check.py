import numpy as np
import pytest

from tests.rig import VOICES, hiss, say, silence
from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.live.capture import Converter
from voice_codenames.hearing.live.sound_check import Finding, SoundCheck


class Room:
    def __init__(self):
        self.check, self.converter, self.now = SoundCheck(), Converter(RATE), 0.0

    def speak(self, gain=1.0, noise=1e-4, voice="rms"):
        speech = say("Mission control, sound check.", voice)
        samples = np.concatenate([silence(2), speech * gain])
        samples = np.clip(samples + hiss(len(samples) / RATE, noise), -1, 1)
        began = self.now + 2
        for frames in samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK, 1):
            self.now += BLOCK / RATE
            self.check.add(self.converter.convert(frames, self.now, False))
        self.check.judge(began, self.now)
        return self.check.latest


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(
    ("gain", "noise", "finding"),
    [
        (1, 1e-4, Finding.FINE),
        (1, 0.005, Finding.FINE),
        (2, 1e-4, Finding.FINE),
        (0.02, 1e-5, Finding.QUIET),
        (20, 1e-4, Finding.CLIPPING),
        (1, 0.025, Finding.FAR),
    ],
)
def test_each_fault_is_told_from_the_others(gain, noise, finding, voice):
    assert Room().speak(gain, noise, voice) is finding


def test_only_a_fault_that_persists_earns_a_hint_and_curing_it_clears_the_hint():
    room = Room()
    hints = [room.speak(gain) and room.check.persistent for gain in (20, 20, 20, 1, 1)]
    assert hints == [None, None, Finding.CLIPPING, Finding.CLIPPING, None]


def test_one_sentence_judged_again_counts_once():
    room = Room()
    room.speak(20)
    for _ in range(3):
        room.check.judge(2, room.now)
    assert room.check.persistent is None

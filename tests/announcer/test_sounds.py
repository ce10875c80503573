import numpy as np
import pytest

from voice_codenames.announcer import sounds


@pytest.mark.parametrize("name", sounds.NAMES)
def test_a_sound_is_short_audible_and_free_of_clicks(name):
    samples = sounds.synthesise(name)
    assert 0.2 < len(samples) / sounds.RATE < 2
    assert samples.std() > 0.02
    assert np.abs(samples).max() < 0.5
    assert np.abs(samples[[0, -1]]).max() < 0.001


def test_no_two_sounds_are_the_same():
    assert len({sounds.synthesise(name).tobytes() for name in sounds.NAMES}) == len(sounds.NAMES)

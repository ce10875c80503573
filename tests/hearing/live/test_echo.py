import numpy as np
import pytest
import soxr

from tests.rig import hiss, say
from voice_codenames.announcer import sounds
from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.live.echo import Announcement, EchoCanceller

LINE = "The harbour is a red agent, and the red team may guess again."


def room(seed):
    response = np.random.default_rng(seed).normal(0, 0.03, 2400) * np.exp(-np.arange(2400) / 400)
    response[0] = 1
    return response


class Evening:
    def __init__(self):
        self.canceller, self.now = EchoCanceller(), 5000.0

    def announce(self, delay=0.2, gain=2.0, seed=0, drift=0.0, player=False, line=None):
        """How far below the microphone's mixture, in dB, the echo and any harm to the player end up."""
        line = say(LINE, "slt") if line is None else line
        wanted = hiss((len(line) + RATE) // BLOCK * BLOCK / RATE, 1e-3)
        if player:
            speech = say("Final answer, lemon.")
            wanted[RATE : RATE + len(speech)] += speech
        echo = np.convolve(soxr.resample(line, RATE, RATE * (1 + drift)), room(seed)) * gain
        microphone = wanted + np.pad(echo, (round(delay * RATE), RATE))[: len(wanted)].astype(np.float32)
        self.canceller.playing(Announcement(LINE, line, RATE, self.now))
        cleaned = np.concatenate([self.hear(block) for block in microphone.reshape(-1, BLOCK)])
        return 10 * np.log10(microphone.var() / ((cleaned - wanted).var() + 1e-12))

    def hear(self, block):
        self.now += BLOCK / RATE
        return self.canceller.cancel(block, self.now)


@pytest.mark.parametrize(("delay", "gain", "drift"), [(0.02, 2, 0), (0.5, -2, 0), (0.2, 0.2, 8e-5)])
def test_a_player_is_uncovered_after_one_announcement(delay, gain, drift):
    evening = Evening()
    evening.announce(delay, gain, drift=drift)
    assert evening.announce(delay, gain, drift=drift, player=True) > 12


@pytest.mark.parametrize("change", [{"delay": 0.35}, {"seed": 1}, {"gain": 6}])
def test_it_recovers_when_the_delay_jumps_the_laptop_moves_or_the_tv_is_turned_up(change):
    evening = Evening()
    for _ in range(2):
        evening.announce()
    for _ in range(2):
        evening.announce(**change)
    assert evening.announce(**change, player=True) > 12


def test_a_player_is_not_harmed_when_the_tv_is_muted():
    evening = Evening()
    assert evening.announce(gain=0, player=True) > 20
    evening.announce()
    evening.announce(gain=0)
    assert evening.announce(gain=0, player=True) > 15


def test_audio_is_untouched_while_the_game_is_silent():
    evening = Evening()
    evening.announce()
    evening.now += 1
    block = hiss(BLOCK / RATE)
    assert evening.hear(block) is block


def test_a_chime_is_removed_though_the_clocks_have_drifted_since_the_last_speech():
    evening, drift = Evening(), 1.3e-4
    chime = soxr.resample(sounds.synthesise("question"), sounds.RATE, RATE)
    began = evening.now

    def announce(**sound):
        evening.now += 8
        return evening.announce(0.2 + drift * (evening.now - began), drift=drift, **sound)

    for _ in range(3):
        announce()
    assert announce(line=chime) > 8

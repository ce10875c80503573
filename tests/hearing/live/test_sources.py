import time

import numpy as np
import pytest

from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.live.capture import BLOCK_SECONDS, Block, Converter
from voice_codenames.hearing.live.sources import BUFFER_SECONDS, Recordings, Source


def convert(frames, rate):
    converter = Converter(rate)
    starts = range(0, len(frames) - 1024, 1024)
    return [b for at in starts for b in converter.convert(frames[at : at + 1024], (at + 1024) / rate, False)]


def blocks_until(newest, seconds):
    ends = newest - np.arange(round(seconds / BLOCK_SECONDS))[::-1] * BLOCK_SECONDS
    return [Block(np.zeros(BLOCK, np.float32), end) for end in ends]


@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_any_rate_and_channels_keep_their_pitch_and_their_time(rate, channels):
    seconds = np.arange(2 * rate) / rate
    tone = np.where(seconds >= 1, 0.5 * np.sin(2 * np.pi * 1000 * seconds), 0)
    blocks = convert(np.tile(tone[:, None], channels).astype(np.float32), rate)
    samples = np.concatenate([block.samples for block in blocks])
    assert np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == pytest.approx(1000, abs=2)
    onset = blocks[0].ended - BLOCK_SECONDS + np.argmax(np.abs(samples) > 0.1) / RATE
    assert onset == pytest.approx(1, abs=0.001)
    assert [block.after_gap for block in blocks] == [True] + [False] * (len(blocks) - 1)
    assert not any(block.clipped for block in blocks)


def test_clipping_in_one_channel_is_noticed():
    frames = np.zeros((48_000, 2), np.float32)
    frames[24_000, 1] = -1
    assert 1 <= sum(block.clipped for block in convert(frames, 48_000)) <= 3


def heard_from():
    source = Source()
    source.add(blocks_until(time.monotonic(), 1))
    source.take()
    return source


def test_a_source_gives_everything_that_waited():
    source = heard_from()
    source.add(waited := blocks_until(time.monotonic(), 2))
    taken = source.take()
    assert len(taken) == len(waited)
    assert not any(block.after_gap for block in taken)


def test_a_full_buffer_keeps_the_newest_and_marks_the_gap(monkeypatch):
    source, now = heard_from(), time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    source.add(blocks_until(now, 3 * BUFFER_SECONDS))
    taken = source.take()
    assert len(taken) * BLOCK_SECONDS == pytest.approx(BUFFER_SECONDS, abs=BLOCK_SECONDS)
    assert taken[0].after_gap
    assert taken[-1].ended == now


def test_audio_from_long_ago_is_never_heard():
    source = heard_from()
    source.add(blocks_until(time.monotonic() - 60, 1))
    assert source.take() == []
    source.add(blocks_until(time.monotonic(), 1))
    assert source.take()[0].after_gap


@pytest.mark.parametrize("fast", [False, True])
def test_a_recording_waits_for_a_slow_recogniser(monkeypatch, fast):
    clock, taken = [100.0], []
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    recordings = Recordings(fast)
    recordings.play(np.ones(20 * BLOCK, np.float32))
    while recordings.playing:
        clock[0] += 4 * BUFFER_SECONDS
        taken += recordings.take()
    assert sum(block.samples.mean() > 0.5 for block in taken) == 20
    assert not any(block.after_gap for block in taken[1:])

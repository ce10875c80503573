"""The listener's book-keeping, with a scripted engine and clock."""

import numpy as np
import pytest

from voice_codenames.hearing.engine import BLOCK, RATE, Report
from voice_codenames.hearing.live.capture import BLOCK_SECONDS, Block
from voice_codenames.hearing.live.echo import TV_DELAY, Announcement
from voice_codenames.hearing.live.listener import Listener, Request
from voice_codenames.language import text
from voice_codenames.phrases.commands import EndTurn
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.utterance import Utterance


class Bench:
    name = "scripted"

    def __init__(self):
        self.now, self.cost, self.steps = 1000.0, 0.0, ["A longer stride."]
        self.commands = ()
        self.listener = Listener(self, clock=lambda: self.now)

    def reset(self):
        self.seconds, self.announced = 0.0, []

    def feed(self, samples, context):
        self.seconds += len(samples) / RATE
        self.now += self.cost
        return Report(self.commands, decided=self.seconds - 0.32)

    def announcing(self, text, began, ended):
        self.announced.append((text, began, ended))

    def step_down(self):
        return self.steps.pop() if self.steps else None

    def blocks(self, count, after_gap=False):
        ends = self.now + BLOCK_SECONDS * np.arange(1, count + 1)
        self.now = ends[-1]
        return [Block(np.zeros(BLOCK, np.float32), end, False, after_gap and end == ends[0]) for end in ends]

    def hear(self, count, after_gap=False, latency=0.0):
        return self.listener.hear(Request(self.blocks(count, after_gap), Context(), latency))

    def notices(self, costs):
        notices = []
        for self.cost in costs:
            notices.append(self.hear(1).notice)
        return [notice for notice in notices if notice]


def test_spans_and_progress_are_given_in_the_time_of_day():
    bench = Bench()
    bench.commands = (Utterance(EndTurn(), began=0.64, ended=1.6),)
    heard = bench.hear(100).report
    assert (heard.commands[0].began, heard.commands[0].ended) == pytest.approx((1000.64, 1001.6))
    assert heard.decided == pytest.approx(1003.2 - 0.32)


def test_the_two_sides_of_a_gap_are_never_joined():
    bench = Bench()
    bench.hear(50)
    before = bench.blocks(10)
    bench.now = 2000.0
    bench.listener.hear(Request(before + bench.blocks(20, after_gap=True), Context()))
    assert bench.seconds == pytest.approx(20 * BLOCK_SECONDS)


def test_a_phones_latency_lengthens_our_own_voice_and_holds_back_the_all_clear():
    bench = Bench()
    heard = bench.hear(125, latency=0.3).report
    bench.listener.announcing(Announcement("Whale.", np.zeros(2 * RATE, np.float32), RATE, 1004.5))
    assert bench.announced == [("Whale.", pytest.approx(4.5), pytest.approx(6.5 + TV_DELAY + 0.3))]
    assert heard.decided == pytest.approx(1004 - 0.32 - 0.3)


def test_the_engine_is_told_of_our_own_voice_in_its_own_time_and_again_after_a_gap():
    bench = Bench()
    bench.hear(125)
    bench.listener.announcing(Announcement("Whale.", np.zeros(2 * RATE, np.float32), RATE, 1004.5))
    assert bench.announced == [("Whale.", pytest.approx(4.5), pytest.approx(6.5 + TV_DELAY))]
    bench.now = 1005.0
    bench.hear(1, after_gap=True)
    assert bench.announced == [("Whale.", pytest.approx(-0.5), pytest.approx(1.5 + TV_DELAY))]


def test_brief_stalls_never_cost_accuracy():
    assert Bench().notices(([0.2, 0.001] * 1000 + [4.0] * 3) * 5) == []


def test_a_slow_laptop_steps_down_and_says_when_nothing_is_left():
    assert Bench().notices([1.0, 0.001] * 30) == ["A longer stride.", text("audio.recogniser.slowest")]


def test_a_laptop_that_stalls_on_every_clue_steps_down():
    assert Bench().notices(([0.3, 0.001] * 100 + [4.0]) * 3) == ["A longer stride."]

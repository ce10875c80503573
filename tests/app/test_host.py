import time
from dataclasses import replace
from unittest.mock import Mock

import pytest

from tests.table.room import SHELF, dealt
from voice_codenames.app.events import EventLog
from voice_codenames.app.host import Host
from voice_codenames.app.loop import Loop
from voice_codenames.hearing.live.status import HearingStatus
from voice_codenames.phrases.kinds import Kind
from voice_codenames.table.inputs import Tick, Typed
from voice_codenames.table.state import Table


@pytest.mark.parametrize(
    ("wall", "monotonic"),
    [(3600, 3600), (3600, 3), (-3600, 3)],
    ids=["Windows sleep", "Unix sleep", "clock set back"],
)
def test_no_card_turns_across_a_sleep_and_the_game_goes_on(monkeypatch, wall, monotonic):
    clocks = {"time": 1e9, "monotonic": 100.0}
    for name in clocks:
        monkeypatch.setattr(time, name, lambda name=name: clocks[name])
    host = Host(Table(SHELF, 0), EventLog(None), None)
    host.open(dealt())
    for line in ("My clue is river, two", "Mission control, timer", "Final answer, anchor"):
        host.send(Typed(line))
    clocks.update(time=1e9 + wall, monotonic=100.0 + monotonic)
    host.send(Tick(host.now()))
    assert "slept" in host.table.caption and host.table.play.timer.ends - host.now() == 90
    host.send(Typed("Final answer, otter"))
    clocks["monotonic"] += 2
    host.send(Tick(host.now()))
    assert [role for role in host.table.game.position.covered if role] == ["red"]


def test_the_announcer_speaks_at_the_speed_in_the_settings():
    table = Table(SHELF, 0)
    host = Host(replace(table, settings=replace(table.settings, speed=5)), EventLog(None), None)
    host.announcer = Mock()
    host.open(dealt())
    host.announcer.voice.set_pace.assert_called_with(pytest.approx(1.3))


@pytest.mark.parametrize(("open_sentence", "held"), [(Kind.GUESS, True), (None, False)])
def test_the_announcer_is_held_while_a_player_is_half_way_through_a_command(open_sentence, held):
    listening = Mock(**{"recogniser.status": HearingStatus(open_sentence=open_sentence)})
    host = Host(Table(SHELF, 0), EventLog(None), listening=listening)
    host.announcer = Mock(**{"poll.return_value": []})
    Loop(host, None)._speak()
    host.announcer.poll.assert_called_once_with(hold=held)

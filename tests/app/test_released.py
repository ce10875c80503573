"""What the first release stored and answered still holds. It made everything in released/ itself.

Each .jsonl file there is a run: its arguments and typed lines, then its events, less the announcer's words.
The seeded run has gained `--pack main`, which is the upgrade step for keeping a seed's boards.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.app.program import run
from voice_codenames.storage import history, journal, settings
from voice_codenames.table.setup.settings import Settings
from voice_codenames.words import packs

RELEASED = Path(__file__).parent / "released"


def restore(home):
    shutil.copytree(RELEASED / "home", home, copy_function=shutil.copy)  # dated now, so of the same evening


def test_its_settings_pack_history_and_save_open_whole(home):
    restore(home)
    kept = Settings(pack="cafe club", names=True, volume=6, red_name="Owls")
    assert settings.load(home / "settings.toml") == kept
    words = packs.find("cafe club").words
    assert len(words) == 25 and {"crème brûlée", "ice cream", "zoë"} < set(words)
    assert sorted(history.load(home / "history.json").used) == sorted(words)
    evening = journal.load(home / "journal.json")
    assert sorted(card.name for card in evening.game.deal.cards) == sorted(words)
    assert len(evening.game.moves) == 2
    assert [(player.name, player.team, player.expert) for player in evening.roster] == [
        ("Ash", 0, False),
        ("Elm", 0, False),
        ("Oak", 1, True),
        ("Yew", 1, False),
    ]


@pytest.mark.parametrize("recording", sorted(RELEASED.glob("*.jsonl")), ids=lambda path: path.stem)
def test_its_options_and_sentences_give_its_events(home, monkeypatch, recording):
    command, *expected = map(json.loads, recording.read_text(encoding="utf-8").splitlines())
    if command["stored"]:
        restore(home)
    monkeypatch.chdir(RELEASED)
    result = run(*command["arguments"], lines=command["input"])
    assert (result.returncode, result.stderr) == (0, "")
    lines = map(json.loads, result.stdout.splitlines())
    events = [event for event in lines if event["event"] not in ("said", "teams")]  # `teams` is newer
    assert len(events) == len(expected)
    assert [
        {name: new.get(name) for name in old} for old, new in zip(expected, events, strict=True)
    ] == expected


def test_its_probe_requests_get_replies_of_the_same_shape_and_the_same_rulings():
    requests, expected = zip(*json.loads((RELEASED / "probe.json").read_bytes()), strict=True)
    replies = map(json.loads, run("probe", lines=map(json.dumps, requests)).stdout.splitlines())
    for old, new in zip(expected, replies, strict=True):
        assert {name: type(new.get(name)) for name in old} == {name: type(old[name]) for name in old}
        assert (new.get("legal"), new.get("ranking")) == (old.get("legal"), old.get("ranking"))

import io
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.screen import scenes
from tests.screen.scenes import INDICATORS, NOW
from voice_codenames.rules.cards import Side
from voice_codenames.rules.views import view
from voice_codenames.screen.terminal import Terminal

SAMPLES = scenes.samples()


class Tty(io.StringIO):
    def isatty(self):
        return True


def printed(*samples, private=None, file=None):
    file = file or io.StringIO()
    terminal = Terminal(file)
    for scene, indicators in samples:
        terminal.draw(scene, indicators, private, NOW)
    return file.getvalue()


def test_the_board_names_its_roles_without_colour():
    text = printed(SAMPLES["board"])
    for fact in (
        "WHALE",
        "[red]",
        "[blue]",
        "[bystander]",
        "KINGDOM 3 (4 guesses left)",
        "red 6, blue 7",
        "OCEAN 2",
    ):
        assert fact in text
    assert "\x1b" not in text and "assassin" not in text


def test_only_what_changed_is_printed():
    scene, indicators = SAMPLES["board"]
    first = printed((scene, indicators))
    assert printed((scene, indicators), (scene, replace(indicators, level=0.1, speaking=True))) == first
    added = printed((scene, indicators), SAMPLES["question"]).removeprefix(first)
    assert "[yes / no]" in added and "WHALE" not in added


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_every_scene_prints_to_a_pipe_that_is_not_utf8(encoding):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    terminal = Terminal(pipe)
    for scene, indicators in SAMPLES.values():
        terminal.draw(scene, indicators, None, NOW)
    text = pipe.buffer.getvalue().decode(encoding)
    assert "Final answer, ..." in text and "HIPPOPOTAMUS" in text


def test_names_stay_text():
    name = "[/bold][link=x]:fox:\x1b]0;hi\x07\x9b2J"
    text = printed((scenes.lobby(players=(name,), caption=name), INDICATORS))
    assert text.count("[/bold][link=x]:fox:]0;hi2J") == 2


def test_the_private_key_is_never_printed():
    assert printed(SAMPLES["board"], private=view(scenes.under_way(), Side.RED)) == printed(SAMPLES["board"])


def test_a_look_away_key_is_erased_with_its_scrollback(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    before, _, after = printed(SAMPLES["key"], SAMPLES["board"], file=Tty()).partition("\x1b[3J")
    assert "[assassin]" in before
    assert "WHALE" in after and "[assassin]" not in after


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("hint", "To make that move, say: Final answer,"),
        ("unclear", "make the tea"),
        ("modes", "play co-op"),
        ("recap", "Best clue"),
        ("pointing", "Wolfgang-Maximiliano’s phone"),
        ("lesson-key", "[assassin]"),
        ("close-up", "BRAVO shows:"),
        ("download", "Computer players: downloading, 42%"),
    ],
)
def test_the_terminal_tells_what_the_tv_shows(name, fact):
    assert fact in " ".join(printed(SAMPLES[name]).split())


def test_the_terminal_needs_no_pygame():
    code = "import sys, voice_codenames.screen.terminal; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

"""A real window, real clicks and keys, and real changes of display."""

import os
import signal
import subprocess
import sys
import time

import pygame
import pytest

from tests.rig import wait_until
from tests.screen import scenes
from tests.screen.desktop import Desktop
from voice_codenames.errors import UserError
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.rules.views import view
from voice_codenames.screen import present
from voice_codenames.screen.events import Closed, Dropped
from voice_codenames.screen.paint.cards import KeyCard
from voice_codenames.screen.window import Screen, display_problem
from voice_codenames.table.inputs import Typed
from voice_codenames.table.people.inputs import Displays

TITLE, KEY_TITLE = "Voice Codenames", "Voice Codenames: the key"
SAMPLES = scenes.samples()
KEY = view(scenes.under_way(), Side.RED)
LAPTOP_PLACE, TV_PLACE = (0, 0, 1280, 800), (1280, 0, 1280, 720)


class Host:
    """Runs the game's loop, and keeps what the screen reported."""

    def __init__(self, desktop, screen):
        self.desktop = desktop
        self.screen = screen
        self.scene, self.private, self.inputs = SAMPLES["board"][0], None, []
        self._began = time.monotonic()
        self.frame()
        self._began -= 10  # past the deal
        self.until(lambda: desktop.window(TITLE))

    def frame(self):
        self.inputs += self.screen.poll()
        self.screen.draw(self.scene, scenes.INDICATORS, self.private, time.monotonic() - self._began)

    def until(self, condition):
        assert wait_until(lambda: self.frame() or condition(), 10)

    def settle(self, seconds=0.3):
        wait_until(self.frame, seconds)

    def do(self, *xdotool):
        """The next thing that the screen reports."""
        self.inputs.clear()
        self.desktop.run("xdotool", *xdotool)
        self.until(lambda: self.inputs)
        return self.inputs[0]

    def pointing_at(self, words):
        self.settle(0.45)  # longer than a double click
        board = self.screen.panes.board
        shown = [piece for piece in board.pieces if words in repr(piece.art)]
        x, y = (side / board.in_units((1, 1))[0] for side in shown[-1].box.centre)
        return "mousemove", "--window", self.desktop.window(TITLE), round(x), round(y)

    def show_key(self):
        self.private = None
        self.frame()
        self.private = KEY
        self.until(lambda: self.screen.panes.key(wanted=True))
        self.frame()


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with Desktop(tmp_path_factory.mktemp("desktop")) as desktop:
        yield desktop


@pytest.fixture
def start(desktop, monkeypatch):
    for name, value in desktop.env.items():
        monkeypatch.setenv(name, value)
    pygame.display.quit()
    desktop.laptop_alone()
    screens = []

    def start(windowed=False):
        screens.append(Screen(windowed))
        return Host(desktop, screens[-1])

    yield start
    for screen in screens:
        screen.close()


@pytest.mark.parametrize("driver", ["offscreen", "dummy", "x11"])
def test_no_display_is_explained(monkeypatch, driver):
    pygame.display.quit()
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    assert "no display" in display_problem()
    with pytest.raises(UserError, match="desktop"):
        Screen(windowed=True)


def test_importing_prints_nothing():
    environment = {name: value for name, value in os.environ.items() if "PYGAME" not in name}
    command = [sys.executable, "-c", "import voice_codenames.screen.window"]
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    assert done.stdout + done.stderr == b""


def test_sdl_is_told_not_to_raise_the_full_screen_above_the_systems_prompts(start, monkeypatch):
    monkeypatch.delenv("SDL_ALLOW_TOPMOST", raising=False)
    start()
    assert present._sdl().SDL_GetHintBoolean(b"SDL_ALLOW_TOPMOST", True) == 0


def test_the_mouse_guesses_answers_and_takes_prompts(start):
    host = start(windowed=True)
    guess = host.do(*host.pointing_at("'whale'"), "click", 1)
    assert (guess.kind, guess.options, guess.typed) == (Kind.GUESS, ("whale",), True)
    assert guess.began == pytest.approx(time.monotonic(), abs=10)
    assert host.do(*host.pointing_at("We end our turn"), "click", 1) == Typed("We end our turn")
    host.desktop.run("xdotool", *host.pointing_at("Final answer"), "click", 1)
    assert host.do("key", "f", "o", "x", "Return") == Typed("Final answer, fox")
    host.scene = SAMPLES["question"][0]
    assert host.do(*host.pointing_at("'YES'"), "click", 1).kind is Kind.YES


def test_typing_shows_and_escape_says_no(start):
    host = start()
    host.desktop.run("xdotool", "type", "my clue is sea, 3")
    host.until(lambda: "my clue is sea, 3_" in repr(host.screen.panes.board.pieces))
    assert host.do("key", "BackSpace", "2", "Return") == Typed("my clue is sea, 2")
    escape = host.do("key", "Escape")
    assert isinstance(escape, Utterance) and escape.kind is Kind.NO


def test_closing_terminating_and_dropping_are_reported(start, tmp_path):
    before = signal.getsignal(signal.SIGTERM)
    host = start(windowed=True)
    assert host.do("key", "alt+F4") == Closed()
    host.inputs.clear()
    signal.raise_signal(signal.SIGTERM)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "wörds.txt")))
    host.frame()
    assert host.inputs[-2:] == [Closed(), Dropped(tmp_path / "wörds.txt")]
    assert signal.getsignal(signal.SIGTERM) != before


@pytest.mark.slow
def test_f11_and_resizing_lay_the_board_out_again(start, desktop):
    host = start()
    assert desktop.place(TITLE) == LAPTOP_PLACE
    host.do("key", "F11")
    host.until(lambda: host.screen.panes.board.pixels == (960, 540))
    desktop.run("xdotool", "windowsize", desktop.window(TITLE), 800, 600)
    host.until(lambda: host.screen.panes.board.pieces[0].box == (0, 0, 1920, 1440))
    host.do("key", "ctrl+f")
    host.until(lambda: desktop.place(TITLE) == LAPTOP_PLACE)


@pytest.mark.slow
def test_the_cursor_hides_and_the_screen_never_blanks(start, desktop):
    host = start()
    desktop.run("xdotool", "mousemove", 300, 300, "mousemove", 320, 320)
    host.until(pygame.mouse.get_visible)
    host.until(lambda: not pygame.mouse.get_visible())
    assert not pygame.display.get_allow_screensaver()


def test_a_still_scene_is_not_laid_out_again(start):
    host = start()
    host.settle()
    pieces = host.screen.panes.board.pieces
    host.settle()
    assert host.screen.panes.board.pieces is pieces


def test_the_display_gets_every_change(start, desktop):
    host = start()
    for name in ("board", "numbered", "options"):
        host.scene = SAMPLES[name][0]
        host.settle(0.2)
    assert present._sdl(), "whole frames were sent, so this shows nothing"
    grabbed = desktop.grab()
    drawn = host.screen.panes.board.window.get_surface()
    assert pygame.image.tobytes(grabbed, "RGB") == pygame.image.tobytes(drawn, "RGB")


def test_one_display_never_shows_the_key(start, desktop):
    host = start()
    host.private = KEY
    host.settle()
    assert host.inputs == [Displays(1)]
    assert desktop.window(KEY_TITLE) is None


def test_the_board_is_on_the_tv_and_the_key_on_the_laptop(start, desktop):
    desktop.extend()
    host = start()
    host.show_key()
    host.settle()
    assert host.inputs == [Displays(2)]
    assert (desktop.place(TITLE), desktop.place(KEY_TITLE)) == (TV_PLACE, LAPTOP_PLACE)
    assert any(isinstance(piece.art, KeyCard) for piece in host.screen.panes.key(wanted=True).pieces)
    assert not any(isinstance(piece.art, KeyCard) for piece in host.screen.panes.board.pieces)
    assert host.do("key", "h", "i", "Return") == Typed("hi")
    host.private = None
    host.until(lambda: desktop.window(KEY_TITLE) is None)


def test_a_tv_plugged_in_late_takes_the_board(start, desktop):
    host = start()
    desktop.extend()
    host.until(lambda: desktop.place(TITLE) == TV_PLACE)
    assert host.inputs == [Displays(1), Displays(2)]


@pytest.mark.parametrize(
    ("change", "count", "size"),
    [
        (Desktop.laptop_alone, 1, (1280, 800)),
        (Desktop.mirror, 1, (1280, 720)),
        (Desktop.shut_lid, 1, (1280, 720)),
        (lambda desktop: desktop.extend(1080), 2, (1920, 1080)),
    ],
    ids=["unplugged", "mirrored", "lid shut", "resolution"],
)
def test_any_change_of_displays_hides_the_key_within_a_frame(start, desktop, change, count, size):
    desktop.extend()
    host = start()
    host.show_key()
    change(desktop)
    host.frame()
    assert desktop.window(KEY_TITLE) is None
    host.settle()
    assert desktop.window(KEY_TITLE) is None, "the key was still on offer, and must not come back"
    assert host.inputs[1:] == [Displays(count)]
    assert host.screen.panes.board.pixels == size


@pytest.mark.slow
def test_the_board_returns_after_every_display_was_off(start, desktop):
    desktop.extend()
    host = start()
    host.show_key()
    desktop.black_out()
    host.settle(0.7)
    assert desktop.window(KEY_TITLE) is None
    desktop.laptop_alone()
    host.until(lambda: desktop.place(TITLE) == LAPTOP_PLACE)
    assert host.inputs[-1] == Displays(1)


def test_a_mirror_never_shows_the_key_even_when_asked_afresh(start, desktop):
    desktop.extend()
    desktop.mirror()
    host = start()
    host.private = KEY
    host.settle()
    assert host.inputs == [Displays(1)]
    assert desktop.window(KEY_TITLE) is None


def test_a_key_window_pushed_onto_the_tv_is_destroyed(start, desktop):
    desktop.extend()
    host = start()
    host.show_key()
    host.do("windowmove", desktop.window(KEY_TITLE), 1280, 0)
    assert desktop.window(KEY_TITLE) is None


@pytest.mark.slow
def test_f10_swaps_the_displays_and_hides_the_key(start, desktop):
    desktop.extend()
    host = start()
    host.show_key()
    assert host.do("key", "F10") == Displays(2)
    assert desktop.window(KEY_TITLE) is None
    host.show_key()
    host.until(lambda: (desktop.place(TITLE), desktop.place(KEY_TITLE)) == (LAPTOP_PLACE, TV_PLACE))
    host.do("key", "ctrl+d")
    host.until(lambda: desktop.place(TITLE) == TV_PLACE)


def test_the_key_window_opens_empty(start, desktop):
    desktop.extend()
    host = start()
    host.private = KEY
    host.frame()
    assert desktop.window(KEY_TITLE)
    assert pygame.transform.average_color(desktop.grab(), LAPTOP_PLACE)[:3] == (0, 0, 0)


def test_dragging_the_board_to_the_laptop_does_not_send_the_key_to_the_tv(start, desktop):
    desktop.extend()
    host = start(windowed=True)
    host.show_key()
    assert host.do("windowmove", desktop.window(TITLE), 50, 50) == Displays(1)
    host.private = None
    host.frame()
    host.private = KEY
    host.settle()
    assert desktop.window(KEY_TITLE) is None
    assert host.do("windowmove", desktop.window(TITLE), 1300, 50) == Displays(2)

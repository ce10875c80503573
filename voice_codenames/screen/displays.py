"""Keeps the board on the TV, and the key off it."""

import os
import time
from contextlib import suppress

import pygame

from voice_codenames.language import text
from voice_codenames.screen.monitors import distinct, open_desktop
from voice_codenames.screen.pane import Pane

_LOOK_EVERY = 0.25  # seconds; while the key is up, the displays are checked before every frame
_SETTLING = 0.4
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches and crops the picture
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",  # a Space slides in slowly, and may blank the other display
    "SDL_ALLOW_TOPMOST": "0",  # or macOS puts the full screen above its own microphone prompt
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


def display_problem() -> str | None:
    """Why no window can be seen here, and what to do about it."""
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        cause = str(error)
    else:
        if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
            return None
        cause = text("screen.window.no_desktop")
        pygame.display.quit()
    return text("screen.window.no_display", cause=cause)


class Panes:
    """The board's window, and the key's while it is safe."""

    def __init__(self, fullscreen: bool) -> None:
        self.open = False  # stays so while there is no display at all
        self._fullscreen = fullscreen
        self._laptop = 0  # the system's main display, unless the host swaps them
        self._tv = 0  # where the board is
        self._key: Pane | None = None
        self._key_allowed = False
        self._key_settled = 0.0
        self._moved = False  # the key must be hidden
        self._stale = False  # the board needs a new window, too
        self._next_look = 0.0
        self._desktop = open_desktop()
        self._open(display=None)

    @property
    def count(self) -> int:
        """One, unless the key could have a display to itself."""
        return 1 if self._tv == self._laptop else self._distinct

    def follow_displays(self) -> bool:
        """Whether anything has changed, in which case the key has gone."""
        now = time.monotonic()
        if not (self._key or self._moved or self._stale) and now < self._next_look:
            return False
        self._next_look = now + _LOOK_EVERY
        monitors = self._desktop.monitors()
        if not self.open or monitors != self._monitors:
            if len(monitors) != len(self._monitors):
                self._laptop = 0  # the next TV may be set up differently
            self._reopen(display=None)
        elif self._stale:
            self._reopen(self._tv)
        elif not self._moved:
            return False
        self._close_key()
        self._key_allowed = self._moved = self._stale = False
        return self.open

    def key(self, wanted: bool) -> Pane | None:
        """After any change the key stays hidden until it has once not been wanted."""
        now = time.monotonic()
        if not wanted:
            self._key_allowed = True
        if not (wanted and self._key_allowed and self.count > 1):
            self._close_key()
        elif self._key is None:
            # It opens empty, since a window manager may put it somewhere other than where it was asked to.
            self._key = Pane(text("screen.window.key_title"), self._laptop, fullscreen=True)
            self._key_settled = now + _SETTLING
        return self._key if now >= self._key_settled else None

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        self._stale = True

    def swap(self) -> None:
        """Send the board to the other display, and call the one that it leaves the laptop's."""
        if self._distinct > 1:
            self._laptop = min(self._tv, 1)
            self._tv, self._stale = 1 - self._laptop, True

    def withdraw_key(self) -> None:
        self._moved = True

    def moved(self, window: pygame.Window, display: int) -> None:
        """A window was dragged or pushed to this display."""
        if self._key and window is self._key.window:
            self._moved |= display != self._laptop
        elif window is self.board.window and display != self._tv:
            self._tv, self._moved = display, True

    def damage(self) -> None:
        for pane in filter(None, (self.board, self._key)):
            pane.damage()

    def close(self) -> None:
        self._close_windows()
        self._desktop.close()

    def _open(self, display: int | None) -> None:
        if pygame.display.get_driver() == "x11":
            # X11 takes pixels directly; SDL would send them through OpenGL, which may itself be software.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._monitors = self._desktop.monitors()
        self._distinct = min(distinct(self._monitors), pygame.display.get_num_displays())
        if not self._distinct:
            raise pygame.error("every display is off")
        usual = 1 - self._laptop if self._distinct > 1 else 0
        self._tv = usual if display is None else display
        self.board = Pane(text("screen.window.title"), self._tv, self._fullscreen)
        pygame.display.set_allow_screensaver(False)
        pygame.key.set_repeat(400, 40)
        self.open = True

    def _reopen(self, display: int | None) -> None:
        """SDL reads the displays only as it starts, so it is started again."""
        self._close_windows()
        with suppress(pygame.error):  # as when the lid is shut and the TV is off
            pygame.display.init()
            self._open(display)

    def _close_key(self) -> None:
        if self._key:
            self._key.close()
            self._key = None

    def _close_windows(self) -> None:
        self._close_key()
        if self.open:
            self.open = False
            self.board.close()
        pygame.display.quit()

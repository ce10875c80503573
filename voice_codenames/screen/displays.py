"""Keeps the board on the TV, and the key off it."""

import os
from contextlib import suppress

import pygame

from voice_codenames.screen.monitors import distinct, open_desktop
from voice_codenames.screen.pane import Pane

TITLE = "Voice Codenames"
KEY_TITLE = "Voice Codenames: the key"
_LOOK_EVERY = 0.25  # seconds; while the key is up, the displays are checked before every frame
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches and crops the picture
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",  # a Space slides in slowly, and may blank the other display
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
        cause = "no desktop was found"
        pygame.display.quit()
    return f"There is no display ({cause}). Start the game from a desktop to put it on the TV."


class Panes:
    """The board's window, and the key's while it is safe."""

    def __init__(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        self._swapped = False
        self._key: Pane | None = None
        self._strayed = False  # a window is no longer where it should be
        self._next_look = 0.0
        self.open = False  # False while there is no display at all
        self._desktop = open_desktop()
        self._open()

    @property
    def count(self) -> int:
        return max(1, min(distinct(self._monitors), pygame.display.get_num_displays()))

    def follow_displays(self, now: float) -> bool:
        """Whether they changed, so that the key has gone and the board is in a new window."""
        if not (self._key or self._strayed) and now < self._next_look:
            return False
        self._next_look = now + _LOOK_EVERY
        if self.open and not self._changed():
            return False
        self._reopen()
        return self.open

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        self._strayed = True

    def swap(self) -> None:
        self._swapped = not self._swapped
        self._strayed = True

    def withdraw_key(self) -> None:
        self._strayed = True

    def moved(self, window: pygame.Window, display: int) -> None:
        """A window was dragged or pushed to this display."""
        if self._key and window is self._key.window:
            self._strayed |= display != self._laptop
        elif window is self.board.window and display != self._tv:
            self._swapped = display == 0
            self._strayed = True

    def key(self, wanted: bool) -> Pane | None:
        """After any change of displays the key stays hidden until it has once not been wanted."""
        if not wanted:
            self._key_allowed = True
        if not (wanted and self._key_allowed and self.count > 1):
            self._close_key()
        elif self._key is None and not self._changed():
            self._key = Pane(KEY_TITLE, self._laptop, fullscreen=True)
        return self._key

    def damage(self) -> None:
        for pane in filter(None, (self.board, self._key)):
            pane.damage()

    def close(self) -> None:
        self._close_windows()
        self._desktop.close()
        pygame.display.quit()

    def _changed(self) -> bool:
        return self._strayed or self._desktop.monitors() != self._monitors

    def _reopen(self) -> None:
        """SDL reads the displays only as it starts, so it is started again."""
        self._close_windows()
        self._strayed = False
        pygame.display.quit()
        # There may be no display at all for a while, as when the lid is shut and the TV is off.
        with suppress(pygame.error):
            pygame.display.init()
            self._open()

    def _open(self) -> None:
        if pygame.display.get_driver() == "x11":
            # X11 takes pixels directly; SDL would send them through OpenGL, which may itself be software.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._monitors = self._desktop.monitors()
        if not self._monitors:
            raise pygame.error("every display is off")
        self._key_allowed = False
        self._laptop, self._tv = (0, 0) if self.count == 1 else (1, 0) if self._swapped else (0, 1)
        self.board = Pane(TITLE, self._tv, self._fullscreen)
        pygame.display.set_allow_screensaver(False)
        pygame.key.set_repeat(400, 40)
        self.open = True

    def _close_key(self) -> None:
        if self._key:
            self._key.close()
            self._key = None

    def _close_windows(self) -> None:
        self._close_key()
        if self.open:
            self.open = False
            self.board.close()

"""Sends only the changed parts of a window to the display.

`Window.flip` sends all of it, which at 4K is 33 MB for each twitch of the level meter. SDL can do better,
and pygame does not pass that on, so it is called directly.
"""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
import pygame.window


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    whole = window.get_surface().get_rect()
    inside = [part for area in areas if (part := area.clip(whole))]
    sides = (ctypes.c_int * (4 * len(inside)))(*(side for area in inside for side in area))
    sdl = _sdl()
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)) if sdl else None
    if not (sdl and handle) or sdl.SDL_UpdateWindowSurfaceRects(handle, sides, len(inside)) < 0:
        window.flip()


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded: Windows finds it by name, and the others through pygame's module."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl

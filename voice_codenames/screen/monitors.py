"""Where the displays are now.

SDL 2 reads this once, and on X11 and macOS does not notice a switch to mirroring, which would put the key
on the TV. So there the system is asked directly.
"""

import ctypes
from collections.abc import Sequence
from ctypes import POINTER, byref, c_double, c_int, c_uint32, c_ulong, c_void_p
from typing import Protocol

import pygame
from pygame import Rect

_MOST_DISPLAYS = 16


class Desktop(Protocol):
    def monitors(self) -> list[Rect]: ...

    def close(self) -> None: ...


def open_desktop() -> Desktop:
    driver = pygame.display.get_driver()
    try:
        return _X11() if driver == "x11" else _Quartz() if driver == "cocoa" else _Sdl()
    except (OSError, AttributeError):
        return _Unknown()


def distinct(monitors: Sequence[Rect]) -> int:
    """How many displays there are to keep apart. With any mirroring there is no telling which is which."""
    mirrored = any(len(monitor.collidelistall(monitors)) > 1 for monitor in monitors)
    return 1 if mirrored else len(monitors)


class _Sdl:
    """On Windows and Wayland SDL keeps up, and mirrored displays are one. It gives no positions."""

    def monitors(self) -> list[Rect]:
        monitors: list[Rect] = []
        for size in pygame.display.get_desktop_sizes():
            monitors.append(Rect((monitors[-1].right if monitors else 0, 0), size))
        return monitors

    def close(self) -> None:
        pass


class _Unknown(_Sdl):
    """With no way to rule out mirroring, no display is private."""

    def monitors(self) -> list[Rect]:
        return [Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("name", c_ulong),
        *((name, c_int) for name in ("primary", "automatic", "noutput", "x", "y", "w", "h", "mm_w", "mm_h")),
        ("outputs", c_void_p),
    )


class _X11:
    def __init__(self) -> None:
        self._x, self._randr = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXrandr.so.2")
        self._x.XOpenDisplay.restype = c_void_p
        self._x.XDefaultRootWindow.restype = c_ulong
        self._randr.XRRGetMonitors.restype = POINTER(_MonitorInfo)
        self._display = c_void_p(self._x.XOpenDisplay(None))
        if not self._display:
            raise OSError("the X server refused a second connection")
        major, minor = c_int(), c_int()
        self._randr.XRRQueryVersion(self._display, byref(major), byref(minor))
        if (major.value, minor.value) < (1, 5):
            self.close()
            raise OSError("monitors came with RandR 1.5")
        self._root = c_ulong(self._x.XDefaultRootWindow(self._display))

    def monitors(self) -> list[Rect]:
        count = c_int()
        found = self._randr.XRRGetMonitors(self._display, self._root, True, byref(count))
        # One monitor with several outputs is a mirror, and so is listed once for each.
        monitors = [
            Rect(m.x, m.y, m.w, m.h) for m in found[: max(0, count.value)] for _ in range(m.noutput or 1)
        ]
        self._randr.XRRFreeMonitors(found)
        return monitors

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)


class _Bounds(ctypes.Structure):
    _fields_ = tuple((name, c_double) for name in ("x", "y", "w", "h"))


class _Quartz:
    def __init__(self) -> None:
        self._graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        self._graphics.CGDisplayBounds.restype = _Bounds

    def monitors(self) -> list[Rect]:
        """Online displays rather than active ones, which leave out a hardware mirror."""
        displays, count = (c_uint32 * _MOST_DISPLAYS)(), c_uint32()
        self._graphics.CGGetOnlineDisplayList(_MOST_DISPLAYS, displays, byref(count))
        shown = [
            self._graphics.CGDisplayMirrorsDisplay(display) or display for display in displays[: count.value]
        ]
        return [Rect(b.x, b.y, b.w, b.h) for b in map(self._graphics.CGDisplayBounds, shown)]

    def close(self) -> None:
        pass

"""The language that the user has chosen for the system."""

import ctypes
import locale
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path

from voice_codenames import language
from voice_codenames.language import ENGLISH, Language

_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_language() -> Language:
    """The first of the user's choices that is on offer, or else English."""
    return next(filter(None, map(language.find, _choices())), ENGLISH)


def _choices() -> list[str]:
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # LANG is missing when the game is not started from a terminal
        with suppress(OSError, ValueError, KeyError):
            return list(plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())["AppleLanguages"])
    name = next(filter(None, map(os.environ.get, _VARIABLES)), "C")
    # As in gettext, the list in LANGUAGE counts unless there is no locale.
    return [] if name in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), name]

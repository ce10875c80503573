"""Where files live."""

import os
from pathlib import Path

import platformdirs

_APP = "voice-codenames"
_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
CHECKOUT_MODELS = _PACKAGE.parent / "models"


def home() -> Path:
    """Settings, saved games, history, the players' packs and the log."""
    chosen = os.environ.get("VOICE_CODENAMES_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path(_APP, appauthor=False)


def cache() -> Path:
    """Downloaded models, and whatever else can be made again."""
    chosen = os.environ.get("VOICE_CODENAMES_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path(_APP, appauthor=False)

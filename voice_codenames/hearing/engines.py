"""Choosing, installing and opening a recogniser. Imports are late, since each engine is slow to load."""

from typing import TYPE_CHECKING

from voice_codenames.errors import UserError
from voice_codenames.hearing.vosk import models as vosk_models

if TYPE_CHECKING:
    from voice_codenames.hearing.engine import Engine

ENGINES = ("auto", "vosk", "whisper")


def choose_engine(name: str) -> str:
    """Resolve "auto": Vosk when an English Vosk model is installed, and otherwise Whisper."""
    if name not in ENGINES:
        raise UserError(f"There is no engine called {name!r}. Choose one of {', '.join(ENGINES)}.")
    if name != "auto":
        return name
    return "vosk" if any(map(vosk_models.is_english, vosk_models.folders())) else "whisper"


def installed(name: str) -> bool:
    if choose_engine(name) == "vosk":
        return vosk_models.installed()
    from voice_codenames.hearing.whisper import models

    return models.installed()


def install(name: str) -> None:
    """Fetch the engine's models, unless they are here already."""
    if choose_engine(name) == "vosk":
        vosk_models.install()
        return
    from voice_codenames.hearing.whisper import models

    models.install()


def open_engine(name: str) -> "Engine":
    if choose_engine(name) == "vosk":
        from voice_codenames.hearing.vosk.engine import VoskEngine

        return VoskEngine(vosk_models.find())
    from voice_codenames.hearing.whisper.engine import WhisperEngine

    return WhisperEngine()

"""Choosing, installing and opening an engine. It is for the bound language.

Imports are late, since each runtime is slow to load.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TYPE_CHECKING

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.hearing.models import PARAKEET, WHISPER
from voice_codenames.hearing.vosk import models as vosk_models
from voice_codenames.language import ENGLISH, text
from voice_codenames.system.downloads import Progress, no_progress

if TYPE_CHECKING:
    from voice_codenames.hearing.engine import Engine
    from voice_codenames.hearing.recogniser import Recogniser

ENGINES = ("auto", "parakeet", "vosk", "whisper")
MOST_THREADS = 4
_CONVERTED = {"parakeet": PARAKEET, "whisper": WHISPER}


def preferred(name: str) -> str:
    """The engine that is worth fetching for this setting."""
    if name not in ENGINES:
        raise UserError(text("hearing.no_such_engine", name=name, engines=", ".join(ENGINES)))
    if name == "vosk" and language.current() != ENGLISH:
        raise UserError(text("hearing.vosk.english_only"))
    return "parakeet" if name == "auto" else name


def available(name: str) -> str | None:
    """The best installed engine that the setting allows. Whisper stands in while Parakeet is missing."""
    engine = preferred(name)
    found = next(filter(installed, (engine, "whisper") if engine == "parakeet" else (engine,)), None)
    if found or name != "auto" or language.current() != ENGLISH:
        return found
    return available("vosk") if any(map(vosk_models.is_english, vosk_models.folders())) else None


def installed(engine: str) -> bool:
    """A quick look, which may miss damage."""
    return vosk_models.installed() if engine == "vosk" else _CONVERTED[engine].installed()


def intact(engine: str) -> bool:
    return vosk_models.installed() if engine == "vosk" else _CONVERTED[engine].intact()


def download_size(engine: str) -> int:
    """In bytes, for Parakeet or Whisper."""
    return sum(file.size for file in _CONVERTED[engine].files)


def install(engine: str, progress: Progress = no_progress) -> None:
    """Fetches the engine's model, unless a sound one is here already."""
    (vosk_models.install if engine == "vosk" else _CONVERTED[engine].install)(progress)


def open_recogniser(engine: str) -> "Recogniser":
    threads = min(os.cpu_count() or 1, MOST_THREADS)
    if engine == "vosk":
        from voice_codenames.hearing.vosk.recogniser import Vosk

        return Vosk(vosk_models.find())
    if engine == "whisper":
        from voice_codenames.hearing.whisper.recogniser import Whisper

        return Whisper(WHISPER.find(), language.current(), threads)
    import soundfile

    from voice_codenames.hearing.parakeet.recogniser import Parakeet

    folder, file = PARAKEET.find(), language.current().folder / "primer.flac"
    primer = soundfile.read(file, dtype="float32")[0] if file.exists() else None
    return Parakeet(PARAKEET.shared(folder), folder, primer, threads)


def open_recognisers(name: str) -> tuple["Recogniser", "Recogniser | None"]:
    """The model that listens, and the lighter one that backs it up, if any."""
    engine = available(name) or preferred(name)
    backed = engine == "parakeet" and language.data("language")["second_opinion"] and installed("whisper")
    return open_recogniser(engine), open_recogniser("whisper") if backed else None


def open_engine(name: str) -> "Engine":
    from voice_codenames.hearing import vocabulary
    from voice_codenames.hearing.pipeline import Pipeline

    with ThreadPoolExecutor(1) as pool:
        pool.submit(copy_context().run, vocabulary.warm_up)
        return Pipeline(*open_recognisers(name))

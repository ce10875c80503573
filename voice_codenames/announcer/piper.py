"""A natural voice. Piper is GPL, so it is an optional extra and is imported only when chosen."""

import importlib.util
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voice_codenames.announcer.sounds import Samples
from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.system import paths
from voice_codenames.system.downloads import HubModel, Progress, fetch, no_progress

REPOSITORY, REVISION = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"
REMOTE_FOLDER = "en/en_US/ljspeech/medium"
MODEL = "en_US-ljspeech-medium.onnx"


def _folder() -> Path:
    return paths.cache() / "piper"


def damaged() -> str:
    return text("audio.piper.damaged", folder=_folder())


def installed() -> bool:
    return importlib.util.find_spec("piper") is not None and (_folder() / MODEL).is_file()


def install(progress: Progress = no_progress) -> None:
    if importlib.util.find_spec("piper") is None:
        raise UserError(text("audio.piper.no_extra"))
    if installed():
        return
    files = (f"{REMOTE_FOLDER}/{MODEL}.json", f"{REMOTE_FOLDER}/{MODEL}")  # the last marks it as installed
    fetch(HubModel(text("audio.piper.label"), REPOSITORY, REVISION, files), _folder(), progress)
    for name in files:
        (_folder() / name).replace(_folder() / Path(name).name)


def load() -> Callable[[str], tuple[Samples, int]]:
    from piper import PiperVoice

    try:
        voice = PiperVoice.load(_folder() / MODEL)
    except Exception as error:  # onnxruntime's errors share no base class
        raise UserError(damaged()) from error

    def synthesise(sentence: str) -> tuple[Samples, int]:
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(sentence)]
        return np.concatenate([np.zeros(0, np.float32), *chunks]), voice.config.sample_rate

    return synthesise

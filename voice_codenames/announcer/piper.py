"""A natural voice. Piper is GPL, so it is an optional extra and is imported only when chosen."""

import importlib.util
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voice_codenames.announcer.sounds import Samples
from voice_codenames.errors import UserError
from voice_codenames.system import paths
from voice_codenames.system.downloads import staged

REPOSITORY = "rhasspy/piper-voices"
REMOTE_FOLDER = "en/en_US/ljspeech/medium"
MODEL = "en_US-ljspeech-medium.onnx"

SETUP = "run “voice-codenames setup --voice piper”"
NO_EXTRA = f"The Piper voice needs an optional package: run “pip install piper-tts”, then {SETUP}."
NOT_INSTALLED = f"The Piper voice is not installed, so the system's is speaking. To get it, {SETUP}."


def _folder() -> Path:
    return paths.cache() / "piper"


def damaged() -> str:
    return f"The Piper voice is damaged. Delete {_folder()} and {SETUP}."


def installed() -> bool:
    return importlib.util.find_spec("piper") is not None and (_folder() / MODEL).is_file()


def install() -> None:
    if importlib.util.find_spec("piper") is None:
        raise UserError(NO_EXTRA)
    if installed():
        return
    with staged(_folder()) as draft, tempfile.TemporaryDirectory(dir=draft.parent) as scratch:
        draft.mkdir()
        for name in (f"{MODEL}.json", MODEL):
            shutil.move(_fetch(name, scratch), draft / name)


def _fetch(name: str, folder: str) -> str:
    from huggingface_hub import hf_hub_download

    try:
        return hf_hub_download(REPOSITORY, f"{REMOTE_FOLDER}/{name}", local_dir=folder)
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        raise UserError(f"The Piper voice could not be fetched. Check the connection and {SETUP}.") from error


def load() -> Callable[[str], tuple[Samples, int]]:
    from piper import PiperVoice

    try:
        voice = PiperVoice.load(_folder() / MODEL)
    except Exception as error:  # onnxruntime's errors share no base class
        raise UserError(damaged()) from error

    def synthesise(text: str) -> tuple[Samples, int]:
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(text)]
        return np.concatenate([np.zeros(0, np.float32), *chunks]), voice.config.sample_rate

    return synthesise

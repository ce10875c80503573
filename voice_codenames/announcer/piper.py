"""A natural voice. Piper is GPL, so it is an optional extra and is imported only when chosen."""

import importlib.util
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voice_codenames.announcer.sounds import Samples
from voice_codenames.errors import UserError
from voice_codenames.language import ENGLISH, text
from voice_codenames.system import paths
from voice_codenames.system.downloads import PinnedFile, Progress, Source, fetch, no_progress, on_the_hub

MODEL = "en_US-ljspeech-medium.onnx"
SOURCE = Source(
    ENGLISH.text("audio.piper.label"),
    on_the_hub("rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413")
    + "/en/en_US/ljspeech/medium",
    (
        PinnedFile(f"{MODEL}.json", 4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
        PinnedFile(MODEL, 63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
    ),
)


def _folder() -> Path:
    return paths.cache() / "piper"


def damaged() -> str:
    return text("audio.piper.damaged")


def installed() -> bool:
    return importlib.util.find_spec("piper") is not None and SOURCE.is_in(_folder())


def install(progress: Progress = no_progress) -> None:
    if importlib.util.find_spec("piper") is None:
        raise UserError(text("audio.piper.no_extra"))
    fetch(SOURCE, _folder(), progress)


def load() -> Callable[[str, float], tuple[Samples, int]]:
    from piper import PiperVoice, SynthesisConfig

    try:
        voice = PiperVoice.load(_folder() / MODEL)
    except Exception as error:  # onnxruntime's errors share no base class
        raise UserError(damaged()) from error

    def synthesise(sentence: str, pace: float) -> tuple[Samples, int]:
        config = SynthesisConfig(length_scale=voice.config.length_scale / pace)
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(sentence, config)]
        return np.concatenate([np.zeros(0, np.float32), *chunks]), voice.config.sample_rate

    return synthesise

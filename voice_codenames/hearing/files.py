"""Streams a recording through an engine, just as a microphone would."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import BLOCK, RATE, Engine, Report, Samples
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.utterance import Utterance

LONGEST_MINUTES = 60
RATES = range(4_000, 384_001)
MOST_CHANNELS = 64
FRAMES_PER_READ = 8192


@dataclass(frozen=True)
class Hearing:
    command: Utterance
    at: float  # seconds of audio consumed when the verdict came
    busy: float  # seconds spent on the block that brought it


def hear_file(engine: Engine, path: Path | str, context: Context) -> list[Hearing]:
    return hear(engine, _read(Path(path)), context)


def hear(engine: Engine, audio: Iterable[Samples], context: Context) -> list[Hearing]:
    """Feed mono audio at RATE block by block, from a fresh state. Its end closes an open sentence."""
    engine.reset()
    heard: list[Hearing] = []
    consumed = 0.0
    for count, block in enumerate(_blocks(audio), 1):
        consumed = count * BLOCK / RATE
        heard += _timed(partial(engine.feed, block, context), consumed)
    return heard + _timed(partial(engine.finish, context), consumed)


def _timed(step: Callable[[], Report], at: float) -> list[Hearing]:
    started = time.perf_counter()
    commands = step().commands
    return [Hearing(command, at, time.perf_counter() - started) for command in commands]


def _blocks(audio: Iterable[Samples]) -> Iterator[Samples]:
    rest = np.zeros(0, dtype=np.float32)
    for chunk in audio:
        rest = np.concatenate([rest, chunk], dtype=np.float32)
        while len(rest) >= BLOCK:
            yield rest[:BLOCK]
            rest = rest[BLOCK:]
    if len(rest):
        yield np.pad(rest, (0, BLOCK - len(rest)))


def _read(path: Path) -> Iterator[Samples]:
    try:
        if not path.is_file():
            raise UserError(f"There is no audio file at {path}. Check the name and the folder.")
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            _check(file, path)
            resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
            while len(frames := file.read(FRAMES_PER_READ, dtype="float32", always_2d=True)):
                yield resampler.resample_chunk(np.clip(np.nan_to_num(frames), -1, 1).mean(axis=1))
            yield resampler.resample_chunk(np.zeros(0, dtype=np.float32), last=True)
    except soundfile.LibsndfileError as error:
        reason = error.error_string.rstrip(".")
        raise UserError(f"{path} is not audio that can be read ({reason}). Save it as a WAV file.") from error
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check its name and permissions.") from error


def _check(file: soundfile.SoundFile, path: Path) -> None:
    if file.samplerate not in RATES or file.channels > MOST_CHANNELS:
        raise UserError(
            f"{path} has {file.channels} channels at {file.samplerate} Hz. "
            f"Save it with at most {MOST_CHANNELS} channels, at {RATES[0]} to {RATES[-1]} Hz."
        )
    if file.frames > LONGEST_MINUTES * 60 * file.samplerate:
        raise UserError(f"{path} is over {LONGEST_MINUTES} minutes long. Cut out the part that matters.")

"""Puts voices in rooms, for the hearing benchmarks.

The recordings' folder holds rooms/ (impulse responses), noise/, talk/ (unrelated speech) and mrt/ (people
saying "please select the word X"), each with FLAC files and a manifest.tsv. Voices named piper:... need
the `piper` extra.
"""

import csv
import hashlib
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr

from voice_codenames.hearing.engine import RATE
from voice_codenames.system import paths
from voice_codenames.words import packs
from voice_codenames.words.dealer import choose_words

VOICES = ("flite:rms", "flite:slt", "flite:awb", "piper:en_US-john-medium", "piper:en_US-ljspeech-medium")
SPEECH_RMS = 0.05
HISS_RMS = 1e-4


@cache
def read(path: Path) -> np.ndarray:
    return soxr.resample(*soundfile.read(path, dtype="float32"), RATE)


def silence(seconds: float) -> np.ndarray:
    return np.zeros(round(seconds * RATE), np.float32)


def _power(samples: np.ndarray) -> np.ndarray:
    return (samples[: len(samples) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)


def levelled(samples: np.ndarray) -> np.ndarray:
    """The speech, not counting its pauses, at SPEECH_RMS."""
    power = _power(samples)
    return samples * SPEECH_RMS / np.sqrt(power[power > power.max() / 1000].mean())


def trimmed(samples: np.ndarray) -> np.ndarray:
    power = _power(samples)
    loud = np.flatnonzero(power > power.max() / 10_000)
    return samples[max(loud[0] - 2, 0) * 160 : (loud[-1] + 2) * 160]


@cache
def _piper(name: str):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    locale, speaker, quality = name.split("-")
    stem = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    hf_hub_download("rhasspy/piper-voices", stem + ".json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", stem))


def say(text: str, voice: str) -> np.ndarray:
    """Kept on disk, because Piper never says a thing the same way twice."""
    path = paths.cache() / "benchmarks" / f"{hashlib.sha1(f'{voice} {text}'.encode()).hexdigest()}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        program, name = voice.split(":")
        if program == "flite":
            subprocess.run(["flite", "-voice", name, "-t", text, "-o", path], check=True)
        else:
            chunks = list(_piper(name).synthesize(text))
            soundfile.write(
                path, np.concatenate([c.audio_float_array for c in chunks]), chunks[0].sample_rate
            )
    return levelled(trimmed(read.__wrapped__(path)))


@cache
def deck() -> tuple[str, ...]:
    return packs.find(packs.MAIN).words


def deal(rng: Random) -> tuple[str, ...]:
    return tuple(choose_words(deck(), 25, rng))


@dataclass(frozen=True)
class Recordings:
    folder: Path

    def manifest(self, name: str) -> list[dict[str, str]]:
        with open(self.folder / name / "manifest.tsv", encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    def files(self, name: str) -> list[Path]:
        return sorted((self.folder / name).glob("*.flac"))

    def stretch(self, name: str, length: int, rng: Random) -> np.ndarray:
        source = read(rng.choice(self.files(name)))
        return np.resize(np.roll(source, -rng.randrange(len(source))), length)

    def in_a_room(self, speech: np.ndarray, snr: int | None, rng: Random) -> np.ndarray:
        """With a real room's echo, and real noise `snr` dB below the speech. None is dry and quiet."""
        if snr is None:
            noise = np.random.default_rng(0).normal(0, HISS_RMS, len(speech))
        else:
            response = read(rng.choice(self.files("rooms")))
            size = 1 << (len(speech) + len(response)).bit_length()
            speech = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))[: len(speech)]
            noise = self.stretch("noise", len(speech), rng)
            noise = noise * SPEECH_RMS / noise.std() / 10 ** (snr / 20)
        return np.clip(levelled(speech) + noise, -1, 1).astype(np.float32)

"""Voices, rooms and noise: synthetic, or from a folder of recordings.

Each subfolder of the recordings holds audio files and a manifest.tsv with the columns `file` and
`transcript`. All are optional.

    rooms/     impulse responses
    noise/     noise and music
    talk/      speech that has nothing to do with the game
    words/     single words, which are used as clues
    answers/   yes, no and stop
    any other  sentences whose last word serves as a card, and the rest as the lead phrase
"""

import csv
import hashlib
import subprocess
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr

from voice_codenames.hearing.engine import RATE
from voice_codenames.system import paths

FLITE = ("flite:rms", "flite:slt", "flite:awb", "flite:kal16")
PIPER = ("piper:en_US-john-medium", "piper:en_US-ljspeech-medium")  # these need the `piper` extra
CACHE = paths.cache() / "benchmarks"
SPEECH_RMS = 0.05
HISS_RMS = 1e-4
BACKGROUND_FOLDERS = ("rooms", "noise", "talk", "words", "answers")
CHATTER = (
    "We drove up the coast last summer and stayed in a tiny hotel beside the harbour for a week",
    "My sister says that the new bakery on the corner opens at six and sells out before nine",
    "Somebody left the back door open again and now the whole kitchen smells of the neighbour's bonfire",
    "I told him twice that the train was cancelled but he still went and stood on the platform",
    "They are thinking of moving nearer to her parents once the little one starts school",
    "It was supposed to be a short walk and we ended up climbing half a mountain in sandals",
)


@lru_cache(maxsize=64)
def read(path: Path) -> np.ndarray:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return soxr.resample(samples.mean(axis=1), rate, RATE)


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
    return levelled(samples[max(loud[0] - 2, 0) * 160 : (loud[-1] + 2) * 160])


def convolved(samples: np.ndarray, response: np.ndarray) -> np.ndarray:
    size = 1 << (len(samples) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)]


def simulated_room(seconds: float, direct_db: float, rng: Random) -> np.ndarray:
    """An impulse response that dies away in `seconds`, with the direct sound `direct_db` above the rest."""
    length = round(seconds * RATE)
    tail = np.random.default_rng(rng.getrandbits(32)).normal(size=length) * np.geomspace(1, 1e-3, length)
    return np.concatenate([[10 ** (direct_db / 20)], silence(0.003), tail / np.linalg.norm(tail)])


@cache
def _piper(name: str):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    locale, speaker, quality = name.split("-")
    stem = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    hf_hub_download("rhasspy/piper-voices", stem + ".json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", stem))


def say(text: str, voice: str, speed: float = 1.0) -> np.ndarray:
    """Kept on disk, because Piper never says a thing the same way twice. Speed moves the pitch too."""
    path = CACHE / "spoken" / f"{hashlib.sha1(f'{voice} {text}'.encode()).hexdigest()}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        program, name = voice.split(":")
        if program == "flite":
            subprocess.run(["flite", "-voice", name, "-t", text, "-o", path], check=True)
        else:
            chunks = list(_piper(name).synthesize(text))
            samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
            soundfile.write(path, samples, chunks[0].sample_rate)
    return trimmed(soxr.resample(read(path), RATE * speed, RATE))


@dataclass(frozen=True)
class Studio:
    voices: tuple[str, ...] = FLITE
    recordings: Path | None = None

    @cache  # noqa: B019 (a run has one studio)
    def clips(self, name: str) -> list[tuple[Path, str]]:
        """Each recording in a subfolder, with its transcript."""
        if not (self.recordings and (self.recordings / name).is_dir()):
            return []
        with open(self.recordings / name / "manifest.tsv", encoding="utf-8") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            return [(self.recordings / name / row["file"], row["transcript"]) for row in rows]

    def sentence_folders(self) -> list[str]:
        manifests = sorted(self.recordings.glob("*/manifest.tsv")) if self.recordings else []
        return [each.parent.name for each in manifests if each.parent.name not in BACKGROUND_FOLDERS]

    def speak(self, rng: Random, *parts: str | float) -> np.ndarray:
        """One talker says the texts, with a pause for each number."""
        voice, speed = rng.choice(self.voices), rng.uniform(0.92, 1.1)
        return np.concatenate([say(x, voice, speed) if isinstance(x, str) else silence(x) for x in parts])

    def talk(self, length: int, rng: Random) -> np.ndarray:
        clips = self.clips("talk")
        source = read(rng.choice(clips)[0]) if clips else self.speak(rng, *rng.sample(CHATTER, 2))
        return levelled(_stretch(source, length, rng))

    def noise(self, length: int, rng: Random) -> np.ndarray:
        """At the level of speech. Without recordings, it is the babble of eight talkers."""
        clips = self.clips("noise")
        talkers = (self.talk(length, rng) for _ in range(8))
        samples = _stretch(read(rng.choice(clips)[0]), length, rng) if clips else sum(talkers)
        return samples * SPEECH_RMS / samples.std()

    def in_a_room(self, speech: np.ndarray, snr: int | None, rng: Random) -> np.ndarray:
        """With a room's echo, and noise `snr` dB below the speech. None is dry and quiet."""
        if snr is None:
            noise = np.random.default_rng(0).normal(0, HISS_RMS, len(speech))
        else:
            rooms = self.clips("rooms")
            response = read(rng.choice(rooms)[0]) if rooms else simulated_room(rng.uniform(0.2, 0.6), 5, rng)
            speech, noise = convolved(speech, response), self.noise(len(speech), rng) / 10 ** (snr / 20)
        return np.clip(levelled(speech) + noise, -1, 1).astype(np.float32)


def _stretch(source: np.ndarray, length: int, rng: Random) -> np.ndarray:
    return np.resize(np.roll(source, -rng.randrange(len(source))), length)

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
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr

from benchmarks.hearing.talkers import FLITE, HELD_OUT, spoken
from voice_codenames import language
from voice_codenames.hearing.engine import RATE

SENTENCES = tomllib.loads(Path(__file__).with_name("sentences.toml").read_text(encoding="utf-8"))
SPEECH_RMS = 0.05
HISS_RMS = 1e-4
BACKGROUND_FOLDERS = ("rooms", "noise", "talk", "words", "answers")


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


def say(text: str, talker: str, speed: float = 1.0) -> np.ndarray:
    """Speed moves the pitch too."""
    return trimmed(soxr.resample(read(spoken(text, talker)), RATE * speed, RATE))


def _rumble(length: int, rng: Random) -> np.ndarray:
    """A fan or the street: noise that falls off towards the treble."""
    white = np.fft.rfft(np.random.default_rng(rng.getrandbits(32)).normal(size=length))
    return np.fft.irfft(white / (100 + np.fft.rfftfreq(length, 1 / RATE)) ** rng.uniform(0.4, 1), length)


def _notes(length: int, rng: Random) -> np.ndarray:
    """Music or crockery: struck tones, over a rumble."""
    samples, seconds = _rumble(length, rng), np.arange(RATE) / RATE
    samples, (lowest, ring) = samples / samples.std() / 4, rng.choice([(110, 0.3), (900, 0.05)])
    for start in rng.sample(range(length), 5 * length // RATE):
        pitch = lowest * 2 ** (rng.randrange(14) / 12)
        note = sum(np.sin(2 * np.pi * pitch * n * seconds) / n for n in (1, 2, 3, 4)) * np.exp(
            -seconds / ring
        )
        samples[start : start + RATE] += note[: length - start] * rng.uniform(0.5, 2)
    return samples


@dataclass(eq=False)
class Studio:
    talkers: tuple[str, ...] = HELD_OUT
    recordings: Path | None = None
    latest_talker: str = ""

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
        talker, speed = rng.choice(self.talkers), rng.triangular(0.88, 1.22, 1)
        self.latest_talker = talker
        return np.concatenate([say(x, talker, speed) if isinstance(x, str) else silence(x) for x in parts])

    def talk(self, length: int, rng: Random) -> np.ndarray:
        """Without recordings, people take turns at remarks, some louder than others."""
        if clips := self.clips("talk"):
            return levelled(_stretch(read(rng.choice(clips)[0]), length, rng))
        lines = rng.sample(SENTENCES["chatter"], 3)
        talkers = self.talkers if language.current() == language.ENGLISH else FLITE
        turns = [say(x, Random(x).choice(talkers), rng.uniform(0.9, 1.2)) for x in lines]
        source = np.concatenate([each * 10 ** (rng.gauss(0, 2) / 20) for each in turns])
        return levelled(_stretch(source, length, rng))

    def noise(self, length: int, rng: Random) -> np.ndarray:
        """At the level of speech. Without recordings, half of it is the babble of eight talkers."""
        if clips := self.clips("noise"):
            samples = _stretch(read(rng.choice(clips)[0]), length, rng)
        elif rng.random() < 0.5:
            samples = sum(self.talk(length, rng) for _ in range(8))
        else:
            samples = rng.choice([_rumble, _notes])(length, rng)
        return samples * SPEECH_RMS / samples.std()

    def in_a_room(self, speech: np.ndarray, snr: int | None, rng: Random) -> np.ndarray:
        """With a room's echo, and noise `snr` dB below the speech. None is dry and quiet."""
        if snr is None:
            noise = np.random.default_rng(0).normal(0, HISS_RMS, len(speech))
        else:
            simulated, rooms = (
                simulated_room(rng.uniform(0.2, 0.6), rng.uniform(2, 10), rng),
                self.clips("rooms"),
            )
            speech = convolved(speech, read(rng.choice(rooms)[0]) if rooms else simulated)
            noise = self.noise(len(speech), rng) / 10 ** (snr / 20)
        return np.clip(levelled(speech) + noise, -1, 1).astype(np.float32)


def _stretch(source: np.ndarray, length: int, rng: Random) -> np.ndarray:
    return np.resize(np.roll(source, -rng.randrange(len(source))), length)

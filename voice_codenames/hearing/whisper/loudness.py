"""Picks out one word by its loudness, since Whisper follows one speaker and skips a word that cuts across."""

import numpy as np

from voice_codenames.hearing.engine import BLOCK, RATE, Samples

SYLLABLE = 8  # blocks
AROUND_WORD = int(0.45 * RATE)


def peak(samples: Samples) -> float:
    """The level of the loudest syllable, in decibels."""
    return float(10 * np.log10(_syllables(samples).max() + 1e-12))


def loudest(samples: Samples) -> Samples:
    middle = int(_syllables(samples).argmax()) * BLOCK
    return samples[max(middle - AROUND_WORD, 0) : middle + AROUND_WORD]


def _syllables(samples: Samples) -> Samples:
    padded = np.pad(samples, (0, SYLLABLE * BLOCK - len(samples) % BLOCK))
    power = (padded.reshape(-1, BLOCK) ** 2).mean(axis=1)
    return np.convolve(power, np.ones(SYLLABLE), "same").astype(np.float32)

"""The mel spectrogram that both Parakeet and Whisper begin with."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_codenames.hearing.engine import RATE, Samples

HOP = 160


@cache
def _filters(bands: int, width: int) -> NDArray[np.float32]:
    """Slaney's scale: even steps up to 1 kHz, then 27 steps to each factor of 6.4."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(width, 1 / RATE)
    triangles = (edges[at : at + 3] for at in range(bands))
    return np.array([np.interp(hertz, each, (0, 2 / np.ptp(each), 0)) for each in triangles], np.float32)


def mel_power(samples: Samples, taper: NDArray[np.float64], bands: int) -> NDArray[np.float32]:
    """Frames by bands. The audio is first brought to one level, so the microphone's gain does not matter."""
    levelled = samples * (0.5 / max(float(np.abs(samples).max()), 1e-6))
    frames = sliding_window_view(np.pad(levelled, len(taper) // 2), len(taper))[::HOP][:-1]
    power = (np.abs(np.fft.rfft(frames * taper)) ** 2).astype(np.float32)
    # einsum, because a matrix product would wake the BLAS threads, which then spin.
    return np.asarray(np.einsum("tf,bf->tb", power, _filters(bands, len(taper))))

"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_codenames.hearing.engine import RATE, Samples

HOP = 160
WIDTH = 400
BANDS = 80
DECADES = 8  # of power kept below the loudest cell
USUAL_PEAK = 0.5


@cache
def _filters() -> NDArray[np.float32]:
    """Slaney's scale: even steps up to 1 kHz, then 27 steps to each factor of 6.4."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(WIDTH, 1 / RATE)
    bands = [
        np.interp(hertz, edges[at : at + 3], (0, 2 / (edges[at + 2] - edges[at]), 0)) for at in range(BANDS)
    ]
    return np.array(bands, dtype=np.float32)


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """Bands by frames. The audio is first brought to one level, so the microphone's gain does not matter."""
    levelled = samples * (USUAL_PEAK / max(float(np.abs(samples).max()), 1e-6))
    frames = sliding_window_view(np.pad(levelled, WIDTH // 2), WIDTH)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(WIDTH + 1)[:-1])) ** 2
    # einsum, because a matrix product would wake the BLAS threads, which then spin.
    logs = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power.astype(np.float32)), 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - DECADES) + 4) / 4, dtype=np.float32)

"""The tone at the end of a sentence. In some languages nothing else tells a move from a question."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_codenames.hearing.engine import RATE, Samples

FRAME, HOP = 640, 160  # samples
SHORTEST_PERIOD, LONGEST_PERIOD = RATE // 450, RATE // 70
VOICED = 0.6  # correlation with the next period
NEARLY_BEST = 0.9  # of the best correlation; the shortest such period is taken, and not a multiple of it
AUDIBLE = 0.01  # of the loudest frame's power
ENDING, APPROACH = 8, 35  # voiced frames
FALL = 1.0  # semitones


def falls(samples: Samples) -> bool:
    """Whether the very end is clearly below the low notes of the syllables before it."""
    notes = _notes(samples) if len(samples) > FRAME else []
    if len(notes) < ENDING + APPROACH:
        return False
    return bool(np.percentile(notes[-ENDING - APPROACH : -ENDING], 30) - np.median(notes[-ENDING:]) > FALL)


def _notes(samples: Samples) -> list[float]:
    """The pitch of each voiced frame in semitones, by autocorrelation."""
    taper = np.hanning(FRAME)
    frames = np.vstack([taper, sliding_window_view(samples, FRAME)[::HOP] * taper])
    of_taper, *correlations = np.fft.irfft(np.abs(np.fft.rfft(frames, 2 * FRAME)) ** 2)[:, :LONGEST_PERIOD]
    least, notes = AUDIBLE * max(each[0] for each in correlations), []
    for each in (each for each in correlations if each[0] > least):
        likeness = (each / each[0] * of_taper[0] / of_taper)[SHORTEST_PERIOD:]
        peaks = 1 + np.flatnonzero((likeness[1:-1] > likeness[:-2]) & (likeness[1:-1] >= likeness[2:]))
        if (best := likeness[peaks].max(initial=0)) > VOICED:
            period = SHORTEST_PERIOD + peaks[likeness[peaks] >= NEARLY_BEST * best][0]
            notes.append(12 * float(np.log2(RATE / period)))
    return notes

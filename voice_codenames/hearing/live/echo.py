"""Subtracts the game's own sound from the microphone's, so that players can talk over it.

A telephone's canceller also mutes whatever it cannot subtract, players included. This one only subtracts.
It learns the path from loudspeaker to microphone with a partitioned frequency-domain Kalman filter, which
slows its learning by itself while people talk. The TV's delay is tracked apart from that path, since it is
long, drifts with the two devices' clocks, and jumps when a stream is reopened.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice_codenames.hearing.engine import BLOCK, RATE, Samples

TV_DELAY = 0.6  # seconds by which a TV's sound may trail ours
EARLIEST = -0.1  # our own idea of when a sound began can be late

PARTITIONS = 10  # of one block each: the room's echo is followed for a third of a second
TAPS = PARTITIONS * BLOCK
HEAD = 96  # taps before the strongest path
PRIOR_VARIANCE = 0.5 * 0.55 ** np.arange(PARTITIONS)[:, None]  # of an unknown room, whose echo dies away
PROCESS_NOISE = 1e-3  # the share of the path's power that may change in a block
LEAST_PATH_POWER = PRIOR_VARIANCE / 5  # so that a TV which was muted can still be learnt
ERROR_SMOOTHING = 0.85
MOST_GAIN = 1.5  # a block that would come out with this much more power is left as it was

WINDOW = 16 * BLOCK  # of the microphone, searched for the delay
SEARCH_SIZE = 1 << 15
SEARCH_EVERY = 3  # blocks
TAPER = np.hanning(WINDOW) ** 0.25
WHITENING = 0.7  # sharpens the peak, which a voice's harmonics would repeat
CLEAR_PEAK = 1.5  # times any other
PEAK_WIDTH = 8  # samples
NEAR = 2  # samples; a peak this close to where the delay was expected need not be clear
PEAK_ERROR = 0.5  # samples
USUAL_DRIFT = 2.0  # samples a second, between two devices' clocks
WANDER = np.array([0.6, 0.05])  # of the delay and of its drift, in a second
SINC = np.arange(-7, 9)  # the taps that interpolate between samples
TINY = 1e-10

Wave = NDArray[np.float64]


@dataclass(frozen=True)
class Announcement:
    text: str  # empty for a sound
    samples: Samples
    rate: int
    began: float

    @property
    def heard_until(self) -> float:
        return self.began + len(self.samples) / self.rate + TV_DELAY


class Delay:
    """A Kalman filter for the TV's delay in samples. It follows the drift, so it holds through a silence."""

    def __init__(self) -> None:
        self.known, self._time = False, 0.0
        self._state, self._variance = np.zeros(2), np.diag([0.0, USUAL_DRIFT**2])

    def at(self, time: float) -> float:
        return float(self._state @ [1, time - self._time])

    def update(self, found: float, time: float, clear: bool) -> None:
        passed = time - self._time if self.known else 0.0
        step = np.array([[1, passed], [0, 1]])
        state, variance = (
            step @ self._state,
            step @ self._variance @ step.T + np.diag(passed * WANDER**2),
        )
        if self.known and abs(found - state[0]) < NEAR + 3 * variance[0, 0] ** 0.5:
            gain = variance[0] / (variance[0, 0] + PEAK_ERROR**2)
            state, variance = state + gain * (found - state[0]), variance - np.outer(gain, variance[0])
        elif clear:  # it has jumped, but the clocks drift as before
            state[0], variance = found, np.diag([PEAK_ERROR**2, variance[1, 1]])
        else:
            return
        self.known, self._time, self._state, self._variance = True, time, state, variance


class EchoCanceller:
    def __init__(self, latency: float = 0.0) -> None:
        """`latency` is how late the microphone's audio may be stamped."""
        self._longest_delay = TV_DELAY + latency
        self._played: dict[float, Samples] = {}
        self._recent = np.zeros(WINDOW)
        self._delay = Delay()
        self._blocks = 0
        self._path = np.zeros((PARTITIONS, BLOCK + 1), complex)
        self._variance = PRIOR_VARIANCE * np.ones(BLOCK + 1)
        self._error_power = np.zeros(BLOCK + 1)

    def playing(self, announcement: Announcement) -> None:
        import soxr

        self._played[announcement.began] = soxr.resample(announcement.samples, announcement.rate, RATE)

    def cancel(self, samples: Samples, ended: float) -> Samples:
        """One block, which is untouched unless we have just made a sound."""
        self._recent = np.concatenate([self._recent[BLOCK:], samples])
        oldest = ended - self._longest_delay - TAPS / RATE
        self._played = {at: sound for at, sound in self._played.items() if at + len(sound) / RATE > oldest}
        if not any(began + EARLIEST < ended for began in self._played):
            return samples
        self._blocks += 1
        if self._blocks % SEARCH_EVERY == 0:
            self._follow_delay(ended)
        if not self._delay.known:
            return samples
        played = ended + (HEAD - self._delay.at(ended)) / RATE
        cleaned = self._subtract(samples, self._reference(played, TAPS + BLOCK))
        return cleaned.astype(np.float32) if cleaned.var() < MOST_GAIN * samples.var() else samples

    def _reference(self, ended: float, length: int) -> Wave:
        """What we played up to this moment, to a fraction of a sample."""
        reference = np.zeros(length)
        for began, sound in self._played.items():
            first, fraction = divmod((ended - began) * RATE - length, 1)
            start, stop = int(first) + SINC[0], int(first) + length + SINC[-1]
            if stop > 0 and start < len(sound):
                piece = np.pad(sound[max(start, 0) : stop], (max(-start, 0), max(stop - len(sound), 0)))
                kernel = np.sinc(SINC - fraction) * np.sinc((SINC - fraction) / SINC[-1])
                reference += np.correlate(piece, kernel)
        return reference

    def _subtract(self, samples: Samples, reference: Wave) -> Wave:
        """The block less its predicted echo. What is left then corrects the path."""
        frames = np.lib.stride_tricks.sliding_window_view(reference, 2 * BLOCK)[::-BLOCK]
        played = np.fft.rfft(frames)
        cleaned: Wave = samples - np.fft.irfft((self._path * played).sum(axis=0))[BLOCK:]
        error = np.fft.rfft(np.concatenate([np.zeros(BLOCK), cleaned]))
        self._error_power = ERROR_SMOOTHING * self._error_power + (1 - ERROR_SMOOTHING) * np.abs(error) ** 2
        power = np.abs(played) ** 2
        step = self._variance / ((self._variance * power).sum(axis=0) + 2 * self._error_power + TINY)
        change = np.fft.irfft(step * played.conj() * error)[:, :BLOCK]
        self._path += np.fft.rfft(change, 2 * BLOCK)
        self._variance *= 1 - step * power / 2
        self._variance += PROCESS_NOISE * (np.abs(self._path) ** 2 + LEAST_PATH_POWER)
        return cleaned

    def _follow_delay(self, ended: float) -> None:
        """Slide the echo that we expect along the microphone's audio, to where it fits best."""
        lags = round((self._longest_delay - EARLIEST) * RATE)
        reference = self._reference(ended - EARLIEST + HEAD / RATE, WINDOW + lags + TAPS)
        taps = np.fft.irfft(self._path)[:, :BLOCK].ravel()
        if not taps.any():
            taps[HEAD] = 1
        expected = np.fft.rfft(reference, SEARCH_SIZE) * np.fft.rfft(taps, SEARCH_SIZE)
        cross = expected * np.fft.rfft(self._recent * TAPER, SEARCH_SIZE).conj()
        fit = np.fft.irfft(cross / (np.abs(cross) ** WHITENING + TINY))[TAPS : TAPS + lags + 1][::-1]
        best = int(np.abs(fit[1:-1]).argmax()) + 1
        before, peak, after = fit[best - 1 : best + 2]
        rivals = np.abs(np.concatenate([fit[: max(best - PEAK_WIDTH, 0)], fit[best + PEAK_WIDTH :]])).max()
        if abs(peak) <= rivals:
            return
        found = EARLIEST * RATE + best + (before - after) / (2 * (before - 2 * peak + after))
        self._delay.update(found, ended - (WINDOW - BLOCK) / 2 / RATE, abs(peak) > CLEAR_PEAK * rivals)

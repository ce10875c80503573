"""A short sound for each outcome, built from sine waves.

Good news rises and bad news falls, so that the room can tell them apart without looking.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 24_000
PEAK = 0.45
ATTACK, RELEASE = 0.006, 0.05  # seconds; anything shorter clicks

Samples = NDArray[np.float32]
Wave = NDArray[np.float64]
Timbre = tuple[tuple[float, float], ...]  # (multiple of the pitch, strength)

BELL: Timbre = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))
WOOD: Timbre = ((1, 1), (4, 0.25), (9.2, 0.04))
HORN: Timbre = ((1, 1), (2, 0.7), (3, 0.5), (4, 0.3), (5, 0.18), (6, 0.1))
GONG: Timbre = ((1, 1), (2.01, 0.9), (2.76, 0.7), (4.07, 0.6), (5.4, 0.4), (6.8, 0.25), (8.9, 0.15))

_SEMITONES = {"C": 0, "D": 2, "Eb": 3, "E": 4, "F": 5, "F#": 6, "G": 7, "Ab": 8, "A": 9, "B": 11}


def _note(name: str, timbre: Timbre, seconds: float) -> Wave:
    pitch = 440 * 2 ** ((_SEMITONES[name[:-1]] - 9) / 12 + int(name[-1]) - 4)
    time = np.arange(round(seconds * RATE)) / RATE
    wave = np.zeros(len(time))
    for multiple, strength in timbre:  # high partials die first, as in anything that is struck
        fade = np.exp(-time / seconds * (3 + multiple / 2))
        wave += strength * fade * np.sin(2 * np.pi * pitch * multiple * time)
    return wave * np.interp(time, (0, ATTACK, seconds - RELEASE, seconds), (0, 1, 1, 0))


def _mix(parts: list[tuple[float, Wave]]) -> Wave:
    placed = [(round(start * RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def _tune(notes: str, timbre: Timbre, step: float, ring: float) -> Wave:
    """Spaces part the beats, and plus signs join the notes of a chord."""
    beats = [beat.split("+") for beat in notes.split()]
    return _mix([(at * step, _note(name, timbre, ring)) for at, beat in enumerate(beats) for name in beat])


def _riffle() -> Wave:
    rng = np.random.default_rng(0)
    length = round(0.05 * RATE)
    shape = np.hanning(length) * np.exp(-np.linspace(0, 4, length))
    flicks = [np.convolve(rng.normal(size=length), np.hanning(7), "same") * shape for _ in range(9)]
    return _mix([*((at * 0.045, flick) for at, flick in enumerate(flicks)), (0.42, _note("G4", WOOD, 0.2))])


_RECIPES: dict[str, Callable[[], Wave]] = {
    "clue": lambda: _tune("G5 D6", BELL, 0.08, 0.32),
    "agent": lambda: _tune("C5 E5 G5+C6", BELL, 0.07, 0.36),
    "enemy": lambda: _tune("Eb4 A3", HORN, 0.16, 0.36),
    "bystander": lambda: _tune("E4 D4", WOOD, 0.13, 0.28),
    "assassin": lambda: _mix([(0, _tune("C2+F#2", GONG, 0, 1.8)), (0.05, _tune("C4+F#4", HORN, 0, 1.1) / 2)]),
    "win": lambda: _mix(
        [(0, _tune("G4 C5 E5", HORN, 0.12, 0.22)), (0.38, _tune("C4+E5+G5 C6", BELL, 0.05, 1.1))]
    ),
    "lose": lambda: _tune("G4 F4 Eb4 C3+G3+C4", HORN, 0.22, 0.7),
    "question": lambda: _tune("D5 A5", WOOD, 0.1, 0.2),
    "refuse": lambda: _tune("A3 A3", WOOD, 0.11, 0.14),
    "pass": lambda: _tune("G5 D5", WOOD, 0.11, 0.28),
    "deal": _riffle,
    "timer": lambda: _tune("A5 A5 A5", BELL, 0.16, 0.2),
    "undo": lambda: _tune("C6 G5 E5 C5", WOOD, 0.055, 0.2),
}
NAMES = tuple(_RECIPES)


def synthesise(name: str) -> Samples:
    wave = _RECIPES[name]()
    return np.asarray(wave * PEAK / np.abs(wave).max(), dtype=np.float32)

"""Sentences in, speech out: a cache in front of a voice that runs in its own process."""

import time
from collections import OrderedDict
from collections.abc import Iterable

import numpy as np

from voice_codenames.announcer import piper, system_voice
from voice_codenames.announcer.sounds import RATE, Samples
from voice_codenames.system.processes import Child, Parent

VOICES = ("system", "piper")
CACHE_SECONDS = 240.0  # 23 MB
MOST_PREPARED = 200
LOADING_PATIENCE = 30.0  # seconds
SPEAKING_PATIENCE = 8.0
RETRY_AFTER = (0.0, 2.0, 10.0)  # by the number of failures in a row
LOUDNESS, PEAK = 0.14, 0.9
AUDIBLE = 0.01  # of the loudest sample

FIRST_WORDS = "Ready."
STOPPED = "The announcer's voice stopped and is starting again. Read the captions meanwhile."


def polish(samples: Samples, rate: int, new_rate: int) -> Samples:
    """Every voice at one rate and loudness, without the silence at its ends."""
    import soxr

    if not samples.any():
        return np.zeros(0, np.float32)
    audible = np.flatnonzero(np.abs(samples) > np.abs(samples).max() * AUDIBLE)
    speech = soxr.resample(samples[audible[0] : audible[-1] + 1], rate, new_rate)
    gain = min(LOUDNESS / np.sqrt(np.mean(speech**2)), PEAK / np.abs(speech).max())
    return np.asarray(speech * gain, dtype=np.float32)


def speak(parent: Parent, name: str) -> None:
    """The voice's process."""
    synthesise = piper.load() if name == "piper" else system_voice.synthesise
    while True:
        for sentence in parent.receive(wait=60):
            parent.send(polish(*synthesise(sentence), RATE))


class Voice:
    def __init__(self, name: str) -> None:
        self.message: str | None = None
        self.child: Child | None = None
        self._name = name
        self._cache: OrderedDict[str, Samples] = OrderedDict()
        self._prepared: list[str] = []
        self._asked: str | None = None
        self._patience = LOADING_PATIENCE
        self._failures = 0
        self._start_at = 0.0

    @property
    def failing(self) -> bool:
        return self._failures > 1

    def speech(self, sentence: str) -> Samples | None:
        if sentence in self._cache:
            self._cache.move_to_end(sentence)
        return self._cache.get(sentence)

    def prepare(self, sentences: Iterable[str]) -> None:
        self._prepared = list(dict.fromkeys([*sentences, *self._prepared]))[:MOST_PREPARED]

    def poll(self, needed: Iterable[str]) -> None:
        """Work on the first needed sentence that is not ready, or failing that on a prepared one."""
        if self.child is None:
            if time.monotonic() < self._start_at:
                return
            self.child, self._patience = Child(speak, self._name), LOADING_PATIENCE
            self.prepare([FIRST_WORDS])  # shows that the voice works, even when nothing else is to be said
            self._cache.pop(FIRST_WORDS, None)
        for samples in self.child.receive():
            self._store(samples)
        if self.child.ended or (self._asked and self.child.quiet_for > self._patience):
            self._failed(self.child.complaint)
        elif self._asked is None:
            self._prepared = [sentence for sentence in self._prepared if sentence not in self._cache]
            self._asked = next((s for s in (*needed, *self._prepared) if s not in self._cache), None)
            if self._asked:
                self.child.quiet_for = 0.0
                self.child.send(self._asked)

    def close(self) -> None:
        if self.child:
            self.child.close()
        self.child, self._asked, self._start_at = None, None, float("inf")

    def _store(self, samples: Samples) -> None:
        assert self._asked
        self._cache[self._asked] = samples
        while len(self._cache) > 1 and sum(map(len, self._cache.values())) > CACHE_SECONDS * RATE:
            self._cache.popitem(last=False)
        self._asked, self._failures, self._patience, self.message = None, 0, SPEAKING_PATIENCE, None

    def _failed(self, complaint: str | None) -> None:
        self._prepared = [sentence for sentence in self._prepared if sentence != self._asked]
        self.close()
        self._failures = min(self._failures + 1, len(RETRY_AFTER))
        cure = piper.damaged() if self._name == "piper" else system_voice.NO_VOICE
        self.message = complaint or (cure if self.failing else STOPPED)
        self._start_at = time.monotonic() + RETRY_AFTER[self._failures - 1]

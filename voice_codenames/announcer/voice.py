"""Sentences in, speech out: a cache in front of a voice that runs in its own process."""

from collections import OrderedDict
from collections.abc import Iterable

import numpy as np

from voice_codenames.announcer import piper, system_voice
from voice_codenames.announcer.sounds import RATE, Samples
from voice_codenames.language import text
from voice_codenames.system.processes import Parent, Supervisor

VOICES = ("system", "piper")
CACHE_SECONDS = 240.0  # 12 MB, at half precision
MOST_PREPARED = 200
LOADING_PATIENCE = 30.0  # seconds
SPEAKING_PATIENCE = 8.0
LOUDNESS, PEAK = 0.14, 0.9
AUDIBLE = 0.01  # of the loudest sample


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
        for sentence, pace in parent.receive(wait=60):
            parent.send(polish(*synthesise(sentence, pace), RATE).astype(np.float16))


class Voice:
    def __init__(self, name: str) -> None:
        self.process = Supervisor(speak, name, patience=SPEAKING_PATIENCE, first_patience=LOADING_PATIENCE)
        self._name = name
        self._cache: OrderedDict[str, Samples] = OrderedDict()
        self._prepared: list[str] = []
        self._asked = ""
        self._pace = 1.0

    @property
    def failing(self) -> bool:
        """Speech is not worth waiting for."""
        return self.process.failed and bool(self.process.complaint or self.process.failures > 1)

    @property
    def message(self) -> str | None:
        if self.failing:
            return self.process.complaint or (piper.damaged if self._name == "piper" else system_voice.cure)()
        return text("audio.voice.stopped") if self.process.failed else None

    def set_pace(self, pace: float) -> None:
        """1 is the voice's usual speed."""
        if pace != self._pace:
            self._pace, self._asked = pace, ""  # what is being made has the old pace too
            self._cache.clear()

    def speech(self, sentence: str) -> Samples | None:
        if sentence not in self._cache:
            return None
        self._cache.move_to_end(sentence)
        return self._cache[sentence].astype(np.float32)

    def prepare(self, sentences: Iterable[str]) -> None:
        self._prepared = list(dict.fromkeys([*sentences, *self._prepared]))[:MOST_PREPARED]

    def poll(self, needed: Iterable[str]) -> None:
        """Work on the first needed sentence that is not ready, or failing that on a prepared one."""
        for samples in self.process.poll():
            if self._asked:
                self._cache[self._asked] = samples
            while len(self._cache) > 1 and sum(map(len, self._cache.values())) > CACHE_SECONDS * RATE:
                self._cache.popitem(last=False)
        if not self.process.idle:
            return
        self._prepared = [each for each in self._prepared if each != self._asked and each not in self._cache]
        self._asked = next((each for each in (*needed, *self._prepared) if each not in self._cache), "")
        if not (self._asked or self.process.ready):
            self._asked = text("audio.voice.first_words")
        if self._asked:
            self.process.ask((self._asked, self._pace))

    def close(self) -> None:
        self.process.close()

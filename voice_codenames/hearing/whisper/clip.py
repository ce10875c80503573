"""A stretch of audio, encoded once and then asked how likely each wording is."""

import re
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.hearing.whisper.model import Encoded, Model, Scores, Tokens

TOKENS_PER_SECOND = 4.5
SPARE_TOKENS = 2
MOST_MURKINESS = 4.0
IMPOSSIBLE = -99.0


def total(scores: Iterable[float]) -> float:
    """The score of any one of these happening."""
    return float(np.logaddexp.reduce([IMPOSSIBLE, *scores]))


class Clip:
    """Remembers every step of the decoder, so that most questions need no more of its time."""

    def __init__(self, model: Model, samples: Samples, prompt: str = "", only: Tokens = ()) -> None:
        self.model, self.samples, self._prompt, self._only = model, samples, prompt, only
        self._limit = round(len(samples) / RATE * TOKENS_PER_SECOND) + SPARE_TOKENS
        self._steps: dict[Tokens, Scores] = {}  # the score of each token, after these
        self._aligned: dict[Tokens, float] = {}  # the score of the last of these, after the others
        self._times: dict[Tokens, float] = {}

    @cached_property
    def _audio(self) -> Encoded:
        return self.model.encode(self.samples)

    def primed(self, prompt: str) -> "Clip":
        """The same audio after an example of the sentence. Not for finding a lead: noise echoes it."""
        clip = Clip(self.model, self.samples, prompt)
        clip._audio = self._audio
        return clip

    def restricted(self, only: Iterable[int]) -> "Clip":
        """The same audio, for a decoder that may write nothing but these tokens."""
        clip = Clip(self.model, self.samples, only=tuple(sorted({*only, self.model.end})))
        clip._audio = self._audio
        return clip

    def read(self, start: Tokens = (), limit: int | None = None) -> Tokens:
        """What Whisper would write after `start`, less its repetitions."""
        limit = limit or max(self._limit - len(start), SPARE_TOKENS)
        path = start
        while path in self._steps and len(path) < len(start) + limit:
            if (token := int(self._steps[path].argmax())) == self.model.end:
                break
            path = (*path, token)
        if path not in self._steps and len(path) < len(start) + limit:
            path, steps = self.model.decode(
                self._audio, path, len(start) + limit - len(path), self._prompt, self._only
            )
            self._steps.update((path[:index], step) for index, step in enumerate(steps))
        return path[len(start) : self._first_repeat(path, len(start), stopped=path in self._steps)]

    def tail(self, start: Tokens = ()) -> str:
        return self.model.text(self.read(start))

    def word_ends(self, tokens: Tokens) -> float:
        """The score of "pin" not being the start of "pinch". It takes a step that is known already."""
        goes_on = np.exp(self._steps[tokens][self.model.inside_word]).sum()
        return float(np.log(max(1 - goes_on, 1e-4)))

    def step(self, start: Tokens) -> Scores:
        """The score of each token that could come next."""
        if start not in self._steps:
            self.read(start, 1)
        return self._steps[start]

    def steps(self, reading: Tokens) -> list[Scores]:
        """The steps that led to each token of a reading, and the step after it if that was taken."""
        return [self._steps[reading[:at]] for at in range(len(reading) + 1) if reading[:at] in self._steps]

    def has_step(self, start: Tokens) -> bool:
        return start in self._steps

    def when(self, tokens: Tokens) -> float:
        """The time at which the last of these tokens begins."""
        if tokens not in self._times:
            self._align(tokens)
        return self._times[tokens]

    def bound(self, start: Tokens, tokens: Tokens) -> tuple[float, bool]:
        """The most that these tokens can score, from what is known already; and whether that is exact."""
        score = 0.0
        for token in tokens:
            if start in self._steps:
                score += float(self._steps[start][token])
            elif (*start, token) in self._aligned:
                score += self._aligned[(*start, token)]
            else:
                return score, False
            start = (*start, token)
        return score, True

    def score(self, start: Tokens, tokens: Tokens) -> float:
        if not self.bound(start, tokens)[1]:
            self._align(start + tokens)
        return self.bound(start, tokens)[0]

    def murkiness(self, start: Tokens, tokens: int | None = None, most: float = MOST_MURKINESS) -> float:
        """What Whisper's own best wording loses from here. In noise every wording loses that much."""
        return min(-self.bound(start, self.read(start)[:tokens])[0], most)

    def _align(self, tokens: Tokens) -> None:
        scores, times = self.model.align(self._audio, tokens, self._prompt)
        self._aligned.update((tokens[: index + 1], score) for index, score in enumerate(scores))
        self._times[tokens] = times[len(tokens) - 1]

    def _first_repeat(self, path: Tokens, earliest: int, *, stopped: bool) -> int:
        """On a short clip the decoder often starts again, or loops until it is cut off."""
        parts = [re.sub("[^a-z0-9]", "", self.model.text([token]).lower()) for token in path]
        tails = ["".join(parts[index:]) for index in range(len(parts))]
        starts = [
            index for index, token in enumerate(path) if parts[index] and not self.model.inside_word[token]
        ]
        for index in starts[1:]:
            earlier = [at for at in starts[: 1 if stopped else None] if at < index]
            again = parts[index : index + 2] == parts[:2]
            if index >= earliest and (again or any(_repeats(tails[at], tails[index], at) for at in earlier)):
                return index
        return len(path)


def _repeats(earlier: str, later: str, position: int) -> bool:
    return earlier.startswith(later) and len(later) > (1 if position == 0 else 2)

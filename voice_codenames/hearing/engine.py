"""The interface that both recognisers implement."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance

RATE = 16_000
BLOCK = 512  # samples; the speech detector's frame

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Report:
    """Times are seconds of audio since the last reset."""

    commands: tuple[Utterance, ...] = ()
    decided: float = 0.0  # no "wait" that began before this is still to come
    open_sentence: Kind | None = None  # a lead phrase was heard and the rest is awaited
    speaking: bool = False


class Engine(Protocol):
    name: str

    def reset(self) -> None:
        """Forget all audio and restart the clock."""

    def feed(self, samples: Samples, context: Context) -> Report:
        """Take mono audio at RATE, in whole BLOCKs. Given several at once, decide on the newest window."""

    def finish(self, context: Context) -> Report:
        """The audio has ended: close any open sentence."""

    def announcing(self, text: str, began: float, ended: float) -> None:
        """The game's own voice may be saying this text in this span. No text means a chime."""

    def step_down(self) -> str | None:
        """Spend less time from now on. Says what changed, or None when nothing is left to give up."""

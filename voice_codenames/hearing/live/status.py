"""What the rest of the game may know about the listener."""

from dataclasses import dataclass
from enum import StrEnum

from voice_codenames.phrases.commands import Kind


class Source(StrEnum):
    MICROPHONE = "microphone"
    FED = "fed"  # samples given to Ears.feed, in real time
    FED_FAST = "fed_fast"  # the same, as fast as the recogniser takes them


class State(StrEnum):
    STARTING = "starting"
    LISTENING = "listening"
    MUTED = "muted"  # digital silence; only a warning, since some microphones gate their own noise
    LOST = "lost"  # the microphone or the recogniser has gone, and is being reopened
    FAILED = "failed"  # the recogniser cannot start until the host does what the message says


@dataclass(frozen=True)
class Status:
    """Times are time.monotonic()."""

    state: State = State.STARTING
    engine: str = ""
    level: float = 0.0  # for a meter, from 0 to 1
    speaking: bool = False
    decided: float = 0.0  # no "wait" that began before this is still to come
    deaf_until: float = 0.0  # the end of the latest stretch of audio that was never heard
    open_sentence: Kind | None = None
    message: str | None = None  # what happened and what to do
    hint: str | None = None  # the sound check's advice, when the same fault keeps coming

    @property
    def hearing(self) -> bool:
        return self.state in (State.LISTENING, State.MUTED)

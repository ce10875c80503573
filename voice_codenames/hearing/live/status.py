"""What the rest of the game may know about live hearing."""

from dataclasses import dataclass
from enum import StrEnum

from voice_codenames.phrases.kinds import Kind


class InputState(StrEnum):
    STARTING = "starting"
    LISTENING = "listening"
    MUTED = "muted"  # digital silence; only a warning, since some microphones gate their own noise
    LOST = "lost"  # the microphone or the recogniser has gone, and is being reopened
    FAILED = "failed"  # the recogniser cannot start until the host does what the message says


@dataclass(frozen=True)
class HearingStatus:
    state: InputState = InputState.STARTING
    engine: str = ""
    level: float = 0.0  # for a meter, from 0 to 1
    speaking: bool = False
    # No "wait" that began before this monotonic time is still to come. None when one may have been missed.
    decided: float | None = None
    open_sentence: Kind | None = None
    message: str | None = None  # what happened and what to do
    hint: str | None = None  # the sound check's advice, when the same fault keeps coming

    @property
    def hearing(self) -> bool:
        return self.state in (InputState.LISTENING, InputState.MUTED)

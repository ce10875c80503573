"""What the screen shows about the program itself: the microphone, the network and downloads."""

from dataclasses import dataclass, field
from enum import StrEnum

from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.kinds import Kind


class Microphone(StrEnum):
    STARTING = "starting"
    LISTENING = "listening"
    MUTED = "muted"
    LOST = "lost"
    FAILED = "failed"


@dataclass(frozen=True)
class Download:
    """A model that is arriving in the background."""

    step: str  # what is being done, and to which model
    percent: int
    meanwhile: str  # what works already


@dataclass(frozen=True)
class Indicators:
    engine: str = ""
    microphone: Microphone = Microphone.STARTING
    level: float = 0.0  # 0 to 1
    speaking: bool = False
    open_sentence: Kind | None = None  # its lead phrase was heard, and the rest is awaited
    phone_url: str | None = None
    notices: tuple[str, ...] = ()
    download: Download | None = None
    typed_only: bool = False
    leads: Leads = field(default_factory=Leads)

"""The places that a person or the computer can take."""

from dataclasses import dataclass
from enum import StrEnum

from voice_codenames.rules.cards import Side


class Job(StrEnum):
    SPYMASTER = "spymaster"  # a key seat; in Duet it also guesses
    OPERATIVE = "operative"


@dataclass(frozen=True)
class Seat:
    side: Side
    job: Job

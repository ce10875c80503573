"""What phones and displays can tell the table."""

from dataclasses import dataclass

from voice_codenames.phrases.commands import Command
from voice_codenames.table.people.seats import Seat

LONGEST_NAME = 20


@dataclass(frozen=True)
class Displays:
    """Sent at the start, and on any change of displays."""

    count: int


@dataclass(frozen=True)
class Claim:
    phone: str  # a digest of the phone's token
    name: str
    seat: Seat


@dataclass(frozen=True)
class Leave:
    phone: str


@dataclass(frozen=True)
class PhoneMove:
    phone: str
    command: Command  # CLUE, GUESS, PASS, YES, NO or CHOOSE
    version: int  # the `Scene.version` that the phone was showing


PeopleInput = Displays | Claim | Leave | PhoneMove

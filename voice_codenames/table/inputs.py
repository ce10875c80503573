"""What can happen to the table, besides a spoken `Command`."""

from dataclasses import dataclass

from voice_codenames.phrases.commands import Command
from voice_codenames.table.people.seats import Seat

LONGEST_NAME = 20


@dataclass(frozen=True)
class Tick:
    decided: float | None  # how far hearing has decided; None while the microphone is lost


@dataclass(frozen=True)
class Woke:
    """The laptop slept, or its clock jumped."""

    asleep_since: float


@dataclass(frozen=True)
class Typed:
    """A sentence from the keyboard, or a prompt that was clicked."""

    text: str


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


@dataclass(frozen=True)
class ComputerMove:
    command: Command
    targets: tuple[str, ...]  # the cards that a clue means
    version: int


Input = Command | Tick | Woke | Typed | Displays | Claim | Leave | PhoneMove | ComputerMove

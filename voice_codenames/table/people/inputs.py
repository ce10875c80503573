"""What phones and displays can tell the table."""

from dataclasses import dataclass

from voice_codenames.phrases.commands import Command
from voice_codenames.phrases.kinds import Kind
from voice_codenames.table.people.seats import Seat

LONGEST_NAME = 20


@dataclass(frozen=True)
class Displays:
    """Sent at the start, and on any change of displays."""

    count: int


@dataclass(frozen=True)
class FromPhone:
    phone: str  # a digest of the phone's token


@dataclass(frozen=True)
class Claim(FromPhone):
    """Joins the game, or changes the name or the seat of a phone that has joined."""

    name: str
    seat: Seat


@dataclass(frozen=True)
class Presence(FromPhone):
    """The phone has connected, or has been out of reach for so long that it has probably gone."""

    online: bool


@dataclass(frozen=True)
class Unreachable(FromPhone):
    """The phone has stopped answering."""


@dataclass(frozen=True)
class Leave(FromPhone):
    pass


@dataclass(frozen=True)
class LookAtKey(FromPhone):
    """A spymaster asks for this deal's key. Until then the phone is not sent it."""

    version: int  # the `Scene.version` that the phone was showing


@dataclass(frozen=True)
class PhoneMove(FromPhone):
    command: Command
    version: int


@dataclass(frozen=True)
class PhoneOrder(FromPhone):
    """A tap on one of the buttons that the phone was offered."""

    kind: Kind
    choice: str  # its label, where the button has several
    version: int


@dataclass(frozen=True)
class Mark(FromPhone):
    """The cards that a spymaster means by a clue."""

    turn: int
    cards: frozenset[int]


@dataclass(frozen=True)
class Wait(FromPhone):
    """Stops a countdown. Unlike a no, it never answers a question, however often it is tapped."""


@dataclass(frozen=True)
class Point(FromPhone):
    card: int
    on: bool


@dataclass(frozen=True)
class PasteWords(FromPhone):
    """One word for tonight's cards, or a whole list."""

    text: str


@dataclass(frozen=True)
class RemoveWord(FromPhone):
    """Takes one of tonight's words back."""

    word: str


@dataclass(frozen=True)
class Microphone(FromPhone):
    """A phone offers to be the room's microphone, or takes the offer back."""

    on: bool


@dataclass(frozen=True)
class MicrophoneLost(FromPhone):
    """The phone's audio has stopped arriving."""


PhoneInput = (
    Claim
    | Presence
    | Unreachable
    | Leave
    | LookAtKey
    | PhoneMove
    | PhoneOrder
    | Mark
    | Wait
    | Point
    | PasteWords
    | RemoveWord
    | Microphone
    | MicrophoneLost
)
PeopleInput = Displays | PhoneInput

"""What the answer to a question stands for: a command, a move, or a step that no sentence names."""

from dataclasses import dataclass
from enum import Enum, auto

from voice_codenames.phrases.commands import Command
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Concede, Guess, Pass, Penalise
from voice_codenames.table.effects import Say
from voice_codenames.table.people.inputs import Claim


@dataclass(frozen=True)
class Confirmed:
    """An order whose cost the room has heard, and agreed to."""

    command: Command


@dataclass(frozen=True)
class Proposal:
    """A guess or a pass that has still to survive its countdown."""

    move: Guess | Pass
    by_ear: bool = False  # it may have been misheard, so it needs hearing's all-clear
    by_computer: bool = False
    then: Utterance | None = None  # what is to follow, if the turn goes on


@dataclass(frozen=True)
class LetStart:
    side: Side


@dataclass(frozen=True)
class AskIfUnlisted:
    mode: str | None  # that the room wanted to start


@dataclass(frozen=True)
class GrantKey:
    """A phone's claim to a key seat, to which the room has agreed."""

    claim: Claim


class Step(Enum):
    COUNT_MISS = auto()
    LET_STAND = auto()
    OFFER_KEY = auto()
    COUNT_UNLISTED = auto()
    SEAT_COMPUTER = auto()
    SHARE_GUESSER = auto()
    FORGET_TRAITS = auto()
    OFFER_UNDO = auto()
    UNDO_CHANGE = auto()
    DECLINE_RESUME = auto()
    FORGET_EVENING = auto()
    CLOSE_PAGE = auto()


Action = (
    Command
    | Utterance
    | Confirmed
    | Proposal
    | LetStart
    | AskIfUnlisted
    | GrantKey
    | Step
    | Say
    | Pass
    | Penalise
    | Concede
)

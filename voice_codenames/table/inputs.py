"""What can happen to the table, besides a spoken `Utterance`."""

from collections.abc import Mapping
from dataclasses import dataclass

from voice_codenames.language import Language
from voice_codenames.phrases.commands import Command
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.table.people.inputs import PeopleInput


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
class ComputerMove:
    command: Command
    targets: tuple[str, ...]  # the cards that a clue means, each with its link, ready to show
    version: int
    remark: str = ""  # what the computer says as it guesses or passes


@dataclass(frozen=True)
class Downloads:
    """The languages that cannot be heard until a download has come, each with its size."""

    megabytes: Mapping[Language, int]


Input = Utterance | Tick | Woke | Downloads | Typed | ComputerMove | PeopleInput

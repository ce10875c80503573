"""Everything that can change a game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from voice_codenames.rules.cards import Card, Side


@dataclass(frozen=True)
class Clue:
    word: str
    number: int | Literal["unlimited"]

    @property
    def cap(self) -> int | None:
        return None if self.number in (0, "unlimited") else int(self.number) + 1


@dataclass(frozen=True)
class Amend:
    """Correct a clue that was misheard."""

    clue: Clue


@dataclass(frozen=True)
class Guess:
    """Also a spymaster's pick in the cover phase."""

    card: int
    side: Side | None = None  # who guesses, in sudden death


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class TimeUp:
    """Ends the turn even though a clue or a guess is still owed."""


class Penalty(StrEnum):
    OFFICIAL = "official"
    RETRY = "retry"
    FORFEIT = "forfeit"


@dataclass(frozen=True)
class Penalise:
    clue: Clue  # just given, or just challenged
    penalty: Penalty


@dataclass(frozen=True)
class Swap:
    card: int
    replacement: Card


@dataclass(frozen=True)
class Concede:
    side: Side  # who gives up


Move = Clue | Amend | Guess | Pass | TimeUp | Penalise | Swap | Concede


class IllegalMove(ValueError):
    """The message is the reason, fit to be said aloud."""

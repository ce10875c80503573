"""Where a game stands. Everything here is public; the secrets stay in the deal."""

from dataclasses import dataclass, replace
from enum import StrEnum

from voice_codenames.rules.cards import Card, Role, Side
from voice_codenames.rules.moves import Clue


class Phase(StrEnum):
    CLUE = "clue"
    GUESS = "guess"
    COVER = "cover"
    SUDDEN_DEATH = "sudden_death"
    OVER = "over"


class Winner(StrEnum):
    RED = "red"
    BLUE = "blue"
    PLAYERS = "players"
    GAME = "game"


class Ending(StrEnum):
    AGENTS = "agents"
    ASSASSIN = "assassin"
    FORFEIT = "forfeit"
    CONCEDED = "conceded"
    OUT_OF_TIME = "out_of_time"


@dataclass(frozen=True)
class Outcome:
    winner: Winner
    reason: Ending
    score: int | None = None


@dataclass(frozen=True)
class Reveal:
    card: int
    role: Role


@dataclass(frozen=True)
class Turn:
    side: Side  # whose clue it was
    clue: Clue
    guesses: tuple[Reveal, ...] = ()
    penalised: bool = False


@dataclass(frozen=True)
class Position:
    cards: tuple[Card, ...]
    covered: tuple[Role | None, ...]
    turn: Side
    phase: Phase = Phase.CLUE
    turns: tuple[Turn, ...] = ()
    last_reveal: Reveal | None = None
    outcome: Outcome | None = None
    # The rest is Duet's.
    marks: frozenset[tuple[int, Side]] = frozenset()  # (card, the side whose key calls it a bystander)
    tokens: int | None = None
    mistakes: int | None = None
    clean_turns: int = 0
    finished: frozenset[Side] = frozenset()  # sides whose nine agents are all found

    def cover(self, card: int, role: Role) -> "Position":
        return replace(self, covered=(*self.covered[:card], role, *self.covered[card + 1 :]))

    def with_last_turn(self, turn: Turn) -> "Position":
        return replace(self, turns=(*self.turns[:-1], turn))

    def record(self, reveal: Reveal) -> "Position":
        """Record a reveal, under the clue that led to it if there is one."""
        position = replace(self, last_reveal=reveal)
        if self.phase is not Phase.GUESS:
            return position
        turn = self.turns[-1]
        return position.with_last_turn(replace(turn, guesses=(*turn.guesses, reveal)))

    def to(self, phase: Phase, turn: Side) -> "Position":
        return replace(self, phase=phase, turn=turn)

    def end(self, winner: Winner, reason: Ending, score: int | None = None) -> "Position":
        return replace(self, phase=Phase.OVER, outcome=Outcome(winner, reason, score))

"""The places that a person or the computer can take."""

from dataclasses import dataclass
from enum import StrEnum

from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.position import Phase


class Job(StrEnum):
    SPYMASTER = "spymaster"  # a key seat; in Duet it also guesses
    OPERATIVE = "operative"


@dataclass(frozen=True)
class Seat:
    side: Side
    job: Job


def to_move(game: Game) -> tuple[Seat, ...]:
    """The seats whose move it is."""
    position = game.position
    match position.phase:
        case Phase.CLUE | Phase.COVER:
            return (Seat(position.turn, Job.SPYMASTER),)
        case Phase.GUESS if game.mode.shared_guesser:
            return tuple(Seat(side, Job.OPERATIVE) for side in game.mode.sides)
        case Phase.GUESS:
            return (Seat(position.turn if position.tokens is None else position.turn.other, Job.OPERATIVE),)
        case Phase.SUDDEN_DEATH:
            return tuple(
                Seat(side, Job.OPERATIVE) for side in game.mode.sides if side.other not in position.finished
            )
    return ()

"""What outlives a run of the program."""

from dataclasses import dataclass

from voice_codenames.rules.game import Game
from voice_codenames.rules.position import Winner
from voice_codenames.table.people.roster import Roster
from voice_codenames.table.people.seats import Job


@dataclass(frozen=True)
class Theme:
    names: tuple[str, str] = ("red", "blue")
    colours: tuple[str, str] | None = None


@dataclass(frozen=True)
class Evening:
    game: Game | None = None
    theme: Theme = Theme()
    mission: str | None = None
    roster: Roster = ()
    computers: frozenset[tuple[int, Job]] = frozenset()  # (team, job)
    saw_key: frozenset[tuple[str, int]] = frozenset()  # (phone, team), for this game
    meant: tuple[tuple[int, tuple[str, ...]], ...] = ()  # (turn, the cards that the computer's clue meant)
    earlier_wins: tuple[int, int] = (0, 0)  # without this game's, which an undo may yet take back
    rotated: bool = False  # the next spymasters have been chosen since this game ended

    @property
    def unfinished(self) -> bool:
        return self.game is not None and self.game.position.outcome is None

    @property
    def wins(self) -> tuple[int, int]:
        outcome = self.game.position.outcome if self.game else None
        winner = outcome.winner if outcome else None
        first, second = self.earlier_wins
        return first + (winner in (Winner.RED, Winner.PLAYERS)), second + (
            winner in (Winner.BLUE, Winner.PLAYERS)
        )


@dataclass(frozen=True)
class History:
    used: tuple[str, ...] = ()  # words and pictures, oldest first
    missions_won: frozenset[str] = frozenset()

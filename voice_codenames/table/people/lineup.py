"""Who plays for which team in one game."""

from dataclasses import dataclass

from voice_codenames.table.people.party import TEAMS, TeamIndex
from voice_codenames.table.people.seats import Job


@dataclass(frozen=True)
class Squad:
    spymaster: str | None = None
    operatives: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.spymaster, *self.operatives) if self.spymaster else self.operatives


Lineup = tuple[Squad, Squad]  # a shared guesser is in both

EMPTY: Lineup = (Squad(), Squad())


def places(lineup: Lineup, name: str) -> tuple[tuple[TeamIndex, Job], ...]:
    return tuple(
        (team, Job.SPYMASTER if lineup[team].spymaster == name else Job.OPERATIVE)
        for team in TEAMS
        if name in lineup[team].names
    )


def renamed(lineup: Lineup, old: str, new: str | None) -> Lineup:
    """With no new name, the player is taken out."""

    def rename(squad: Squad) -> Squad:
        operatives = filter(None, (new if name == old else name for name in squad.operatives))
        return Squad(new if squad.spymaster == old else squad.spymaster, tuple(operatives))

    return rename(lineup[0]), rename(lineup[1])


def placed(lineup: Lineup, name: str, teams: tuple[TeamIndex, ...], job: Job) -> Lineup:
    """Moves a player. A spymaster whose place is taken becomes an operative."""
    squads = list(renamed(lineup, name, None))
    for team in teams:
        squad = squads[team]
        joined = Squad(squad.spymaster, (*squad.operatives, name))
        squads[team] = Squad(name, squad.names) if job is Job.SPYMASTER else joined
    return squads[0], squads[1]

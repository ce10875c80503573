"""Who is playing, on which team, and whose turn it is to be spymaster.

A phone is a player, a player has a team and a role, and the key follows the role.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

MOST_PLAYERS = 28
TeamIndex = Literal[0, 1]
TEAMS: tuple[TeamIndex, ...] = (0, 1)  # indexes into a mode's sides, so that teams outlast a change of mode


@dataclass(frozen=True)
class Player:
    name: str
    team: TeamIndex | None = None
    expert: bool = False
    spymaster: bool = False
    games: int = 0
    games_as_spymaster: int = 0
    phone: str | None = None

    @property
    def has_key(self) -> bool:
        return self.spymaster and self.phone is not None


Roster = tuple[Player, ...]


@dataclass(frozen=True)
class Lineup:
    """The names of those who played one game for one team."""

    spymaster: str | None = None
    operatives: tuple[str, ...] = ()

    def renamed(self, old: str, new: str) -> "Lineup":
        operatives = tuple(new if name == old else name for name in self.operatives)
        return Lineup(new if self.spymaster == old else self.spymaster, operatives)


def named(roster: Roster, name: str) -> Player | None:
    return next((player for player in roster if player.name.casefold() == name.casefold()), None)


def on_phone(roster: Roster, phone: str) -> Player | None:
    return next((player for player in roster if player.phone == phone), None)


def members(roster: Roster, team: TeamIndex | None) -> Roster:
    return tuple(player for player in roster if player.team == team)


def spymaster(roster: Roster, team: TeamIndex) -> Player | None:
    return next((player for player in members(roster, team) if player.spymaster), None)


def key_holder(roster: Roster, team: TeamIndex) -> Player | None:
    """The team's spymaster, if they are on a phone."""
    return next((player for player in members(roster, team) if player.has_key), None)


def lineup(roster: Roster, team: TeamIndex) -> Lineup:
    chief = spymaster(roster, team)
    operatives = tuple(player.name for player in members(roster, team) if not player.spymaster)
    return Lineup(chief.name if chief else None, operatives)


def smallest_team(roster: Roster, teams: tuple[TeamIndex, ...]) -> TeamIndex:
    return min(teams, key=lambda team: len(members(roster, team)))


def swap(roster: Roster, old: Player, new: Player) -> Roster:
    return tuple(new if player == old else player for player in roster)


def without(roster: Roster, leaving: Player | None) -> Roster:
    return tuple(player for player in roster if player != leaving)


def appoint(roster: Roster, team: TeamIndex, chosen: Player | None) -> Roster:
    """Makes one member of the team its spymaster, or nobody."""
    return tuple(
        replace(player, spymaster=player == chosen) if player.team == team else player for player in roster
    )


def place(roster: Roster, player: Player, team: TeamIndex, *, as_spymaster: bool) -> Roster:
    """Moves a player. A spymaster whose place is taken becomes an operative."""
    moved = replace(player, team=team, spymaster=False)
    roster = swap(roster, player, moved)
    return appoint(roster, team, moved) if as_spymaster else roster


def deal_teams(roster: Roster, teams: tuple[TeamIndex, ...], rng: Random) -> Roster:
    """Even teams share the experience out. With an odd number, the experienced make the smaller team."""
    ranked = sorted(
        rng.sample(roster, len(roster)), key=lambda player: (player.expert, player.games), reverse=True
    )
    order = rng.sample(teams, len(teams))

    def team(rank: int) -> TeamIndex:
        second = rank >= len(ranked) // 2 if len(ranked) % 2 else rank % 4 in (1, 2)
        return order[-1] if second else order[0]

    return tuple(replace(player, team=team(ranked.index(player)), spymaster=False) for player in roster)


def seat_newcomers(roster: Roster, teams: tuple[TeamIndex, ...], rng: Random) -> Roster:
    if not any(player.team in teams for player in roster):
        return deal_teams(roster, teams, rng)
    for player in roster:
        if player.team not in teams:
            roster = place(roster, player, smallest_team(roster, teams), as_spymaster=False)
    return roster


def next_spymaster(roster: Roster, team: TeamIndex) -> Player | None:
    """The member who has been spymaster least often. The present one goes last."""
    return min(
        members(roster, team), key=lambda player: (player.spymaster, player.games_as_spymaster), default=None
    )


def rotate_three(roster: Roster) -> Roster:
    """With a shared guesser, the guesser changes places with the spymaster who has served longer."""
    spymasters = [player for player in roster if player.spymaster]
    guessers = [player for player in roster if not player.spymaster]
    if not spymasters or not guessers:
        return roster
    leaving = max(spymasters, key=lambda player: player.games_as_spymaster)
    joining = min(guessers, key=lambda player: player.games_as_spymaster)
    roster = swap(roster, leaving, replace(leaving, spymaster=False))
    return swap(roster, joining, replace(joining, spymaster=True, team=leaving.team))


def count_game(roster: Roster) -> Roster:
    return tuple(
        replace(
            player, games=player.games + 1, games_as_spymaster=player.games_as_spymaster + player.spymaster
        )
        for player in roster
    )

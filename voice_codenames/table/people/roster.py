"""Who is playing, on which team, and whose turn it is to be spymaster."""

from dataclasses import dataclass, replace
from random import Random

MOST_PLAYERS = 28
TEAMS = (0, 1)  # indexes into a mode's sides, so that teams outlast a change of mode


@dataclass(frozen=True)
class Player:
    name: str
    team: int | None = None
    expert: bool = False
    spymaster: bool = False
    games: int = 0
    games_as_spymaster: int = 0
    phone: str | None = None
    has_key: bool = False


Roster = tuple[Player, ...]


def named(roster: Roster, name: str) -> Player | None:
    return next((player for player in roster if player.name.casefold() == name.casefold()), None)


def on_phone(roster: Roster, phone: str) -> Player | None:
    return next((player for player in roster if player.phone == phone), None)


def key_holder(roster: Roster, team: int) -> Player | None:
    return next((player for player in roster if player.team == team and player.has_key), None)


def members(roster: Roster, team: int | None) -> Roster:
    return tuple(player for player in roster if player.team == team)


def swap(roster: Roster, old: Player, new: Player) -> Roster:
    return tuple(new if player == old else player for player in roster)


def deal_teams(roster: Roster, teams: tuple[int, ...], rng: Random) -> Roster:
    """Even teams share the experience out. With an odd number, the experienced make the smaller team."""
    ranked = sorted(
        rng.sample(roster, len(roster)), key=lambda player: (player.expert, player.games), reverse=True
    )
    order = rng.sample(teams, len(teams))

    def team(rank: int) -> int:
        second = rank >= len(ranked) // 2 if len(ranked) % 2 else rank % 4 in (1, 2)
        return order[-1] if second else order[0]

    return tuple(
        replace(player, team=team(ranked.index(player)), spymaster=False, has_key=False) for player in roster
    )


def seat_newcomers(roster: Roster, teams: tuple[int, ...], rng: Random) -> Roster:
    if not any(player.team in teams for player in roster):
        return deal_teams(roster, teams, rng)
    for player in roster:
        if player.team not in teams:
            sizes = {team: len(members(roster, team)) for team in teams}
            smallest = min(sizes, key=sizes.__getitem__)
            roster = swap(roster, player, replace(player, team=smallest, spymaster=False, has_key=False))
    return roster


def appoint(roster: Roster, team: int, chosen: Player | None) -> Roster:
    """Whoever stops being spymaster loses the key."""
    return tuple(
        replace(player, spymaster=player == chosen, has_key=player.has_key and player == chosen)
        if player.team == team
        else player
        for player in roster
    )


def next_spymaster(roster: Roster, team: int) -> Player | None:
    return min(
        members(roster, team), key=lambda player: (player.games_as_spymaster, player.spymaster), default=None
    )


def rotate_three(roster: Roster) -> Roster:
    """With a shared guesser, the guesser changes places with the spymaster who has served longer."""
    spymasters = [player for player in roster if player.spymaster]
    guessers = [player for player in roster if not player.spymaster]
    if not spymasters or not guessers:
        return roster
    leaving = max(spymasters, key=lambda player: player.games_as_spymaster)
    joining = min(guessers, key=lambda player: player.games_as_spymaster)
    roster = swap(roster, leaving, replace(leaving, spymaster=False, has_key=False))
    return swap(roster, joining, replace(joining, spymaster=True, team=leaving.team))


def count_game(roster: Roster) -> Roster:
    return tuple(
        replace(
            player, games=player.games + 1, games_as_spymaster=player.games_as_spymaster + player.spymaster
        )
        for player in roster
    )

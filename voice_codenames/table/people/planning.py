"""From the party to the next line-up. It is pure, so the lobby shows exactly what the deal will use."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from random import Random

from voice_codenames.rules.cards import Side
from voice_codenames.rules.mode import Mode
from voice_codenames.table.people.lineup import Lineup, Squad
from voice_codenames.table.people.party import MOST_PLAYERS, TEAMS, Party, Player, TeamIndex
from voice_codenames.table.people.seats import Job

Split = Mapping[str, TeamIndex]


@dataclass(frozen=True)
class Plan:
    lineup: Lineup
    missing: tuple[tuple[TeamIndex, Job], ...]  # the seats that nobody can fill; with any, it cannot be dealt
    counts_on_unlisted: bool  # a seat is left to somebody who has given no name


@lru_cache(maxsize=32)
def plan(party: Party, mode: Mode, keyless: frozenset[str] = frozenset()) -> Plan:
    """`keyless` are the phones that cannot show a key now. Their owners are the last to be made spymaster."""
    return _Planner(party, mode, keyless).plan()


def jobs_for_people(party: Party, mode: Mode) -> dict[TeamIndex, tuple[Job, ...]]:
    """For each team that has a seat which the computer does not hold."""
    teams = TEAMS[:1] if mode.one_team else TEAMS
    jobs = {team: tuple(job for job in Job if (team, job) not in party.computers) for team in teams}
    return {team: jobs[team] for team in teams if jobs[team]}


def _unnamed(party: Party) -> int:
    """Nobody has to be listed, and often only the spymasters are, who scanned the code for the key."""
    if party.size is not None:
        return max(0, party.size - len(party.players))
    scanned = all(player.phone for player in party.players)
    for_keys = len(party.players) < 2 or all(player.wish.job is Job.SPYMASTER for player in party.players)
    return MOST_PLAYERS if party.unlisted or (scanned and for_keys) else 0


class _Planner:
    def __init__(self, party: Party, mode: Mode, keyless: frozenset[str]) -> None:
        self.party, self.mode, self.unnamed = party, mode, _unnamed(party)
        self.jobs = jobs_for_people(party, mode)
        self.guessing = [team for team, jobs in self.jobs.items() if Job.OPERATIVE in jobs]
        self.seats = sum(map(len, self.jobs.values()))
        # A child who has not asked for the key is usually listed last, and then stays the shared guesser.
        rotates = not (mode.for_children and self._is_short())
        self.by_turn = sorted(
            party.players,
            key=lambda player: (
                {Job.SPYMASTER: 0, None: 1, Job.OPERATIVE: 2}[
                    Job.OPERATIVE if player.wish.both else player.wish.job
                ],
                player.phone in keyless,
                not player.spymaster,
                player.games_as_spymaster if rotates else 0,
            ),
        )
        self.shared = self._shared()
        self.others = [player for player in self.by_turn if player.name not in self.shared]

    def plan(self) -> Plan:
        split = self._split() if self.jobs else {}
        lineup = self._squad(0, split), self._squad(1, split)
        empty = tuple(self._empty_seats(lineup))
        shares = self.mode.shared_guesser or self.party.share_guesser
        needed = len(empty) - (shares and sum(job is Job.OPERATIVE for _, job in empty) == 2)
        return Plan(lineup, empty if needed > self.unnamed else (), 0 < needed <= self.unnamed)

    def _is_short(self) -> bool:
        return self.party.share_guesser and len(self.party.players) + self.unnamed < self.seats

    def _shared(self) -> tuple[str, ...]:
        if len(self.guessing) < 2 or self.mode.cooperative:
            return ()
        names = {player.name for player in self.party.players if player.wish.both}
        if self.mode.shared_guesser or self._is_short():
            spymasters = [player for player in self.by_turn if player.wish.job is not Job.OPERATIVE]
            names |= {player.name for player in self.by_turn if player not in spymasters[: self.seats - 2]}
        return tuple(player.name for player in self.party.players if player.name in names)

    def _split(self) -> Split:
        """Starts from the wishes and the last game's teams, and moves or swaps players while that helps."""
        bound = {player.name: team for player in self.others if (team := self._bound_to(player)) is not None}
        free = [player for player in self.others if player.name not in bound]
        free.sort(key=lambda player: self._lot(player).random())
        split: Split = bound | {player.name: self._starting_team(player) for player in free}
        while len(self.jobs) > 1:
            cost = self._cost(split)
            moves = list(_neighbours(split, [player.name for player in free]))
            if (best := min(moves, key=self._cost, default=split)) is split or self._cost(best) >= cost:
                break
            split = best
        return split

    def _lot(self, player: Player) -> Random:
        """Each player's own, so that one wish or newcomer does not reshuffle everybody."""
        return Random(f"{self.party.shuffle} {player.name}")

    def _starting_team(self, player: Player) -> TeamIndex:
        return self._lot(player).choice([team for team in self.jobs if team == player.team] or [*self.jobs])

    def _bound_to(self, player: Player) -> TeamIndex | None:
        """With a shared guesser there is one seat a team, and only a spymaster's own claim can hold it."""
        shares = self.mode.shared_guesser or self._is_short()
        binds = player.wish.team in self.jobs and (not shares or player.wish.job is Job.SPYMASTER)
        return player.wish.team if binds else None

    def _cost(self, split: Split) -> tuple[int, ...]:
        """Weightiest first: broken wishes, empty seats, idle people, uneven teams, moves, the experts."""
        lineup = self._squad(0, split), self._squad(1, split)
        broken = sum(one in split and split.get(one) == split.get(two) for one, two in self.party.apart)
        broken += sum(split.get(one, 2) + split.get(two, 2) == 1 for one, two in self.party.together)
        idle = len(split) - sum(name in split for squad in lineup for name in squad.names)
        gap = len(lineup[0].names) - len(lineup[1].names) if len(self.guessing) == 2 else 0
        moved = sum(player.team not in (None, split[player.name]) for player in self.others)
        experts = sum(1 - 2 * split[player.name] for player in self.others if player.expert)
        # Even teams share the experience out. With an odd number, the experienced make the smaller team.
        fairness = experts * gap if gap else abs(experts)
        return broken, len(list(self._empty_seats(lineup))), idle, abs(gap), moved, fairness

    def _squad(self, team: TeamIndex, split: Split) -> Squad:
        members, jobs = (
            [player for player in self.others if split.get(player.name) == team],
            self.jobs.get(team, ()),
        )
        spymaster = members[0].name if Job.SPYMASTER in jobs and self._takes_key(members, jobs) else None
        guessers = [*sorted(player.name for player in members if player.name != spymaster), *self.shared]
        return Squad(spymaster, tuple(guessers) if Job.OPERATIVE in jobs else ())

    def _takes_key(self, members: Sequence[Player], jobs: tuple[Job, ...]) -> bool:
        if not members or members[0].wish.job is Job.OPERATIVE:
            return False
        first = members[0]
        # A lone guesser on a phone chose that seat, and their spymaster has simply given no name.
        has_led = first.wish.job or first.spymaster or first.games_as_spymaster
        needs_guesser = Job.OPERATIVE in jobs and not self.shared and Side.SUN not in self.mode.sides
        return not (len(members) == 1 and first.phone and self.unnamed and needs_guesser and not has_led)

    def _empty_seats(self, lineup: Lineup) -> Iterator[tuple[TeamIndex, Job]]:
        for team, jobs in self.jobs.items():
            if Job.SPYMASTER in jobs and not lineup[team].spymaster:
                yield team, Job.SPYMASTER
            if Job.OPERATIVE in jobs and not lineup[team].operatives and Side.SUN not in self.mode.sides:
                yield team, Job.OPERATIVE  # in Duet, whoever holds a key guesses too


def _neighbours(split: Split, names: Sequence[str]) -> Iterator[Split]:
    swaps = (pair for pair in combinations(names, 2) if split[pair[0]] != split[pair[1]])
    for group in (*((name,) for name in names), *swaps):
        yield {**split, **{name: TEAMS[1 - split[name]] for name in group}}

"""Who sits where: as dealt while a game is on, and otherwise as planned for the next one."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.mode import Mode
from voice_codenames.table.people.lineup import Lineup, placed, places, renamed
from voice_codenames.table.people.party import MOST_PLAYERS, TEAMS, Player, TeamIndex, Wish
from voice_codenames.table.people.planning import Plan, jobs_for_people, plan
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.setup import dealing
from voice_codenames.table.state import Refused, Table


def _keyless(table: Table) -> frozenset[str]:
    """The phones that have gone, and the one that lies on the table as the microphone."""
    phones = {player.phone for player in table.evening.roster if player.phone}
    return frozenset(phones - (table.devices.online - {table.devices.microphone}))


def next_plan(table: Table) -> Plan:
    return plan(table.evening.party, MODES[table.settings.mode], _keyless(table))


def lineup(table: Table) -> Lineup:
    return at_board(table) if table.in_game else next_plan(table).lineup


def at_board(table: Table) -> Lineup:
    """Guessers whose seat the computer has taken sit out, until it is handed back."""
    dealt, computers = table.evening.lineup, table.evening.party.computers
    first, second = (
        replace(dealt[team], operatives=()) if (team, Job.OPERATIVE) in computers else dealt[team]
        for team in TEAMS
    )
    return first, second


def mode(table: Table) -> Mode:
    """The one that `lineup` is for."""
    return table.game.mode if table.in_game else MODES[table.settings.mode]


def teams_for_people(table: Table) -> dict[TeamIndex, tuple[Job, ...]]:
    jobs = jobs_for_people(table.evening.party, mode(table))
    if table.in_game and table.mode.one_team and table.playing == (Side.BLUE,):  # a supplied deal may be so
        return {1: jobs[0]} if jobs else {}
    return jobs


def seats_of(table: Table, player: Player) -> tuple[Seat, ...]:
    """Two for a shared guesser, and none for somebody who is sitting out."""
    held = sorted(places(lineup(table), player.name), key=lambda place: place[0] != player.wish.team)
    return tuple(Seat(mode(table).sides[team], job) for team, job in held)


def seated(table: Table, phone: str) -> tuple[Player, Seat]:
    """The phone's player and seat. A phone that has none is refused."""
    player = table.evening.party.on_phone(phone)
    if player is None or not (seats := seats_of(table, player)):
        raise Refused(text("people.seats.take_one_first"))
    return player, seats[0]


def spymaster(table: Table, side: Side) -> Player | None:
    shown = table.evening.lineup if table.at_board else lineup(table)
    return table.evening.party.named(shown[table.team(side)].spymaster or "")


def key_holder(table: Table, side: Side) -> Player | None:
    """The side's spymaster, if they have a phone that can show the key, or that has shown it."""
    player = spymaster(table, side)
    if player is None or player.phone is None:
        return None
    has_seen = table.in_game and (player.phone, table.team(side)) in table.evening.saw_key
    return player if has_seen or player.phone not in _keyless(table) else None


def knows_too_much(table: Table, player: Player, seat: Seat) -> bool:
    """Whether a key that the player's phone has shown would spoil the game in play from this seat."""
    if not table.in_game:
        return False
    seen = {team for phone, team in table.evening.saw_key if phone == player.phone}
    if len(table.game.deal.keys) > 1:  # in Duet a side guesses against the other side's key
        return bool(seen - {table.team(seat.side)})
    return bool(seen) and seat.job is Job.OPERATIVE


def enrol(table: Table, name: str) -> tuple[Table, Player]:
    """The player of that name, who joins the party if new."""
    party = table.evening.party
    if known := party.named(name):
        return table, known
    if len(party.players) >= MOST_PLAYERS:
        raise Refused(text("people.roster.full", count=MOST_PLAYERS))
    if not party.players:
        table, rng = dealing.draw(table)
        table = table.with_party(shuffle=rng.getrandbits(32))
    size = party.size and max(party.size, len(party.players) + 1)
    return table.with_party(players=(*party.players, Player(name)), size=size), Player(name)


def remove(table: Table, player: Player) -> Table:
    evening = table.evening
    party = replace(evening.party.without(player.name), size=(evening.party.size or 1) - 1 or None)
    squads = renamed(evening.lineup, player.name, None) if evening.unfinished else evening.lineup
    return table.with_evening(party=party, lineup=squads)


def sit(table: Table, player: Player, side: Side, job: Job | None) -> Table:
    """Moves a player in the game that is on, or else notes the wish for the next one."""
    team, open_teams, party = table.team(side), teams_for_people(table), table.evening.party
    if team not in open_teams or (job and job not in open_teams[team]):
        raise Refused(text("people.seats.not_on_offer"))
    # Taking the only team on offer says nothing about a game with two.
    wish = Wish(team if len(open_teams) > 1 else player.wish.team, None if table.in_game else job)
    for rival in party.players if wish.job is Job.SPYMASTER else ():
        if rival.wish.job is Job.SPYMASTER and (rival.wish.team == team or len(open_teams) == 1):
            party = party.changed(rival.name, wish=replace(rival.wish, job=None))
    table = table.with_evening(party=party.changed(player.name, wish=wish))
    if not table.in_game:
        return table
    job = job or dict(places(table.evening.lineup, player.name)).get(team, open_teams[team][-1])
    if knows_too_much(table, player, Seat(side, job)):
        raise Refused(text("people.seats.has_seen_key", name=player.name))
    teams = TEAMS if table.mode.shared_guesser and job is Job.OPERATIVE else (team,)
    return table.with_evening(lineup=placed(table.evening.lineup, player.name, teams, job))


def join_game(table: Table, player: Player) -> Table:
    """A newcomer to a game that is on guesses for the team they wished, or else for the smaller one."""
    squads = table.evening.lineup
    teams = tuple(team for team, jobs in teams_for_people(table).items() if Job.OPERATIVE in jobs)
    if not table.in_game or not teams or places(squads, player.name):
        return table
    if not (table.mode.shared_guesser or player.wish.both):
        teams = (min(teams, key=lambda team: (team != player.wish.team, len(squads[team].names))),)
    return table.with_evening(lineup=placed(squads, player.name, teams, Job.OPERATIVE))


def for_deal(table: Table, game: Game) -> Table:
    """Files the old game, and seats the party for the new one."""
    planned = plan(table.evening.party, game.mode, _keyless(table))
    party = table.evening.party.forgetting(job=None)
    party = replace(party, unlisted=party.unlisted or (planned.counts_on_unlisted and party.size is None))
    squads = planned.lineup[::-1] if game.mode.playing(game.deal) == (Side.BLUE,) else planned.lineup
    return replace(
        table,
        evening=replace(
            table.evening.before_deal(), party=party, lineup=squads, language=table.language.code
        ),
    )


def for_resumed_game(table: Table) -> Table:
    """Another day's players are back, and whoever has come since joins in."""
    party, absent = table.evening.party, table.evening.absent
    for player in absent.players if absent else ():
        if (same := party.on_phone(player.phone or "") or party.named(player.name)) is None:
            party = replace(party, players=(*party.players, player))
        else:
            party = party.changed(same.name, phone=same.phone or player.phone)
            table = table.with_evening(lineup=renamed(table.evening.lineup, player.name, same.name))
    party = replace(party, computers=absent.computers, unlisted=absent.unlisted) if absent else party
    table = table.with_evening(party=party, absent=None)
    for player in party.players:
        has_seen_key = knows_too_much(table, player, Seat(table.mode.sides[0], Job.OPERATIVE))
        if not has_seen_key and player.phone not in table.evening.freed:
            table = join_game(table, player)
    return table


def settle(table: Table) -> Table:
    """Keeps each player's record in step with the game on the board, and counts that game when it ends."""
    evening = table.evening
    if not table.at_board:
        return table
    party, rivals = evening.party, len(teams_for_people(table)) > 1 and table.in_game
    counts = not (evening.unfinished or evening.counted)
    for player in party.players:
        held = dict(places(evening.lineup, player.name))
        leads = Job.SPYMASTER in held.values()
        record = replace(
            player,
            team=next(iter(held)) if rivals and len(held) == 1 else player.team,
            spymaster=leads and evening.unfinished,
            games=player.games + (counts and bool(held)),
            games_as_spymaster=player.games_as_spymaster + (counts and leads),
        )
        party = party if record == player else party.changed(player.name, **vars(record))
    if party is evening.party and not counts:
        return table
    return table.with_evening(party=party, counted=evening.counted or counts)

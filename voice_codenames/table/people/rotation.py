"""How teams and spymasters change from one game to the next."""

from voice_codenames.language import text
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.mode import Mode
from voice_codenames.table.people import roster
from voice_codenames.table.people.roster import TEAMS, Roster, TeamIndex
from voice_codenames.table.people.seats import Job
from voice_codenames.table.setup import dealing
from voice_codenames.table.state import Table


def settle(table: Table) -> Table:
    """Records who is playing the game, and counts it for them when it ends."""
    evening = table.evening
    if table.at_board and evening.unfinished:
        lineup = tuple(roster.lineup(evening.roster, team) for team in TEAMS)
        if lineup == evening.lineup and not evening.from_another_day:
            return table
        return table.with_evening(lineup=lineup, from_another_day=False)
    if evening.game is None or evening.unfinished or evening.counted:
        return table
    players = roster.count_game(evening.roster)
    return table.with_evening(roster=players, counted=True, to_rotate=frozenset(TEAMS))


def shuffle_teams(table: Table) -> Table:
    table, rng = dealing.draw(table)
    mode = MODES[table.settings.mode]
    players = roster.deal_teams(table.evening.roster, _with_people(table, 1 if mode.one_team else 2), rng)
    return table.with_evening(roster=_appoint(table, players, mode, frozenset()), to_rotate=frozenset())


def for_next_game(table: Table, game: Game) -> Table:
    """Seats the newcomers and, after a finished game, passes each spymaster's role on."""
    table, rng = dealing.draw(table)
    teams = _with_people(table, len(game.mode.playing(game.deal)))
    players, to_rotate = roster.seat_newcomers(table.evening.roster, teams, rng), table.evening.to_rotate
    if game.mode.shared_guesser:
        players, to_rotate = roster.rotate_three(players) if to_rotate == {*TEAMS} else players, frozenset()
    return table.with_evening(roster=_appoint(table, players, game.mode, to_rotate))


def _with_people(table: Table, playing: int) -> tuple[TeamIndex, ...]:
    """The teams that the computer does not play whole."""
    teams = TEAMS[:playing]
    return tuple(t for t in teams if any((t, job) not in table.evening.computers for job in Job)) or teams


def _appoint(table: Table, players: Roster, mode: Mode, to_rotate: frozenset[TeamIndex]) -> Roster:
    computers = table.evening.computers
    for team in TEAMS:
        members = roster.members(players, team)
        guessed_for = Side.SUN in mode.sides or mode.shared_guesser or (team, Job.OPERATIVE) in computers
        # A lone operative on a phone chose that seat, and their spymaster has simply given no name.
        stays = len(members) == 1 and members[0].phone and not guessed_for
        due = team in to_rotate or not roster.spymaster(players, team)
        if due and not stays and (team, Job.SPYMASTER) not in computers:
            players = roster.appoint(players, team, roster.next_spymaster(players, team))
    return players


def resume(table: Table) -> Table:
    """Seats that were changed for the next deal go back to what they were in the unfinished game."""
    evening, players = table.evening, table.evening.roster
    for team, lineup in zip(TEAMS, evening.lineup if evening.unfinished else (), strict=False):
        for name in filter(None, (*lineup.operatives, lineup.spymaster)):
            player = roster.named(players, name)
            if player and player.team is not None:
                as_spymaster = name == lineup.spymaster and (team, Job.SPYMASTER) not in evening.computers
                players = roster.place(players, player, team, as_spymaster=as_spymaster)
    if players == evening.roster:
        return table
    return table.with_evening(roster=players).say(text("people.teams.back_in_seats"))


def decline_resume(table: Table) -> Table:
    """Tonight's players and score stay, and so does the game. Another day's players have gone home."""
    if not table.evening.from_another_day:
        return table
    return table.with_evening(roster=(), from_another_day=False)

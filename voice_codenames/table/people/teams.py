"""Managing the roster by voice, and between games."""

from dataclasses import replace

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.game import MODES, Game
from voice_codenames.table.people import roster
from voice_codenames.table.people.inputs import LONGEST_NAME
from voice_codenames.table.people.seats import Job
from voice_codenames.table.setup import dealing
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import is_offensive


def spoken_name(command: Command) -> str:
    name = (command.word or "").title()
    if not name or len(name) > LONGEST_NAME or (is_offensive(name) and not command.spelled):
        raise Refused("Try a shorter or plainer name.")
    return name


def add(table: Table, command: Command) -> Table:
    name, players = spoken_name(command), table.evening.roster
    expert = command.kind is Kind.ADD_EXPERT
    if known := roster.named(players, name):
        players = roster.swap(players, known, replace(known, expert=expert))
    elif len(players) >= roster.MOST_PLAYERS:
        raise Refused(f"The roster holds {roster.MOST_PLAYERS} players at most.")
    else:
        players = (*players, roster.Player(name, expert=expert))
    return table.with_evening(roster=players).say(f"Welcome, {name}.")


def remove(table: Table, command: Command) -> Table:
    leaving = roster.named(table.evening.roster, command.word or "")
    if leaving is None:
        raise Refused("That name is not on the roster.")
    players = tuple(player for player in table.evening.roster if player != leaving)
    return table.with_evening(roster=players).say(f"Goodbye, {leaving.name}.")


def _with_people(table: Table, playing: int) -> tuple[int, ...]:
    teams = roster.TEAMS[:playing]
    return tuple(t for t in teams if any((t, job) not in table.evening.computers for job in Job)) or teams


def _appoint_missing(table: Table, players: roster.Roster) -> roster.Roster:
    for team in roster.TEAMS:
        vacant = not any(player.spymaster for player in roster.members(players, team))
        if vacant and (team, Job.SPYMASTER) not in table.evening.computers:
            players = roster.appoint(players, team, roster.next_spymaster(players, team))
    return players


def deal(table: Table, command: Command) -> Table:
    if table.at_board and table.evening.unfinished:
        raise Refused("Finish this game first.")
    if len(table.evening.roster) < 2:
        raise Refused("Add some players first.")
    table, rng = dealing.draw(table)
    teams = _with_people(table, 1 if MODES[table.settings.mode].one_team else 2)
    players = _appoint_missing(table, roster.deal_teams(table.evening.roster, teams, rng))
    return table.with_evening(roster=players, rotated=True).say("The teams are on the screen.", "deal")


def for_next_game(table: Table, game: Game) -> Table:
    """Seat the newcomers and, after a finished game, rotate the spymasters."""
    table, rng = dealing.draw(table)
    evening = table.evening
    players = roster.seat_newcomers(
        evening.roster, _with_people(table, len(game.mode.playing(game.deal))), rng
    )
    if evening.game and not evening.unfinished and not evening.rotated:
        players = roster.count_game(players)
        if game.mode.shared_guesser:
            players = roster.rotate_three(players)
        else:
            for team in roster.TEAMS:
                players = roster.appoint(players, team, None) if _others(players, team) else players
    return table.with_evening(roster=_appoint_missing(table, players), rotated=False)


def _others(players: roster.Roster, team: int) -> bool:
    return len(roster.members(players, team)) > 1

"""Managing the roster by voice."""

from collections.abc import Sequence
from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import AddExperts, AddPlayers, Assign
from voice_codenames.rules.cards import Side
from voice_codenames.table.people import roster, rotation, seating
from voice_codenames.table.people.inputs import LONGEST_NAME
from voice_codenames.table.people.roster import Player
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import is_offensive


def _enrol(table: Table, heard: str, typed: bool) -> tuple[Table, Player]:
    if known := roster.named(table.evening.roster, heard):
        return table, known
    vouched_for = typed and not table.mode.for_children  # a mishearing must not be obscene
    if not heard or len(heard) > LONGEST_NAME or (is_offensive(heard) and not vouched_for):
        raise Refused(text("people.roster.bad_name"))
    return seating.enrol(table, heard.title())


def listed(names: Sequence[str]) -> str:
    """As in "Ada, Ben and Cleo"."""
    *most, last = names
    return text("people.roster.list", most=", ".join(most), last=last) if most else last


def add(table: Table, command: AddPlayers | AddExperts, *, typed: bool) -> Table:
    names = []
    for heard in command.names:
        table, known = _enrol(table, heard, typed)
        player = replace(known, expert=isinstance(command, AddExperts))
        table = table.with_evening(roster=roster.swap(table.evening.roster, known, player))
        if command.side:
            table = seating.sit(
                table, player, _wanted_seat(table, player, Assign(command.names, command.side))
            )
        names.append(player.name)
    return table.say(text("people.roster.welcome", names=listed(names)))


def remove(table: Table, leavers: Sequence[str]) -> Table:
    players, names = table.evening.roster, []
    for heard in leavers:
        leaving = roster.named(players, heard)
        if leaving is None:
            raise Refused(text("people.roster.unknown"))
        players = roster.without(players, leaving)
        names.append(leaving.name)
    return table.with_evening(roster=players).say(text("people.roster.goodbye", names=listed(names)))


def assign(table: Table, command: Assign, *, typed: bool) -> Table:
    """Puts players on a team or in a role. A name that is new joins the roster."""
    placed: dict[Seat, list[str]] = {}
    for heard in command.names:
        table, player = _enrol(table, heard, typed)
        seat = _wanted_seat(table, player, command)
        if seat.job is Job.SPYMASTER and seat in placed:  # two spymasters from one team: the second moves
            seat = replace(seat, side=seat.side.other)
            if command.side or seat in placed:
                raise Refused(text("people.teams.single_spymaster"))
        table = seating.sit(table, player, seat)
        placed.setdefault(seat, []).append(player.name)
    for seat, names in placed.items():
        key = "people.teams.spymaster" if seat.job is Job.SPYMASTER else "people.teams.operatives"
        table = table.say(text(key, names=listed(names), count=len(names), side=table.name(seat.side)))
    return table


def _wanted_seat(table: Table, player: Player, command: Assign) -> Seat:
    """With neither a side nor a role named, the player changes teams."""
    now, players = seating.seat_of(table, player), table.evening.roster
    if command.side:
        side = table.mode.sides[table.team(Side(command.side))]
    elif now:
        side = now.side if command.job else now.side.other
    else:
        teams = tuple(map(table.team, table.playing))
        vacant = tuple(t for t in teams if command.job == Job.SPYMASTER and not roster.spymaster(players, t))
        side = table.mode.sides[roster.smallest_team(players, vacant or teams)]
    if command.job:
        return Seat(side, Job(command.job))
    return now if now and now.side is side else Seat(side, Job.OPERATIVE)


def deal(table: Table) -> Table:
    if table.at_board and table.evening.unfinished:
        raise Refused(text("people.teams.finish_first"))
    if len(table.evening.roster) < 2:
        raise Refused(text("people.teams.too_few"))
    return rotation.shuffle_teams(table).say(text("people.teams.dealt"), "deal")

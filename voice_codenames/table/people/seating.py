"""Joining from a phone, changing name or seat, and leaving."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.rules.cards import Side
from voice_codenames.table.people import roster
from voice_codenames.table.people.inputs import Claim
from voice_codenames.table.people.roster import Player
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import is_offensive


def seat_of(table: Table, player: Player) -> Seat | None:
    if player.team is None:
        return None
    return Seat(table.mode.sides[player.team], Job.SPYMASTER if player.spymaster else Job.OPERATIVE)


def seated(table: Table, phone: str) -> tuple[Player, Seat]:
    """The phone's player and seat. A phone that has none is refused."""
    player = roster.on_phone(table.evening.roster, phone)
    if player is None or (seat := seat_of(table, player)) is None:
        raise Refused(text("people.seats.take_one_first"))
    return player, seat


def knows_too_much(table: Table, player: Player, seat: Seat) -> bool:
    """Whether a key that the player's phone has shown would spoil the game in play from this seat."""
    if not (table.at_board and table.evening.unfinished):
        return False
    seen = {team for phone, team in table.evening.saw_key if phone == player.phone}
    if len(table.game.deal.keys) > 1:  # in Duet a side guesses against the other side's key
        return bool(seen - {table.team(seat.side)})
    return bool(seen) and seat.job is Job.OPERATIVE


def look_at_key(table: Table, phone: str) -> Table:
    player, seat = seated(table, phone)
    if not player.spymaster or knows_too_much(table, player, seat) or table.game.position.outcome:
        raise Refused(text("people.seats.no_key"))
    return table.with_evening(saw_key=table.evening.saw_key | {(phone, table.team(seat.side))})


def enrol(table: Table, name: str) -> tuple[Table, Player]:
    """The player of that name, who is added to the roster if new."""
    players = table.evening.roster
    if known := roster.named(players, name):
        return table, known
    if len(players) >= roster.MOST_PLAYERS:
        raise Refused(text("people.roster.full", count=roster.MOST_PLAYERS))
    return table.with_evening(roster=(*players, Player(name))), Player(name)


def sit(table: Table, player: Player, seat: Seat) -> Table:
    """Puts a player in a seat, if the game allows it."""
    if seat.side not in table.playing or computer.holds(table, seat):
        raise Refused(text("people.seats.not_on_offer"))
    if knows_too_much(table, player, seat):
        raise Refused(text("people.seats.has_seen_key", name=player.name))
    evening, team, as_spymaster = table.evening, table.team(seat.side), seat.job is Job.SPYMASTER
    return table.with_evening(
        roster=roster.place(evening.roster, player, team, as_spymaster=as_spymaster),
        to_rotate=evening.to_rotate - {team} if as_spymaster else evening.to_rotate,
    )


def claim(table: Table, event: Claim) -> Table:
    before, seat = roster.on_phone(table.evening.roster, event.phone), event.seat
    holder = roster.key_holder(table.evening.roster, table.team(seat.side))
    side = table.name(seat.side)
    if seat.job is Job.SPYMASTER and holder and holder != before:
        address = table.settings.address.capitalize()
        raise Refused(text("people.seats.key_is_held", name=holder.name, side=side, address=address))
    table, player = _name_phone(table, event.phone, event.name)
    if before and seat_of(table, before) == seat == seat_of(table, player):
        renamed = text("people.seats.renamed", old=before.name, new=player.name)
        return table if before.name == player.name else table.note(renamed)
    table = sit(table, player, seat)
    if seat.job is Job.OPERATIVE:
        return table.note(text("people.seats.joins", name=player.name, side=side))
    if table.at_board and table.evening.unfinished:
        table = look_at_key(table, event.phone)
    return table.say(text("people.seats.holds_key", name=player.name, side=side))


def _name_phone(table: Table, phone: str, name: str) -> tuple[Table, Player]:
    """Makes the phone and the name one player. A name that was given by voice gains the phone."""
    if table.mode.for_children and is_offensive(name):
        raise Refused(text("people.seats.family_name"))
    own, namesake = roster.on_phone(table.evening.roster, phone), roster.named(table.evening.roster, name)
    if namesake and namesake != own and namesake.phone and namesake.team is not None:
        address = table.settings.address.capitalize()
        raise Refused(text("people.seats.name_is_taken", name=namesake.name, address=address))
    if own and namesake and namesake != own:
        table = table.with_evening(roster=roster.without(table.evening.roster, own))
    table, player = (table, own) if own and not namesake else enrol(table, name)
    named = replace(player, name=name, phone=phone)
    table = replace(table, evening=table.evening.renamed(player.name, name))
    return table.with_evening(roster=roster.swap(table.evening.roster, player, named)), named


def leave(table: Table, phone: str) -> Table:
    player = roster.on_phone(table.evening.roster, phone)
    if player is None:
        return table
    table = table.with_evening(roster=roster.without(table.evening.roster, player))
    return table.note(text("people.seats.left", name=player.name))


def free(table: Table, side: Side) -> Table:
    """The key's holder stays a player, with no team until they choose one or the next game is dealt."""
    holder = roster.key_holder(table.evening.roster, table.team(side))
    if holder is None:
        raise Refused(text("people.seats.free_already"))
    players = roster.swap(table.evening.roster, holder, replace(holder, team=None, spymaster=False))
    return table.with_evening(roster=players).say(text("people.seats.freed", side=table.name(side)))

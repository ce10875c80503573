"""Joining from a phone, changing name or seat, and leaving."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.rules.cards import Side
from voice_codenames.table.people import seating
from voice_codenames.table.people.inputs import Claim
from voice_codenames.table.people.lineup import renamed
from voice_codenames.table.people.party import Player
from voice_codenames.table.people.seats import Job
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import is_offensive


def look_at_key(table: Table, phone: str) -> Table:
    player, seat = seating.seated(table, phone)
    over = table.game.position.outcome
    if seat.job is not Job.SPYMASTER or seating.knows_too_much(table, player, seat) or over:
        raise Refused(text("people.seats.no_key"))
    return table.with_evening(saw_key=table.evening.saw_key | {(phone, table.team(seat.side))})


def claim(table: Table, event: Claim) -> Table:
    before, seat = table.evening.party.on_phone(event.phone), event.seat
    seat = replace(seat, side=_side_now(table, seat.side))
    holder, side = _holder(table, seat.side), table.name(seat.side)
    if seat.job is Job.SPYMASTER and holder and holder != before:
        address = table.settings.address.capitalize()
        raise Refused(text("people.seats.key_is_held", name=holder.name, side=side, address=address))
    stays = before is not None and seat in seating.seats_of(table, before)[:1]
    table, player = _name_phone(table, event.phone, event.name)
    if not (stays and table.in_game and seat in seating.seats_of(table, player)[:1]):
        table = seating.sit(table, player, seat.side, seat.job)
    if before and stays:
        new_name = text("people.seats.renamed", old=before.name, new=player.name)
        return table if before.name == player.name else table.note(new_name)
    if seat.job is Job.OPERATIVE:
        return table.note(text("people.seats.joins", name=player.name, side=side))
    if table.in_game:
        table = look_at_key(table, event.phone)
    return table.say(text("people.seats.holds_key", name=player.name, side=side))


def _side_now(table: Table, side: Side) -> Side:
    """After a game, a phone may still show its sides while another mode has been chosen for the next."""
    if side not in table.mode.sides + seating.mode(table).sides:
        raise Refused(text("people.seats.not_on_offer"))
    return seating.mode(table).sides[table.team(side)]


def _holder(table: Table, side: Side) -> Player | None:
    """The phone that keeps others from the key seat. Between games, that takes a claim of its own."""
    player = table.evening.party.named(seating.lineup(table)[table.team(side)].spymaster or "")
    return player if player and player.phone and (table.in_game or player.wish.job) else None


def _name_phone(table: Table, phone: str, name: str) -> tuple[Table, Player]:
    """Makes the phone and the name one player. A name that was given by voice gains the phone."""
    if table.mode.for_children and is_offensive(name):
        raise Refused(text("people.seats.family_name"))
    own, namesake = table.evening.party.on_phone(phone), table.evening.party.named(name)
    is_here = namesake and namesake.phone and (table.in_game or namesake.phone in table.devices.online)
    if namesake and namesake != own and is_here and seating.seats_of(table, namesake):
        address = table.settings.address.capitalize()
        raise Refused(text("people.seats.name_is_taken", name=namesake.name, address=address))
    if own and namesake and namesake != own:
        table = seating.remove(table, own)
    table, player = (table, own) if own and not namesake else seating.enrol(table, name)
    evening = table.evening.renamed(player.name, name)
    evening = replace(evening, party=evening.party.changed(name, phone=phone))
    return replace(table, evening=evening), replace(player, name=name, phone=phone)


def leave(table: Table, phone: str) -> Table:
    player = table.evening.party.on_phone(phone)
    return (
        seating.remove(table, player).note(text("people.seats.left", name=player.name)) if player else table
    )


def free(table: Table, side: Side) -> Table:
    """The key's holder stays in the party, and sits out the game that is on."""
    holder = _holder(table, side)
    if holder is None:
        raise Refused(text("people.seats.free_already"))
    if table.in_game:
        table = table.with_evening(lineup=renamed(table.evening.lineup, holder.name, None))
    else:
        table = table.with_evening(
            party=table.evening.party.changed(holder.name, wish=replace(holder.wish, job=Job.OPERATIVE))
        )
    return table.say(text("people.seats.freed", side=table.name(side)))

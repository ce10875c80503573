"""Which phone, if any, is the room's microphone."""

from voice_codenames.language import text
from voice_codenames.table.people import seating
from voice_codenames.table.people.party import Player
from voice_codenames.table.state import Refused, Table


def holder(table: Table) -> Player | None:
    phone = table.devices.microphone
    player = table.evening.party.on_phone(phone) if phone else None
    return player if player and seating.seats_of(table, player) else None


def take(table: Table, phone: str) -> Table:
    (player, _), current = seating.seated(table, phone), holder(table)
    if current == player:
        return table
    if current:
        raise Refused(text("people.microphone.taken", name=current.name))
    return table.with_devices(microphone=phone).say(text("people.microphone.phone", name=player.name))


def give_back(table: Table, phone: str) -> Table:
    return _to_laptop(table) if phone == table.devices.microphone else table


def use_laptop(table: Table) -> Table:
    if table.devices.microphone is None:
        raise Refused(text("people.microphone.laptop_already"))
    return _to_laptop(table)


def settle(table: Table) -> Table:
    """A phone that has lost its seat stops listening."""
    return _to_laptop(table) if table.devices.microphone and not holder(table) else table


def _to_laptop(table: Table) -> Table:
    return table.with_devices(microphone=None).say(text("people.microphone.laptop"))

"""The orders, inputs and moments of a game that concern players, seats and keys."""

from voice_codenames.phrases.commands import Kind
from voice_codenames.table.people import keys, phone_seats, teams
from voice_codenames.table.people.inputs import Claim, Displays, Leave, PeopleInput, PhoneMove
from voice_codenames.table.state import Handler, Table

ORDERS: dict[Kind, Handler] = {
    Kind.SHOW_KEY: keys.offer_look_away,
    Kind.HIDE_KEY: keys.hide,
    Kind.PRIVATE_SCREEN: keys.confirm_private,
    Kind.FREE_SEAT: phone_seats.free,
    Kind.ADD_PLAYER: teams.add,
    Kind.ADD_EXPERT: teams.add,
    Kind.REMOVE_PLAYER: teams.remove,
    Kind.DEAL_TEAMS: teams.deal,
}


def handle(table: Table, event: PeopleInput, obey: Handler) -> Table:
    """`obey` carries out a command as if it had been said."""
    match event:
        case Displays(count):
            return keys.displays_changed(table, count)
        case Claim():
            return phone_seats.claim(table, event)
        case Leave(phone):
            return phone_seats.leave(table, phone)
        case PhoneMove():
            return obey(table, phone_seats.checked(table, event))


def sender(event: PeopleInput) -> str | None:
    """The phone that is told of a refusal, in place of the room."""
    return event.phone if isinstance(event, Claim | PhoneMove) else None

"""The orders, inputs and moments of a game that concern players, seats and keys."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.game import Game
from voice_codenames.table.people import keys, microphone, phone_view, pointing, rotation, seating, teams
from voice_codenames.table.people.inputs import (
    Claim,
    Displays,
    FromPhone,
    Leave,
    LookAtKey,
    Microphone,
    MicrophoneLost,
    PeopleInput,
    PhoneMove,
    Point,
    RemoveWord,
    Wait,
)
from voice_codenames.table.state import Handler, Refused, Table

ORDERS: dict[Kind, Handler] = {
    Kind.SHOW_KEY: keys.offer_look_away,
    Kind.HIDE_KEY: keys.hide,
    Kind.PRIVATE_SCREEN: keys.confirm_private,
    Kind.FREE_SEAT: seating.free,
    Kind.ADD_PLAYER: teams.add,
    Kind.ADD_EXPERT: teams.add,
    Kind.REMOVE_PLAYER: teams.remove,
    Kind.ASSIGN: teams.assign,
    Kind.DEAL_TEAMS: teams.deal,
    Kind.LAPTOP_MICROPHONE: microphone.use_laptop,
}


def handle(table: Table, event: PeopleInput, obey: Handler) -> Table:
    """`obey` carries out a command as if it had been said."""
    match event:
        case Displays(count):
            return keys.displays_changed(table, count)
        case Claim():
            return seating.claim(table, event)
        case Leave(phone):
            return seating.leave(table, phone)
        case LookAtKey(phone, version):
            phone_view.check_version(table, version)
            return seating.look_at_key(table, phone)
        case PhoneMove():
            return obey(table, phone_view.checked(table, event))
        case Wait(phone):
            seating.seated(table, phone)
            return obey(table, Command(Kind.NO, began=table.now, ended=table.now)) if table.pending else table
        case Point():
            return pointing.point(table, event)
        case RemoveWord(phone, word):
            return _remove_word(table, phone, word)
        case Microphone(phone, on):
            return microphone.take(table, phone) if on else microphone.give_back(table, phone)
        case MicrophoneLost(phone):
            return microphone.give_back(table, phone)


def _remove_word(table: Table, phone: str, word: str) -> Table:
    own, added = phone_view.view_of(table, phone), table.evening.added_words
    if not own.may_add_word:
        raise Refused(text("people.words.in_lobby"))
    if word not in added:
        return table
    table = table.with_evening(added_words=tuple(each for each in added if each != word))
    return table.note(text("people.words.removed", name=own.name, word=word))


def sender(event: PeopleInput) -> str | None:
    """The phone that is told of a refusal, in place of the room."""
    return event.phone if isinstance(event, FromPhone) else None


def settle(table: Table) -> Table:
    """What follows from any input."""
    return keys.settle(microphone.settle(rotation.settle(table)))


def dealt(table: Table, game: Game) -> Table:
    """Makes ready for a new game, before it replaces the old one."""
    table = rotation.for_next_game(table, game)
    return replace(table, evening=table.evening.before_deal()).with_people(shown=frozenset())

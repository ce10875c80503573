"""The orders, inputs and moments of a game that concern players, seats and keys."""

from dataclasses import replace

from voice_codenames.phrases.commands import (
    AddExperts,
    AddPlayers,
    Assign,
    DealTeams,
    FreeSeat,
    HideKey,
    RemovePlayers,
    ShowKey,
    UseLaptopMicrophone,
    UsePrivateScreen,
)
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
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
    Point,
    RemoveWord,
    Wait,
)
from voice_codenames.table.play import guessing
from voice_codenames.table.setup import own_words
from voice_codenames.table.state import Table


def obey(table: Table, heard: Utterance) -> Table | None:
    """None for a command that concerns none of these."""
    match command := heard.command:
        case ShowKey(side):
            return keys.offer_look_away(table, Side(side) if side else None)
        case HideKey():
            return keys.hide(table)
        case UsePrivateScreen():
            return keys.confirm_private(table)
        case FreeSeat(side):
            return seating.free(table, Side(side))
        case AddPlayers() | AddExperts():
            return teams.add(table, command, typed=heard.typed)
        case RemovePlayers(names):
            return teams.remove(table, names)
        case Assign():
            return teams.assign(table, command, typed=heard.typed)
        case DealTeams():
            return teams.deal(table)
        case UseLaptopMicrophone():
            return microphone.use_laptop(table)
    return None


def handle(table: Table, event: PeopleInput) -> Table:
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
        case Wait(phone):
            seating.seated(table, phone)
            return guessing.freeze(table, table.pending.proposal) if table.pending else table
        case Point():
            return pointing.point(table, event)
        case RemoveWord(phone, word):
            return own_words.remove_by_phone(table, phone, word)
        case Microphone(phone, on):
            return microphone.take(table, phone) if on else microphone.give_back(table, phone)
        case MicrophoneLost(phone):
            return microphone.give_back(table, phone)
    return table


def sender(event: PeopleInput) -> str | None:
    """The phone that is told of a refusal, in place of the room."""
    return event.phone if isinstance(event, FromPhone) else None


def settle(table: Table) -> Table:
    """What follows from any input."""
    return keys.settle(microphone.settle(rotation.settle(table)))


def dealt(table: Table, game: Game) -> Table:
    """Makes ready for a new game, before it replaces the old one."""
    table = rotation.for_next_game(table, game)
    return replace(table, evening=table.evening.before_deal())

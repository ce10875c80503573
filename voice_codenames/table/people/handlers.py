"""The orders, inputs and moments of a game that concern players, seats and keys."""

from dataclasses import replace

from voice_codenames.phrases import commands
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.table.actions import AskIfUnlisted, Step
from voice_codenames.table.effects import Seated
from voice_codenames.table.people import (
    claims,
    keys,
    marks,
    microphone,
    phone_view,
    pointing,
    proposals,
    seating,
    teams,
)
from voice_codenames.table.people.inputs import (
    Claim,
    Displays,
    FromPhone,
    Leave,
    LookAtKey,
    Mark,
    Microphone,
    MicrophoneLost,
    PasteWords,
    PeopleInput,
    Point,
    Presence,
    RemoveWord,
    Unreachable,
    Wait,
)
from voice_codenames.table.people.party import TEAMS
from voice_codenames.table.people.seats import Job
from voice_codenames.table.play import guessing
from voice_codenames.table.setup import own_words
from voice_codenames.table.state import Table


def obey(table: Table, heard: Utterance) -> Table | None:
    """None for a command that concerns none of these."""
    match command := heard.command:
        case commands.ShowKey(player=str(name)):
            return keys.offer_look_away(table, keys.side_of(table, teams.known(table, name)))
        case commands.ShowKey(side):
            return keys.offer_look_away(table, Side(side) if side else None)
        case commands.HideKey():
            return keys.hide(table)
        case commands.UsePrivateScreen():
            return keys.confirm_private(table)
        case commands.FreeSeat(side):
            return claims.free(table, Side(side))
        case commands.AddPlayers() | commands.AddExperts():
            return teams.add(table, command, typed=heard.typed)
        case commands.RemovePlayers(names):
            return teams.remove(table, names)
        case commands.Assign():
            return teams.assign(table, command, typed=heard.typed)
        case commands.GuessForBoth(names):
            return teams.share(table, names, typed=heard.typed)
        case commands.KeepApart() | commands.KeepTogether():
            return teams.pair(table, command)
        case commands.AskTeams():
            return table.say(teams.tell(table, command))
        case commands.DescribeParty():
            return proposals.describe(table, command)
        case commands.DealTeams():
            return teams.deal(table)
        case commands.UseLaptopMicrophone():
            return microphone.use_laptop(table)
    return None


def handle(table: Table, event: PeopleInput) -> Table:
    table = _note_presence(table, event) if isinstance(event, FromPhone) else table
    match event:
        case Displays(count):
            return keys.displays_changed(table, count)
        case Claim():
            return _without_stale_cure(table, claims.claim(table, event))
        case Leave(phone):
            return _without_stale_cure(table, claims.leave(table, phone))
        case LookAtKey(phone, version):
            phone_view.check_version(table, version)
            return claims.look_at_key(table, phone)
        case Wait(phone):
            seating.seated(table, phone)
            return guessing.freeze(table, table.pending.proposal) if table.pending else table
        case Mark():
            return marks.mark(table, event)
        case Point():
            return pointing.point(table, event)
        case PasteWords(phone, pasted):
            return own_words.add_by_phone(table, phone, pasted)
        case RemoveWord(phone, word):
            return own_words.remove_by_phone(table, phone, word)
        case Microphone(phone, on):
            return microphone.take(table, phone) if on else microphone.give_back(table, phone)
        case MicrophoneLost(phone):
            return microphone.give_back(table, phone)
    return table


def _note_presence(table: Table, event: FromPhone) -> Table:
    phone, devices = {event.phone}, table.devices
    match event:
        case MicrophoneLost():
            return table
        case Unreachable():
            return table.with_devices(unreachable=devices.unreachable | phone)
        case Presence(online=False):
            return table.with_devices(online=devices.online - phone)
    return table.with_devices(online=devices.online | phone, unreachable=devices.unreachable - phone)


def _without_stale_cure(before: Table, table: Table) -> Table:
    """The offer of a cure is withdrawn when the party changes, as a yes would then do something else."""
    actions = (*table.question.on_yes, *table.question.on_no) if table.question else ()
    is_cure = any(isinstance(each, AskIfUnlisted) or each is Step.COUNT_UNLISTED for each in actions)
    changed = table.evening.party != before.evening.party
    return table.with_exchange(question=None) if is_cure and changed else table


def sender(event: PeopleInput) -> str | None:
    """The phone that is told of a refusal, in place of the room."""
    return event.phone if isinstance(event, FromPhone) else None


def settle(table: Table) -> Table:
    """What follows from any input."""
    return _announce(keys.settle(microphone.settle(seating.settle(table))))


def _announce(table: Table) -> Table:
    """At each deal and whenever the line-up changes, if anybody is listed."""
    party, mode, squads = table.evening.party, seating.mode(table), seating.lineup(table)
    if not (party.players or table.announced):
        return table
    seated = Seated(
        tuple(
            (side, squads[team], tuple(job for job in Job if (team, job) in party.computers))
            for team, side in zip(TEAMS, mode.sides, strict=True)
            if side in (table.playing if table.in_game else mode.sides[: 2 - mode.one_team])
        )
    )
    return table if seated == table.announced else replace(table, announced=seated).do(seated)

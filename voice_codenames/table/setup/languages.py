"""Changing the table's language. A game stays in the language that it was dealt in."""

from collections.abc import Mapping
from dataclasses import replace

from voice_codenames.language import ENGLISH, Language, text, using
from voice_codenames.phrases.commands import ChooseLanguage
from voice_codenames.rules.game import MODES
from voice_codenames.table import questions
from voice_codenames.table.effects import FetchLanguage, KeepSetting
from voice_codenames.table.exchange import Echo
from voice_codenames.table.people.party import TeamIndex
from voice_codenames.table.people.seats import Job
from voice_codenames.table.setup import dealing
from voice_codenames.table.stages import Lobby
from voice_codenames.table.state import Refused, Table
from voice_codenames.words import packs


def choose(table: Table, wanted: Language) -> Table:
    """Asks first if it costs a download, or interrupts a game."""
    if wanted == table.language:
        return table.close_pages().say(text("lobby.language.already"))
    if question := download_question(table, wanted):
        return question
    if table.in_game:
        words = text("lobby.language.leave_game", language=wanted.name)
        return questions.confirm(table, words, ChooseLanguage(wanted.code))
    return _change(table, wanted)


def download_question(table: Table, wanted: Language) -> Table | None:
    """None if the language can be heard already. One that this engine will never hear is refused."""
    if table.settings.engine == "vosk" and wanted != ENGLISH:
        raise Refused(text("lobby.language.no_vosk", language=wanted.name))
    if not (megabytes := table.downloads.get(wanted)):
        return None
    words = text("lobby.language.download", language=wanted.name, megabytes=megabytes)
    return questions.confirm(table, words, ChooseLanguage(wanted.code))


def confirmed(table: Table, wanted: Language) -> Table:
    """Until its models are here the table keeps its language, so that the room is still heard."""
    if wanted in table.downloads:
        return replace(table, awaited=wanted).do(FetchLanguage(wanted))
    return _change(table, wanted)


def note_downloads(table: Table, downloads: Mapping[Language, int]) -> Table:
    """An awaited language takes over when it arrives, unless the room is busy with something else."""
    table, arrived = replace(table, downloads=downloads), table.awaited
    if arrived is None or arrived in downloads:
        return table
    if isinstance(table.stage, Lobby) and not table.question:
        return _change(table, arrived)
    return replace(table, awaited=None).note(text("lobby.language.ready", language=arrived.name))


def _change(table: Table, wanted: Language) -> Table:
    table = speak(table.enter(Lobby()), wanted).do(KeepSetting("language"))
    with using(wanted):
        table = table.say(text("lobby.language.chosen"))
        if table.evening.unfinished and of_game(table) != wanted:
            return table.say(text("lobby.language.game_waits", language=of_game(table).name))
    return table


def of_game(table: Table) -> Language:
    return Language(table.evening.language)


def speak(table: Table, wanted: Language) -> Table:
    """The table with the language's own packs, and without what it lacks. The caller binds the language."""
    if wanted == table.language:
        return table
    own = {name: pack for name, pack in table.packs.items() if not pack.shipped}
    with using(wanted):
        shipped = packs.shipped()
        table = replace(
            table,
            settings=table.settings.change("language", wanted.code),
            packs=shipped | {name: pack for name, pack in own.items() if name not in shipped},
            came_from=table.language,
            awaited=None,
            echo=Echo(),
        )
        if table.evening.unfinished:
            table = table.with_evening(language_left=wanted != of_game(table))
        else:
            table = table.with_evening(theme=dealing.theme(table, MODES[table.settings.mode]))
    return seat_computers(table)


def seat_computers(table: Table) -> Table:
    """The computer leaves its seats in a language that it cannot play, and has them back in one it can."""
    evening = table.evening
    seats, nobody = evening.party.computers | evening.benched, frozenset[tuple[TeamIndex, Job]]()
    playing, benched = (seats, nobody) if table.language.has_computer_players else (nobody, seats)
    return (
        table
        if benched == evening.benched
        else table.with_party(computers=playing).with_evening(benched=benched)
    )

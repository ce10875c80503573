"""Choosing the mode, the words and the settings by voice."""

from dataclasses import replace

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.rules.missions import MISSIONS, open_missions
from voice_codenames.table import questions
from voice_codenames.table.effects import KeepSetting
from voice_codenames.table.people import teams
from voice_codenames.table.play import narration
from voice_codenames.table.setup import dealing
from voice_codenames.table.state import Refused, Table

MODE_TITLES = {
    "mixed": "Pictures and words",
    "drawings": "Family pictures",
    "coop": "Co-op",
    "three": "Three players",
    "xxl": "Extra large",
}
VOLUME_STEP = 2


def mode_title(mode: str) -> str:
    return MODE_TITLES.get(mode, mode.title())


def _set(table: Table, name: str, text: str) -> Table:
    return replace(table, settings=table.settings.change(name, text)).do(KeepSetting(name))


def _for_next_deal(table: Table, text: str) -> Table:
    if table.at_board:
        return table.say(f"{text}, from the next game.")
    if not table.evening.unfinished:
        table = table.with_evening(theme=dealing.theme(table, MODES[table.settings.mode]))
    return table.say(f"{text}.")


def choose_mode(table: Table, command: Command) -> Table:
    table = _set(_set(table, "mode", command.word or ""), "mission", "none")
    return _for_next_deal(table, mode_title(table.settings.mode))


def choose_mission(table: Table, command: Command) -> Table:
    mission = MISSIONS[command.word or ""]
    if mission.name not in open_missions(table.history.missions_won):
        raise Refused("Win a mission that leads there first.")
    table = _set(_set(table, "mode", "duet"), "mission", mission.name)
    terms = f"{narration.count(mission.tokens, 'turn')} and {narration.count(mission.mistakes, 'mistake')}"
    return _for_next_deal(table, f"The {mission.name}: {terms}")


def choose_pack(table: Table, command: Command) -> Table:
    name = command.word or ""
    adult = table.packs[name].adult
    names = dict.fromkeys((*table.settings.packs, name) if command.kind is Kind.ADD_PACK else (name,))

    def use(table: Table) -> Table:
        table = _set(replace(table, adults_only=table.adults_only or adult), "pack", " + ".join(names))
        return _for_next_deal(table, "The words are " + " and ".join(names))

    return questions.confirm(table, "Those words are for adults. Use them?", use) if adult else use(table)


def change_setting(table: Table, command: Command) -> Table:
    name = command.word or ""
    table = _set(table, name, command.value or "")
    return table.say(f"{name.replace('-', ' ').capitalize()}: {table.settings.text(name)}.")


def change_volume(table: Table, command: Command) -> Table:
    step = VOLUME_STEP if command.kind is Kind.LOUDER else -VOLUME_STEP
    volume = min(10, max(0, table.settings.volume + step))
    return _set(table, "volume", str(volume)).say(f"Volume {volume}.")


def name_team(table: Table, command: Command) -> Table:
    side, name = Side(command.side or ""), teams.spoken_name(command)
    if side in (Side.SUN, Side.MOON):
        raise Refused("Duet's sides keep their names.")
    if name.lower() in (table.name(side.other).lower(), side.other.value):
        raise Refused("The other team has that name.")
    return _set(table, f"{side.value}-name", name).say(f"That team is now {name}.")

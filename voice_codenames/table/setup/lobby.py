"""Choosing the mode, the words and the settings by voice."""

import math
import unicodedata
from dataclasses import replace

from voice_codenames.language import data, listed, noun, text
from voice_codenames.phrases import commands
from voice_codenames.phrases.phrasings import setting_titles
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.rules.missions import MISSIONS, open_missions
from voice_codenames.table import questions
from voice_codenames.table.effects import KeepSetting
from voice_codenames.table.people.inputs import LONGEST_NAME
from voice_codenames.table.play import computer, narration, playing
from voice_codenames.table.setup import campaign, dealing
from voice_codenames.table.stages import Play
from voice_codenames.table.state import Refused, Table, side_name
from voice_codenames.words.decency import fit_for_children, is_offensive

VOLUME_STEP = 2
_DIALS = {"volume": (0, 10), "speed": (1, 5)}  # these stop at their ends, where other settings are refused


def obey(table: Table, heard: Utterance) -> Table | None:
    """None for a command that chooses none of these."""
    match heard.command:
        case commands.ChooseMode(mode):
            return for_next_deal(with_mode(table.close_pages(), mode), mode_title(mode))
        case commands.ChooseMission(mission):
            return choose_mission(table, mission)
        case commands.ChoosePacks(names):
            return _choose_packs(table, (), names)
        case commands.MixInPacks(names):
            return _choose_packs(table, dealing.pack_names(table), names)
        case commands.ChangeSetting(name, value):
            return _change_setting(table, name, value)
        case commands.AdjustSetting(name, by):
            return _adjust(table, name, by)
        case commands.Louder():
            return _adjust(table, "volume", VOLUME_STEP)
        case commands.Quieter():
            return _adjust(table, "volume", -VOLUME_STEP)
        case commands.NameTeam(name, side):
            return _name_team(table, Side(side), unicodedata.normalize("NFC", name).title(), heard.typed)
    return None


def mode_title(mode: str) -> str:
    return text(f"lobby.mode.{mode}")


def _set(table: Table, name: str, value: str) -> Table:
    return replace(table, settings=table.settings.change(name, value)).do(KeepSetting(name))


def for_next_deal(table: Table, choice: str) -> Table:
    if table.at_board and table.evening.unfinished:
        return table.say(text("lobby.chosen_for_next_game", choice=choice))
    if not table.at_board and not table.evening.unfinished:
        table = table.with_evening(theme=dealing.theme(table, MODES[table.settings.mode]))
    return table.say(text("lobby.chosen", choice=choice))


def with_mode(table: Table, mode: str) -> Table:
    return _set(_set(table, "mode", mode), "mission", "none")


def choose_mission(table: Table, name: str) -> Table:
    mission = MISSIONS[name]
    if mission.name not in open_missions(table.history.missions_won):
        raise Refused(text("campaign.locked"))
    table = _set(_set(table.close_pages(), "mode", "duet"), "mission", mission.name)
    table = for_next_deal(table, text("campaign.title", mission=campaign.title(mission.name)))
    return table.say(campaign.briefing(mission.name)).say(campaign.terms(mission))


def _choose_packs(table: Table, kept: tuple[str, ...], named: tuple[str, ...]) -> Table:
    names = tuple(dict.fromkeys((*kept, *named)))
    if any(table.packs[name].adult for name in named if name in table.packs):  # "auto" is no pack
        return questions.confirm(table, text("lobby.adult"), commands.ChoosePacks(names))
    return use_packs(table, names)


def use_packs(table: Table, names: tuple[str, ...]) -> Table:
    table = _set(table, "pack", " + ".join(names))
    return for_next_deal(table, text("lobby.words", packs=listed([*map(noun, names)])))


def is_fit(table: Table, words: str, typed: bool) -> bool:
    """Adults may type what they like, but a mishearing never puts an obscenity on the TV."""
    if table.mode.for_children or MODES[table.settings.mode].for_children:
        return fit_for_children(words)
    return typed or not is_offensive(words)


def _change_setting(table: Table, name: str, value: str) -> Table:
    if name == "risk":
        computer.require(table)
    table = _set(table, name, value)
    settings = table.settings
    value = narration.duration(settings.timer) if name == "timer" else settings.text(name)
    value = data("lobby")["value"].get(value, value)
    table = table.say(text("lobby.setting", title=setting_titles()[name], value=value))
    if name in ("timer", "automatic-timer") and settings.automatic_timer and isinstance(table.stage, Play):
        table = table if table.play.timer or table.is_paused else playing.begin_turn(table)
    overridden = name == "tokens" and settings.mission in MISSIONS
    return table.say(text("lobby.turns_under_mission")) if overridden else table


def _adjust(table: Table, name: str, by: float) -> Table:
    now = table.settings.countdown_in(table.mode) if name == "countdown" else float(table.settings.text(name))
    least, most = _DIALS.get(name, (-math.inf, math.inf))
    return _change_setting(table, name, f"{min(max(now + by, least), most):g}")


def _name_team(table: Table, side: Side, name: str, typed: bool) -> Table:
    if side in (Side.SUN, Side.MOON):
        raise Refused(text("lobby.team.duet"))
    if not name or len(name) > LONGEST_NAME or not is_fit(table, name, typed):
        raise Refused(text("lobby.team.unfit"))
    if name.lower() in (table.name(side.other).lower(), side_name(side.other).lower()):
        raise Refused(text("lobby.team.taken"))
    return _set(table, f"{side.value}-name", name).say(text("lobby.team.named", name=name))

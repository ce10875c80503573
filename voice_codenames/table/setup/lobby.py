"""Choosing the mode, the words and the settings by voice."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.phrases.phrasings import setting_titles
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.rules.missions import MISSIONS, open_missions
from voice_codenames.table import questions
from voice_codenames.table.effects import KeepSetting
from voice_codenames.table.people.inputs import LONGEST_NAME
from voice_codenames.table.play import narration
from voice_codenames.table.setup import campaign, dealing
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.pack import card_text

VOLUME_STEP = 2
MOST_ADDED_WORDS = 200


def mode_title(mode: str) -> str:
    return text(f"lobby.mode.{mode}")


def _set(table: Table, name: str, value: str) -> Table:
    return replace(table, settings=table.settings.change(name, value)).do(KeepSetting(name))


def _for_next_deal(table: Table, choice: str) -> Table:
    if table.at_board and table.evening.unfinished:
        return table.say(text("lobby.chosen_for_next_game", choice=choice))
    if not table.at_board and not table.evening.unfinished:
        table = table.with_evening(theme=dealing.theme(table, MODES[table.settings.mode]))
    return table.say(text("lobby.chosen", choice=choice))


def with_mode(table: Table, mode: str) -> Table:
    return _set(_set(table, "mode", mode), "mission", "none")


def choose_mode(table: Table, command: Command) -> Table:
    table = with_mode(table.close_pages(), command.word or "")
    return _for_next_deal(table, mode_title(table.settings.mode))


def choose_mission(table: Table, command: Command) -> Table:
    mission = MISSIONS[command.word or ""]
    if mission.name not in open_missions(table.history.missions_won):
        raise Refused(text("campaign.locked"))
    table = _set(_set(table.close_pages(), "mode", "duet"), "mission", mission.name)
    table = _for_next_deal(table, text("campaign.title", mission=mission.name))
    return table.say(campaign.briefing(mission.name)).say(campaign.terms(mission))


def choose_pack(table: Table, command: Command) -> Table:
    named = (*command.options[:1], *command.also)
    adult = any(table.packs[name].adult for name in named if name in table.packs)  # "auto" is no pack
    names = dict.fromkeys((*dealing.pack_names(table), *named) if command.kind is Kind.ADD_PACK else named)

    def use(table: Table) -> Table:
        table = _set(replace(table, adults_only=table.adults_only or adult), "pack", " + ".join(names))
        return _for_next_deal(table, text("lobby.words", packs=text("lobby.and").join(names)))

    return questions.confirm(table, text("lobby.adult"), use) if adult else use(table)


def add_words(table: Table, command: Command) -> Table:
    given, added = (*command.options[:1], *command.also), table.evening.added_words
    cards = [card for word in given if (card := card_text(word)) and _is_fit(table, card, command)]
    new = tuple(card for card in dict.fromkeys(cards) if card not in added)
    if not new:
        raise Refused(text("lobby.added.already" if cards else "lobby.added.unfit"))
    if len(added) + len(new) > MOST_ADDED_WORDS:
        raise Refused(text("lobby.added.full", most=MOST_ADDED_WORDS))
    choice = text("lobby.added.words", words=text("lobby.and").join(new).capitalize(), count=len(new))
    table = _for_next_deal(table.with_evening(added_words=(*added, *new)), choice)
    return table.say(text("lobby.added.left_out")) if len(cards) < len(given) else table


def _is_fit(table: Table, words: str, command: Command) -> bool:
    """Adults may type what they like, but a mishearing never puts an obscenity on the TV."""
    if table.mode.for_children or MODES[table.settings.mode].for_children:
        return fit_for_children(words)
    return command.spelled or not is_offensive(words)


def change_setting(table: Table, command: Command) -> Table:
    name = command.word or ""
    table = _set(table, name, command.value or "")
    settings = table.settings
    value = narration.duration(settings.timer) if name == "timer" else settings.text(name)
    table = table.say(text("lobby.setting", title=setting_titles()[name], value=value))
    overridden = name == "tokens" and settings.mission in MISSIONS
    return table.say(text("lobby.turns_under_mission")) if overridden else table


def change_volume(table: Table, command: Command) -> Table:
    step = VOLUME_STEP if command.kind is Kind.LOUDER else -VOLUME_STEP
    volume = min(10, max(0, table.settings.volume + step))
    return _set(table, "volume", str(volume)).say(text("lobby.volume", volume=volume))


def name_team(table: Table, command: Command) -> Table:
    if command.side is None:
        raise Refused(text("lobby.team.which"))
    side, name = Side(command.side), (command.word or "").title()
    if side in (Side.SUN, Side.MOON):
        raise Refused(text("lobby.team.duet"))
    if not name or len(name) > LONGEST_NAME or not _is_fit(table, name, command):
        raise Refused(text("lobby.team.unfit"))
    if name.lower() in (table.name(side.other).lower(), side.other.value):
        raise Refused(text("lobby.team.taken"))
    return _set(table, f"{side.value}-name", name).say(text("lobby.team.named", name=name))

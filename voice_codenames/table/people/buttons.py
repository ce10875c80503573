"""The orders that a seated phone can give: those of the stage's own list that need no sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_codenames import language
from voice_codenames.language import text
from voice_codenames.phrases.commands import (
    COMMANDS,
    ChooseLanguage,
    ChooseMode,
    ChoosePacks,
    Command,
    DescribeParty,
    FreeSeat,
    RemovePlayers,
)
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.game import MODES
from voice_codenames.table.available import available
from voice_codenames.table.display import catalogue
from voice_codenames.table.display.scene import Tile
from voice_codenames.table.people import claims, seating
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer
from voice_codenames.table.state import Table

# In the order in which a phone shows them.
_KINDS = (
    *(Kind.RESUME, Kind.NEXT, Kind.SKIP, Kind.START, Kind.PLAY_AGAIN, Kind.NEXT_MISSION),
    *(Kind.MODES, Kind.PACKS, Kind.UNDO, Kind.CHALLENGE, Kind.PAUSE, Kind.DEAL_TEAMS, Kind.LESSON),
    *(Kind.SHOW_KEY, Kind.HIDE_KEY, Kind.PEOPLE, Kind.FREE_SEAT, Kind.REMOVE_PLAYER, Kind.LANGUAGES),
    Kind.LOBBY,
)
_ONWARD = _KINDS[:6]


@dataclass(frozen=True)
class Choice:
    command: Command
    label: str = ""  # empty for a button's only command, which one tap gives
    about: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Button:
    kind: Kind
    label: str
    choices: tuple[Choice, ...]
    onward: bool  # it is the evening's next step, so it is not put away in the menu


def offered(table: Table) -> tuple[Button, ...]:
    can = available(table)
    return tuple(
        Button(kind, text(f"phones.orders.{kind}"), tuple(choices), kind in can.first and kind in _ONWARD)
        for kind in _KINDS
        if kind in can.kinds and (choices := _choices(table, kind))
    )


def _choices(table: Table, kind: Kind) -> Sequence[Choice]:
    """None when the order would do nothing now."""
    match kind:
        case Kind.MODES:
            return _modes(table)
        case Kind.PACKS:
            return _packs(table)
        case Kind.LANGUAGES:
            tiles = zip(language.available(), catalogue.languages(table), strict=True)
            return [_of_tile(ChooseLanguage(each.code), tile) for each, tile in tiles]
        case Kind.FREE_SEAT:
            return [
                Choice(FreeSeat(side.value), holder.name, table.name(side))
                for side in seating.mode(table).sides
                if (holder := claims.holder(table, side))
            ]
        case Kind.REMOVE_PLAYER:  # whoever has a phone in reach can leave for themselves
            absent = [player for player in table.evening.roster if not table.devices.reaches(player.phone)]
            return [Choice(RemovePlayers((player.name,)), player.name) for player in absent]
        case Kind.DEAL_TEAMS if len(table.evening.roster) < 2:
            return []
        case Kind.SHOW_KEY if not _lacks_key(table):
            return []
    return [Choice(COMMANDS[kind]())]


def _of_tile(command: Command, tile: Tile) -> Choice:
    return Choice(
        command, tile.title, text("phones.orders.about", label=tile.label, text=tile.text), tile.chosen
    )


def _modes(table: Table) -> list[Choice]:
    may_play_alone = len(table.evening.roster) == 1 and table.language.has_computer_players
    alone = {"solo": DescribeParty(size=1)} if may_play_alone else {}
    commands = {**alone, **{mode: ChooseMode(mode) for mode in MODES}}
    return [_of_tile(command, catalogue.mode_tile(table, mode)) for mode, command in commands.items()]


def _packs(table: Table) -> list[Choice]:
    mode, names = seating.mode(table), {name.title(): name for name in table.packs}
    tiles = catalogue.packs(table) if mode.pictures < mode.size else []
    return [_of_tile(ChoosePacks((names[tile.title],)), tile) for tile in tiles]


def _lacks_key(table: Table) -> bool:
    """Some spymaster has no phone to get it on."""
    return any(
        not (seating.key_holder(table, side) or computer.holds(table, Seat(side, Job.SPYMASTER)))
        for side in table.playing
    )

"""Orders that open a page: the recap, the help and the settings."""

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.phrases.phrasings import ORDERS, PLAYS, STOP, example
from voice_codenames.phrases.slots import SETTING_NAMES
from voice_codenames.table.display.scene import Panel
from voice_codenames.table.state import Refused, Table

_LOBBY_HELP = (
    *(
        Kind.START,
        Kind.LESSON,
        Kind.SOUND_CHECK,
        Kind.MODE,
        Kind.MISSION,
        Kind.PACK,
        Kind.ADD_PACK,
        Kind.ADD_PLAYER,
    ),
    *(Kind.DEAL_TEAMS, Kind.NAME_TEAM, Kind.COMPUTER, Kind.SETTINGS, Kind.LOUDER, Kind.RESUME, Kind.QUIT),
)
_GAME_HELP = (
    *(
        Kind.CLUE,
        Kind.GUESS,
        Kind.PASS,
        Kind.UNDO,
        Kind.REPEAT_CLUE,
        Kind.OPTION,
        Kind.NUMBER,
        Kind.CHALLENGE,
    ),
    *(Kind.ALLOW, Kind.SWAP, Kind.SHOW_KEY, Kind.READ_BOARD, Kind.TIMER, Kind.PAUSE, Kind.LOBBY, Kind.RESUME),
)


def _open(table: Table, title: str, rows: list[tuple[str, str]]) -> Table:
    return table.with_display(panel=Panel(title, tuple(rows)), panel_until=table.now + 30, recap=False)


def recap(table: Table, command: Command) -> Table:
    if not table.game.position.turns:
        raise Refused("The first clue is still to come.")
    return table.with_display(recap=True, recap_at=None, panel=None).say("The story so far.")


def show_help(table: Table, command: Command) -> Table:
    kinds = _GAME_HELP if table.at_board else _LOBBY_HELP
    rows = [(example(kind, table.settings.leads), (PLAYS | ORDERS)[kind].meaning) for kind in kinds]
    if table.at_board:
        rows.insert(3, (STOP.example, STOP.meaning))
    return _open(table, "What to say", rows).say("Here is what you can say.")


def show_settings(table: Table, command: Command) -> Table:
    rows = [(said.capitalize(), table.settings.text(name)) for name, (said, _) in SETTING_NAMES.items()]
    rows.append(("To change one", example(Kind.SET, table.settings.leads)))
    return _open(table, "Settings", rows).say("Here are the settings.")

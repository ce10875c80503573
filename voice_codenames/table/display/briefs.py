"""Orders that only tell: the clue, the board, the score, the help."""

from dataclasses import replace

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.phrases.phrasings import ORDERS, PLAYS, STOP, example
from voice_codenames.phrases.slots import SETTING_NAMES
from voice_codenames.rules.views import view
from voice_codenames.table.display.scene import Panel
from voice_codenames.table.play import narration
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
    return replace(table, panel=Panel(title, tuple(rows)), panel_until=table.now + 30, recap=False)


def repeat_clue(table: Table, command: Command) -> Table:
    clue = view(table.game).clue
    if clue is None:
        raise Refused("The clue is still to come.")
    return table.say(narration.clue_line(clue))


def read_board(table: Table, command: Command) -> Table:
    return table.say(
        " ".join(f"{card.name.capitalize()}." for card in view(table.game).cards if not card.covered)
    )


def score(table: Table, command: Command) -> Table:
    lines = []
    if table.at_board and table.evening.unfinished:
        now = view(table.game)
        if now.tokens is None:
            lines += [
                f"{table.name(side)} has {narration.count(left, 'agent')} left."
                for side, left in now.agents_left
            ]
        else:
            agents, tokens = (
                narration.count(now.agents_left[0][1], "agent"),
                narration.count(now.tokens, "token"),
            )
            lines += [f"{agents} and {tokens} left."]
    if any(table.evening.wins) or not lines:
        wins = zip(table.mode.sides, table.evening.wins, strict=True)
        lines += ["Games won: " + ", ".join(f"{table.name(side)} {won}" for side, won in wins) + "."]
    return table.say(" ".join(lines))


def recap(table: Table, command: Command) -> Table:
    if not table.game.position.turns:
        raise Refused("The first clue is still to come.")
    return replace(table, recap=True, recap_at=None, panel=None).say("The story so far.")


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


def unclear(table: Table, command: Command) -> Table:
    return table.say("Say again?", "question")

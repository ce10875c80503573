"""One step of the dialogue."""

from collections.abc import Callable
from dataclasses import replace

from voice_codenames.errors import UserError
from voice_codenames.phrases.commands import Command, Kind, Verdict
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import ORDERS
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import IllegalMove
from voice_codenames.table import questions
from voice_codenames.table.context import context
from voice_codenames.table.display import briefs, lesson
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.effects import CheckSound, Effect, Heard, Tell
from voice_codenames.table.inputs import (
    Claim,
    ComputerMove,
    Displays,
    Input,
    Leave,
    PhoneMove,
    Tick,
    Typed,
    Woke,
)
from voice_codenames.table.people import keys, phone_seats, teams
from voice_codenames.table.play import clock, clues, computer, games, guessing, playing
from voice_codenames.table.setup import lobby
from voice_codenames.table.state import Refused, Table

Step = tuple[Table, tuple[Effect, ...]]

_HANDLERS: dict[Kind, Callable[[Table, Command], Table]] = {
    Kind.CLUE: clues.take,
    Kind.GUESS: guessing.take,
    Kind.PASS: guessing.take,
    Kind.START: games.start,
    Kind.PLAY_AGAIN: games.start,
    Kind.LOBBY: games.to_lobby,
    Kind.UNDO: games.undo,
    Kind.PAUSE: games.pause,
    Kind.RESUME: games.resume,
    Kind.SWAP: games.swap,
    Kind.QUIT: games.quit_game,
    Kind.REPEAT_CLUE: briefs.repeat_clue,
    Kind.READ_BOARD: briefs.read_board,
    Kind.SCORE: briefs.score,
    Kind.RECAP: briefs.recap,
    Kind.HELP: briefs.show_help,
    Kind.SETTINGS: briefs.show_settings,
    Kind.UNCLEAR: briefs.unclear,
    Kind.LESSON: lesson.start,
    Kind.TIMER: clock.toggle_timer,
    Kind.SHOW_KEY: keys.offer_look_away,
    Kind.HIDE_KEY: keys.hide,
    Kind.PRIVATE_SCREEN: keys.confirm_private,
    Kind.FREE_SEAT: phone_seats.free,
    Kind.OPTION: clues.choose_option,
    Kind.SPELL: clues.spell,
    Kind.NUMBER: clues.set_number,
    Kind.CHALLENGE: clues.challenge,
    Kind.ALLOW: clues.allow,
    Kind.MODE: lobby.choose_mode,
    Kind.MISSION: lobby.choose_mission,
    Kind.PACK: lobby.choose_pack,
    Kind.ADD_PACK: lobby.choose_pack,
    Kind.SET: lobby.change_setting,
    Kind.LOUDER: lobby.change_volume,
    Kind.QUIETER: lobby.change_volume,
    Kind.NAME_TEAM: lobby.name_team,
    Kind.ADD_PLAYER: teams.add,
    Kind.ADD_EXPERT: teams.add,
    Kind.REMOVE_PLAYER: teams.remove,
    Kind.DEAL_TEAMS: teams.deal,
    Kind.COMPUTER: computer.hand_over,
    Kind.PEOPLE: computer.hand_over,
    Kind.SOUND_CHECK: lambda table, _: table.do(CheckSound()),
}
_PLAYS = (Kind.CLUE, Kind.GUESS, Kind.PASS)
_CORRECTIONS = (Kind.OPTION, Kind.SPELL, Kind.NUMBER)


def open_table(table: Table, game: Game | None = None) -> Step:
    """Greet the room, or go straight to a supplied game."""
    if game is None:
        return _drain(games.greet(table))
    return _drain(games.announce_turn(playing.begin_turn(games.lay_out(table, game, Stage.PLAYING))))


def step(table: Table, event: Input, now: float) -> Step:
    table = replace(table, now=now)
    if isinstance(event, Typed):
        command = parse(event.text, context(table))
        if command is None:
            return _drain(table)
        event = replace(command, spelled=True, began=now, ended=now)
    if isinstance(event, Command):
        table = table.do(Heard(event))
    try:
        table = keys.settle(_handle(table, event))
    except (Refused, IllegalMove, UserError) as reason:
        if isinstance(event, Claim | PhoneMove):
            table = table.do(Tell(event.phone, str(reason)))
        else:
            # An answer uses its question up, even when what follows is refused.
            answered = isinstance(event, Command) and event.kind in (Kind.YES, Kind.CHOOSE)
            table = replace(table, question=None if answered else table.question).say(str(reason), "refuse")
    return _drain(table)


def announce(table: Table, text: str) -> Step:
    """Something that the program around the table has to say."""
    return _drain(table.say(text))


def _drain(table: Table) -> Step:
    return replace(table, effects=()), table.effects


def _handle(table: Table, event: Input) -> Table:
    match event:
        case Command():
            return _obey(table, event)
        case Tick(decided):
            return clock.tick(table, decided)
        case Woke(asleep_since):
            return clock.wake(table, asleep_since)
        case Displays(count):
            return keys.displays_changed(table, count)
        case Claim():
            return phone_seats.claim(table, event)
        case Leave(phone):
            return phone_seats.leave(table, phone)
        case PhoneMove():
            return _obey(table, phone_seats.checked(table, event))
        case ComputerMove():
            return computer.move(table, event)
    return table


def _obey(table: Table, command: Command) -> Table:
    if command.kind in (Kind.YES, Kind.NO, Kind.CHOOSE):
        return _answer(table, command)
    if command.kind in _PLAYS:
        if table.lesson:
            return lesson.practise(table, table.lesson, command)
        if table.paused_at is not None:
            return table.note("The game is paused.")
        if computer.is_to_move(table, table.game):
            raise Refused("It is the computer's move.")
        if table.showing:
            table = keys.hide(table)
    if command.verdict is Verdict.ASK and command.kind in ORDERS:
        sure = replace(command, verdict=Verdict.ACT)
        return questions.confirm(table, f"{ORDERS[command.kind].meaning}?", lambda table: _obey(table, sure))
    if command.kind not in (*_CORRECTIONS, Kind.UNCLEAR):
        table = replace(table, question=None)
    return _HANDLERS[command.kind](table, command)


def _answer(table: Table, command: Command) -> Table:
    if table.question or command.kind is not Kind.NO:
        return (
            questions.answer(table, command)
            if command.verdict is Verdict.ACT
            else table.note("Say that again?")
        )
    if table.pending and not table.pending.by_computer:
        return guessing.freeze(table, table.pending)
    if table.showing:
        return keys.hide(table)
    return replace(table, panel=None, recap=False)

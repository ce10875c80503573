"""One step of the dialogue."""

from dataclasses import replace

from voice_codenames.errors import UserError
from voice_codenames.phrases.commands import Command, Kind, Verdict
from voice_codenames.phrases.phrasings import ORDERS
from voice_codenames.phrases.understanding import understand
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import IllegalMove
from voice_codenames.table import questions
from voice_codenames.table.context import context
from voice_codenames.table.display import handlers as display
from voice_codenames.table.display import lesson
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.effects import CheckSound, Effect, Heard, Hinted, Tell
from voice_codenames.table.inputs import (
    ComputerMove,
    Input,
    Tick,
    Typed,
    Woke,
)
from voice_codenames.table.people import handlers as people
from voice_codenames.table.people import keys
from voice_codenames.table.people.inputs import PeopleInput
from voice_codenames.table.play import answers, clock, clues, computer, games, guessing, playing
from voice_codenames.table.setup import lobby
from voice_codenames.table.state import Handler, Refused, Table

Step = tuple[Table, tuple[Effect, ...]]

_HANDLERS: dict[Kind, Handler] = {
    **people.ORDERS,
    **display.ORDERS,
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
    Kind.REPEAT_CLUE: answers.repeat_clue,
    Kind.READ_BOARD: answers.read_board,
    Kind.SCORE: answers.score,
    Kind.UNCLEAR: answers.unclear,
    Kind.TIMER: clock.toggle_timer,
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
        meanings = understand(event.text, context(table))
        if not meanings:
            return _drain(table)
        event = replace(meanings[0], spelled=True, began=now, ended=now)
    if isinstance(event, Command) and event.verdict is Verdict.HINT:
        return _drain(table.do(Hinted(event)))
    if isinstance(event, Command):
        table = table.do(Heard(event))
    try:
        table = keys.settle(_handle(table, event))
    except (Refused, IllegalMove, UserError) as reason:
        if isinstance(event, PeopleInput) and (phone := people.sender(event)):
            table = table.do(Tell(phone, str(reason)))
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
            return display.tick(clock.tick(table, decided))
        case Woke(asleep_since):
            return clock.wake(table, asleep_since)
        case ComputerMove():
            return computer.move(table, event)
        case Typed():
            return table
    return people.handle(table, event, _obey)


def _obey(table: Table, command: Command) -> Table:
    if command.kind in (Kind.YES, Kind.NO, Kind.CHOOSE):
        return _answer(table, command)
    if command.kind in _PLAYS:
        if table.display.lesson:
            return lesson.practise(table, table.display.lesson, command)
        if table.paused_at is not None:
            return table.note("The game is paused.")
        if computer.is_to_move(table, table.game):
            raise Refused("It is the computer's move.")
        if table.people.showing:
            table = keys.hide(table)
    if command.verdict is Verdict.ASK and command.kind in ORDERS:
        sure = replace(command, verdict=Verdict.ACT)
        return questions.confirm(table, f"{ORDERS[command.kind].meaning}?", lambda table: _obey(table, sure))
    if command.kind not in (*_CORRECTIONS, Kind.UNCLEAR):
        table = replace(table, question=None)
    return _HANDLERS.get(command.kind, answers.unclear)(table, command)


def _answer(table: Table, command: Command) -> Table:
    if table.question or command.kind is not Kind.NO:
        return (
            questions.answer(table, command)
            if command.verdict is Verdict.ACT
            else table.note("Say that again?")
        )
    if table.pending and not table.pending.by_computer:
        return guessing.freeze(table, table.pending)
    if table.people.showing:
        return keys.hide(table)
    return table.close_pages()

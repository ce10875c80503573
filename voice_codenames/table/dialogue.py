"""One step of the dialogue."""

from dataclasses import replace
from functools import partial

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind, Verdict
from voice_codenames.phrases.phrasings import describe
from voice_codenames.phrases.understanding import understand
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import IllegalMove
from voice_codenames.table import feedback, questions
from voice_codenames.table.context import context
from voice_codenames.table.display import handlers as display
from voice_codenames.table.display import lesson
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.effects import Effect, Heard, Hinted, Tell
from voice_codenames.table.handlers import HANDLERS
from voice_codenames.table.inputs import ComputerMove, Input, Tick, Typed, Woke
from voice_codenames.table.people import handlers as people
from voice_codenames.table.people import keys
from voice_codenames.table.people.inputs import PeopleInput
from voice_codenames.table.play import clock, clues, computer_moves, games, guessing, playing
from voice_codenames.table.state import Refused, Table

Step = tuple[Table, tuple[Effect, ...]]

_REFUSALS = (Refused, IllegalMove, UserError)
_ANSWERS = (Kind.YES, Kind.NO, Kind.CHOOSE)
_PLAYS = (Kind.CLUE, Kind.GUESS, Kind.PASS)
_CORRECTIONS = (Kind.OPTION, Kind.SPELL, Kind.NUMBER)
# These only tell, so the room may use them while it thinks about a question.
_ASIDES = (Kind.UNCLEAR, Kind.STATUS, Kind.RULES, Kind.DEFINE, Kind.REPEAT_CLUE, Kind.SCORE)
# These always ask, and one question is enough.
_CONFIRMED_ANYWAY = (Kind.UNDO, Kind.CONCEDE, Kind.QUIT)


def open_table(table: Table, game: Game | None = None) -> Step:
    """Greet the room, or go straight to a supplied game."""
    if game is None:
        return _finish(games.greet(table))
    return _finish(games.announce_turn(playing.begin_turn(games.lay_out(table, game, Stage.PLAYING))))


def step(table: Table, event: Input, now: float) -> Step:
    table = replace(table, now=now)
    match event:
        case Typed(sentence):
            if meanings := understand(sentence, context(table)):
                table = _hear(table, replace(meanings[0], spelled=True, began=now, ended=now))
        case Command():
            table = _hear(table, event)
        case _:
            try:
                table = _handle(table, event)
            except _REFUSALS as reason:
                phone = people.sender(event) if isinstance(event, PeopleInput) else None
                table = table.do(Tell(phone, str(reason))) if phone else table.say(str(reason), "refuse")
    return _finish(table)


def announce(table: Table, words: str) -> Step:
    """Something that the program around the table has to say."""
    return _finish(table.say(words))


def _finish(table: Table) -> Step:
    table = people.settle(questions.reopen(table))
    return replace(table, effects=()), table.effects


def _handle(table: Table, event: Tick | Woke | ComputerMove | PeopleInput) -> Table:
    match event:
        case Tick(decided):
            return feedback.tick(display.tick(clock.tick(table, decided)))
        case Woke(asleep_since):
            return clock.wake(table, asleep_since)
        case ComputerMove():
            return computer_moves.make(table, event)
    return people.handle(table, event, _obey_phone)


def _hear(table: Table, command: Command) -> Table:
    """A sentence that was said or typed in front of the room."""
    if command.verdict is Verdict.HINT:
        return feedback.hint(table.do(Hinted(command)), command)
    table = feedback.show_heard(table.do(Heard(command)), command)
    try:
        return _obey(table, command)
    except _REFUSALS as reason:
        # An answer uses its question up, even when what follows is refused.
        return (questions.close(table) if command.kind in _ANSWERS else table).say(str(reason), "refuse")


def _obey_phone(table: Table, command: Command) -> Table:
    if command.kind is Kind.CLUE:
        clues.refuse_if_illegal(table, command.word or "")
    elif command.kind is Kind.GUESS:
        guessing.refuse_if_wrong_cover(table, command)
    return _obey(table, command)


def _obey(table: Table, command: Command) -> Table:
    kind = command.kind
    if kind in _ANSWERS:
        return _answer(table, command)
    changes_clue = kind in _CORRECTIONS and (command.options or command.number is not None)
    if table.is_challenged and (kind in _PLAYS or changes_clue):
        raise Refused(text("dialogue.challenge_open"))
    if kind in _PLAYS:
        if table.display.lesson:
            return lesson.practise(table, table.display.lesson, command)
        # A pause may have been called to correct the clue before the computer guesses.
        if table.paused_at is not None and not (kind is Kind.CLUE and clues.is_correctable(table)):
            raise Refused(text("dialogue.paused"))
        if table.people.showing:
            table = keys.hide(table)
    elif command.verdict is Verdict.ASK and kind not in (Kind.UNCLEAR, *_CONFIRMED_ANYWAY):
        return _did_you_mean(table, command)
    if kind is Kind.UNCLEAR and table.pending:  # it was probably an objection
        return guessing.freeze(table, table.pending)
    if kind not in (*_CORRECTIONS, *_ASIDES):
        table = replace(table, question=table.standing)
    return HANDLERS.get(kind, feedback.unclear)(table, command)


def _did_you_mean(table: Table, command: Command) -> Table:
    if command.unfinished and not command.options:
        return feedback.suggest(table, text("dialogue.incomplete"), command.kind)
    words = text("dialogue.did_you_mean", order=feedback.censored(table, describe(command)))
    return questions.confirm(table, words, partial(_obey, command=replace(command, verdict=Verdict.ACT)))


def _answer(table: Table, command: Command) -> Table:
    if table.question or command.kind is not Kind.NO:
        sure = command.verdict is Verdict.ACT
        return questions.answer(table, command) if sure else table.note(text("dialogue.say_again"))
    if table.pending:
        return guessing.freeze(table, table.pending)
    return keys.hide(table) if table.people.showing else table.close_pages()

"""One step of the dialogue."""

from dataclasses import replace

from voice_codenames.errors import UserError
from voice_codenames.language import text, using
from voice_codenames.phrases import commands
from voice_codenames.phrases.phrasings import describe
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import IllegalMove
from voice_codenames.table import feedback, orders, questions
from voice_codenames.table.actions import Action
from voice_codenames.table.context import context
from voice_codenames.table.display import debrief, lesson, pages
from voice_codenames.table.effects import Effect, Heard, Hinted, Tell
from voice_codenames.table.exchange import Question
from voice_codenames.table.inputs import ComputerMove, Downloads, Input, Tick, Typed, Woke
from voice_codenames.table.people import handlers as people
from voice_codenames.table.people import keys, phone_view
from voice_codenames.table.people.inputs import PeopleInput, PhoneMove, PhoneOrder
from voice_codenames.table.play import clock, clues, computer_moves, games, guessing, playing, undo
from voice_codenames.table.setup import languages
from voice_codenames.table.stages import Lesson, Play
from voice_codenames.table.state import Refused, Table

Result = tuple[Table, tuple[Effect, ...]]

_REFUSALS = (Refused, IllegalMove, UserError)
_ANSWERS = commands.Yes | commands.No | commands.Choose
_PLAYS = commands.GiveClue | commands.GuessCard | commands.EndTurn
_CORRECTIONS = commands.TakeOption | commands.Spell | commands.SetNumber
# These only tell, so the room may use them while it thinks about a question.
_ASIDES = (
    commands.Unclear
    | commands.Incomplete
    | commands.RepeatLast
    | commands.AskStatus
    | commands.TellMeaning
    | commands.AskTeams
    | commands.AskRule
    | commands.Define
    | commands.RepeatClue
    | commands.AskScore
)
# There is nothing to offer, or the order asks by itself and one question is enough.
_NEVER_OFFERED = commands.Unclear | commands.Incomplete | commands.Undo | commands.GiveUp | commands.Exit


def open_table(table: Table, game: Game | None = None) -> Result:
    """Greet the room, or go straight to a supplied game."""
    table = languages.seat_computers(table)
    with using(table.language):
        if game is None:
            return _finish(games.greet(table))
        return _finish(games.announce_turn(playing.begin_turn(games.lay_out(table, game, Play()))))


def step(table: Table, event: Input, now: float) -> Result:
    with using(table.language):
        return _step(replace(table, now=now), event, now)


def _step(table: Table, event: Input, now: float) -> Result:
    match event:
        case Typed(sentence):
            if meanings := understand(sentence, context(table)):
                return _step(table, replace(meanings[0], typed=True, began=now, ended=now), now)
        case Utterance():
            after, effects = _finish(_hear(table, event))
            return undo.note_change(table, after), effects
        case _:
            try:
                before, table = table, _handle(table, event)
                if isinstance(event, PhoneMove | PhoneOrder):
                    after, effects = _finish(table)
                    return undo.note_change(before, after), effects
            except _REFUSALS as reason:
                phone = people.sender(event) if isinstance(event, PeopleInput) else None
                table = table.do(Tell(phone, str(reason))) if phone else table.say(str(reason), "refuse")
    return _finish(table)


def announce(table: Table, words: str) -> Result:
    """Something that the program around the table has to say."""
    return _finish(table.say(words))


def _finish(table: Table) -> Result:
    with using(table.language):  # the step may have changed it
        table = people.settle(questions.reopen(table))
    return replace(table, effects=()), table.effects


def _handle(table: Table, event: Tick | Woke | Downloads | ComputerMove | PeopleInput) -> Table:
    match event:
        case Tick(decided):
            return feedback.tick(pages.tick(debrief.note_considered(clock.tick(table, decided))))
        case Woke(asleep_since):
            return clock.wake(table, asleep_since)
        case Downloads(megabytes):
            return languages.note_downloads(table, megabytes)
        case ComputerMove():
            return computer_moves.make(table, event)
        case PhoneMove():
            return _obey_phone(table, phone_view.checked(table, event))
        case PhoneOrder():
            tapped = phone_view.checked_order(table, event)
            return _obey(feedback.show_heard(table, tapped.text), tapped)
    return people.handle(table, event)


def _hear(table: Table, heard: Utterance) -> Table:
    """A sentence that was said or typed in front of the room."""
    if heard.verdict is Verdict.HINT:
        table, is_yes = table.do(Hinted(heard)), heard.command == commands.Yes()
        return questions.await_repeat(table) if is_yes else feedback.hint(table, heard.command)
    for command in commands.orders_in(heard.command):
        table = table.do(Heard(replace(heard, command=command)))
    heard = feedback.with_hinted_card(table, heard)
    table = feedback.show_heard(table, heard.text)
    try:
        after = _obey(table, heard)
        if table.question and after.question and after.question is not table.question:
            agreed = questions.confirmed_by(heard, table.question, after.question)
            return _carry_out(table, agreed) if agreed else after
        return after
    except _REFUSALS as reason:
        # An answer uses its question up, even when what follows is refused.
        table = questions.close(table) if isinstance(heard.command, _ANSWERS) else table
        return table.say(str(reason), "refuse")


def _obey_phone(table: Table, tapped: Utterance) -> Table:
    match tapped.command:
        case commands.GiveClue(word):
            clues.refuse_if_illegal(table, word or "")
        case commands.GuessCard():
            guessing.refuse_if_wrong_cover(table, tapped)
    return _obey(table, tapped)


def _obey(table: Table, heard: Utterance) -> Table:
    command = heard.command
    if isinstance(command, commands.TakeOption) and table.question and table.question.choices:
        command = commands.Choose(command.number if isinstance(command.number, int) else 0)
    if isinstance(command, _ANSWERS):
        return _answer(table, replace(heard, command=command))
    _check_timely(table, command)
    if isinstance(command, _PLAYS):
        if isinstance(table.stage, Lesson):
            return lesson.practise(table, table.stage, heard)
        table = keys.hide(table) if table.play.showing else table
    elif heard.verdict is Verdict.ASK and not isinstance(command, _NEVER_OFFERED):
        words = text("dialogue.did_you_mean", order=feedback.censored(table, describe(command)))
        return questions.ask(table, Question(words, (replace(heard, verdict=Verdict.ACT),)))
    if isinstance(command, commands.Unclear) and table.pending:  # it was probably an objection
        return guessing.freeze(table, table.pending.proposal)
    if not isinstance(command, _CORRECTIONS | _ASIDES):
        table = table.with_exchange(question=table.exchange.standing)
    for each in commands.orders_in(command):
        with using(table.language):  # an earlier order may have changed it
            table = orders.obey(table, replace(heard, command=each))
    return table


def _check_timely(table: Table, command: commands.Command) -> None:
    if table.is_challenged and isinstance(command, _PLAYS | _CORRECTIONS) and command != commands.Spell():
        raise Refused(text("dialogue.challenge_open"))
    if table.is_paused and isinstance(command, _PLAYS):
        # A pause may have been called to correct the clue before the computer guesses.
        corrects = isinstance(command, commands.GiveClue) and clues.is_correctable(table)
        if not corrects:
            raise Refused(text("dialogue.paused"))


def _answer(table: Table, heard: Utterance) -> Table:
    if table.question is None and heard.command == commands.No():
        if table.pending:
            return guessing.freeze(table, table.pending.proposal)
        return keys.hide(table) if table.play.showing else table.close_pages()
    if heard.verdict is not Verdict.ACT:
        return table.note(text("dialogue.say_again"))
    actions = questions.answer(table, heard)
    return table if actions is None else _carry_out(table, actions)


def _carry_out(table: Table, actions: tuple[Action, ...]) -> Table:
    """Closes the open question with the answer that stands for these actions."""
    table = questions.close(table).note("" if actions else text("dialogue.cancelled"))
    for action in actions:
        match action:
            case commands.Command():
                table = orders.obey(table, Utterance(action))
            case Utterance():
                table = _obey(table, replace(action, began=table.now))
            case _:
                table = orders.perform(table, action)
    return table

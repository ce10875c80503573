"""Giving and correcting a clue."""

from dataclasses import replace
from functools import partial

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind, Verdict
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Amend, Clue, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table import feedback, questions
from voice_codenames.table.effects import Say
from voice_codenames.table.people.seats import Job, Seat, to_move
from voice_codenames.table.play import answers, computer, games, narration, penalties, playing
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.referee.rulings import LONGEST_CLUE
from voice_codenames.words.sounds import homophones


def is_correctable(table: Table) -> bool:
    position = table.game.position
    return position.phase is Phase.GUESS and not position.turns[-1].guesses


def take(table: Table, command: Command) -> Table:
    """A clue may be a repeat of the current one, a correction of it, or the next turn's."""
    position, current = table.game.position, view(table.game).clue
    guessed = current is not None and not is_correctable(table)
    # Teammates repeat a clue, and that must not turn a good reading into a worse one.
    if current and current.word in command.options and (guessed or not table.clue_options):
        if command.number in (None, current.number):
            return table.note(narration.clue_line(current))
        if guessed and command.side in (None, position.turn):
            return set_number(table, replace(command, verdict=Verdict.ASK))
    is_correction = command.number is None and command.verdict is Verdict.ACT
    if guessed and not is_correction:
        return _offer_to_end_turn(table, command)
    playing.check(table, _move(table, Clue(command.word or "", 0)))
    if command.side == position.turn.other and position.tokens and not position.turns:
        return _offer_to_start(table, command, position.turn.other)
    return _give_or_correct(table, command, is_correction=is_correction)


def _give_or_correct(table: Table, command: Command, *, is_correction: bool) -> Table:
    current = view(table.game).clue
    _check_giver(table, command)
    if not command.options:
        return feedback.suggest(table, text("play.clue.missing"), Kind.CLUE)
    if current is None and command.began < table.fresh_since:  # it may be the last turn's, given too late
        command = replace(command, verdict=Verdict.ASK)
    earlier = (table.refused_clue or current) if is_correction else current
    if command.number is None and earlier:
        command = replace(command, number=earlier.number)
    return _vet(table, replace(command, options=_readings(table, command)))


def _check_giver(table: Table, command: Command) -> None:
    turn = table.game.position.turn
    if computer.holds(table, Seat(turn, Job.SPYMASTER)):
        raise Refused(text("play.clue.computers"))
    if command.side not in (None, turn):
        raise Refused(text("play.clue.wrong_side", team=table.name(turn)))


def _readings(table: Table, command: Command) -> tuple[str, ...]:
    readings = tuple(word for word in command.options if _is_showable(table, word, spelled=command.spelled))
    if not readings:
        raise Refused(text("play.clue.unfit"))
    return readings


def _is_showable(table: Table, word: str, *, spelled: bool) -> bool:
    """Adults may spell what they like, but a mishearing never puts an obscenity on the TV."""
    return len(word) <= LONGEST_CLUE and (table.is_decent(word) or (spelled and not table.mode.for_children))


def _vet(table: Table, command: Command) -> Table:
    """A clue that may be given now still needs its number, our confidence and the referee's consent."""
    if command.number is None:
        return questions.ask_openly(table, text("play.clue.how_many"), unnumbered=command)
    clue = Clue(command.options[0], command.number)
    if command.verdict is Verdict.ASK:
        key = "play.clue.confirm_change" if view(table.game).clue else "play.clue.confirm"
        words = text(key, clue=narration.clue_line(clue), team=table.name(table.game.position.turn))
        sure = partial(_vet, command=replace(command, verdict=Verdict.ACT))
        return _for_giver(questions.confirm(table, words, sure))
    if not penalties.ruling(table, clue.word).legal:
        return _question_illegal(table, clue, spelled=command.spelled)
    table = _give(table, clue, tuple(word for word in command.options if penalties.ruling(table, word).legal))
    # The room heard the clue before we did, and may already be guessing.
    return replace(table, fresh_since=min(table.now, command.ended))


def _take_afresh(table: Table, command: Command) -> Table:
    """A clue that had to wait for the turn to change."""
    return take(table, replace(command, verdict=Verdict.ACT, side=None, began=table.now, ended=table.now))


def _offer_to_start(table: Table, command: Command, side: Side) -> Table:
    """Either of Duet's sides may give the first clue, and many decide once they have seen their keys."""
    words = text("play.clue.other_side_starts", team=table.name(side))
    return questions.confirm(table, words, lambda table: _take_afresh(games.let_start(table, side), command))


def _offer_to_end_turn(table: Table, command: Command) -> Table:
    """A new clue after a guess: the guessers forgot to pass, or their pass is still counting down."""
    if computer.is_to_move(table, table.game):
        raise Refused(text("dialogue.computers_move"))
    passed, position = table.game.play(Pass()), table.game.position
    team = table.name(position.turn if position.tokens is None else position.turn.other)
    takes_clue = passed.position.phase is Phase.CLUE and not computer.is_to_move(table, passed)

    def end_turn(table: Table) -> Table:
        return playing.play(table, Pass(), Say(text("play.turn.passed"), "pass"))

    def end_turn_and_give(table: Table) -> Table:
        return _take_afresh(end_turn(table), command)

    has_passed = table.pending is not None and table.pending.move == Pass()
    if takes_clue and has_passed and command.verdict is Verdict.ACT:
        return end_turn_and_give(table)
    if takes_clue and command.options:
        words = text("play.clue.forgot_to_pass", team=team, word=_readings(table, command)[0])
        asked = questions.confirm(table, words, end_turn_and_give)
    else:
        asked = questions.confirm(table, text("play.clue.forgot_to_pass_only", team=team), end_turn)
    return questions.only_for(asked, *to_move(table.game))


def _move(table: Table, clue: Clue) -> Clue | Amend:
    return Amend(clue) if table.game.position.phase is Phase.GUESS else clue


def _give(table: Table, clue: Clue, readings: tuple[str, ...] = ()) -> Table:
    doubtful = len(readings) > 1
    table = playing.play(table, _move(table, clue), Say(narration.clue_line(clue, doubtful=doubtful), "clue"))
    return replace(table, clue_options=readings if doubtful else (), fresh_since=table.now)


def _question_illegal(table: Table, clue: Clue, *, spelled: bool) -> Table:
    """The referee has refused the clue, but it may be a homophone of the card, or a mishearing."""
    table, ruling = replace(table, refused_clue=clue), penalties.ruling(table, clue.word)
    twins = [
        twin
        for twin in (homophones(clue.word) if ruling.itself and not spelled else ())
        if penalties.ruling(table, twin).legal and table.is_decent(twin)
    ]
    if not twins:
        return _for_giver(penalties.ask_if_heard_right(table, clue, ruling.reason))
    choices = {twin: partial(_give, clue=replace(clue, word=twin)) for twin in twins[:2]}
    choices[clue.word] = partial(_question_illegal, clue=clue, spelled=True)
    return _for_giver(questions.choose(table, text("play.clue.which_spelling"), choices))


def _for_giver(table: Table) -> Table:
    return questions.only_for(table, Seat(table.game.position.turn, Job.SPYMASTER))


def refuse_if_illegal(table: Table, word: str) -> None:
    """For a clue that the room has not heard, which can be refused at no cost."""
    if reason := penalties.ruling(table, word).reason:
        raise Refused(reason)


def choose_option(table: Table, command: Command) -> Table:
    if table.question and table.question.choices:
        return questions.answer(table, command)
    clue = answers.current_clue(table)
    if not isinstance(command.number, int) or not 1 <= command.number <= len(table.clue_options):
        raise Refused(text("play.clue.no_option"))
    return _give(table, replace(clue, word=table.clue_options[command.number - 1]))


def spell(table: Table, command: Command) -> Table:
    """With letters, a correction. Without, a request to hear the clue spelled."""
    if not command.options:
        return answers.spell_out(table)
    return take(table, replace(command, number=None, verdict=Verdict.ACT))


def set_number(table: Table, command: Command) -> Table:
    assert command.number is not None
    if table.question and (waiting := table.question.unnumbered):
        numbered = replace(waiting, verdict=Verdict.ACT, number=command.number, ended=command.ended)
        return take(questions.close(table), numbered)
    clue, readings = replace(answers.current_clue(table), number=command.number), table.clue_options
    _check_giver(table, command)

    def amend(table: Table) -> Table:
        line = Say(narration.clue_line(clue, doubtful=bool(readings)), "clue")
        return replace(playing.play(table, Amend(clue), line), clue_options=readings)

    ends_turn = table.game.play(Amend(clue)).position.phase is not Phase.GUESS
    if not ends_turn and command.verdict is Verdict.ACT:
        return amend(table)
    key = "play.clue.number_ends_turn" if ends_turn else "play.clue.confirm_number"
    return _for_giver(questions.confirm(table, text(key, number=narration.number(clue)), amend))


def allow(table: Table, command: Command) -> Table:
    """The other spymaster overrules the referee, or withdraws a challenge."""
    if table.is_challenged:
        return penalties.let_stand(replace(table, question=None, standing=None))
    if table.refused_clue is None:
        raise Refused(text("play.referee.nothing_refused"))
    return _give(table, table.refused_clue)

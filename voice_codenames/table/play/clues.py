"""Giving, correcting and disputing a clue."""

from dataclasses import replace
from functools import partial

from voice_codenames.phrases.commands import Command, Verdict
from voice_codenames.rules.moves import Amend, Clue, Penalise, Penalty
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table import questions
from voice_codenames.table.effects import Say
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import narration, playing
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.referee import Ruling, judge
from voice_codenames.words.referee.rulings import LONGEST_CLUE
from voice_codenames.words.sounds import homophones


def take(table: Table, command: Command) -> Table:
    current = view(table.game).clue
    if current and command.number == current.number and _is_repeat(table, current, command):
        return table.note(narration.clue_line(current))
    playing.check(table, _move(table, Clue(command.word or "", command.number or 0)))
    readings = tuple(word for word in command.options if _is_showable(table, word, spelled=command.spelled))
    if not readings:
        raise Refused("Give that clue again, or spell it, or choose another.")
    command = replace(command, options=readings)
    if command.number is None:
        return questions.ask_openly(table, "For how many?", unnumbered=command)
    clue = Clue(readings[0], command.number)
    if command.verdict is Verdict.ASK:
        text = f"{narration.clue_line(clue)} Is that your clue?"
        return _for_giver(
            questions.confirm(table, text, partial(take, command=replace(command, verdict=Verdict.ACT)))
        )
    ruling = _judge(table, clue.word)
    if not ruling.legal:
        return _question(table, clue, ruling, spelled=command.spelled)
    table = _give(table, clue, tuple(word for word in readings if _judge(table, word).legal))
    # The room heard the clue before we did, and may already be guessing.
    return replace(table, fresh_since=min(table.now, command.ended))


def _is_repeat(table: Table, current: Clue, command: Command) -> bool:
    """Teammates repeat a clue, and that must not turn a good reading into a worse one."""
    guessed = bool(table.game.position.turns[-1].guesses)
    return current.word in command.options and (guessed or not table.clue_options)


def _is_showable(table: Table, word: str, *, spelled: bool) -> bool:
    if len(word) > LONGEST_CLUE:
        return False
    return fit_for_children(word) if table.mode.for_children else spelled or not is_offensive(word)


def _judge(table: Table, word: str) -> Ruling:
    return judge(word, view(table.game).visible_words, table.settings.house)


def _move(table: Table, clue: Clue) -> Clue | Amend:
    position = table.game.position
    return Amend(clue) if position.phase is Phase.GUESS and not position.turns[-1].guesses else clue


def _give(table: Table, clue: Clue, readings: tuple[str, ...] = ()) -> Table:
    doubtful = len(readings) > 1
    table = playing.play(table, _move(table, clue), Say(narration.clue_line(clue, doubtful=doubtful), "clue"))
    return replace(table, clue_options=readings if doubtful else (), fresh_since=table.now)


def _question(table: Table, clue: Clue, ruling: Ruling, *, spelled: bool) -> Table:
    table = replace(table, refused_clue=clue)
    twins = homophones(clue.word) if ruling.itself and not spelled else ()
    twins = tuple(w for w in twins if _judge(table, w).legal and _is_showable(table, w, spelled=False))[:2]
    if twins:
        choices = {twin: partial(_give, clue=replace(clue, word=twin)) for twin in twins}
        choices[clue.word] = partial(_question, clue=clue, ruling=ruling, spelled=True)
        return _for_giver(questions.choose(table, "Which spelling did you mean?", choices))
    penalise = partial(_penalise, clue=clue, itself=ruling.itself)
    return _for_giver(
        questions.confirm(table, f"{ruling.reason} Did I hear that right?", penalise, _try_again)
    )


def _for_giver(table: Table) -> Table:
    return questions.only_for(table, Seat(table.game.position.turn, Job.SPYMASTER))


def _try_again(table: Table) -> Table:
    return table.say("Then give your clue again.")


def _penalise(table: Table, clue: Clue, itself: bool) -> Table:
    penalty = table.settings.penalty_in(table.mode)
    if penalty is Penalty.FORFEIT and not itself:
        penalty = Penalty.OFFICIAL
    text = "Give another clue." if penalty is Penalty.RETRY else "That clue is penalised."
    return playing.play(table, Penalise(clue, penalty), Say(text, "refuse"))


def _current(table: Table) -> Clue:
    clue = view(table.game).clue
    if clue is None:
        raise Refused("The clue comes first.")
    return clue


def choose_option(table: Table, command: Command) -> Table:
    if table.question and table.question.choices:
        return questions.answer(table, command)
    clue = _current(table)
    if not isinstance(command.number, int) or command.number > len(table.clue_options):
        raise Refused("That option is not on the screen.")
    return _give(table, replace(clue, word=table.clue_options[command.number - 1]))


def spell(table: Table, command: Command) -> Table:
    clue = table.refused_clue or view(table.game).clue
    if clue and not table.refused_clue:
        playing.check(table, Amend(replace(clue, word=command.word or "")))
    return take(replace(table, clue_options=()), replace(command, number=clue.number if clue else None))


def set_number(table: Table, command: Command) -> Table:
    assert command.number is not None
    if table.question and (waiting := table.question.unnumbered):
        numbered = replace(waiting, verdict=Verdict.ACT, number=command.number, ended=command.ended)
        return take(replace(table, question=None), numbered)
    clue, readings = replace(_current(table), number=command.number), table.clue_options
    line = Say(narration.clue_line(clue, doubtful=bool(readings)), "clue")
    table = playing.play(table, Amend(clue), line)
    return replace(table, clue_options=readings)


def challenge(table: Table, command: Command) -> Table:
    clue = _current(table)
    playing.check(table, Penalise(clue, Penalty.OFFICIAL))
    penalise = partial(_penalise, clue=clue, itself=_judge(table, clue.word).itself)
    table = questions.confirm(table, "The clue is challenged. Is the challenge upheld?", penalise, _stands)
    return questions.only_for(table, Seat(table.game.position.turn.other, Job.SPYMASTER))


def _stands(table: Table) -> Table:
    return table.say("The clue stands.")


def allow(table: Table, command: Command) -> Table:
    if table.refused_clue is None:
        raise Refused("The referee has not refused anything.")
    return _give(table, table.refused_clue)

"""Giving and correcting a clue."""

from dataclasses import replace

from voice_codenames.language import noun, text
from voice_codenames.phrases.commands import GiveClue, Number, SetNumber
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.rules.moves import Amend, Clue, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table import feedback, questions
from voice_codenames.table.actions import Confirmed, LetStart
from voice_codenames.table.effects import Say
from voice_codenames.table.exchange import Question
from voice_codenames.table.people.seats import Job, Seat, to_move
from voice_codenames.table.play import answers, computer, narration, penalties, playing
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.referee.rulings import LONGEST_CLUE
from voice_codenames.words.sounds import homophones


def is_correctable(table: Table) -> bool:
    position = table.game.position
    return position.phase is Phase.GUESS and not position.turns[-1].guesses


def take(table: Table, heard: Utterance) -> Table:
    """A clue may be a repeat of the current one, a correction of it, or the next turn's."""
    position, current = table.game.position, view(table.game).clue
    guessed = current is not None and not is_correctable(table)
    # Teammates repeat a clue, and that must not turn a good reading into a worse one.
    if current and current.word in heard.options and (guessed or not table.play.clue_options):
        if heard.number is None or heard.number == current.number:
            return table.note(narration.clue_line(current))
        if guessed and heard.side in (None, position.turn):
            return set_number(table, heard.number, replace(heard, verdict=Verdict.ASK))
    is_correction = heard.number is None and heard.verdict is Verdict.ACT
    if guessed and not is_correction:
        return _offer_to_end_turn(table, heard)
    playing.check(table, _move(table, Clue(heard.word or "", 0)))
    other = position.turn.other
    if heard.side == other and position.tokens and not position.turns:
        # Either of Duet's sides may give the first clue, and many decide once they have seen their keys.
        words = text("play.clue.other_side_starts", team=narration.spymaster(table, other))
        return questions.ask(table, Question(words, (LetStart(other), _afresh(table, heard))))
    return _give_or_correct(table, heard, is_correction=is_correction)


def _give_or_correct(table: Table, heard: Utterance, *, is_correction: bool) -> Table:
    current = view(table.game).clue
    _check_giver(table, heard.side)
    if not heard.options:
        return feedback.suggest(table, text("play.clue.missing"), Kind.CLUE)
    if current is None and heard.began < table.play.fresh_since:  # it may be the last turn's, given too late
        heard = replace(heard, verdict=Verdict.ASK)
    earlier = (table.play.refused_clue or current) if is_correction else current
    if heard.number is None and earlier:
        heard = heard.revised(number=earlier.number)
    return _vet(table, heard.offering(_readings(table, heard)))


def _check_giver(table: Table, side: str | None) -> None:
    turn = table.game.position.turn
    if computer.holds(table, Seat(turn, Job.SPYMASTER)):
        raise Refused(text("play.clue.computers"))
    if side not in (None, turn):
        raise Refused(text("play.clue.wrong_side", team=narration.spymaster(table, turn)))


def _readings(table: Table, heard: Utterance) -> tuple[str, ...]:
    """Adults may spell what they like, but a mishearing never puts an obscenity on the TV."""
    vouched_for = heard.spelling_is_final and not table.mode.for_children
    readings = tuple(
        word for word in heard.options if len(word) <= LONGEST_CLUE and (vouched_for or table.is_decent(word))
    )
    if not readings:
        raise Refused(text("play.clue.unfit"))
    return readings


def _vet(table: Table, heard: Utterance) -> Table:
    """A clue that may be given now still needs its number, our confidence and the referee's consent."""
    if heard.number is None:
        return questions.ask(table, Question(text("play.clue.how_many"), unnumbered=heard))
    clue = Clue(heard.options[0], heard.number)
    if heard.verdict is Verdict.ASK:
        key = "play.clue.confirm_change" if view(table.game).clue else "play.clue.confirm"
        words = text(
            key, clue=narration.clue_line(clue), team=narration.spymaster(table, table.game.position.turn)
        )
        return _ask_giver(table, Question(words, (replace(heard, verdict=Verdict.ACT),)))
    if not penalties.ruling(table, clue.word).legal:
        return _question_illegal(table, clue, heard)
    table = _give(table, clue, tuple(word for word in heard.options if penalties.ruling(table, word).legal))
    # The room heard the clue before we did, and may already be guessing.
    return table.with_stage(fresh_since=min(table.now, heard.ended))


def _afresh(table: Table, heard: Utterance) -> Utterance:
    """A clue that has to wait for the turn to change."""
    return replace(heard.revised(side=None), verdict=Verdict.ACT, began=table.now, ended=table.now)


def _offer_to_end_turn(table: Table, heard: Utterance) -> Table:
    """A new clue after a guess: the guessers forgot to pass, or their pass is still counting down."""
    if computer.is_to_move(table, table.game):
        raise Refused(text("dialogue.computers_move"))
    passed, position = table.game.play(Pass()), table.game.position
    team = table.name(position.turn if position.tokens is None else position.turn.other)
    takes_clue = passed.position.phase is Phase.CLUE and not computer.is_to_move(table, passed)
    has_passed = table.pending is not None and table.pending.proposal.move == Pass()
    if takes_clue and has_passed and heard.verdict is Verdict.ACT:
        return take(playing.play(table, Pass(), Say(text("play.turn.passed"), "pass")), _afresh(table, heard))
    question = Question(text("play.clue.forgot_to_pass_only", team=team), (Pass(),))
    if takes_clue and heard.options:
        words = text("play.clue.forgot_to_pass", team=team, word=noun(_readings(table, heard)[0]))
        question = Question(words, (Pass(), _afresh(table, heard)))
    return questions.ask(table, replace(question, seats=to_move(table.game)))


def _move(table: Table, clue: Clue) -> Clue | Amend:
    return Amend(clue) if table.game.position.phase is Phase.GUESS else clue


def _give(table: Table, clue: Clue, readings: tuple[str, ...] = ()) -> Table:
    doubtful = len(readings) > 1
    table = playing.play(table, _move(table, clue), Say(narration.clue_line(clue, doubtful=doubtful), "clue"))
    return table.with_stage(clue_options=readings if doubtful else (), fresh_since=table.now)


def _question_illegal(table: Table, clue: Clue, heard: Utterance) -> Table:
    """The referee has refused the clue, but it may be a homophone of the card, or a mishearing."""
    table, ruling = table.with_stage(refused_clue=clue), penalties.ruling(table, clue.word)
    twins = [
        twin
        for twin in (homophones(clue.word) if ruling.itself and not heard.spelling_is_final else ())
        if penalties.ruling(table, twin).legal and table.is_decent(twin)
    ]
    if not twins:
        return _ask_giver(table, penalties.heard_right(table, clue, ruling.reason))
    choices = tuple(
        (word, Utterance(GiveClue(word, clue.number, spelled=True), ended=table.now))
        for word in (*twins[:2], clue.word)
    )
    return _ask_giver(table, Question(text("play.clue.which_spelling"), choices=choices))


def _ask_giver(table: Table, question: Question) -> Table:
    return questions.ask(table, replace(question, seats=(Seat(table.game.position.turn, Job.SPYMASTER),)))


def refuse_if_illegal(table: Table, word: str) -> None:
    """For a clue that the room has not heard, which can be refused at no cost."""
    current = view(table.game).clue  # which the other spymaster may have allowed
    if not (current and current.word == word) and (reason := penalties.ruling(table, word).reason):
        raise Refused(reason)


def choose_option(table: Table, number: Number) -> Table:
    clue, options = answers.current_clue(table), table.play.clue_options
    if not isinstance(number, int) or not 1 <= number <= len(options):
        raise Refused(text("play.clue.no_option"))
    return _give(table, replace(clue, word=options[number - 1]))


def set_number(table: Table, number: Number, heard: Utterance) -> Table:
    if table.question and (waiting := table.question.unnumbered):
        numbered = replace(waiting.revised(number=number), verdict=Verdict.ACT, ended=heard.ended)
        return take(questions.close(table), numbered)
    clue = replace(answers.current_clue(table), number=number)
    _check_giver(table, heard.side)
    ends_turn = table.game.play(Amend(clue)).position.phase is not Phase.GUESS
    if not ends_turn and heard.verdict is Verdict.ACT:
        return amend_number(table, number)
    key = "play.clue.number_ends_turn" if ends_turn else "play.clue.confirm_number"
    words = text(key, number=narration.number(clue))
    return _ask_giver(table, Question(words, (Confirmed(SetNumber(number)),)))


def amend_number(table: Table, number: Number) -> Table:
    clue, readings = replace(answers.current_clue(table), number=number), table.play.clue_options
    table = playing.play(table, Amend(clue), Say(narration.clue_line(clue, doubtful=bool(readings)), "clue"))
    return table.with_stage(clue_options=readings) if table.game.position.phase is Phase.GUESS else table


def allow(table: Table) -> Table:
    """The other spymaster overrules the referee, or withdraws a challenge."""
    if table.is_challenged:
        return penalties.let_stand(table.with_exchange(question=None, standing=None))
    if table.play.refused_clue is None:
        raise Refused(text("play.referee.nothing_refused"))
    return _give(table, table.play.refused_clue)

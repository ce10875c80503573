"""What an illegal clue costs, and challenges. The price is always said before anybody can agree to it."""

from voice_codenames.language import text
from voice_codenames.rules.moves import Clue, Penalise, Penalty
from voice_codenames.rules.views import view
from voice_codenames.table import questions
from voice_codenames.table.actions import Step
from voice_codenames.table.effects import Say
from voice_codenames.table.exchange import Question
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import narration, playing
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.referee import Ruling, judge


def ruling(table: Table, word: str) -> Ruling:
    return judge(word, view(table.game).visible_words, table.settings.house)


def _penalty(table: Table, clue: Clue) -> Penalise:
    penalty = table.settings.penalty_in(table.mode)
    if penalty is Penalty.FORFEIT and not ruling(table, clue.word).itself:
        penalty = Penalty.OFFICIAL
    return Penalise(clue, penalty)


def _cost(table: Table, move: Penalise) -> str:
    position = table.game.position
    if move.penalty is Penalty.OFFICIAL and position.tokens is not None:
        return text("play.cost.duet")
    return text(f"play.cost.{move.penalty}", team=table.name(position.turn))


def impose(table: Table, move: Penalise) -> Table:
    key = "play.referee.retry" if move.penalty is Penalty.RETRY else "play.referee.penalised"
    return playing.play(table, move, Say(text(key), "refuse"))


def heard_right(table: Table, clue: Clue, reason: str | None) -> Question:
    move = _penalty(table, clue)
    words = text(
        "play.referee.confirm", clue=narration.clue_line(clue), reason=reason, cost=_cost(table, move)
    )
    return Question(words, (move,), (Say(text("play.referee.again")),))


def challenge(table: Table) -> Table:
    now = view(table.game)
    if now.clue is None:
        raise Refused(text("answers.no_clue"))
    move = _penalty(table, now.clue)
    playing.check(table, move)
    key = "play.referee.coop_challenge" if now.mode.one_team else "play.referee.challenge"
    words = text(key, cost=_cost(table, move), team=table.name(now.turn.other))
    judges = () if now.mode.one_team else tuple(Seat(now.turn.other, job) for job in Job)
    return questions.until_answered(table, Question(words, (move,), (Step.LET_STAND,), seats=judges))


def let_stand(table: Table) -> Table:
    """The timer starts again, or the argument would have cost the guessers their time."""
    return playing.begin_turn(table).say(text("play.referee.stands"))

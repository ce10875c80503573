"""What each clue was meant for. The host asks about unfinished ones, and nobody need answer."""

from voice_codenames.language import listed, noun, text
from voice_codenames.phrases.commands import TellMeaning
from voice_codenames.table import questions
from voice_codenames.table.display import debrief
from voice_codenames.table.exchange import Question
from voice_codenames.table.people import teams
from voice_codenames.table.play import narration
from voice_codenames.table.state import Refused, Table

TIME_TO_ANSWER = 20.0  # seconds


def _unexplained(table: Table) -> list[int]:
    """The turns whose clue promised more than it found, the greatest shortfall first."""
    told, clues = dict(table.evening.meant), debrief.given_clues(table, table.evening.finished[-1])
    turns = [
        at for at, clue in enumerate(clues) if clue.shortfall and not clue.turn.penalised and at not in told
    ]
    return sorted(turns, key=lambda at: -clues[at].shortfall)


def ask(table: Table) -> Table:
    turns = _unexplained(table)
    if not turns or table.settings.brief or table.question:
        return table
    turn = table.game.position.turns[turns[0]]
    words = text("debrief.ask", name=narration.spymaster(table, turn.side), clue=noun(turn.clue.word))
    return questions.ask(table, Question(words, explains=turns[0]), TIME_TO_ANSWER)


def tell(table: Table, told: TellMeaning) -> Table:
    if table.game.position.outcome is None:
        raise Refused(text("debrief.too_early"))
    turns, asked = table.game.position.turns, table.question.explains if table.question else None
    giver = teams.known(table, told.player).name if told.player else None
    candidates = (*([] if asked is None else [asked]), *_unexplained(table), *reversed(range(len(turns))))
    fitting = [at for at in candidates if told.clue in (None, turns[at].clue.word)]
    by_giver = [at for at in fitting if giver in (None, narration.spymaster_name(table, turns[at].side))]
    at = next(iter(by_giver or (fitting if told.clue else ())), None)
    if at is None:
        raise Refused(text("debrief.no_such_clue"))
    table = table.with_evening(meant=tuple(sorted({**dict(table.evening.meant), at: told.cards}.items())))
    words = text(
        "debrief.told", clue=turns[at].clue.word.capitalize(), cards=listed([*map(noun, told.cards)])
    )
    table = table.with_exchange(question=None).say(words)
    return ask(table) if at == asked else table

"""The one place where a move reaches the rules."""

from dataclasses import replace

from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Guess, Move
from voice_codenames.rules.position import Phase, Winner
from voice_codenames.rules.views import view
from voice_codenames.table.display.scene import Span, Stage
from voice_codenames.table.effects import Changed, Say
from voice_codenames.table.play import narration
from voice_codenames.table.state import Refused, Table


def check(table: Table, move: Move) -> None:
    if reason := table.game.refusal(move):
        raise Refused(reason)


def play(table: Table, move: Move, line: Say | None = None) -> Table:
    before = view(table.game)
    table = show(table, table.game.play(move))
    after = view(table.game)
    if isinstance(move, Guess) and after.last_reveal:
        line = narration.reveal_line(table, before, after.last_reveal)
    for said in ([line] if line else []) + narration.consequences(table, before, after):
        table = table.say(said.text, said.sound)
    if (after.phase, after.turn) != (before.phase, before.turn):
        table = begin_turn(replace(table, stage=Stage.PLAYING))
    return _finish(table) if after.outcome else table


def show(table: Table, game: Game) -> Table:
    """Put a changed game on the table, and drop whatever referred to the old one."""
    return replace(
        table.with_evening(game=game),
        version=table.version + 1,
        question=None,
        pending=None,
        misses=0,
        clue_options=(),
        refused_clue=None,
        display=table.display.after_change(game, table.now),
    ).do(Changed(view(game)))


def begin_turn(table: Table) -> Table:
    timed = table.settings.automatic_timer and table.game.position.phase in (Phase.CLUE, Phase.GUESS)
    timer = Span(table.now, table.now + table.settings.timer) if timed else None
    return replace(table, fresh_since=table.now, timer=timer, people=table.people.for_new_turn())


def _finish(table: Table) -> Table:
    outcome, mission = table.game.position.outcome, table.evening.mission
    if mission and outcome and outcome.winner is Winner.PLAYERS:
        return replace(
            table, history=replace(table.history, missions_won=table.history.missions_won | {mission})
        )
    return table

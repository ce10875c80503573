"""The one place where a move reaches the rules."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Guess, Move
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.display.scene import Span, Stage
from voice_codenames.table.effects import Changed, Say
from voice_codenames.table.play import commentary, narration
from voice_codenames.table.setup import campaign
from voice_codenames.table.state import Refused, Table


def check(table: Table, move: Move) -> None:
    if reason := table.game.refusal(move):
        raise Refused(reason)


def play(table: Table, move: Move, line: Say | None = None) -> Table:
    """Make the move, and announce it: the `line` or the card, then a remark, then what comes next."""
    before = view(table.game)
    table = show(table, table.game.play(move))
    after = view(table.game)
    if isinstance(move, Guess):
        if before.phase is Phase.COVER and not after.cards[move.card].covered:
            table = table.say(text("play.turn.wrong_cover"), "refuse")
        turned = after.last_reveal if after.cards != before.cards else None
        line = narration.reveal_line(table, before, turned) if turned else None
    if line:
        table = table.say(line.text, line.sound)
    table = commentary.on_move(table, move, before)
    new_turn = (after.phase, after.turn) != (before.phase, before.turn)
    if new_turn:
        table = begin_turn(replace(table, stage=Stage.PLAYING))
    if after.outcome:
        ending = narration.ending_line(table, after, after.outcome)
        return campaign.record(table.say(ending.text, ending.sound), after.outcome)
    for news in narration.duet_news(table, before, after):
        table = table.say(news)
    calls = after.phase is not Phase.GUESS and (new_turn or after.turns != before.turns)
    return commentary.call_next_player(table) if calls else table


def show(table: Table, game: Game) -> Table:
    """Put a changed game on the table, and drop whatever referred to the old one."""
    return replace(
        table.with_evening(game=game),
        version=table.version + 1,
        question=None,
        standing=None,
        pending=None,
        hint=None,
        suggestions=(),
        misses=0,
        clue_options=(),
        refused_clue=None,
        display=table.display.after_change(game, table.now),
    ).do(Changed(view(game)))


def begin_turn(table: Table) -> Table:
    timed = table.settings.automatic_timer and table.game.position.phase in (Phase.CLUE, Phase.GUESS)
    timer = Span(table.now, table.now + table.settings.timer) if timed else None
    return replace(table, fresh_since=table.now, timer=timer, people=table.people.for_new_turn())


def pause(table: Table) -> Table:
    table = replace(
        table, paused_at=table.now, pending=None, question=None, people=table.people.interrupted()
    )
    return table.say(text("play.game.paused"))

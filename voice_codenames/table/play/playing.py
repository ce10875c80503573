"""The one place where a move reaches the rules."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Guess, Move
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.display.scene import Span
from voice_codenames.table.effects import Changed, Say
from voice_codenames.table.play import commentary, match, narration
from voice_codenames.table.setup import campaign
from voice_codenames.table.stages import Briefing, Debrief, InGame, Play
from voice_codenames.table.state import Refused, Table

DEBRIEF_AFTER = 12.0  # seconds to enjoy the win and look at the key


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
        table = begin_play(table)
    if after.outcome:
        ending = narration.ending_line(table, after, after.outcome)
        return match.announce(campaign.record(table.say(ending.text, ending.sound), after.outcome))
    for news in narration.duet_news(table, before, after):
        table = table.say(news)
    calls = after.phase is not Phase.GUESS and (new_turn or after.turns != before.turns)
    return commentary.call_next_player(table) if calls else table


def show(table: Table, game: Game) -> Table:
    """Put a changed game on the table, and drop whatever referred to the old one."""
    stage = Play(considered=table.stage.considered) if isinstance(table.stage, Debrief) else table.stage
    assert isinstance(stage, InGame)
    over = Debrief(table.now + DEBRIEF_AFTER, stage.in_play().considered)
    table = table.with_evening(game=game).enter(over if game.position.outcome else stage.after_move())
    return replace(table, version=table.version + 1, echo=replace(table.echo, suggestions=())).do(
        Changed(view(game))
    )


def begin_play(table: Table) -> Table:
    """A new turn, which ends the briefing if that is still on."""
    return begin_turn(replace(table, stage=table.play) if isinstance(table.stage, Briefing) else table)


def begin_turn(table: Table) -> Table:
    if not isinstance(table.stage, InGame):
        return table
    timed = table.settings.automatic_timer and table.game.position.phase in (Phase.CLUE, Phase.GUESS)
    timer = Span(table.now, table.now + table.settings.timer) if timed else None
    return replace(table, stage=table.stage.for_new_turn(table.now, timer))

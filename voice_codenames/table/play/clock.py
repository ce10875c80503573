"""What happens as time passes, and the sand timer."""

from dataclasses import replace
from math import ceil, inf

from voice_codenames.language import text
from voice_codenames.phrases import commands
from voice_codenames.rules.moves import TimeUp
from voice_codenames.table.display.scene import Span, Stage
from voice_codenames.table.effects import Quit, Say
from voice_codenames.table.people import keys
from voice_codenames.table.play import games, guessing, narration, playing
from voice_codenames.table.setup.settings import TIMER_RANGE
from voice_codenames.table.stages import Farewell, InGame
from voice_codenames.table.state import Refused, Table

LATE_ANSWER = 2.0  # how long a lapsing question waits for hearing to catch up


def wake(table: Table, asleep_since: float) -> Table:
    """Nothing that was running before a sleep may finish after it."""
    if isinstance(stage := table.stage, InGame):
        timer = (
            stage.timer.later(table.now - asleep_since)
            if stage.timer and not table.is_paused
            else stage.timer
        )
        table = replace(table, stage=stage.interrupted()).with_stage(timer=timer, fresh_since=table.now)
    table = table.with_exchange(question=None).say(text("dialogue.slept"))
    return games.announce_turn(table) if table.stage.name is Stage.PLAYING else table


def tick(table: Table, decided: float | None) -> Table:
    if isinstance(table.stage, Farewell) and table.now >= table.stage.ends_at:
        return table.with_stage(ends_at=inf).do(Quit())
    if table.question and _is_past(table, table.question.span.ends, decided):
        table = table.with_exchange(question=None).note("")
    if table.is_paused:
        return table
    table = keys.tick(guessing.tick(table, decided))
    if (
        table.play.timer
        and not (table.pending or table.question)
        and _is_past(table, table.play.timer.ends, decided)
    ):
        table = table.with_stage(timer=None)
        line = Say(text("play.timer.up"), "timer")
        if table.settings.strict_timer and not table.game.refusal(TimeUp()):
            return playing.play(table, TimeUp(), line)
        return table.say(line.text, line.sound)
    return table


def _is_past(table: Table, deadline: float, decided: float | None) -> bool:
    return table.now >= deadline and (
        decided is None or decided >= deadline or table.now >= deadline + LATE_ANSWER
    )


def use_timer(table: Table, command: commands.Command) -> Table:
    timer, paused_at = table.play.timer, table.play.paused_at
    now = table.now if paused_at is None else paused_at
    if timer and isinstance(command, commands.ExtendTimer):
        timer = replace(timer, ends=min(timer.ends + command.seconds, now + TIMER_RANGE[1]))
    if timer and isinstance(command, commands.AskTimeLeft | commands.ExtendTimer | commands.ResumeTimer):
        return table.with_stage(timer=timer).say(
            text("play.timer.left", time=narration.duration(max(0, ceil(timer.ends - now))))
        )
    if isinstance(command, commands.StopTimer | commands.AskTimeLeft | commands.ExtendTimer) or (
        timer and isinstance(command, commands.ToggleTimer)
    ):
        return (table.with_stage(timer=None) if timer else table).say(text("play.timer.off"))
    if table.game.position.outcome:
        raise Refused(text("rules.illegal.over"))
    seconds = (isinstance(command, commands.StartTimer) and command.seconds) or table.settings.timer
    least, most = TIMER_RANGE
    if not least <= seconds <= most:
        raise Refused(text("play.timer.range", least=least, most=most))
    key = "play.timer.started_strict" if table.settings.strict_timer else "play.timer.started"
    return table.with_stage(timer=Span(now, now + seconds)).say(
        text(key, time=narration.duration(seconds)), "timer"
    )

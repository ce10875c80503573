"""What happens as time passes, and the sand timer."""

from dataclasses import replace
from math import ceil

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command
from voice_codenames.rules.moves import TimeUp
from voice_codenames.table.display.scene import Span, Stage
from voice_codenames.table.effects import Say
from voice_codenames.table.people import keys
from voice_codenames.table.play import games, guessing, narration, playing
from voice_codenames.table.setup.settings import TIMER_RANGE
from voice_codenames.table.state import Refused, Table

LATE_ANSWER = 2.0  # how long a lapsing question waits for hearing to catch up


def wake(table: Table, asleep_since: float) -> Table:
    """Nothing that was running before a sleep may finish after it."""
    timer = table.timer
    if timer and table.paused_at is None:
        timer = timer.later(table.now - asleep_since)
    table = replace(
        table,
        pending=None,
        question=None,
        people=table.people.interrupted(),
        timer=timer,
        fresh_since=table.now,
    )
    table = table.say(text("dialogue.slept"))
    return games.announce_turn(table) if table.stage is Stage.PLAYING else table


def tick(table: Table, decided: float | None) -> Table:
    if table.question and _is_past(table, table.question.asking.span.ends, decided):
        table = replace(table, question=None, caption="")
    if table.paused_at is not None:
        return table
    table = keys.tick(guessing.tick(table, decided))
    if table.timer and not (table.pending or table.question) and _is_past(table, table.timer.ends, decided):
        table = replace(table, timer=None)
        line = Say(text("play.timer.up"), "timer")
        if table.settings.strict_timer and not table.game.refusal(TimeUp()):
            return playing.play(table, TimeUp(), line)
        return table.say(line.text, line.sound)
    return table


def _is_past(table: Table, deadline: float, decided: float | None) -> bool:
    return table.now >= deadline and (
        decided is None or decided >= deadline or table.now >= deadline + LATE_ANSWER
    )


def use_timer(table: Table, command: Command) -> Table:
    now = table.now if table.paused_at is None else table.paused_at
    if table.timer and command.value == "left":
        return table.say(
            text("play.timer.left", time=narration.duration(max(0, ceil(table.timer.ends - now))))
        )
    toggles_off = table.timer and command.value is None and command.number is None
    if toggles_off or command.value in ("stop", "left"):
        return replace(table, timer=None).say(text("play.timer.off"))
    if table.game.position.outcome:
        raise Refused(text("rules.illegal.over"))
    seconds, (least, most) = table.settings.timer if command.number is None else command.number, TIMER_RANGE
    if not isinstance(seconds, int) or not least <= seconds <= most:
        raise Refused(text("play.timer.range", least=least, most=most))
    key = "play.timer.started_strict" if table.settings.strict_timer else "play.timer.started"
    table = replace(table, timer=Span(now, now + seconds))
    return table.say(text(key, time=narration.duration(seconds)), "timer")

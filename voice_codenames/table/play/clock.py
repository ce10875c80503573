"""What happens as time passes, and the sand timer."""

from dataclasses import replace

from voice_codenames.phrases.commands import Command
from voice_codenames.rules.moves import TimeUp
from voice_codenames.table.display.scene import Span, Stage
from voice_codenames.table.effects import Say
from voice_codenames.table.people import keys
from voice_codenames.table.play import games, guessing, playing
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
    table = table.say("The laptop slept, or its clock jumped. Nothing is lost.")
    return games.announce_turn(table) if table.stage is Stage.PLAYING else table


def tick(table: Table, decided: float | None) -> Table:
    if table.question and _is_past(table, table.question.asking.span.ends, decided):
        table = replace(table, question=None, caption="")
    if table.paused_at is not None:
        return table
    table = keys.tick(guessing.tick(table, decided))
    if table.timer and not (table.pending or table.question) and _is_past(table, table.timer.ends, decided):
        table = replace(table, timer=None)
        line = Say("Time is up.", "timer")
        if table.settings.strict_timer and not table.game.refusal(TimeUp()):
            return playing.play(table, TimeUp(), line)
        return table.say(line.text, line.sound)
    return table


def _is_past(table: Table, deadline: float, decided: float | None) -> bool:
    return table.now >= deadline and (
        decided is None or decided >= deadline or table.now >= deadline + LATE_ANSWER
    )


def toggle_timer(table: Table, command: Command) -> Table:
    if table.game.position.outcome:
        raise Refused("The game is over.")
    if table.timer:
        return replace(table, timer=None).say("The timer is off.")
    seconds = table.settings.timer
    return replace(table, timer=Span(table.now, table.now + seconds)).say(f"{seconds} seconds.", "timer")

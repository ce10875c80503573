"""The two or three things worth saying next. They never name a live card."""

from voice_codenames.phrases.commands import Kind
from voice_codenames.phrases.phrasings import STOP, example
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View, view
from voice_codenames.table.context import is_numbered
from voice_codenames.table.display.scene import Prompt, Stage
from voice_codenames.table.play import computer
from voice_codenames.table.state import Table


def prompts(table: Table) -> tuple[Prompt, ...]:
    return tuple(Prompt(text, "…" not in text) for text in _texts(table)[:3])


def _texts(table: Table) -> list[str]:
    def say(*kinds: Kind) -> list[str]:
        return [example(kind, table.settings.leads) for kind in kinds]

    if question := table.question:
        if question.choices:
            return ["One", "Two", "Three"][: len(question.choices)]
        if question.yes:
            return say(Kind.YES, Kind.NO, *([Kind.ALLOW] if table.refused_clue else []))
        if question.which_card:
            return ["Card …"] if is_numbered(table) else say(Kind.GUESS)
    if table.pending and not table.pending.by_computer:
        return [STOP.example]
    if table.people.showing:
        return say(Kind.HIDE_KEY)
    if (
        table.paused_at is not None
        or table.display.panel
        or (table.display.recap and table.evening.unfinished)
    ):
        return say(Kind.RESUME)
    if table.stage is Stage.LESSON:
        return say(Kind.START, Kind.LOBBY)
    if table.stage is Stage.LOBBY:
        return (
            say(Kind.RESUME, Kind.START, Kind.HELP)
            if table.evening.unfinished
            else say(Kind.START, Kind.LESSON, Kind.HELP)
        )
    if table.stage is Stage.BRIEFING:
        return say(Kind.SHOW_KEY, Kind.CLUE, Kind.PRIVATE_SCREEN if table.people.displays > 1 else Kind.SWAP)
    now = view(table.game)
    if now.phase is Phase.SUDDEN_DEATH and not now.finished:
        return [f"{table.name(side)}, {table.settings.guess}, …" for side in now.playing]
    return say(*_in_play(table, now))


def _in_play(table: Table, now: View) -> list[Kind]:
    if now.phase is Phase.OVER:
        return [Kind.PLAY_AGAIN, Kind.RESUME if table.display.recap else Kind.RECAP, Kind.LOBBY]
    if computer.is_to_move(table, table.game):
        return [Kind.PAUSE, Kind.HELP]
    if now.phase is Phase.CLUE:
        return [Kind.CLUE, Kind.UNDO if now.turns else Kind.SWAP, Kind.HELP]
    if table.clue_options:
        return [Kind.GUESS, Kind.OPTION, Kind.HELP]
    return [Kind.GUESS, *([Kind.PASS] if now.may_pass else []), Kind.HELP]

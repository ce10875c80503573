"""Spoken answers to the room's questions."""

from voice_codenames.phrases.commands import Command
from voice_codenames.rules.views import view
from voice_codenames.table.play import narration
from voice_codenames.table.state import Refused, Table


def repeat_clue(table: Table, command: Command) -> Table:
    clue = view(table.game).clue
    if clue is None:
        raise Refused("The clue is still to come.")
    return table.say(narration.clue_line(clue))


def read_board(table: Table, command: Command) -> Table:
    return table.say(
        " ".join(f"{card.name.capitalize()}." for card in view(table.game).cards if not card.covered)
    )


def score(table: Table, command: Command) -> Table:
    lines = []
    if table.at_board and table.evening.unfinished:
        now = view(table.game)
        if now.tokens is None:
            lines += [
                f"{table.name(side)} has {narration.count(left, 'agent')} left."
                for side, left in now.agents_left
            ]
        else:
            agents, tokens = (
                narration.count(now.agents_left[0][1], "agent"),
                narration.count(now.tokens, "token"),
            )
            lines += [f"{agents} and {tokens} left."]
    if any(table.evening.wins) or not lines:
        wins = zip(table.mode.sides, table.evening.wins, strict=True)
        lines += ["Games won: " + ", ".join(f"{table.name(side)} {won}" for side, won in wins) + "."]
    return table.say(" ".join(lines))


def unclear(table: Table, command: Command) -> Table:
    return table.say("Say again?", "question")

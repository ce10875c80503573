"""The announcer's words for what happens in a game. They hold no lead phrase, so it cannot obey itself."""

from voice_codenames.phrases.text import NUMBER_NAMES
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Ending, Phase, Reveal, Winner
from voice_codenames.rules.views import View
from voice_codenames.table.effects import Say
from voice_codenames.table.state import Table


def number(clue: Clue) -> str:
    return NUMBER_NAMES[clue.number] if isinstance(clue.number, int) else clue.number


def clue_line(clue: Clue, *, doubtful: bool = False) -> str:
    return f"A clue for {number(clue)}." if doubtful else f"{clue.word.capitalize()}, for {number(clue)}."


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


def role_line(table: Table, role: Role) -> str:
    if role in (Role.RED, Role.BLUE):
        return f"{table.name(Side(role.value))} agent."
    return {Role.AGENT: "Agent.", Role.BYSTANDER: "Bystander.", Role.ASSASSIN: "The assassin."}[role]


def reveal_line(table: Table, before: View, reveal: Reveal) -> Say:
    sounds = {before.turn.agent: "agent", Role.BYSTANDER: "bystander", Role.ASSASSIN: "assassin"}
    text = f"{before.cards[reveal.card].name.capitalize()}. {role_line(table, reveal.role)}"
    return Say(text, sounds.get(reveal.role, "enemy"))


def headline(table: Table, view: View) -> str:
    name, duet = table.name(view.turn), view.tokens is not None
    match view.phase:
        case Phase.CLUE:
            return f"{name}, your clue" if duet else f"{name} spymaster, your clue"
        case Phase.GUESS:
            return f"{table.name(view.turn.other) if duet else name} to guess"
        case Phase.COVER if view.mode.one_team:
            return "Spymaster, cover an opposing agent"
        case Phase.COVER:
            return f"{name} spymaster may cover an agent"
        case Phase.SUDDEN_DEATH:
            return "Sudden death"
    assert view.outcome
    if view.outcome.winner in (Winner.RED, Winner.BLUE):
        return f"Victory for {table.name(Side(view.outcome.winner.value))}"
    return "Mission accomplished" if view.outcome.winner is Winner.PLAYERS else "Mission failed"


def consequences(table: Table, before: View, after: View) -> list[Say]:
    """What a move has led to, beyond the move itself."""
    if outcome := after.outcome:
        why = {Ending.FORFEIT: "The game is forfeit. ", Ending.OUT_OF_TIME: "Time has run out. "}
        score = "" if outcome.score is None else f" Your score is {outcome.score}."
        text = f"{why.get(outcome.reason, '')}{headline(table, after)}!{score}"
        return [Say(text, "lose" if outcome.winner is Winner.GAME else "win")]
    lines = [
        f"Every agent on {table.name(side)}'s key is found."
        for side in sorted(after.finished - before.finished)
    ]
    if after.tokens and after.tokens != before.tokens:
        lines.append(f"{count(after.tokens, 'token')} left.")
    if after.phase is not Phase.GUESS and (after.phase, after.turn) != (before.phase, before.turn):
        lines.append(f"{headline(table, after)}.")
        if after.phase is Phase.SUDDEN_DEATH:
            lines.append("Name your side, then guess. Any miss loses.")
    return [Say(" ".join(lines))] if lines else []

"""The plain facts of a game, in the announcer's words."""

from voice_codenames.language import noun, text
from voice_codenames.phrases.numbers import number_names
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.duet import POINTS_PER_TOKEN
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Ending, Outcome, Phase, Reveal, Winner
from voice_codenames.rules.views import View
from voice_codenames.table.effects import Say
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer
from voice_codenames.table.state import Table

GOOD_SCORE, SUPERB_SCORE = 5, 10  # in Duet: about a turn to spare, and about three


def number(clue: Clue) -> str:
    return number_names()[clue.number] if isinstance(clue.number, int) else text("play.clue.unlimited")


def duration(seconds: int) -> str:
    if seconds and seconds % 60 == 0:
        return text("play.timer.minutes", count=seconds // 60)
    return text("play.timer.seconds", count=seconds)


def clue_line(clue: Clue, *, doubtful: bool = False) -> str:
    if doubtful:
        return text("play.clue.doubtful", number=number(clue))
    return text(
        "play.clue.given", word=" ".join(map(noun, clue.word.capitalize().split())), number=number(clue)
    )


def card_line(name: str) -> str:
    return text("play.card", card=name.capitalize())


def role_line(table: Table, role: Role) -> str:
    if role in (Role.RED, Role.BLUE):
        return text("play.role.team", team=table.name(Side(role.value)))
    return text(f"play.role.{role}")


def reveal_line(table: Table, before: View, reveal: Reveal) -> Say:
    """The card and its role are a sentence each, as the voice prepares those ahead of need."""
    sounds = {before.turn.agent: "agent", Role.BYSTANDER: "bystander", Role.ASSASSIN: "assassin"}
    words = f"{card_line(before.cards[reveal.card].name)} {role_line(table, reveal.role)}"
    return Say(words, sounds.get(reveal.role, "enemy"))


def spymaster_name(table: Table, side: Side) -> str | None:
    name = table.evening.lineup[table.team(side)].spymaster if table.at_board else None
    return name if name and table.is_decent(name) else None


def spymaster(table: Table, side: Side) -> str:
    """By name, or by the team's if they gave none."""
    return spymaster_name(table, side) or table.name(side)


def headline(table: Table, view: View) -> str:
    if view.outcome and view.outcome.winner in (Winner.RED, Winner.BLUE):
        return text("play.headline.victory", team=table.name(Side(view.outcome.winner.value)))
    if view.outcome:
        return text("play.headline.won" if view.outcome.winner is Winner.PLAYERS else "play.headline.lost")
    duet, name = view.tokens is not None, spymaster_name(table, view.turn)
    guessers = view.turn.other if duet and view.phase is Phase.GUESS else view.turn
    key = {
        Phase.CLUE: "duet_clue" if duet else "clue",
        Phase.COVER: "coop_cover" if view.mode.one_team else "cover",
    }
    wordings = "play.headline.named" if name and view.phase is not Phase.SUDDEN_DEATH else "play.headline"
    return text(f"{wordings}.{key.get(view.phase, view.phase)}", team=table.name(guessers), name=name)


def turn_line(table: Table, view: View) -> str:
    """Whose move it is, with a warning where a slip would be costly."""
    by_computer = computer.holds(table, Seat(view.turn, Job.SPYMASTER))
    if view.phase is Phase.CLUE and by_computer:
        return text("play.turn.computer_clue", team=table.name(view.turn))
    if view.phase is Phase.COVER and by_computer:
        return text("play.turn.computer_cover")
    lines = [text("play.turn.headline", headline=headline(table, view))]
    if view.phase is Phase.SUDDEN_DEATH and view.finished:
        lines.append(text("play.turn.sudden_death_alone", team=table.name(min(view.finished))))
    elif view.phase is Phase.SUDDEN_DEATH:
        lines.append(text("play.turn.sudden_death"))
    elif view.phase is Phase.COVER and not view.mode.one_team:
        lines.append(text("play.turn.cover_warning"))
    elif view.phase is Phase.COVER and len(view.turns) <= 1:  # it comes every turn, so once is enough
        lines.append(text("play.turn.coop_cover_warning"))
    return " ".join(lines)


def ending_line(table: Table, view: View, outcome: Outcome) -> Say:
    result = "lose" if outcome.winner is Winner.GAME else "win"
    lines = [text(f"play.ending.{result}", headline=headline(table, view))]
    if outcome.reason in (Ending.FORFEIT, Ending.OUT_OF_TIME, Ending.CONCEDED):
        lines.insert(0, text(f"play.ending.{outcome.reason}"))
    if outcome.score is not None:
        lines.append(_score_line(table, outcome.score))
    return Say(" ".join(lines), result)


def _score_line(table: Table, score: int) -> str:
    """Against the best possible. Duet's takes only two clues, so a scale is given as well."""
    deal = table.game.deal
    if deal.tokens is None:
        return text("play.ending.score", score=score, best=deal.keys[0].count(deal.first.other.agent))
    best = max(score, POINTS_PER_TOKEN * (deal.tokens - 2) + 2)
    band = "superb" if score >= SUPERB_SCORE else "good" if score >= GOOD_SCORE else "narrow"
    scale = text(f"play.ending.{band}", good=GOOD_SCORE, superb=SUPERB_SCORE)
    return f"{text('play.ending.score', score=score, best=best)} {scale}"


def duet_news(table: Table, before: View, after: View) -> list[str]:
    finished = sorted(after.finished - before.finished)
    lines = [text("play.turn.key_finished", team=table.name(side)) for side in finished]
    if after.tokens and after.tokens != before.tokens:
        lines.append(text("play.turn.turns_left", count=after.tokens))
    if after.tokens and before.mistakes and not after.mistakes:
        lines.append(text("play.turn.mistakes_spent"))
    return lines

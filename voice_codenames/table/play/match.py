"""A match: the best of several games between the two teams."""

from voice_codenames.language import text
from voice_codenames.phrases.numbers import number_names
from voice_codenames.rules.cards import Side
from voice_codenames.table.people import seating
from voice_codenames.table.people.evening import BestOf
from voice_codenames.table.state import Refused, Table

LONGEST_MATCH = 9  # games


def start(table: Table, games: int) -> Table:
    evening = table.evening
    if games == 1:
        return table.with_evening(match=None).say(text("play.match.off"))
    if seating.mode(table).cooperative:
        raise Refused(text("play.match.needs_rivals"))
    if games not in range(3, LONGEST_MATCH + 1, 2):
        raise Refused(text("play.match.odd", most=LONGEST_MATCH))
    # "Best of three!" after the first game, like "best of five!" after a match, counts what has been played.
    before = (0, 0) if sum(evening.wins) == 1 else evening.wins
    if evening.match and (games > evening.match.games or not evening.match_won):
        before = evening.match.wins_before
    table = table.with_evening(match=BestOf(games, before)).say(
        text("play.match.begun", games=number_names()[games])
    )
    return announce(table)


def announce(table: Table) -> Table:
    """Says how the match stands, if there is one and a game of it has been won."""
    line = standing(table) if any(table.evening.match_score) and not table.mode.cooperative else ""
    return table.say(line) if line else table


def standing(table: Table) -> str:
    evening = table.evening
    if evening.match is None:
        return ""
    first, second = evening.match_score
    lead, trail, needed = max(first, second), min(first, second), evening.match.games // 2 + 1
    key = "leads" if lead > trail else "level"
    if lead >= needed:
        key = "won"
    elif lead == needed - 1:
        key = "point" if lead > trail else "decider"
    return text(
        f"play.match.{key}",
        team=table.name(Side.RED if first > second else Side.BLUE),
        lead=lead,
        trail=trail,
    )

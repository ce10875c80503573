"""The evening's awards, from its finished games. An award that nobody has earned is left out."""

from collections import Counter
from collections.abc import Iterable

from voice_codenames.language import noun, text
from voice_codenames.rules.cards import Role
from voice_codenames.table.display.debrief import GivenClue, best_clue, given_clues, standing
from voice_codenames.table.display.scene import Tile
from voice_codenames.table.state import Table


def awards(table: Table) -> list[Tile]:
    clues = [clue for played in table.evening.finished for clue in given_clues(table, played)]
    tiles = (
        Tile(text("debrief.award.score"), *standing(table), "award-cup"),
        _clue_of_the_night(clues),
        _most("spy", ((clue.giver, 0 if clue.hits(Role.ASSASSIN) else len(clue.cards)) for clue in clues)),
        _most("minds", ((clue.guessers, _is_perfect(clue)) for clue in clues)),
        _most("public", ((clue.guessers, clue.hits(Role.BYSTANDER)) for clue in clues)),
        _most("double", ((clue.guessers, clue.hits(Role.RED, Role.BLUE) - _own(clue)) for clue in clues)),
        _most("assassin", ((clue.giver, clue.hits(Role.ASSASSIN)) for clue in clues)),
    )
    return [tile for tile in tiles if tile]


def _own(clue: GivenClue) -> int:
    return 0 if clue.turn.side.agent is Role.AGENT else len(clue.cards)


def _is_perfect(clue: GivenClue) -> bool:
    """As many agents as the clue promised, at least two, and no miss."""
    found, number = len(clue.cards), clue.turn.clue.number
    return found == len(clue.turn.guesses) and found >= max(2, number if isinstance(number, int) else 0)


def _clue_of_the_night(clues: list[GivenClue]) -> Tile | None:
    best = best_clue(clues)
    if best is None:
        return None
    story = text(
        "debrief.award.clue.for", clue=best.turn.clue.word.upper(), cards=", ".join(map(noun, best.cards))
    )
    return Tile(text("debrief.award.clue.name"), best.giver, story, "award-clue")


def _most(award: str, points: Iterable[tuple[str, int]]) -> Tile | None:
    """For whoever has the most points. A tie shares it, unless everybody ties."""
    totals: Counter[str] = Counter()
    for name, count in points:
        totals[name] += count
    most = max(totals.values(), default=0)
    leaders = [name for name, total in totals.items() if total == most]
    if not most or 1 < len(leaders) == len(totals):
        return None
    winners = text("debrief.award.and").join(leaders)
    story = text(f"debrief.award.{award}.for", count=most)
    return Tile(text(f"debrief.award.{award}.name"), winners, story, f"award-{award}")

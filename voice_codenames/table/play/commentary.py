"""The announcer's character: a line for the moment that has not been heard in this game."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from voice_codenames import language
from voice_codenames.phrases.numbers import number_names
from voice_codenames.phrases.text import split
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Move
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View, view
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer, moments, narration
from voice_codenames.table.state import Table


def on_deal(table: Table) -> Table:
    first, second = table.evening.wins
    if not first + second or table.mode.cooperative:
        return table
    behind = table.mode.sides[first > second]
    return _remark(table, ["decider" if first == second else "rematch"], behind) or table


def on_move(table: Table, move: Move, before: View) -> Table:
    return _remark(table, moments.of_move(move, before, view(table.game)), before.turn) or table


def call_next_player(table: Table) -> Table:
    now = view(table.game)
    # Co-op's first cover gets the plain line, which carries a warning.
    routine = now.phase is Phase.CLUE or (now.mode.one_team and len(now.turns) > 1)
    by_person = not computer.holds(table, Seat(now.turn, Job.SPYMASTER))
    called = _remark(table, moments.of_new_turn(now), now.turn) if routine and by_person else None
    return called or table.say(narration.turn_line(table, now))


def _remark(table: Table, fitting: Iterable[str], side: Side) -> Table | None:
    """Say a line for the first of the moments that has one left. None if nothing was said."""
    if table.settings.brief:
        return None
    now, spymaster = view(table.game), narration.spymaster_name(table, side)
    tone = "gentle" if now.mode.for_children else "together" if now.mode.cooperative else "contest"
    # The room would take a line that names a live card for a hint.
    live = {card.name for card in now.cards if not card.covered}
    # Not the table's seed, which the key comes from.
    rng = Random(f"{table.version} {[card.name for card in now.cards]}")
    for moment in fitting:
        lines = [
            line
            for line in language.data("commentary")[tone].get(moment, ())
            if table.remarks.get(line) != table.deals
            and (spymaster or "{spymaster}" not in line)
            and live.isdisjoint(word.text for word in split(line))
        ]
        if lines:
            line = min(rng.sample(lines, len(lines)), key=lambda line: table.remarks.get(line, -1))
            names = {"team": table.name(side), "other": table.name(side.other), "spymaster": spymaster}
            words = line.format(count=number_names()[moments.found_this_turn(now)], **names)
            return replace(table, remarks={**table.remarks, line: table.deals}).say(_capitalised(words))
    return None


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]

"""Duet's missions as a campaign: briefings, progress and where to go next."""

from dataclasses import replace

from voice_codenames.language import listed, text
from voice_codenames.rules.missions import MISSIONS, Mission, open_missions
from voice_codenames.rules.position import Outcome, Winner
from voice_codenames.table.state import Table


def title(name: str) -> str:
    return text(f"campaign.name.{name}")


def briefing(name: str) -> str:
    return text(f"campaign.briefing.{name}")


def terms(mission: Mission) -> str:
    if mission.mistakes >= mission.tokens:
        return text("campaign.turns", turns=mission.tokens)
    key = "campaign.mistakes" if mission.mistakes else "campaign.no_mistakes"
    return text(key, turns=mission.tokens, count=mission.mistakes)


def next_mission(table: Table) -> str | None:
    """An open mission that is still to be won: one that the last game's leads to, if possible."""
    won, last = table.history.missions_won, MISSIONS.get(table.evening.mission or "")
    remaining = [name for name in open_missions(won) if name not in won]
    onward = [name for name in remaining if last and name in (last.name, *last.leads_to)]
    return next(iter(onward + remaining), None)


def record(table: Table, outcome: Outcome) -> Table:
    """Keep a mission's first win, and announce what it opens."""
    mission, before = table.evening.mission, table.history.missions_won
    if mission is None or mission in before or outcome.winner is not Winner.PLAYERS:
        return table
    won = before | {mission}
    table = replace(table, history=replace(table.history, missions_won=won))
    if opened := [name for name in open_missions(won) if name not in open_missions(before)]:
        named = listed([text("campaign.in_list", mission=title(name)) for name in opened])
        return table.say(text("campaign.unlocked", count=len(opened), missions=named))
    return table.say(text("campaign.complete")) if won >= set(MISSIONS) else table

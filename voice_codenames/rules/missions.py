"""Duet's map. Winning a mission opens those that it leads to."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Mission:
    name: str
    tokens: int
    mistakes: int
    leads_to: tuple[str, ...] = ()


MISSIONS = {
    mission.name: mission
    for mission in (
        Mission("harbour", 11, 11, ("market", "orchard")),
        Mission("market", 10, 10, ("embassy",)),
        Mission("orchard", 11, 3, ("lighthouse",)),
        Mission("embassy", 9, 9, ("casino", "canyon")),
        Mission("lighthouse", 10, 2, ("canyon", "glacier")),
        Mission("casino", 8, 8, ("observatory",)),
        Mission("canyon", 9, 3, ("submarine",)),
        Mission("glacier", 10, 0, ("monastery",)),
        Mission("observatory", 7, 7, ("volcano",)),
        Mission("submarine", 8, 2, ("volcano",)),
        Mission("monastery", 9, 0, ("volcano",)),
        Mission("volcano", 7, 2, ("citadel",)),
        Mission("citadel", 7, 0),
    )
}


def open_missions(won: Collection[str]) -> tuple[str, ...]:
    """The first mission, and every one that a win has led to, in the map's order."""
    reached = {name for mission in MISSIONS.values() if mission.name in won for name in mission.leads_to}
    return tuple(name for index, name in enumerate(MISSIONS) if index == 0 or name in reached)

"""Reads a file of rulings, for the tests and the benchmark."""

from dataclasses import dataclass, replace
from pathlib import Path

from voice_codenames.words.referee import HouseRules

TUNED_ON = Path(__file__).with_name("rulings")


@dataclass(frozen=True)
class Case:
    topic: str
    clue: str
    card: str
    house: HouseRules
    legal: bool


def read_cases(path):
    cases = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            topic, _, switch = line.strip("[]").partition(": ")
            house = HouseRules()
            if switch:
                house = replace(house, **{switch: not getattr(house, switch)})
        elif line and not line.startswith("#"):
            card, refused, allowed = (field.strip() for field in line.split("|"))
            for clues, legal in ((refused, False), (allowed, True)):
                cases += [Case(topic, clue, card, house, legal) for clue in clues.split(", ") if clue]
    return cases

"""A seed's boards are public. The fixture holds the first three of some seeds, from release 0.1.0.

They depend on `main` and `easy`, the dealer's use of its random numbers, the pronouncing dictionary and the
reserved words.
"""

import json
from pathlib import Path

import pytest

from tests.app.program import of_kind, typed

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "seeded-boards.json").read_text())


@pytest.mark.parametrize("case", RELEASED)
def test_a_seed_deals_the_released_boards(case):
    mode, seed = case.split()
    lines = ["mission control, start game", *["mission control, new game", "yes"] * 2]
    events = typed(*lines, arguments=("--mode", mode, "--seed", seed, "--pack", "main"))
    boards = dict.fromkeys(",".join(state["words"]) for state in of_kind(events, "state"))
    assert list(boards) == RELEASED[case]

"""How often the referee agrees with rulings it was not tuned on, and how long it takes.

python -m benchmarks.referee
"""

import statistics
import time
from pathlib import Path
from random import Random

from tests.words.referee.cases import read_cases
from voice_codenames.words import packs
from voice_codenames.words.referee import HouseRules, judge, warm_up

BOARD_SIZE = 25
CLUES_A_BOARD = 10


def report_agreement(cases):
    wrong = [case for case in cases if judge(case.clue, [case.card], case.house).legal != case.legal]
    for case in wrong:
        print(f"{'refused' if case.legal else 'passed'} {case.clue} with {case.card.upper()}")
    for legal, fault in ((True, "fair clues refused"), (False, "illegal clues passed")):
        print(f"{sum(c.legal == legal for c in wrong)} of {sum(c.legal == legal for c in cases)} {fault}")
    print(f"{1 - len(wrong) / len(cases):.1%} of {len(cases)} rulings right")


def milliseconds(function, *arguments):
    """Of processor time."""
    began = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - began)


def report_speed(clues):
    rng = Random(0)
    deck = list(packs.find(packs.main()).words)
    rng.shuffle(deck)
    boards, rulings = [], []
    for start in range(0, len(deck) - BOARD_SIZE, BOARD_SIZE):
        board = deck[start : start + BOARD_SIZE]
        boards.append(milliseconds(warm_up, board))
        rulings += [
            milliseconds(judge, clue, board, HouseRules()) for clue in rng.sample(clues, CLUES_A_BOARD)
        ]
    for name, times in (("looking up a new board", boards), ("a ruling", rulings)):
        print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def main():
    print(f"loading: {milliseconds(warm_up):.0f} ms")
    cases = read_cases(Path(__file__).with_name("held-out-rulings.txt"))
    report_speed([case.clue for case in cases])
    report_agreement(cases)


if __name__ == "__main__":
    main()

"""The computer guesser on clues that people gave, and the fitting of its weights.

python -m benchmarks.guesser TURNS.jsonl [--other]

Each line has a "clue", its "targets" and the "remaining" cards.
Alternate games are for tuning and for testing. --other measures the guesser of computer_games.py.
"""

import json
import sys
from pathlib import Path

import numpy as np

from benchmarks import other_guesser
from voice_codenames.bots import associations
from voice_codenames.words import packs

SAME_BOARD = 0.85  # the share of their cards that two turns of one game have in common
NEWTON_STEPS = 30
SHRINKAGE = 5.0
KINDS = {"sentence model": [0], "language model": [1, 2, 3, 4], "both": [0, 1, 2, 3, 4]}


def games_of(turns):
    boards = []
    for turn in turns:
        cards = set(turn["remaining"])
        alike = (len(cards & board) >= SAME_BOARD * min(len(cards), len(board)) for board in boards)
        game = next((number for number, same in enumerate(alike) if same), len(boards))
        if game == len(boards):
            boards.append(set())
        boards[game] |= cards
        yield game


def fit(examples):
    """Conditional logistic regression: the chance that a card was meant is the softmax of the strengths."""
    spread = np.concatenate([evidence - evidence.mean(axis=0) for evidence, _ in examples]).std(axis=0)
    weights = np.zeros(len(spread))
    for _ in range(NEWTON_STEPS):
        slope, curve = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(weights))
        for evidence, meant in examples:
            scaled = evidence / spread
            chances = np.exp(scaled @ weights)
            chances /= chances.sum()
            centred = scaled - chances @ scaled
            slope += centred[meant].mean(axis=0)
            curve += centred.T * chances @ centred
        weights += np.linalg.solve(curve, slope) / 2
    return weights / spread


def hit_rate(examples, weights):
    return np.mean([meant[(evidence @ weights).argmax()] for evidence, meant in examples])


def only(examples, kinds):
    return [(evidence[:, kinds], meant) for evidence, meant in examples]


def main():
    turns = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    other = "--other" in sys.argv
    known = (
        other_guesser.OtherAssociations(packs.find(packs.MAIN).words[::4]) if other else associations.load()
    )
    known.evidence([turn["clue"] for turn in turns], turns[0]["remaining"])  # reading in bulk is quicker
    tuning, testing = halves = [], []
    for turn, game in zip(turns, games_of(turns), strict=True):
        evidence = known.evidence([turn["clue"]], turn["remaining"])[0]
        halves[game % 2].append((evidence, np.isin(turn["remaining"], turn["targets"])))
    for name, kinds in {} if other else KINDS.items():
        print(f"{name}: {hit_rate(only(testing, kinds), fit(only(tuning, kinds))):.1%} of the testing turns")
    print("weights fitted to the tuning turns:", fit(tuning).round(2))
    weights = other_guesser.WEIGHTS if other else associations.WEIGHTS
    for name, half in (("tuning", tuning), ("testing", testing)):
        print(f"the weights in use: {hit_rate(half, weights):.1%} of {len(half)} {name} turns")


if __name__ == "__main__":
    main()

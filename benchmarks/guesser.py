"""The computer guesser on other people's clues, and the fitting of its weights.

python -m benchmarks.guesser TURNS.jsonl    each line has a "clue", its "targets" and the "remaining" cards
python -m benchmarks.guesser --fit          prints associations.WEIGHTS, fitted to guesser-clues.txt
"""

import json
import sys
from pathlib import Path
from random import Random

import numpy as np

from voice_codenames.bots import associations

CLUES = Path(__file__).with_name("guesser-clues.txt")
RIVALS = 60  # more than a board has, since only the close rivals teach anything
NEWTON_STEPS = 15
SHRINKAGE = 300.0  # strong, since the clues and the table have one author and agree too well


def own_turns():
    """Each model-written pair of a clue and a card, among random other cards."""
    lines = (line.split(": ") for line in CLUES.read_text(encoding="utf-8").splitlines() if line[0] != "#")
    clues = [(clue, cards.split(", ")) for clue, cards in lines]
    deck, rng = sorted({card for _, cards in clues for card in cards}), Random(0)
    for clue, cards in clues:
        for card in cards:
            rivals = [other for other in rng.sample(deck, RIVALS) if other not in (clue, *cards)]
            yield {"clue": clue, "targets": [card], "remaining": [*rivals, card]}


def examples_of(turns):
    known = associations.load()
    return [
        (known.evidence([turn["clue"]], turn["remaining"])[0], np.isin(turn["remaining"], turn["targets"]))
        for turn in turns
    ]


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
        step = np.linalg.solve(curve, slope)
        weights += step / max(2, 4 * np.abs(step).max())
    return weights / spread


def hit_rate(examples, weights):
    return np.mean([meant[(evidence @ weights).argmax()] for evidence, meant in examples])


def main():
    if sys.argv[1:] == ["--fit"]:
        examples = examples_of(own_turns())
        weights = fit(examples)
        print(
            {
                kind: round(float(weight), 2)
                for kind, weight in zip(associations.WEIGHTS, weights, strict=True)
            }
        )
        print(f"first of about {RIVALS} cards in {hit_rate(examples, weights):.1%} of {len(examples)} pairs")
        return
    examples = examples_of(map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()))
    weights = np.array(list(associations.WEIGHTS.values()))
    alone = np.array([kind == "meaning" for kind in associations.WEIGHTS])
    print(f"the first choice was meant in {hit_rate(examples, weights):.1%} of {len(examples)} turns")
    print(f"with the sentence model alone: {hit_rate(examples, alone):.1%}")


if __name__ == "__main__":
    main()

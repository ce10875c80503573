"""Fits the decision's weights to the evidence that `measure` has kept, and writes them to assets/hearing.

    python -m benchmarks.hearing.fit ENGINE [SEED ...]

The model is a conditional logit: one of a window's hypotheses is right, or none is. Seed 0, which `measure`
reports by default, is never fitted to.
"""

import argparse
import json

import numpy as np

from benchmarks.hearing.sound import CACHE
from voice_codenames.hearing.decision import WEIGHTS

RIDGE = 1.0
STEPS = 50
# A higher score can only speak for a hypothesis. Where the corpus has few near misses, this is its weight.
USUAL = {"lead": 2.0, "lead_gap": 0.1, "lead_distance": -2.0, "lead_overruled": -2.0, "overruled": -1.0}
USUAL |= {"distance": -0.25}
USUAL |= {"content": 0.3, "gap": 0.3, "behind": 0.3, "quietness": -0.3, "second": 1.5, "second_lead": 1.5}
SPREAD = 0.7  # of that weight


def fit(examples: list[list[dict]]) -> dict[str, dict[str, float]]:
    rows = [row for example in examples for row in example]
    names = sorted({(row["intent"], name) for row in rows for name in ("bias", *row["measures"])})
    x = np.array(
        [
            [({"bias": 1} | r["measures"]).get(name, 0) * (r["intent"] == intent) for intent, name in names]
            for r in rows
        ]
    )
    right = np.array([row["right"] for row in rows])
    group = np.repeat(np.arange(len(examples)), [len(example) for example in examples])
    prior = np.array([USUAL.get(name, 0.0) for _, name in names])
    ridge = np.array(
        [
            (SPREAD * USUAL[name]) ** -2 if name in USUAL else 0.1 if name == "bias" else RIDGE
            for _, name in names
        ]
    )
    weights = prior.copy()
    for _ in range(STEPS):
        odds = np.exp(x @ weights)
        chance = odds / (1 + np.bincount(group, odds))[group]
        target = right * odds / (np.bincount(group, right * odds)[group] + 1e-300)
        means = np.stack([np.bincount(group, chance * column) for column in x.T], axis=1)
        hessian = (x.T * chance) @ x - means.T @ means + np.diag(ridge)
        step = np.linalg.solve(hessian, x.T @ (target - chance) - ridge * (weights - prior))
        weights += step / max(1, np.abs(step).max())
    print(f"{len(examples)} windows, mean log loss {loss(x @ weights, right, group):.3f}")
    fitted: dict[str, dict[str, float]] = {}
    for (intent, name), weight in zip(names, weights, strict=True):
        fitted.setdefault(intent, {})[name] = round(float(weight), 3)
    return fitted


def loss(utility: np.ndarray, right: np.ndarray, group: np.ndarray) -> float:
    odds, none = np.exp(utility), np.bincount(group, right) == 0
    return float(-np.log((np.bincount(group, right * odds) + none) / (1 + np.bincount(group, odds))).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("seeds", nargs="*", type=int, default=[1])
    options = parser.parse_args()
    folder = CACHE / "evidence" / options.engine
    files = [file for seed in options.seeds if seed for file in sorted(folder.glob(f"*.{seed}.jsonl"))]
    if not files:
        parser.error(
            f"there is no evidence in {folder}. Run `measure` with --seed {options.seeds[0] or 1} first"
        )
    weights = fit([json.loads(line) for file in files for line in file.read_text().splitlines()])
    path = WEIGHTS / f"{options.engine}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | weights, indent=2) + "\n")
    for intent, row in weights.items():
        print(intent, row)


if __name__ == "__main__":
    main()

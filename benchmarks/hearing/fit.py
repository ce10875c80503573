"""Rebuilds an engine's weights and thresholds in assets/hearing, from speech that it synthesises.

    python -m benchmarks.hearing.fit ENGINE [--reuse]

The model is a conditional logit: one of a window's hypotheses is right, or none is. Each threshold is the
lowest that keeps new cases' false acts within FALSE_ACTS, when every talker is judged by weights that were
fitted without that talker. The evidence is kept in the cache, and --reuse fits to it again in seconds.
"""

import argparse
import json
import pickle
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import is_right
from benchmarks.hearing.sound import Studio
from benchmarks.hearing.talkers import CACHE, FITTED
from benchmarks.hearing.trials import Recorder, Row, Trial, contests
from voice_codenames.hearing import engines
from voice_codenames.hearing.decision import DOUBTS, Calibration, Weights, calibration_file, certainty, rank
from voice_codenames.phrases.kinds import Kind

SEED = 1  # `measure` reports on seed 0
FOLDS = 4
CASES = {"guess-18": 160, "guess-10": 200, "guess-5": 80, "guess-off-board": 240, "guess-rhymes": 80}
CASES |= {"guess-inside-talk": 100, "own-lead": 100, "near-18": 100, "near-10": 140, "pass": 40}
CASES |= {"clue-quiet": 50, "clue-18": 80, "clue-10": 40, "free": 50, "free-10": 40, "language": 30}
CASES |= {"answer": 120, "no-answer": 100, "wait": 200, "no-wait": 300}
CASES |= {"stray": 30, "short-stray": 60, "banter": 40, "talk": 30}
# The share of the cases that could give each act, in which it may be given wrongly.
FALSE_ACTS = {
    "guess": 0.0125,
    "pass": 0.005,
    "yes": 0.05,  # mostly a lone "guess" or "yet" that is written as a plain yes
    "clue": 0.08,
    "order": 0.05,
    "no": 0.03,
    "stop": 0.17,
}
# A weaker engine asks more.
WEAK_FALSE_ACTS = FALSE_ACTS | {"guess": 0.005, "clue": 0.01, "stop": 0.12}
# The least threshold, however few the mistakes. A pass is as final as a guess, and the corpus has few traps.
LOWEST = dict.fromkeys(FALSE_ACTS, 0.45) | {"clue": 0.4, "stop": 0.4, "pass": 0.75}
WEAK_LOWEST = LOWEST | {"pass": 0.93}  # a clear pass scores about 0.95
STEP = 0.01
EXACT = ("pass",)  # no card vouches for its phrase, which may be "we earned our turn"

STEPS = 30
OF_FIT = ("content", "gap", "behind")
# The side of zero that a weight stays on, or words could gain by fitting the sound worse, or by noise.
SIGNS = dict.fromkeys((*OF_FIT, "sure", "lead", "lead_gap", "second", "second_same", "second_lead"), 1)
SIGNS |= dict.fromkeys(("distance", "overruled", "lead_distance", "lead_overruled"), -1)
SIGNS |= dict.fromkeys(("second_same_rival", "quietness"), -1)
# Each weight before any data, and how far from that it is expected to be. Synthetic talkers are misheard with
# more confidence than people, and their clues are not people's, so the corpus alone would mislead.
PRIORS = {"bias": (0.0, 3.0), "written": (4.0, 3.0), "lead": (2.0, 1.4), "lead_gap": (0.1, 0.07)}
PRIORS |= {"lead_distance": (-1.0, 0.7), "lead_overruled": (-2.0, 1.4), "overruled": (-1.0, 0.3)}
PRIORS |= dict.fromkeys(OF_FIT, (0.3, 0.2))
PRIORS |= {"distance": (-0.25, 0.2), "quietness": (-0.3, 0.1), "uncertainty": (0.0, 0.3)}
PRIORS |= {"second": (1.5, 1.0), "second_lead": (1.5, 1.0), "second_same_rival": (-0.5, 0.5)}
PRIORS |= {"frequency": (0.0, 0.1), "length": (0.0, 0.05), "too_common": (-3.0, 1.0)}
PRIORS |= {"inflected": (-1.5, 0.5), "plural": (-0.3, 0.2), "unlisted": (-0.7, 0.4), "derived": (-0.5, 0.4)}
PRIORS |= {"relatedness": (0.5, 0.3), "commoner": (1.0, 0.4), "goes_on": (-1.5, 0.5)}
PRIORS |= {"sure": (1.0, 1.0), "several_words": (-2.0, 1.0), "lead_length": (0.2, 0.03)}
USUAL_PRIOR = (0.0, 0.6)
UNWEIGHED = (
    "inexact",
    "overheard",
    *(each for each in DOUBTS if each != "earlier"),
)  # the decision reads these itself


def fit(sets: Sequence[list[Row]]) -> Weights:
    rows = [row for each in sets for row in each]
    names = sorted(
        {(r.intent, name) for r in rows for name in ("bias", *r.measures) if name not in UNWEIGHED}
    )
    columns, x = {name: at for at, name in enumerate(names)}, np.zeros((len(rows), len(names)))
    for at, row in enumerate(rows):
        for name, value in ({"bias": 1.0} | row.measures).items():
            if name not in UNWEIGHED:
                x[at, columns[row.intent, name]] = value
    right, sizes = np.array([row.right for row in rows]), [len(each) for each in sets]
    group, starts = np.repeat(np.arange(len(sets)), sizes), np.cumsum([0, *sizes[:-1]])
    prior, spread = np.array([PRIORS.get(name, USUAL_PRIOR) for _, name in names]).T
    ridge, signs = spread**-2, np.array([SIGNS.get(name, 0) for _, name in names])
    weights = prior.copy()
    for _ in range(STEPS):
        odds = np.exp(x @ weights)
        chance = odds / (1 + np.bincount(group, odds))[group]
        target = right * odds / (np.bincount(group, right * odds)[group] + 1e-300)
        means = np.add.reduceat(x * chance[:, None], starts)
        hessian = (x.T * chance) @ x - means.T @ means + np.diag(ridge)
        slope = x.T @ (target - chance) - ridge * (weights - prior)
        free = (weights != 0) | (slope * signs >= 0)
        step = np.linalg.solve(hessian[np.ix_(free, free)], slope[free])
        weights[free] += step / max(1, np.abs(step).max())
        weights[weights * signs < 0] = 0
        if np.abs(step).max() < 1e-3:
            break
    fitted: dict[str, dict[str, float]] = defaultdict(dict)
    for (intent, name), weight in zip(names, weights, strict=True):
        if round(weight, 3) or name == "bias":
            fitted[intent][name] = round(float(weight), 3)
    return dict(fitted)


def surest_mistakes(trial: Trial, calibration: Calibration) -> dict[str, float]:
    """For each intent that the case could give, the certainty of its surest false act."""
    surest, said = {}, trial.case.wanted
    if said and trial.case.context.countdown:  # no stop can be needless
        return {}
    for read in trial.reads:
        meanings = rank([look.evidence for look in read.looks], calibration.weights)
        for each in meanings:
            heard, intent = each.hypothesis.utterance, each.hypothesis.intent
            right = is_right(heard, said) or trial.takes_back(heard)
            counts = not right and (read.stood or heard.kind is Kind.NO)
            surest[intent] = max(
                surest.get(intent, 0.0), certainty(each, meanings, calibration) if counts else 0.0
            )
    return surest


def calibrate(trials: Sequence[Trial], backed: bool, weak: bool) -> Calibration:
    """Unless `backed`, the measures of the second opinion get no weight."""
    rates, lowest = (WEAK_FALSE_ACTS, WEAK_LOWEST) if weak else (FALSE_ACTS, LOWEST)
    folds = [[] for _ in range(FOLDS)]
    for at, trial in enumerate(trials):  # background talk has no one talker, so it is dealt out evenly
        folds[(sorted({*FITTED}).index(trial.talker) if trial.case.text else at) % FOLDS].append(trial)
    sets = [[each for trial in fold for each in contests(trial, backed)] for fold in folds]
    mistakes = defaultdict(list)
    for left_out, fold in enumerate(folds):
        weights = fit([each for at, others in enumerate(sets) if at != left_out for each in others])
        for trial in fold:
            for intent, surest in surest_mistakes(trial, Calibration(weights, {}, EXACT)).items():
                mistakes[intent].append(surest)
    act = {}
    for intent, rate in rates.items():
        surest = sorted(mistakes[intent], reverse=True)
        # A new case passes the kth surest of n mistakes with chance k / (n + 1), as in conformal prediction.
        kth = surest[max(int(rate * (len(surest) + 1)), 1) - 1]
        act[intent] = round(max(kth + STEP, lowest[intent]), 2)
        false = sum(each >= act[intent] for each in surest)
        print(f"{intent}: acts from {act[intent]}, wrongly in {false} of {len(surest)} cases")
    return Calibration(fit([each for fold in sets for each in fold]), act, EXACT)


def gather(engine: str) -> list[Trial]:
    studio, recorder, trials = Studio(FITTED), Recorder(*engines.open_recognisers(engine)), []
    for name, cases in CASES.items():
        print(name, flush=True)
        for number in range(cases):
            case, samples = corpus.make(studio, name, SEED, number)
            trials.append(recorder.trial(studio.latest_talker, case, samples))
    return trials


def save(engine: str, trials: Sequence[Trial]) -> None:
    for backed in (True, False) if engine == "parakeet" else (False,):
        path = calibration_file(engine, backed=backed)
        print(path.name)
        calibration = calibrate(trials, backed, weak=engine != "parakeet")
        path.write_text(json.dumps(asdict(calibration), indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine", choices=engines.ENGINES[1:])
    parser.add_argument("--reuse", action="store_true")
    options = parser.parse_args()
    kept = CACHE / f"{options.engine}-trials.pickle"
    if not (options.reuse and kept.exists()):
        kept.write_bytes(pickle.dumps(gather(options.engine)))
    save(options.engine, pickle.loads(kept.read_bytes()))


if __name__ == "__main__":
    main()

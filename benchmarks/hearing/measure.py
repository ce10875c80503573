"""Builds the corpus, streams it through an engine, and prints how well each set was heard.

    python -m benchmarks.hearing.measure [SET ...] [--engine E] [--recordings FOLDER] [--cases N] [--seed N]

The evidence of every window is kept in the cache for `fit`. So is what Parakeet's encoder made of it, which
--reuse takes back: that is much faster after a change to the later stages, and gives no timings.
"""

import argparse
import hashlib
import json
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.hearing import corpus
from benchmarks.hearing.sound import CACHE, FLITE, PIPER, Studio
from voice_codenames.hearing import engines
from voice_codenames.hearing.decision import Decision, Evidence
from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.pipeline import Pipeline
from voice_codenames.hearing.recogniser import letters
from voice_codenames.phrases import expected
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.words import sounds

COLUMNS = ("acted", "first", "offered", "asked", "wrong")
LAST_SOUND = 0.1  # seconds that a window may lack, and still hold the whole sentence


class Recorder(Pipeline):
    """Keeps each window's evidence, with the window's span in seconds."""

    def __init__(self, *recognisers) -> None:
        super().__init__(*recognisers)
        weigh = self.reader.weigh

        def recorded(evidence: Evidence, start: int) -> Decision | None:
            self.evidence.append((start * BLOCK / RATE, self._time, evidence))
            return weigh(evidence, start)

        self.reader.weigh = recorded

    def hear(self, samples: np.ndarray, case: corpus.Case) -> list[tuple[Utterance, float]]:
        """Each command, with the time that it would have come if the audio had been live."""
        self.reset()
        self.evidence, heard, clock = [], [], 0.0
        blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
        for count, block in enumerate([*blocks, None], 1):
            self._time, started = count * BLOCK / RATE, time.perf_counter()
            report = self.finish(case.context) if block is None else self.feed(block, case.context)
            clock = max(clock, self._time) + time.perf_counter() - started
            heard += [(command, clock) for command in report.commands if command.verdict is not Verdict.HINT]
        return heard


def cache_encoder(recogniser, reuse: bool) -> None:
    encode, folder = recogniser.encode, CACHE / "frames"
    folder.mkdir(parents=True, exist_ok=True)

    def cached(samples: np.ndarray) -> np.ndarray:
        path = folder / f"{hashlib.sha1(samples.tobytes()).hexdigest()}.npy"
        if not (reuse and path.exists()):
            np.save(path, encode(samples))
        return np.load(path)

    recogniser.encode = cached


def is_right(command: Utterance, wanted: Utterance | None, word: str | None = None) -> bool:
    if wanted is None or (command.kind, command.number) != (wanted.kind, wanted.number):
        return False
    word, meant = (word or command.word or "").lower(), (wanted.word or "").lower()
    same = sounds.same_sound(word, meant) if wanted.kind is Kind.CLUE else word == meant
    return same and (command.side, command.summary.value) == (wanted.side, wanted.summary.value)


def outcomes(commands: list[Utterance], wanted: Utterance | None) -> Iterator[str]:
    acts = [command for command in commands if command.verdict is Verdict.ACT]
    if len(acts) < len(commands):
        yield "asked"
    if not all(is_right(act, wanted) for act in acts):
        yield "wrong"
    elif acts:
        yield "acted"
    for command in acts[:1] or commands[-1:]:
        if is_right(command, wanted):
            yield "first"
        if any(is_right(command, wanted, word) for word in command.options or [None]):
            yield "offered"


def examples(case: corpus.Case, windows: list[tuple[float, float, Evidence]]) -> Iterator[list[dict]]:
    """For `fit`: sets of hypotheses that compete, each marked right if it is what was said."""
    said = case.wanted or next(iter(understand(case.text, case.context)), None)
    has_lead = any(letters(phrase) in letters(case.text) for phrase in expected.lead_phrases(case.context))
    for began, ended, evidence in windows:
        outside = ended < case.began or began > case.ended - 2 * LAST_SOUND
        whole = ended > case.ended - LAST_SOUND or not case.text
        if evidence.lead:
            yield [{"intent": "lead", "measures": evidence.lead, "right": has_lead and not outside}]
            if outside or not has_lead:
                continue
        # In half a sentence no other card is right, and a clue's number is yet to come.
        if outside or whole or (case.wanted and case.wanted.kind in (Kind.GUESS, Kind.CLUE)):
            meant = None if outside else said if whole else replace(said, number=None)
            yield [
                {"intent": each.intent, "measures": each.measures, "right": is_right(each.command, meant)}
                for each in evidence.hypotheses
            ]


def measure(engine: Recorder, studio: Studio, name: str, options: argparse.Namespace) -> None:
    tally, delays, lines, spent, seconds = Counter[str](), [], [], 0.0, 0.0
    for number in range(options.cases):
        case, samples = corpus.make(studio, name, options.seed, number)
        started = time.perf_counter()
        heard = engine.hear(samples, case)
        spent, seconds = spent + time.perf_counter() - started, seconds + len(samples) / RATE
        found = set(outcomes([command for command, _ in heard], case.wanted))
        tally.update(found)
        lines += [json.dumps(example) + "\n" for example in examples(case, engine.evidence) if example]
        if "acted" in found:
            delays.append(next(at for each, at in heard if each.verdict is Verdict.ACT) - case.ended)
        elif options.show and (case.wanted or heard):
            print(
                f"    {number} {case.text}",
                [(c.verdict.value, c.kind.value, c.options, c.text) for c, _ in heard],
            )
    path = CACHE / "evidence" / engine.name / f"{name}.{options.seed}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(lines))
    shares = " ".join(f"{100 * tally[column] / options.cases:7.0f}" for column in COLUMNS)
    delay = "{:.2f}/{:.2f} s".format(*np.percentile(delays, [50, 95])) if delays else "-"
    print(f"{name:18} {shares}", "" if options.reuse else f"{delay:>12} {spent / seconds:5.0%}", flush=True)


def studio_options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--engine", choices=engines.ENGINES, default="auto")
    parser.add_argument("--recordings", type=Path, help="a folder, laid out as sound.py says")
    parser.add_argument(
        "--piper",
        dest="voices",
        action="store_const",
        const=FLITE + PIPER,
        default=FLITE,
        help="add Piper's voices to flite's",
    )
    parser.add_argument("--seed", type=int, default=0)
    return parser


def main() -> None:
    parser = studio_options(__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET")
    parser.add_argument("--cases", type=int, default=50)
    parser.add_argument("--reuse", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each case that was not right at once")
    options = parser.parse_args()
    studio = Studio(options.voices, options.recordings)
    if unknown := set(options.sets) - set(corpus.sets(studio)):
        parser.error(f"no set is called {unknown.pop()}. There are: {', '.join(corpus.sets(studio))}")
    recogniser, lighter = engines.open_recognisers(options.engine)
    if recogniser.name == "parakeet":
        cache_encoder(recogniser, options.reuse)
    engine = Recorder(recogniser, lighter)
    print(
        f"{'of 100':18}",
        *(f"{column:>7}" for column in COLUMNS),
        "" if options.reuse else "delay 50/95%  busy",
    )
    for name in options.sets or corpus.sets(studio):
        measure(engine, studio, name, options)


if __name__ == "__main__":
    main()

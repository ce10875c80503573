"""Hours of talk that must turn no card, through one engine that is never reset.

    python -m benchmarks.hearing.long_talk [--recordings FOLDER] [--minutes 180]

Unrelated speech alternates with synthetic banter about the board. Every two minutes or so the room, the
noise, the board and the phase change. It also shows that memory, threads, files and delay stay level.
"""

import itertools
import multiprocessing
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import studio_options
from benchmarks.hearing.sound import SENTENCES, Studio, silence
from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.engines import open_engine
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.utterance import Verdict

SCENE_SECONDS = 120
BANTER_SCENES = 0.2
REPORT_MINUTES = 15


def scene(studio: Studio, rng: Random) -> tuple[np.ndarray, Context, str]:
    context = replace(
        corpus.guessing(rng), awaiting=rng.choice([Awaiting.GUESS, Awaiting.GUESS, Awaiting.CLUE])
    )
    source = "banter" if rng.random() < BANTER_SCENES else "talk"
    parts: list[np.ndarray] = []
    while sum(map(len, parts)) < SCENE_SECONDS * RATE:
        line = rng.choice(SENTENCES["banter"][context.awaiting]).format(*rng.sample(context.board, 2))
        speech = studio.speak(rng, line) if source == "banter" else studio.talk(10 * RATE, rng)
        parts += [speech, silence(rng.uniform(0.3, 2.5))]
    return studio.in_a_room(np.concatenate(parts), rng.choice([None, 18, 18, 10]), rng), context, source


def blocks(studio: Studio, seed: int) -> Iterator[tuple[np.ndarray, Context, str]]:
    """Scenes are made in another process, so that this one's memory is the engine's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for number in itertools.count():
            samples, context, source = pool.submit(scene, studio, Random(f"{seed} {number}")).result(
                timeout=600
            )
            for block in samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK):
                yield block, context, source


def resources() -> str:
    """Linux only."""
    if not Path("/proc/self/status").exists():
        return ""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    files = len(list(Path("/proc/self/fd").iterdir()))
    return f"{int(status['VmRSS'].split()[0]) // 1024} MB, {int(status['Threads'])} threads, {files} files"


def main() -> None:
    parser = studio_options(__doc__)
    parser.add_argument("--minutes", type=float, default=180)
    options = parser.parse_args()
    engine, tally, spent, behind = open_engine(options.engine), Counter[str](), [], 0.0
    last, every = (round(minutes * 60 * RATE / BLOCK) for minutes in (options.minutes, REPORT_MINUTES))
    audio = blocks(Studio(recordings=options.recordings), options.seed)
    for count, (block, context, source) in zip(range(1, last + 1), audio, strict=False):
        started = time.process_time()
        report = engine.feed(block, context)
        spent.append(time.process_time() - started)
        now = count * BLOCK / RATE
        behind = max(behind, now - report.decided)
        tally[source] += 1
        for command in report.commands:
            tally[command.verdict] += 1
            print(
                f"    {now:7.1f} s, {source}: {command.verdict} {command.kind} {command.text!r}", flush=True
            )
        if count % every == 0 or count == last:
            print(
                f"{now / 60:4.0f} min: {tally[Verdict.ACT]} acts, {tally[Verdict.ASK]} asks; "
                f"CPU {np.mean(spent) * RATE / BLOCK:.1%}, slowest block {max(spent):.2f} s, "
                f"decided at most {behind:.1f} s behind; {resources()}",
                flush=True,
            )
            spent, behind = [], 0.0
    print(f"{tally[Verdict.ACT]} acts in {options.minutes:g} minutes, {tally['banter'] / last:.0%} banter")
    sys.exit(bool(tally[Verdict.ACT]))


if __name__ == "__main__":
    main()

"""Hours of talk that must turn no card, through the game's own listener process, as fast as it can take it.

    python -m benchmarks.hearing.long_talk [--recordings FOLDER] [--minutes 120]

Unrelated speech alternates with synthetic banter about the board. Every two minutes or so the room, the
noise, the board and the phase change. On Linux it also shows whether memory, threads and files stay level.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import studio_options
from benchmarks.hearing.sound import SENTENCES, Studio, silence
from benchmarks.hearing.talkers import FLITE
from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sources import Recordings
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.utterance import Utterance, Verdict

SCENE_SECONDS = 120
BANTER_SCENES = 0.2
REPORT_MINUTES = 15


def scene(studio: Studio, rng: Random) -> tuple[np.ndarray, Context, str]:
    awaiting = rng.choice([Awaiting.GUESS, Awaiting.GUESS, Awaiting.CLUE])
    context = replace(corpus.guessing(rng), awaiting=awaiting)
    source = "banter" if rng.random() < BANTER_SCENES else "talk"
    parts: list[np.ndarray] = []
    while sum(map(len, parts)) < SCENE_SECONDS * RATE:
        line = rng.choice(SENTENCES["banter"][awaiting]).format(*rng.sample(context.board, 2))
        speech = studio.speak(rng, line) if source == "banter" else studio.talk(10 * RATE, rng)
        parts += [speech, silence(rng.uniform(0.3, 2.5))]
    return studio.in_a_room(np.concatenate(parts), rng.choice([None, 18, 18, 10]), rng), context, source


def play(recogniser: LiveRecogniser, samples: np.ndarray) -> Iterator[Utterance]:
    recogniser.source.play(samples)
    while recogniser.source.playing:
        yield from recogniser.poll()
        if recogniser.process.failed:
            sys.exit(f"The listener failed: {recogniser.status.message}")
        time.sleep(0.001)


def resources(pid: int) -> str:
    folder = Path(f"/proc/{pid}")
    if not folder.exists():
        return ""
    status = dict(line.split(":", 1) for line in (folder / "status").read_text().splitlines())
    files = len(list((folder / "fd").iterdir()))
    return f"{int(status['VmRSS'].split()[0]) // 1024} MB, {int(status['Threads'])} threads, {files} files"


def main() -> None:
    parser = studio_options(__doc__)
    parser.add_argument("--minutes", type=float, default=120)
    options = parser.parse_args()
    studio, rng = Studio(FLITE, options.recordings), Random(options.seed)
    recogniser, began = LiveRecogniser(options.engine, Recordings(fast=True)), time.monotonic()
    verdicts, minutes, reported = Counter[Verdict](), 0.0, 0.0
    while minutes < options.minutes:
        samples, context, source = scene(studio, rng)
        recogniser.set_context(context)
        for heard in play(recogniser, samples):
            verdicts[heard.verdict] += 1
            if heard.verdict is not Verdict.HINT:
                print(f"    {source}: {heard.verdict} {heard.kind} {heard.text!r}")
        minutes += len(samples) / RATE / 60
        if minutes >= min(reported + REPORT_MINUTES, options.minutes):
            reported, speed = reported + REPORT_MINUTES, minutes * 60 / (time.monotonic() - began)
            print(
                f"{minutes:4.0f} min at {speed:.1f} times real time: {verdicts[Verdict.ACT]} acts, "
                f"{verdicts[Verdict.ASK]} asks; {recogniser.status.engine}, "
                f"{resources(recogniser.process.child.pid)}",
                flush=True,
            )
    recogniser.close()
    sys.exit(bool(verdicts[Verdict.ACT]))


if __name__ == "__main__":
    main()

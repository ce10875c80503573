"""Hours of talk that must turn no card, through one engine that is never reset.

    python benchmarks/long_talk.py RECORDINGS [--minutes 180] [--seed 1]

Unrelated real speech alternates with synthetic banter about the board. Every two minutes or so the room,
the noise, the board and the phase change. It also shows that memory, threads, files and delay stay level.
"""

import argparse
import itertools
import multiprocessing
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from staging import VOICES, Recordings, deal, levelled, read, say, silence

from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.engines import open_engine
from voice_codenames.phrases.commands import Awaiting, Context, Verdict

SCENE_SECONDS = 120
BANTER_SCENES = 0.2
REPORT_MINUTES = 15
BANTER = {
    Awaiting.GUESS: (
        "I'd go for {0}, but {1} worries me.",
        "So is our final answer {0} or {1}?",
        "Would {0} be your final answer?",
        "Nobody say final answer until we all agree on {0}.",
        "Our final answer last time was {0}, and look how that went.",
        "Hang on, that wasn't my final answer.",
        "If I say final answer, {0} gets turned over, right?",
        "My first answer was {0}.",
        "That's a funny answer, {0}?",
        "Final offer, {0} and nothing else.",
        "We need a final answer soon, it's {0} or {1}.",
        "{0}? No way. {1}, maybe.",
        "{0}!",
        "Why would we end our turn with two guesses left?",
        "Do we end our turn, or risk {0}?",
        "They ended their turn on {0}.",
        "Could you pass me a napkin?",
        "I'm losing control of this team.",
        "This mission is going badly, let's undo it.",
        "You mustn't lock in {0}.",
        "Yes, yes, {0}, I heard you.",
        "Finally, an answer. {0}, is it?",
    ),
    Awaiting.CLUE: (
        "My clue is nearly ready, give me a second.",
        "My clue isn't going to help anyone.",
        "My shoe is under the sofa too.",
        "Was my clue really that bad?",
        "I think the clue was meant for {0} and {1}.",
        "We've got three left and they've got four.",
        "Hurry up, it's nearly nine.",
        "How did you not get {0} from that one?",
    ),
}


def scene(recordings: Recordings, rng: Random) -> tuple[np.ndarray, Context, str]:
    context = Context(rng.choice([Awaiting.GUESS, Awaiting.GUESS, Awaiting.CLUE]), deal(rng))
    source = "banter" if rng.random() < BANTER_SCENES else "talk"
    parts: list[np.ndarray] = []
    while sum(map(len, parts)) < SCENE_SECONDS * RATE:
        if source == "banter":
            line = rng.choice(BANTER[context.awaiting]).format(*rng.sample(context.board, 2))
            parts += [say(line, rng.choice(VOICES)), silence(rng.uniform(0.3, 2.5))]
        else:
            parts += [levelled(read(rng.choice(recordings.files("talk")))), silence(rng.uniform(0, 2.5))]
    return recordings.in_a_room(np.concatenate(parts), rng.choice([None, 18, 18, 10]), rng), context, source


def blocks(recordings: Recordings, seed: int) -> Iterator[tuple[np.ndarray, Context, str]]:
    """Scenes are made in another process, so that this one's memory is the engine's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as stagehand:
        for number in itertools.count():
            samples, context, source = stagehand.submit(
                scene, recordings, Random(f"{seed} {number}")
            ).result()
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
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--minutes", type=float, default=180)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    engine, tally, spent, behind = open_engine("whisper"), Counter[str](), [], 0.0
    last, every = (round(minutes * 60 * RATE / BLOCK) for minutes in (options.minutes, REPORT_MINUTES))
    audio = blocks(Recordings(options.recordings), options.seed)
    for count, (block, context, source) in zip(range(1, last + 1), audio, strict=False):
        started = time.process_time()
        report = engine.feed(block, context)
        spent.append(time.process_time() - started)
        now = count * BLOCK / RATE
        behind = max(behind, now - report.decided)
        tally[source] += 1
        for command in report.commands:
            tally[command.verdict] += 1
            print(f"    {now:7.1f} s, {source}: {command.verdict} {command.kind} {command.word}", flush=True)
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

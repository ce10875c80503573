"""Builds the corpus, streams it through an engine, and prints how well each set was heard.

    python -m benchmarks.hearing.measure [SET ...] [--engine E] [--recordings FOLDER] [--cases N] [--show]
                                         [--language L]

Its talkers are not those that the weights are fitted to. The delay runs from the end of speech to the
verdict as it would live, less what the sound system adds.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.hearing import corpus
from benchmarks.hearing.sound import Studio
from benchmarks.hearing.talkers import HELD_OUT, NATIVE
from voice_codenames import language
from voice_codenames.hearing import engines
from voice_codenames.hearing.engine import BLOCK, RATE, Engine
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.words import sounds

COLUMNS = ("acted", "first", "offered", "asked", "wrong")


def listen(engine: Engine, samples: np.ndarray, context: Context) -> list[tuple[Utterance, float]]:
    """Each act and question, with the time that it would have come if the audio had been live."""
    engine.reset()
    heard, clock = [], 0.0
    blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
    for count, block in enumerate([*blocks, None], 1):
        started = time.perf_counter()
        report = engine.finish(context) if block is None else engine.feed(block, context)
        clock = max(clock, count * BLOCK / RATE) + time.perf_counter() - started
        heard += [(each, clock) for each in report.commands if each.verdict is not Verdict.HINT]
    return heard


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


def measure(engine: Engine, studio: Studio, name: str, options: argparse.Namespace) -> None:
    tally, delays, spent, seconds = Counter[str](), [], 0.0, 0.0
    for number in range(options.cases):
        case, samples = corpus.make(studio, name, options.seed, number)
        started = time.perf_counter()
        heard = listen(engine, samples, case.context)
        spent, seconds = spent + time.perf_counter() - started, seconds + len(samples) / RATE
        found = set(outcomes([command for command, _ in heard], case.wanted))
        tally.update(found)
        if "acted" in found:
            delays.append(next(at for each, at in heard if each.verdict is Verdict.ACT) - case.ended)
        elif options.show and (case.wanted or heard):
            print(
                f"    {number} {case.text}",
                [(x.verdict.value, x.kind.value, x.options, x.text) for x, _ in heard],
            )
    shares = " ".join(f"{100 * tally[column] / options.cases:7.0f}" for column in COLUMNS)
    delay = "{:.2f}/{:.2f} s".format(*np.percentile(delays, [50, 95])) if delays else "-"
    print(f"{name:18} {shares} {delay:>12} {spent / seconds:5.0%}", flush=True)


def studio_options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--engine", choices=engines.ENGINES, default="auto")
    parser.add_argument("--recordings", type=Path, help="a folder, laid out as sound.py says")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def main() -> None:
    parser = studio_options(__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET")
    parser.add_argument("--cases", type=int, default=50)
    parser.add_argument("--show", action="store_true", help="print each case that was not right at once")
    parser.add_argument("--language", choices=[each.code for each in language.available()], default="en")
    options = parser.parse_args()
    with language.using(language.Language(options.language)):
        report(parser, options)


def report(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    studio = Studio(NATIVE.get(options.language, HELD_OUT), options.recordings)
    if unknown := set(options.sets) - set(corpus.sets(studio)):
        parser.error(f"no set is called {unknown.pop()}. There are: {', '.join(corpus.sets(studio))}")
    engine = engines.open_engine(options.engine)
    print(f"{'of 100':18}", *(f"{column:>7}" for column in COLUMNS), "delay 50/95%  busy")
    for name in options.sets or corpus.sets(studio):
        measure(engine, studio, name, options)


if __name__ == "__main__":
    main()

"""Says "final answer WORD" in one breath for every shipped word, and checks that the card is chosen.

Each word is put on a random board from its own pack and spoken by flite. It passes when two voices are
acted on at once; the third voice only breaks a tie. Results are kept in RESULTS, so a second run tries
only new words. Delete that file to measure a changed recogniser.

    python -m benchmarks.hearing.words_by_ear RESULTS [--engine E] [--voices A B C] [--sample N]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from voice_codenames.hearing.engine import Engine
from voice_codenames.hearing.engines import ENGINES, open_engine
from voice_codenames.hearing.files import hear_file
from voice_codenames.phrases.context import Awaiting, Context, Leads
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.words import packs, pictures
from voice_codenames.words.dealer import choose_words

BOARD = 25


def shipped() -> dict[str, tuple[str, ...]]:
    """Each word, with the pool that its board is dealt from."""
    pools = [pack.words for pack in packs.available().values()]
    pools += [tuple(pictures.plain_drawings()), pictures.call_signs()]
    return {word: pool for pool in reversed(pools) for word in pool}


def outcome(engine: Engine, word: str, pool: tuple[str, ...], voice: str) -> str:
    rng = Random(f"{word} {voice}")
    board = rng.sample([word, *choose_words(pool, BOARD - 1, rng, beside=[word])], BOARD)
    with tempfile.TemporaryDirectory() as folder:
        clip = Path(folder) / "guess.wav"
        subprocess.run(
            ["flite", "-voice", voice, "-t", f"{Leads().guess} {word}.", "-o", clip], check=True, timeout=60
        )
        heard = [h.command for h in hear_file(engine, clip, Context(Awaiting.GUESS, tuple(board)))]
    acts = [(command.kind, command.word) for command in heard if command.verdict is Verdict.ACT]
    if acts:
        return "acted" if acts == [(Kind.GUESS, word)] else "wrong"
    return "asked" if any(word in command.options for command in heard) else "missed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("results", type=Path)
    parser.add_argument("--engine", choices=ENGINES, default="auto")
    parser.add_argument("--voices", nargs=3, default=["slt", "rms", "awb"])
    parser.add_argument("--sample", type=int, help="try only this many words")
    arguments = parser.parse_args()

    pools, engine = shipped(), open_engine(arguments.engine)
    words = Random(0).sample(sorted(pools), len(pools))[: arguments.sample]
    arguments.results.touch()
    known = {(word, voice): result for word, voice, result in map(json.loads, arguments.results.open())}

    def result(word: str, voice: str) -> str:
        if (word, voice) not in known:
            known[word, voice] = outcome(engine, word, pools[word], voice)
            with arguments.results.open("a") as file:
                print(json.dumps([word, voice, known[word, voice]]), file=file)
        return known[word, voice]

    totals, failed = Counter[str](), 0
    for word in words:
        results = [result(word, voice) for voice in arguments.voices[:2]]
        if results.count("acted") == 1:
            results.append(result(word, arguments.voices[2]))
        totals.update(results)
        if results.count("acted") < 2 or "wrong" in results:
            failed += 1
            print(f"{word}: {', '.join(results)}", flush=True)
    print(f"{len(words) - failed} of {len(words)} words pass. Clips: {dict(totals.most_common())}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())

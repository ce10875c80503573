"""Ours beside stock faster-whisper and PocketSphinx, on the same clips of real voices naming a card.

    pip install --no-deps --target build/peers faster-whisper av 'tokenizers<1' onnxruntime
    PYTHONPATH=build/peers taskset -c 0 python benchmarks/peers.py RECORDINGS [--cases 100] [--seed 1]

Stock Whisper is whisper-base in int8 behind its own speech detector, taking the card closest to the
transcript. PocketSphinx has a grammar of the lead phrase and the board. The peers run on one thread,
and taskset holds ours to one. faster-whisper is kept apart because it needs an older `tokenizers`.
"""

import argparse
import difflib
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np
from faster_whisper import WhisperModel
from pocketsphinx import Decoder
from staging import Recordings, deck, read, silence, trimmed

from voice_codenames.hearing.engines import open_engine
from voice_codenames.hearing.files import hear
from voice_codenames.hearing.whisper import conversion, models
from voice_codenames.phrases.commands import Awaiting, Context, Leads, Verdict
from voice_codenames.system import paths
from voice_codenames.system.downloads import staged

LEAD = "please select the word"
NOISY = (18, 10, 5)
CLOSE = 0.6  # difflib's usual cut-off

Listener = Callable[[np.ndarray, list[str]], list[str | None]]  # the cards that it would turn


def ours() -> Listener:
    engine = open_engine("whisper")

    def listen(samples: np.ndarray, board: list[str]) -> list[str | None]:
        heard = hear(engine, [samples], Context(Awaiting.GUESS, tuple(board), leads=Leads(guess=LEAD)))
        return [hearing.command.word for hearing in heard if hearing.command.verdict is Verdict.ACT]

    return listen


def whole_model() -> Path:
    """The same conversion as ours, but with every token, as faster-whisper expects."""
    folder = paths.cache() / "benchmarks" / "whisper-base"
    if not folder.exists():
        with staged(folder) as draft, tempfile.TemporaryDirectory() as download:
            source = Path(download)
            models.fetch(models.QUICK, source)
            draft.mkdir()
            conversion.convert(source, draft, conversion.vocabulary(source))
            shutil.copy(source / "tokenizer.json", draft)
    return folder


def stock_whisper() -> Listener:
    model = WhisperModel(str(whole_model()), device="cpu", compute_type="int8", cpu_threads=1)

    def listen(samples: np.ndarray, board: list[str]) -> list[str | None]:
        segments, _ = model.transcribe(samples, language="en", vad_filter=True, beam_size=1, temperature=0)
        words = re.findall("[a-z]+", " ".join(segment.text for segment in segments).lower())
        if not difflib.get_close_matches(LEAD, [" ".join(words[:-1])], cutoff=CLOSE):
            return []
        return [*difflib.get_close_matches(words[-1], board, n=1, cutoff=CLOSE)]

    return listen


def pocketsphinx() -> Listener:
    decoder = Decoder(lm=None, loglevel="FATAL")

    def listen(samples: np.ndarray, board: list[str]) -> list[str | None]:
        cards = " | ".join(filter(decoder.lookup_word, board))
        decoder.add_jsgf_string("board", f"#JSGF V1.0; grammar board; public <guess> = {LEAD} ({cards});")
        decoder.activate_search("board")
        decoder.start_utt()
        decoder.process_raw((samples * 32767).astype(np.int16).tobytes(), full_utt=True)
        decoder.end_utt()
        return decoder.hyp().hypstr.split()[len(LEAD.split()) :] if decoder.hyp() else []

    return listen


def cases(
    recordings: Recordings, snr: int, count: int, rng: Random
) -> list[tuple[np.ndarray, list[str], str]]:
    found = []
    for clip in rng.sample(recordings.manifest("mrt"), count):
        word, rhymes = clip["transcript"].split()[-1], clip["note"].split()
        board = [word, *rng.sample([card for card in deck() if card not in rhymes], 24)]
        speech = np.concatenate(
            [silence(1), trimmed(read(recordings.folder / "mrt" / clip["file"])), silence(2)]
        )
        found.append((recordings.in_a_room(speech, snr, rng), rng.sample(board, len(board)), word))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    listeners = {"ours": ours(), "faster-whisper": stock_whisper(), "PocketSphinx": pocketsphinx()}
    holds = True
    for snr in NOISY:
        clips = cases(Recordings(options.recordings), snr, options.cases, Random(f"{snr} {options.seed}"))
        results = []
        for name, listen in listeners.items():
            started = time.process_time()
            turned = [(listen(samples, board), word) for samples, board, word in clips]
            cost = (time.process_time() - started) / len(clips)
            right = sum(cards == [word] for cards, word in turned)
            wrong = sum(cards not in ([], [word]) for cards, word in turned)
            print(
                f"{snr:2} dB {name:15} {right:3} right, {wrong:3} wrong, {cost:.2f} CPU s a clip",
                flush=True,
            )
            results.append((right, wrong, cost))
        (right, wrong, cost), *peers = results
        holds &= all(right > peer[0] and wrong <= peer[1] for peer in peers) and cost <= peers[0][2] / 3
    print("ours leads on every set, at a third of the compute" if holds else "SHORT")
    sys.exit(not holds)


if __name__ == "__main__":
    main()

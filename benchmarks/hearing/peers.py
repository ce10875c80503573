"""Our engine beside others, in one run on the same clips of a card being named.

    pip install --no-deps --target build/peers faster-whisper av 'tokenizers<1'
    PYTHONPATH=build/peers python -m benchmarks.hearing.peers SET ... [--probe COMMAND]

A stock model gives a transcript, and the card closest to its last word is taken. Stock Parakeet is our int8
conversion with plain greedy decoding. --probe adds another copy of the game, such as an earlier release:
"../old/.venv/bin/voice-codenames probe". faster-whisper is kept apart because it needs an older `tokenizers`.
"""

import difflib
import json
import re
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from faster_whisper import WhisperModel

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import studio_options
from benchmarks.hearing.sound import Studio
from benchmarks.hearing.talkers import CACHE
from voice_codenames.hearing import engines, models
from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.files import hear
from voice_codenames.hearing.whisper import conversion
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.system.downloads import fetch, no_progress
from voice_codenames.system.staging import staged

CLOSE = 0.6  # difflib's usual cut-off

Listener = Callable[[np.ndarray, Context], list[str | None]]  # the cards that it would turn


def ours(name: str) -> Listener:
    engine = engines.open_engine(name)
    return lambda samples, context: [
        each.command.word for each in hear(engine, [samples], context) if each.command.verdict is Verdict.ACT
    ]


def probed(command: str) -> Listener:
    probe = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def listen(samples: np.ndarray, context: Context) -> list[str | None]:
        with tempfile.TemporaryDirectory() as folder:
            soundfile.write(path := f"{folder}/clip.wav", samples, RATE)
            phrases = {"guess": context.leads.guess}
            request = {"hear": path, "board": context.board, "phase": "guess", "phrases": phrases}
            print(json.dumps(request), file=probe.stdin, flush=True)
            heard = json.loads(probe.stdout.readline())["heard"]
        return [each["word"] for each in heard if each["verdict"] == "act"]

    return listen


def closest_card(transcript: str, context: Context) -> list[str | None]:
    words = re.findall("[a-z]+", transcript.lower())
    if not difflib.get_close_matches(context.leads.guess, [" ".join(words[:-1])], cutoff=CLOSE):
        return []
    return [*difflib.get_close_matches(words[-1], context.board, n=1, cutoff=CLOSE)]


def stock_parakeet() -> Listener:
    model = engines.open_recogniser("parakeet")
    return lambda samples, context: closest_card(
        " ".join(x.text for x in model.decode(samples).words), context
    )


def whole_whisper() -> Path:
    """The same conversion as ours, but with every token, as faster-whisper expects."""
    folder = CACHE / "whisper-base"
    if not folder.exists():
        with staged(folder) as draft, tempfile.TemporaryDirectory() as download:
            source = Path(download)
            fetch(models.WHISPER.source, source, no_progress)
            draft.mkdir()
            conversion.specification(source, conversion.vocabulary(source)).save(str(draft))
            shutil.copy(source / "tokenizer.json", draft)
    return folder


def stock_whisper() -> Listener:
    model = WhisperModel(str(whole_whisper()), device="cpu", compute_type="int8")

    def listen(samples: np.ndarray, context: Context) -> list[str | None]:
        segments, _ = model.transcribe(samples, language="en", vad_filter=True, beam_size=1, temperature=0)
        return closest_card(" ".join(segment.text for segment in segments), context)

    return listen


def main() -> None:
    parser = studio_options(__doc__)
    parser.add_argument("sets", nargs="+", metavar="SET", help="sets in which the card is the last word")
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--probe", metavar="COMMAND")
    options = parser.parse_args()
    studio = Studio(recordings=options.recordings)
    listeners = {"ours": ours(options.engine), "stock Parakeet": stock_parakeet()}
    listeners |= {"faster-whisper": stock_whisper()} | (
        {"probe": probed(options.probe)} if options.probe else {}
    )
    for name in options.sets:
        clips = [corpus.make(studio, name, options.seed, number) for number in range(options.cases)]
        for who, listen in listeners.items():
            started = time.perf_counter()
            turned = [(listen(samples, case.context), case.wanted) for case, samples in clips]
            right = sum(cards == [wanted.word] for cards, wanted in turned if wanted)
            wrong = sum(bool(cards) for cards, _ in turned) - right
            cost = (time.perf_counter() - started) / len(clips)
            print(f"{name:18} {who:15} {right:3} right, {wrong:3} wrong, {cost:.2f} s a clip", flush=True)


if __name__ == "__main__":
    main()

"""Runs the converted model: one pass of the encoder for a window, and many searches on its frames."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.hearing.recogniser import LONGEST_WINDOW, Decoding, Match, Slot, Word
from voice_codenames.hearing.search import Scores, Search, Tokens, Vocabulary
from voice_codenames.hearing.spectrum import HOP, mel_power

Floats = NDArray[np.float32]
Spans = list[tuple[float, float]]  # in seconds

BANDS = 128
PRE_EMPHASIS = 0.97
TAPER = np.pad(np.hanning(400), 56)
STEP = 8 * HOP  # samples a frame
FRAME = STEP / RATE
PRIMED = 2.5  # seconds; a longer window shows its language by itself
MOST_FRAMES = round(LONGEST_WINDOW / FRAME) + 1
STATE = 4 * 640  # the hidden and cell states of two LSTM layers
JOINT = 640  # the width of a frame
DURATIONS = 5  # a token or a blank moves on by 0 to 4 frames
MOST_TOKENS_A_FRAME = 3
NEGLIGIBLE = 1e-5
A_LETTER = 0.07  # seconds
PUSH = 0.03  # what a blank counts for before the first token, if the reading would be empty


def features(samples: Samples) -> Floats:
    emphasised = np.append(samples[:1], samples[1:] - PRE_EMPHASIS * samples[:-1])
    logs = np.log(mel_power(emphasised, TAPER, BANDS) + 2**-24)
    return np.asarray((logs - logs.mean(axis=0)) / (logs.std(axis=0, ddof=1) + 1e-5), np.float32)


def _session(path: Path, threads: int, careful: bool) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # it keeps a plan for every length of window
    options.enable_cpu_mem_arena = False  # and this the memory of the longest
    # Threads that spin while they wait would starve the screen.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.x64quantprecision", str(int(careful)))
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def saturates(folder: Path) -> bool:
    """Whether this processor's quick int8 product overflows, as it does on x86 without VNNI.

    The careful product is slower and takes 300 MB more, so it is used only there.
    """
    level = {"sum": np.full((1, JOINT), 0.1, np.float32)}  # each becomes the largest byte
    quick, careful = (_session(folder / "joint.onnx", 1, each).run(None, level)[0] for each in (False, True))
    return not np.allclose(quick, careful, rtol=1e-3, atol=0)


class Parakeet:
    name = "parakeet"

    def __init__(self, shared: Path, folder: Path, primer: Samples | None, threads: int) -> None:
        """The encoder is in `shared`, and the rest in the language's folder. The primer is speech in it."""
        self._primer = None if primer is None else features(primer[: len(primer) // STEP * STEP])
        careful = saturates(folder)
        self._encoder = _session(shared / "encoder.onnx", threads, careful)
        self.predictor = _session(folder / "predictor.onnx", 1, careful)
        self.joint = _session(folder / "joint.onnx", threads, careful)
        self.vocabulary = Vocabulary(json.loads((folder / "vocabulary.json").read_bytes()))
        self.search = Search(self.vocabulary, beam=8.0, batch=8, spread=3.0, rounds=22)
        self.blank = len(self.vocabulary.pieces)

    def encode(self, samples: Samples) -> Floats:
        """The model has no language switch, and writes a lone "oui" as "we" unless French comes first."""
        own = mel = features(samples)
        if self._primer is not None and len(samples) < PRIMED * RATE:
            mel = np.concatenate([self._primer, own])
        return np.asarray(self._encoder.run(None, {"mel": mel})[0][(len(mel) - len(own)) * HOP // STEP :])

    def decode(self, samples: Samples) -> "Lattice":
        return Lattice(self, self.encode(samples))


@dataclass(frozen=True)
class Node:
    """The transducer after some tokens. Its rows are the frames from `first` on."""

    first: int
    emitted: Floats  # the probability of each token being the next, and coming at each frame
    durations: Floats
    ended: float  # the probability that no token is


class Lattice(Decoding):
    def __init__(self, model: Parakeet, frames: Floats) -> None:
        self._model, self._frames = model, frames
        self._starts = 1  # frames at which a text may begin
        self._predictions: dict[Tokens, tuple[Floats, Floats]] = {}
        self._nodes: dict[Tokens, Node] = {}
        self.scores: dict[Tokens, Scores] = {}

    @cached_property
    def words(self) -> list[Word]:
        return self._model.vocabulary.words(*self._greedy)

    @cached_property
    def _greedy(self) -> tuple[Tokens, Spans]:
        """The model sometimes writes nothing for clear speech, and then only needs a push to begin."""
        found = self._follow((), 0)
        return found if found[0] else self._follow((), 0, PUSH)

    def _follow(self, tokens: Tokens, frame: int, first_blanks: float = 1.0) -> tuple[Tokens, Spans]:
        """Goes on from these tokens with the likeliest at each step. Gives the spans of the new ones."""
        spans = []
        while frame < len(self._frames) and len(tokens) < MOST_TOKENS_A_FRAME * len(self._frames):
            joined = self._frames[frame : frame + 1] + self._predict([tokens])[0]
            [chances], [durations] = self._model.joint.run(None, {"sum": joined})
            chances[-1] *= 1 if tokens else first_blanks
            token, duration = int(chances.argmax()), int(durations.argmax())
            if token == self._model.blank:
                duration = max(duration, 1)
            else:
                tokens += (token,)
                spans.append((frame * FRAME, (frame + duration) * FRAME))
            frame += duration
        return tokens, spans

    def search(self, slots: Sequence[Slot], floor: float, *, whole: bool = True) -> list[Match]:
        tokens = self._greedy[0]  # most searches follow the free reading a long way
        for prefix in (tokens[:length] for length in range(len(tokens) + 1)):
            if prefix not in self.scores:
                self.extend([prefix])
        return self._model.search(self, slots, floor, whole)

    def spot(self, phrases: Sequence[str], floor: float) -> "Lattice | None":
        spotter = Spotter(self._model, self._frames)
        return spotter if spotter.find(Slot(phrases), floor) else None

    def _predict(self, prefixes: Sequence[Tokens]) -> list[Floats]:
        if new := [tokens for tokens in prefixes if tokens not in self._predictions]:
            last = [tokens[-1] if tokens else self._model.blank for tokens in new]
            states = [
                self._predictions[each[:-1]][1] if each else np.zeros(STATE, np.float32) for each in new
            ]
            results = self._model.predictor.run(None, {"token": np.array(last, np.int64), "state": states})
            self._predictions.update(zip(new, zip(*results, strict=True), strict=True))
        return [self._predictions[tokens][0] for tokens in prefixes]

    def extend(self, prefixes: Sequence[Tokens]) -> None:
        arrivals = [self._arrival(tokens) for tokens in prefixes]
        firsts = [int(np.argmax(arrival > NEGLIGIBLE)) for arrival in arrivals]
        sums = [self._frames[first:] + x for first, x in zip(firsts, self._predict(prefixes), strict=True)]
        cuts = np.cumsum([len(each) for each in sums])[:-1]
        outputs = self._model.joint.run(None, {"sum": np.concatenate(sums)})
        rows = zip(prefixes, arrivals, firsts, *(np.split(output, cuts) for output in outputs), strict=True)
        for tokens, arrival, first, chances, durations in rows:
            node = self._nodes[tokens] = _node(first, arrival[first:], chances, durations)
            self.scores[tokens] = np.log(np.append(node.emitted.sum(axis=0), node.ended) + 1e-30)

    def _arrival(self, tokens: Tokens) -> NDArray[np.float64]:
        """Where the last token leaves the transducer: a probability for each frame, and one for the end."""
        arrival = np.zeros(len(self._frames) + 1)
        if not tokens:
            arrival[: self._starts] = 1 / self._starts
            return arrival
        parent = self._nodes[tokens[:-1]]
        emitted = parent.emitted[:, tokens[-1], None].astype(np.float64)
        targets = parent.first + np.arange(len(emitted))[:, None] + np.arange(DURATIONS)
        np.add.at(arrival, np.minimum(targets, len(self._frames)), emitted * parent.durations)
        return np.asarray(arrival / arrival.sum())


class Spotter(Lattice):
    """The transducer follows one voice and skips another, whose words are still in the frames.

    Here a text may begin at any frame, and the reading begins with the phrase that was found.
    """

    def find(self, phrases: Slot, floor: float) -> bool:
        self._starts = len(self._frames)
        for match in self._model.search(self, [phrases], floor - math.log(self._starts), False)[:1]:
            self._phrase = match.tokens
            return True
        return False

    @cached_property
    def _greedy(self) -> tuple[Tokens, Spans]:
        # The phrase's last token is placed best, since it has all the others before it.
        end = int(self._arrival(self._phrase).argmax())
        seconds = (
            np.cumsum([0, *(len(self._model.vocabulary.pieces[token]) for token in self._phrase)]) * A_LETTER
        )
        times = np.maximum(end * FRAME - seconds[-1] + seconds, 0).tolist()
        tokens, spans = self._follow(self._phrase, end)
        return tokens, [*pairwise(times), *spans]


def _node(first: int, arrival: NDArray[np.float64], chances: Floats, durations: Floats) -> Node:
    """The forward algorithm over any run of blanks, solved as one triangular system."""
    frames = np.arange(len(chances))[:, None]
    targets = np.minimum(frames + np.maximum(np.arange(DURATIONS), 1), len(chances))
    system = np.eye(len(arrival))
    np.subtract.at(system, (targets, frames), chances[:, -1:] * durations)
    reached = np.linalg.solve(system, arrival).astype(np.float32)
    emitted = reached[:-1, None] * chances[:, :-1]
    return Node(first, emitted, durations, reached[-1])

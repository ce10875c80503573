"""Runs the converted model, on windows of their own length instead of Whisper's usual 30 seconds."""

import json
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import ctranslate2
import numpy as np

from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.hearing.recogniser import Match, Slot, Word
from voice_codenames.hearing.search import Scores, Search, Tokens, Vocabulary
from voice_codenames.hearing.spectrum import HOP, mel_power
from voice_codenames.language import Language
from voice_codenames.words.text import letters

SPACE = "Ġ"  # how the vocabulary writes the space that opens a word
END = "<|endoftext|>"
LAST = "<|notimestamps|>"  # only timestamps follow it
BANDS = 80
TAPER = np.hanning(401)[:-1]
DECADES = 8  # of power kept below the loudest cell
PADDING = 2.0  # seconds of silence after a window; with less, Whisper often fails to stop
FRAME = 2 * HOP / RATE
TOKENS_A_SECOND = 6
LOOK_AHEAD = 3  # each call decodes its prefix afresh, so it goes on a little in case that is wanted next


def features(samples: Samples) -> Samples:
    logs = np.log10(np.maximum(mel_power(np.pad(samples, (0, int(PADDING * RATE))), TAPER, BANDS), 1e-10))
    return np.ascontiguousarray((np.maximum(logs, logs.max() - DECADES).T + 4) / 4, np.float32)


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path, language: Language, threads: int) -> None:
        self.network = ctranslate2.models.Whisper(
            str(folder), "cpu", compute_type="int8", intra_threads=threads
        )
        pieces: list[str] = json.loads((folder / "vocabulary.json").read_bytes())
        task = ("startoftranscript", language.code, "transcribe")
        self.task = [pieces.index(f"<|{name}|>") for name in task]
        self.last, self.end = pieces.index(LAST), pieces.index(END)
        spoken = [x.replace(SPACE, " ") if x != SPACE and not x.startswith("<|") else "" for x in pieces]
        self.vocabulary = Vocabulary(spoken)
        self.search = Search(self.vocabulary, beam=5.0, batch=5, spread=4.0, rounds=2)
        self.not_speech = [token for token, piece in enumerate(spoken) if not piece and token != self.end]

    def decode(self, samples: Samples) -> "Transcription":
        states = self.network.encode(ctranslate2.StorageView.from_array(features(samples)[None]))
        return Transcription(self, np.array(states), len(samples) / RATE)


class Transcription:
    def __init__(self, model: Whisper, states: Samples, seconds: float) -> None:
        self._model, self._states, self._seconds = model, states, seconds
        self.scores: dict[Tokens, Scores] = {}

    @cached_property
    def _greedy(self) -> Tokens:
        [tokens] = self._generate([()], round(TOKENS_A_SECOND * self._seconds) + 2)
        return tokens[: self._restart(tokens)]

    @property
    def text(self) -> str:
        untimed = self._model.vocabulary.words(self._greedy, [(0.0, 0.0)] * len(self._greedy))
        return " ".join(word.text for word in untimed)

    @cached_property
    def words(self) -> list[Word]:
        model, tokens = self._model, self._greedy
        if not tokens:
            return []
        states = ctranslate2.StorageView.from_array(self._states)
        [aligned] = model.network.align(states, model.task, [list(tokens)], int(self._seconds * RATE / HOP))
        first_frames = dict(reversed(aligned.alignments))
        times = [first_frames.get(index, 0) * FRAME for index in range(len(tokens) + 1)]
        return model.vocabulary.words(tokens, list(pairwise(times)))

    def search(self, slots: Sequence[Slot], floor: float, *, whole: bool = True) -> list[Match]:
        return self._model.search(self, slots, floor, whole)

    def spot(self, phrases: Sequence[str], floor: float) -> None:
        return None

    def _restart(self, tokens: Tokens) -> int:
        """On a short window Whisper often repeats itself instead of ending. This is where it begins to."""
        pieces = [(at, letters(self._model.vocabulary.pieces[token])) for at, token in enumerate(tokens)]
        places, said = [at for at, piece in pieces if piece], [piece for _, piece in pieces if piece]
        for at in range(1, len(said)):
            opens_a_word = self._model.vocabulary.pieces[tokens[places[at]]].startswith(" ")
            periods = (n for n in range(1, at + 1) if n == at or n <= len(said) - at)
            if opens_a_word and any(said[at:] == said[at - n : -n] for n in periods):
                return places[at]
        return len(tokens)

    def extend(self, prefixes: Sequence[Tokens]) -> None:
        self._generate(prefixes, LOOK_AHEAD)

    def _generate(self, prefixes: Sequence[Tokens], more: int) -> list[Tokens]:
        """Continues each prefix greedily, and remembers the scores at every step."""
        model, steps = self._model, max(map(len, prefixes)) + more
        results = model.network.generate(
            ctranslate2.StorageView.from_array(self._states.repeat(len(prefixes), axis=0).copy()),
            [[*model.task, model.last, *tokens] for tokens in prefixes],
            beam_size=1,
            max_length=max(2 * steps, len(model.task) + steps),  # CTranslate2 applies both bounds
            suppress_tokens=model.not_speech,
            return_logits_vocab=True,
        )
        for result in results:
            tokens = tuple(result.sequences_ids[0])
            for length, logits in enumerate(result.logits[0]):
                if tokens[:length] not in self.scores:
                    self.scores[tokens[:length]] = self._normalised(np.array(logits).ravel(), tokens[:length])
        return [tuple(result.sequences_ids[0]) for result in results]

    def _normalised(self, logits: Scores, tokens: Tokens) -> Scores:
        """Starting again after a full stop counts as ending."""
        logits = logits - logits.max()
        scores = logits - np.log(np.exp(logits).sum())
        pieces, by_letters = self._model.vocabulary.pieces, self._model.vocabulary.by_letters
        again = (
            by_letters.get(letters(pieces[tokens[0]]), [])
            if tokens and not letters(pieces[tokens[-1]])
            else []
        )
        return np.append(scores, np.logaddexp.reduce(scores[[self._model.end, *again]]))

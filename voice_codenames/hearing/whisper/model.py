"""One Whisper model: its network and its vocabulary."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.hearing.whisper.pieces import END, LAST, SPACE, split
from voice_codenames.hearing.whisper.spectrum import HOP, log_mel

Tokens = tuple[int, ...]
Scores = NDArray[np.float32]  # every score in this package is the natural logarithm of a probability

PADDING = 0.2  # seconds of silence after a clip, in place of the rest of Whisper's 30
LONGEST_PROMPT = 200  # tokens
FRAME = 2 * HOP / RATE
_WORDS = re.compile(r"'[a-z]+| ?[A-Za-z]+| ?[0-9]+| ?[!-~]")
_MARKS = re.compile(r"[,.?!-]|\.\.\.")
_SPEECH = re.compile(rf"{SPACE}?[A-Za-z0-9]+|'[a-z]+|{_MARKS.pattern}|{re.escape(END)}")


@dataclass(frozen=True)
class Encoded:
    states: Any
    frames: int


class Model:
    def __init__(self, folder: Path, threads: int) -> None:
        self._network = ctranslate2.models.Whisper(
            str(folder), "cpu", compute_type="int8", intra_threads=threads
        )
        self._pieces: list[str] = json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))
        self._ids = {piece: token for token, piece in enumerate(self._pieces)}
        self._task = [self._ids[f"<|{name}|>"] for name in ("startoftranscript", "en", "transcribe")]
        self._not_speech = [token for piece, token in self._ids.items() if not _SPEECH.fullmatch(piece)]
        self.end = self._ids[END]
        self.marks = [token for piece, token in self._ids.items() if _MARKS.fullmatch(piece)]
        self.inside_word = np.array([piece[0].isalpha() and piece[0] != SPACE for piece in self._pieces])

    def tokens(self, text: str) -> Tokens:
        bare = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        words = (word.replace(" ", SPACE) for word in _WORDS.findall(bare))
        return tuple(self._ids[piece] for word in words for piece in split(word, self._ids))

    def text(self, tokens: Sequence[int]) -> str:
        return "".join(self._pieces[token] for token in tokens).replace(SPACE, " ")

    def cases(self, token: int) -> list[int]:
        """The token, and the same letters in other cases: they sound the same."""
        piece = self._pieces[token]
        if not piece.startswith(SPACE):
            return [token]
        letters = piece[1:]
        forms = {SPACE + form for form in (letters, letters.lower(), letters.capitalize())}
        return sorted(self._ids[form] for form in forms if form in self._ids)

    def encode(self, samples: Samples) -> Encoded:
        features = log_mel(np.pad(samples, (0, int(PADDING * RATE))))
        states = self._network.encode(ctranslate2.StorageView.from_array(features[None].copy()))
        return Encoded(states, len(samples) // HOP)

    def decode(
        self, audio: Encoded, start: Tokens, limit: int, prompt: str, only: Tokens
    ) -> tuple[Tokens, Scores]:
        """`start`, then the likeliest token at each step; and the score of every token at every step."""
        opening, steps = self._opening(prompt), len(start) + limit
        result = self._network.generate(
            audio.states,
            [[*opening, self._ids[LAST], *start]],
            beam_size=1,
            max_length=max(2 * steps, len(opening) + steps),  # CTranslate2 applies both bounds
            suppress_tokens=sorted(set(self._ids.values()).difference(only, start))
            if only
            else self._not_speech,
            return_logits_vocab=True,
        )[0]
        logits = np.array([np.array(step).ravel() for step in result.logits[0]])
        logits -= logits.max(axis=1, keepdims=True)
        return tuple(result.sequences_ids[0]), logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))

    def align(self, audio: Encoded, tokens: Tokens, prompt: str) -> tuple[list[float], list[float]]:
        """The score of each token, and when each starts. A third of the cost of decoding."""
        result = self._network.align(audio.states, self._opening(prompt), [list(tokens)], audio.frames)[0]
        first_frames = dict(reversed(result.alignments))
        times = [first_frames.get(index, 0) * FRAME for index in range(len(tokens) + 1)]
        return np.log(np.array(result.text_token_probs) + 1e-20).tolist(), times

    def _opening(self, prompt: str) -> list[int]:
        return (
            [self._ids["<|startofprev|>"], *self.tokens(f" {prompt}")[:LONGEST_PROMPT], *self._task]
            if prompt
            else self._task
        )

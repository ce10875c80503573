"""The Vosk library. It cannot score a given text, so a score is estimated from how the text sounds."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.hearing.recogniser import Decoding, Match, Slot, Word
from voice_codenames.hearing.vosk.models import damaged
from voice_codenames.language import text
from voice_codenames.words import sounds
from voice_codenames.words.text import letters

ALTERNATIVES = 5
A_PHONE = -3.0  # the score for each phone by which a text differs from what was heard
A_RANK = -1.5  # and for each place that the reading is below the best
LARGEST_SLOT = 200  # in a larger one, only texts that were heard exactly are found
MOST_LETTERS = 4  # by which their lengths may differ
BEAM = 12
_ERRORS_ONLY = -2


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(_ERRORS_ONLY)
        try:
            self._recogniser = vosk.KaldiRecognizer(vosk.Model(str(folder)), RATE)
        except Exception as error:  # the only kind that the library raises
            if sys.platform == "win32" and not str(folder).isascii():
                raise UserError(text("hearing.vosk.path", folder=folder)) from error
            raise damaged(folder, text("hearing.vosk.unreadable")) from error
        self._recogniser.SetMaxAlternatives(ALTERNATIVES)
        self._recogniser.SetWords(True)
        self._seconds = 0.0  # its clock runs on from one window to the next

    def decode(self, samples: Samples) -> "Alternatives":
        offset, self._seconds = self._seconds, self._seconds + len(samples) / RATE
        self._recogniser.AcceptWaveform((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
        results = json.loads(self._recogniser.FinalResult()).get("alternatives") or [{}]
        return Alternatives([_words(result, offset) for result in results])


def _words(result: Any, offset: float) -> list[Word]:
    words = result.get("result", ())
    return [Word(each["word"].lower(), each["start"] - offset, each["end"] - offset) for each in words]


class Alternatives(Decoding):
    def __init__(self, readings: list[list[Word]]) -> None:
        self._best = readings[0]
        self._readings = [[word.text for word in reading] for reading in readings]

    @property
    def words(self) -> list[Word]:
        return self._best

    def spot(self, phrases: Sequence[str], floor: float) -> None:
        return None

    def search(self, slots: Sequence[Slot], floor: float, *, whole: bool = True) -> list[Match]:
        best: dict[tuple[str, ...], Match] = {}
        for rank, words in enumerate(self._readings):
            paths = [(0, Match((), ()))]  # how many words each has used
            for slot in slots:
                longer = (
                    (end, Match((*path.texts, each), (*path.scores, score)))
                    for start, path in paths
                    for end in range(start, len(words) + 1)
                    for each, score in _scored(slot, words[start:end], floor - path.score)
                )
                paths = sorted(longer, key=lambda pair: -pair[1].score)[: BEAM * (len(words) + 1)]
            for end, path in paths:
                match = Match(path.texts, (*path.scores[:-1], path.scores[-1] + A_RANK * rank))
                if (end == len(words) or not whole) and match.score > best.get(
                    match.texts, _worst(floor)
                ).score:
                    best[match.texts] = match
        return sorted(best.values(), key=lambda match: -match.score)


def _worst(floor: float) -> Match:
    return Match((), (floor,))


def _scored(slot: Slot, words: Sequence[str], floor: float) -> list[tuple[str, float]]:
    heard = " ".join(words)
    if letters(heard) in slot.texts and len(slot.texts) > LARGEST_SLOT:
        return [(slot.texts[letters(heard)], 0.0)]
    if len(slot.texts) > LARGEST_SLOT:
        return []
    near = (each for key, each in slot.texts.items() if abs(len(key) - len(letters(heard))) <= MOST_LETTERS)
    scored = (
        (each, 0.0 if letters(each) == letters(heard) else A_PHONE * sounds.distance(each, heard))
        for each in near
    )
    return [(each, score) for each, score in scored if score > floor]

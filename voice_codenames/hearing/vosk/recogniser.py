"""The Vosk library: audio in, timed words out."""

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.hearing.vosk.models import damaged

ALTERNATIVES = 5
UNKNOWN = ("[unk]", "<unk>")  # models differ, and some have neither
_ERRORS_ONLY = -2


@dataclass(frozen=True)
class Timed:
    text: str
    began: float
    ended: float


Transcript = tuple[Timed, ...]


class Recogniser:
    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(_ERRORS_ONLY)
        if not (folder / "graph" / "HCLr.fst").exists() or (folder / "graph" / "HCLG.fst").exists():
            raise UserError(
                f"The Vosk model in {folder} has a fixed graph, so it cannot listen for the board. "
                "Replace it with a model that has 'small' or 'lgraph' in its name."
            )
        try:
            self._model = vosk.Model(str(folder))
            self._free = vosk.KaldiRecognizer(self._model, RATE)
        except Exception as error:  # the only kind that the library raises
            raise _cannot_load(folder) from error
        self._free.SetMaxAlternatives(ALTERNATIVES)
        self._free.SetWords(True)
        self._free_seconds = 0.0  # its clock runs on from one call to the next

    def entry(self, word: str) -> str | None:
        """The word as the model's vocabulary spells it, if it is there."""
        spellings = (word, word.upper())
        return next((entry for entry in spellings if self._model.vosk_model_find_word(entry) >= 0), None)

    def constrained(self, samples: Samples, sentences: Iterable[str]) -> Transcript:
        import vosk

        # The macOS build cannot change a grammar, and a new recogniser costs only milliseconds.
        grammar = json.dumps(list(sentences), ensure_ascii=False)  # Vosk does not decode \u escapes
        recogniser = vosk.KaldiRecognizer(self._model, RATE, grammar)
        recogniser.SetWords(True)
        return _transcript(_decode(recogniser, samples), 0.0)

    def free(self, samples: Samples) -> list[Transcript]:
        """Readings from the model's whole vocabulary, best first."""
        offset, self._free_seconds = self._free_seconds, self._free_seconds + len(samples) / RATE
        readings = _decode(self._free, samples).get("alternatives") or [{}]
        return [_transcript(reading, offset) for reading in readings]


def _decode(recogniser: Any, samples: Samples) -> Any:
    recogniser.AcceptWaveform((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
    return json.loads(recogniser.FinalResult())


def _transcript(result: Any, offset: float) -> Transcript:
    return tuple(
        Timed(word["word"].lower(), word["start"] - offset, word["end"] - offset)
        for word in result.get("result", ())
    )


def _cannot_load(folder: Path) -> UserError:
    if sys.platform == "win32" and not str(folder).isascii():
        return UserError(
            f"Vosk cannot open {folder}, since the path has letters beyond A to Z. Set VOICE_CODENAMES_CACHE "
            "to a plain folder such as C:\\codenames, and run `voice-codenames setup --engine vosk`."
        )
    return damaged(folder, "Vosk cannot read it")

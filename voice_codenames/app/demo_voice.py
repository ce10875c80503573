"""The players of the demo: synthesised speech for the real recogniser to hear."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from voice_codenames.announcer import system_voice
from voice_codenames.announcer.voice import polish
from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.system.processes import ask

FLITE_VOICE = "rms"
WORDS_A_MINUTE = 140
PATIENCE = 20.0  # seconds


def speak(text: str) -> Samples:
    """Mono speech at the recogniser's rate. Waits for the voice."""
    return ask(_synthesise, text, patience=PATIENCE, otherwise=system_voice.cure())


def _synthesise(text: str) -> Samples:
    samples, rate = _flite(text) or system_voice.synthesise(text, WORDS_A_MINUTE)
    return polish(samples, rate, RATE)


def _flite(text: str) -> tuple[Samples, int] | None:
    """Built from a person's recordings, so recognisers follow it better than espeak."""
    import soundfile

    if not shutil.which("flite"):
        return None
    with tempfile.TemporaryDirectory(prefix="voice-codenames-") as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run(["flite", "-voice", FLITE_VOICE, "-t", text, "-o", path], check=True)
        samples, rate = soundfile.read(path, dtype="float32")
    return samples, rate

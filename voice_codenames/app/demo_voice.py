"""The players of the demo: synthesised speech for the real recogniser to hear."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from voice_codenames.announcer import system_voice
from voice_codenames.announcer.voice import polish
from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.language import ENGLISH, current
from voice_codenames.system.processes import ask

FLITE_VOICES = ("rms", "slt", "awb")
PACES = (0.85, 1.0, 0.73, 0.91)  # for the system's voice
PATIENCE = 20.0  # seconds


def speak(text: str, repeat: int = 0) -> Samples:
    """Mono speech at the recogniser's rate. Waits for the voice.

    Each repeat has another voice or pace, since the same recording would be misheard in the same way.
    """
    return ask(_synthesise, text, repeat, patience=PATIENCE, otherwise=system_voice.cure())


def _synthesise(text: str, repeat: int) -> Samples:
    voice, pace = FLITE_VOICES[repeat % len(FLITE_VOICES)], PACES[repeat % len(PACES)]
    recorded = _flite(text, voice) if current() == ENGLISH else _pico(text, pace)
    samples, rate = recorded or system_voice.synthesise(text, pace)
    return polish(samples, rate, RATE)


def _flite(text: str, voice: str) -> tuple[Samples, int] | None:
    """Built from a person's recordings, so recognisers follow it better than espeak."""
    return _record("flite", "-voice", voice, "-t", text, "-o")


def _pico(text: str, pace: float) -> tuple[Samples, int] | None:
    """The same for a few other languages."""
    code = current().code
    paced = f"<speed level='{round(100 * pace)}'>{text}</speed>"
    return _record("pico2wave", "-l", f"{code}-{code.upper()}", paced, "-w")


def _record(*command: str) -> tuple[Samples, int] | None:
    """The command is given a file to write. None if the program is missing, or lacks the voice."""
    import soundfile

    if not shutil.which(command[0]):
        return None
    with tempfile.TemporaryDirectory(prefix="voice-codenames-") as folder:
        path = Path(folder) / "speech.wav"
        if subprocess.run([*command, path], check=False).returncode:
            return None
        samples, rate = soundfile.read(path, dtype="float32")
    return samples, rate

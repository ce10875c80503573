"""The operating system's voice. It can hang or crash, so call it in a child process."""

import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice_codenames.announcer import windows_voice
from voice_codenames.announcer.sounds import Samples
from voice_codenames.errors import UserError
from voice_codenames.language import ENGLISH, current, text
from voice_codenames.system.locale import system_language

WORDS_A_MINUTE = 165
MAC_NOVELTY_VOICES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")  # Albert, Bells, Grandpa


def cure() -> str:
    cures = {"win32": "no_windows_voice", "darwin": "no_mac_voice"}
    return text(f"audio.voice.{cures.get(sys.platform, 'no_espeak')}")


def _choose_voice(engine: Any) -> bool:
    """Keeps the system's default, unless that speaks another language. False if no voice speaks this one."""
    voices = engine.getProperty("voices")

    def speaking(code: str) -> list[str]:
        return [
            each.id for each in voices if any(str(tag).lower().startswith(code) for tag in each.languages)
        ]

    fluent, default = speaking(text("audio.voice.language")), engine.getProperty("voice")
    if sys.platform == "linux":
        fluent = speaking(text("audio.voice.espeak")) or fluent
    elif default in fluent or (not default and system_language() == current()):  # macOS 15 names no default
        return True
    if fluent:
        # Of espeak's voices, the one with the shortest name has no regional accent.
        order = len if sys.platform == "linux" else lambda name: name.startswith(MAC_NOVELTY_VOICES)
        engine.setProperty("voice", min(fluent, key=order))
    return bool(fluent)


def _save(sentence: str, path: Path, words_a_minute: int) -> None:
    try:
        if sys.platform == "win32":
            windows_voice.save(sentence, path, words_a_minute)
            return
        import pyttsx3

        engine = pyttsx3.Engine()
    except Exception as error:  # each driver fails in its own way
        raise UserError(cure()) from error
    is_fluent = False
    with suppress(Exception):  # one odd voice breaks the whole list
        is_fluent = _choose_voice(engine)
    if not is_fluent and current() != ENGLISH:  # any voice can make itself understood in English
        raise UserError(cure())
    engine.setProperty("rate", words_a_minute)
    finished: list[bool] = []
    engine.connect("finished-utterance", lambda **_: finished.append(True))
    engine.save_to_file(sentence, str(path))
    engine.runAndWait()
    while sys.platform == "linux" and not finished:  # espeak's loop returns before its thread has written
        time.sleep(0.005)


def synthesise(sentence: str, pace: float = 1.0) -> tuple[Samples, int]:
    import soundfile

    try:
        with tempfile.TemporaryDirectory(prefix="voice-codenames-", ignore_cleanup_errors=True) as folder:
            path = Path(folder) / "speech.wav"
            _save(sentence, path, round(WORDS_A_MINUTE * pace))
            with path.open("rb") as file:  # by its contents: macOS writes AIFF whatever the name
                frames, rate = soundfile.read(file, dtype="float32", always_2d=True)
    except (FileNotFoundError, soundfile.SoundFileError) as error:
        raise UserError(cure()) from error
    except OSError as error:
        raise UserError(text("audio.voice.no_room")) from error
    return frames.mean(axis=1), rate

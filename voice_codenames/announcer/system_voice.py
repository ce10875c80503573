"""The operating system's voice, through pyttsx3. It can hang or crash, so call it in a child process."""

import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice_codenames.announcer.sounds import Samples
from voice_codenames.errors import UserError

WORDS_A_MINUTE = 165
NO_VOICE = "The system has no voice that works. " + (
    "Install espeak-ng (on Debian or Ubuntu: sudo apt install espeak-ng)."
    if sys.platform == "linux"
    else "Add an English voice in the system's speech settings."
)
NO_ROOM = "The voice cannot write its temporary file. Free some disk space."


def _speaks_english(voice: Any) -> bool:
    return any(str(language).lower().startswith("en") for language in voice.languages)


def _choose_english(engine: Any) -> None:
    if sys.platform == "linux":
        engine.setProperty("voice", "en-us")
        return
    english = [voice.id for voice in engine.getProperty("voices") if _speaks_english(voice)]
    if english and engine.getProperty("voice") not in english:
        engine.setProperty("voice", english[0])


def _save(text: str, path: Path, words_a_minute: int) -> None:
    try:
        import pyttsx3

        engine = pyttsx3.Engine()  # a fresh one each time: on Windows an engine speaks only once
    except Exception as error:  # each driver fails in its own way
        raise UserError(NO_VOICE) from error
    with suppress(Exception):  # one odd voice on Windows breaks the whole list, and the default still works
        _choose_english(engine)
    engine.setProperty("rate", words_a_minute)
    finished: list[bool] = []
    engine.connect("finished-utterance", lambda **_: finished.append(True))
    engine.save_to_file(text, str(path))
    engine.runAndWait()
    while sys.platform == "linux" and not finished:  # espeak's loop returns before its thread has written
        time.sleep(0.005)


def synthesise(text: str, words_a_minute: int = WORDS_A_MINUTE) -> tuple[Samples, int]:
    import soundfile

    try:
        with tempfile.TemporaryDirectory(prefix="voice-codenames-", ignore_cleanup_errors=True) as folder:
            path = Path(folder) / "speech.wav"
            _save(text, path, words_a_minute)
            with path.open("rb") as file:  # by its contents: macOS writes AIFF whatever the name
                frames, rate = soundfile.read(file, dtype="float32", always_2d=True)
    except (FileNotFoundError, soundfile.SoundFileError) as error:
        raise UserError(NO_VOICE) from error
    except OSError as error:
        raise UserError(NO_ROOM) from error
    return frames.mean(axis=1), rate

"""Windows' own voice. pyttsx3 opens the sound device even to write a file, and fails where there is none."""

import locale
import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice_codenames.language import ENGLISH, current, text

USUAL_WORDS_A_MINUTE = 157  # at rate 0
RATE_STEP = 1.11  # each of the rates from -10 to 10 is this much faster than the last
CREATE_FOR_WRITE, NOT_XML = 3, 16  # SAPI's constants
# Voices that are added in Windows' settings are listed here, and often not among SAPI's own.
NEWER_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"


def save(sentence: str, path: Path, words_a_minute: int) -> None:
    from comtypes.client import CreateObject

    speaker, stream = CreateObject("SAPI.SpVoice"), CreateObject("SAPI.SpFileStream")
    if not _is_fluent(speaker.Voice):
        if (fluent := next(filter(_is_fluent, _voices(speaker)), None)) is not None:
            speaker.Voice = fluent
        elif current() != ENGLISH:  # any voice can make itself understood in English
            raise LookupError("no voice speaks the language")
    speaker.Rate = round(math.log(words_a_minute / USUAL_WORDS_A_MINUTE, RATE_STEP))
    stream.Open(str(path), CREATE_FOR_WRITE)
    speaker.AudioOutputStream = stream
    speaker.Speak(sentence, NOT_XML)
    stream.Close()


def _voices(speaker: Any) -> Iterator[Any]:
    from comtypes.client import CreateObject

    yield from speaker.GetVoices()
    with suppress(Exception):  # an older Windows has no such list
        category = CreateObject("SAPI.SpObjectTokenCategory")
        category.SetId(NEWER_VOICES, False)
        yield from category.EnumerateTokens()


def _is_fluent(voice: Any) -> bool:
    """A voice lists its languages as hexadecimal codes, such as "409;9"."""
    with suppress(Exception):  # an odd voice may list none
        code = int(voice.GetAttribute("Language").partition(";")[0], 16)
        return locale.windows_locale[code].startswith(text("audio.voice.language"))
    return False

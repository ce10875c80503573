"""What the game's own voice may have put into the microphone."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_codenames.phrases.text import split
from voice_codenames.words.text import letters

FASTEST_LETTER = 0.05  # seconds
SAME_START = 0.3
MEMORY = 60.0
CHIME = "♪"  # stands for a sound without words


@dataclass(frozen=True)
class _Announcement:
    text: str
    began: float
    ended: float

    def words_from(self, time: float) -> list[str]:
        """The words that may not have been over by then."""
        words = [word.plain for word in split(self.text)] or [CHIME]
        while len("".join(words[1:])) * FASTEST_LETTER > self.ended - time and len(words) > 1:
            del words[0]
        return words


class OwnVoice:
    def __init__(self) -> None:
        self._announcements: list[_Announcement] = []

    def add(self, text: str, began: float, ended: float) -> None:
        """The same text again with an earlier end means that it was cut short."""
        for old in self._announcements:
            if old.text == text and abs(old.began - began) < SAME_START and ended < old.ended:
                text = text[: round((ended - began) / FASTEST_LETTER)]
                self._announcements.remove(old)
                break
        recent = [old for old in self._announcements if old.ended > began - MEMORY]
        self._announcements = [*recent, _Announcement(text, began, ended)]

    def words(self, began: float, ended: float) -> tuple[str, ...]:
        overlapping = (ours for ours in self._announcements if ours.began < ended and began < ours.ended)
        return tuple(word for ours in overlapping for word in ours.words_from(began))


def says(words: Sequence[str], phrase: str) -> bool:
    return bool(words) and f" {' '.join(map(letters, phrase.split()))} " in f" {' '.join(words)} "

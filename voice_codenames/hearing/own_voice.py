"""What the game's own voice may have put into the microphone."""

from dataclasses import dataclass, replace

from voice_codenames.hearing.recogniser import letters
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.text import split
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict

FASTEST_LETTER = 0.05  # seconds
SAME_START = 0.3
MEMORY = 60.0
_ANSWERS = (Kind.YES, Kind.NO, Kind.CHOOSE)
_ANY_ANSWER = Context(question=True, choices=3, countdown=True)


@dataclass(frozen=True)
class _Announcement:
    text: str
    began: float
    ended: float

    def words_from(self, time: float) -> list[str]:
        """The words that may not have been over by then."""
        words = [word.plain for word in split(self.text)]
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

    def says(self, phrase: str, began: float, ended: float) -> bool:
        return f" {' '.join(map(letters, phrase.split()))} " in f" {' '.join(self.words(began, ended))} "

    def screened(self, command: Utterance, began: float, ended: float) -> Utterance | None:
        """An answer that the game may have spoken is dropped, and such a card only asks."""
        if command.kind in _ANSWERS:
            ours = (each for word in self.words(began, ended) for each in understand(word, _ANY_ANSWER)[:1])
            return None if any(each.kind is command.kind for each in ours) else command
        if (
            command.kind is Kind.GUESS
            and command.verdict is Verdict.ACT
            and self.says(command.word or "", began, ended)
        ):
            return replace(command, verdict=Verdict.ASK)
        return command

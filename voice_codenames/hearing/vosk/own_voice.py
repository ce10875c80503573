"""What the announcer has said lately, so that the game never obeys itself."""

from voice_codenames.hearing.vosk.agreement import CLOSE, likeness
from voice_codenames.hearing.vosk.grammar import LEADS
from voice_codenames.hearing.vosk.recogniser import Timed
from voice_codenames.hearing.vosk.sentences import Sentence
from voice_codenames.phrases.text import split

MEMORY_SECONDS = 30.0


class OwnVoice:
    def __init__(self) -> None:
        self._announcements: list[Timed] = []

    def add(self, text: str, began: float, ended: float) -> None:
        """An announcement that is cut short comes again with the same beginning."""
        kept = (
            old for old in self._announcements if old.began != began and old.ended > began - MEMORY_SECONDS
        )
        self._announcements = [*kept, Timed(text, began, ended)]

    def said(self, phrase: Timed) -> bool:
        length = len(phrase.text.split())
        for announcement in self._announcements:
            if announcement.began <= (phrase.began + phrase.ended) / 2 <= announcement.ended:
                words = [word.text for word in split(announcement.text)]
                runs = (" ".join(words[start : start + length]) for start in range(len(words)))
                if any(likeness(phrase.text, run) >= CLOSE for run in runs):
                    return True
        return False

    def spoke(self, sentence: Sentence) -> bool:
        """A player may name the same card as the announcer, so a lead phrase alone settles whose it was."""
        leads = [phrase for phrase in sentence.phrases if phrase.role in LEADS]
        return any(map(self.said, leads or sentence.phrases))

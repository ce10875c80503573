"""What is known about one window of speech while we decide what it means."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate

import numpy as np

from voice_codenames.hearing.engine import RATE, Samples
from voice_codenames.hearing.tape import MARGIN, TICK, Burst, Window
from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.model import Model
from voice_codenames.hearing.whisper.spotting import CERTAIN, Lead, phones, weigh
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.plays import Footing
from voice_codenames.phrases.text import fold, split

FAINT = 12.0  # decibels; the far side of the room, or what is left of the game's own voice
SLOWEST_PHONE = 0.15  # seconds
SPARE_SECONDS = 0.6
CAREFUL_PADDING = 0.6  # seconds; the larger model is less at home with short clips


@dataclass(frozen=True)
class Unfinished:
    """A lead phrase was heard, and the rest of its sentence may yet come."""

    kind: Kind


Outcome = Command | Unfinished | None


@dataclass(frozen=True)
class Utterance:
    window: Window
    bursts: list[Burst]
    quick: Clip
    careful_model: Callable[[], Model] | None  # None on a slow laptop
    context: Context
    footing: Footing  # how the speech before the window bears on it
    fainter: float  # decibels below the quietest of the latest commands
    own_words: tuple[str, ...]  # of the announcer, that may be in the window
    paused: bool  # the window ends in a pause
    last_chance: bool  # no more of this sentence will come

    @property
    def speech(self) -> float:
        """Seconds of it."""
        return sum(burst.end - burst.start for burst in self.bursts) * TICK

    def pauses_at(self, seconds: float) -> bool:
        place = self.window.place(seconds)
        return not any(burst.start + MARGIN < place < burst.end for burst in self.bursts)

    @cached_property
    def careful(self) -> Clip | None:
        return self.carefully(self.quick.samples)

    def carefully(self, samples: Samples) -> Clip | None:
        if not self.careful_model:
            return None
        return Clip(self.careful_model(), np.pad(samples, (0, int(CAREFUL_PADDING * RATE))))

    def second_opinion(self, lead: Lead, prompt: str = "") -> tuple[Clip, Lead] | None:
        """The larger model's view, at three times the cost. The prompt shows it what may follow."""
        if not (clip := self.careful):
            return None
        before = clip.model.tokens(self.quick.model.text(lead.before))
        written = lead.phrase if before else lead.phrase.capitalize()
        tokens = clip.model.tokens(f" {written}")
        if lead.doubt < CERTAIN:
            lead = replace(lead, before=before, tokens=tokens)
        else:
            weighed = weigh(clip, lead.kind, lead.phrase, before, tokens)
            lead = replace(weighed, score=max(weighed.score, lead.score))
        return clip.primed(prompt), lead

    def speech_fits(self, text: str, share: float = 1.0) -> bool:
        """Whisper sometimes stops early, and the words that it leaves out may be "is too risky"."""
        return self.speech < share * (len(phones(text)) * SLOWEST_PHONE + SPARE_SECONDS)

    def may_be_ours(self, phrase: str) -> bool:
        starts = range(len(self.own_words))
        return any(fold(phrase) in accumulate(self.own_words[start:]) for start in starts)

    def after_our_words(self, text: str) -> str:
        """What a player added to the announcer's sentence: nothing, if it may all be the announcer's."""
        words = split(text)
        matcher = SequenceMatcher(a=[word.plain for word in words], b=self.own_words)
        *matches, _ = matcher.get_matching_blocks()
        if not matches:
            return text
        last = matches[-1]
        rest = (
            words[last.a + last.size :] if last.b + last.size == len(self.own_words) and last.size > 1 else []
        )
        return " ".join(word.text + word.after for word in rest)


def only_ask(command: Command) -> Command:
    return replace(command, verdict=Verdict.ASK)

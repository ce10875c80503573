"""What is known about one window of speech while we decide what it means."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.model import Model
from voice_codenames.hearing.whisper.spotting import Lead, weigh
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.text import fold


@dataclass(frozen=True)
class Unfinished:
    """A lead phrase was heard, and the rest of its sentence may yet come."""

    kind: Kind


Outcome = Command | Unfinished | None


@dataclass(frozen=True)
class Utterance:
    quick: Clip
    careful_model: Callable[[], Model] | None  # None on a slow laptop
    context: Context
    speech: float  # seconds of it in the clip
    earlier: str  # what was said just before the clip
    own_words: tuple[str, ...]  # of the announcer, that may be in the clip
    paused: bool  # the clip ends in a pause
    last_chance: bool  # no more of this sentence will come

    @cached_property
    def careful(self) -> Clip | None:
        return Clip(self.careful_model(), self.quick.samples) if self.careful_model else None

    def second_opinion(self, lead: Lead) -> tuple[Clip, Lead] | None:
        """The larger model's view of the same lead phrase, at three times the cost."""
        if not (clip := self.careful):
            return None
        before, through = (
            clip.model.tokens(self.quick.model.text(part)) for part in (lead.before, lead.through)
        )
        clip.read(through)
        return clip, weigh(clip, lead.kind, lead.phrase, before, through[len(before) :])

    def may_be_ours(self, phrase: str) -> bool:
        wanted = fold(phrase)
        stretches = (
            self.own_words[a:b] for b in range(len(self.own_words) + 1) for a in range(max(b - 6, 0), b)
        )
        return any("".join(stretch) == wanted for stretch in stretches)


def only_ask(command: Command) -> Command:
    return replace(command, verdict=Verdict.ASK)

"""A command, with what is known of how it was given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from voice_codenames.phrases.commands import Command, GiveClue, Number
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.summary import Summary, summarise


class Verdict(StrEnum):
    """The fourth verdict, to ignore, is the absence of an utterance."""

    ACT = "act"
    ASK = "ask"
    HINT = "hint"  # a move without its lead phrase: shown in silence, and never made


@dataclass(frozen=True)
class Utterance:
    command: Command
    verdict: Verdict = Verdict.ACT
    alternatives: tuple[str, ...] = ()  # other readings of its card or clue, best first, at most two
    unfinished: bool = False  # more words could complete it, as after "Final answer" or "My clue is ocean"
    wavering: bool = False  # it has a question or a second thought in it, so saying it twice confirms nothing
    typed: bool = False  # or tapped or clicked, so that nothing in it can have been misheard
    text: str = ""  # the words that were heard; only for a sentence with a lead phrase or the address
    began: float = 0.0  # the span of audio it was heard in
    ended: float = 0.0

    @property
    def summary(self) -> Summary:
        return summarise(self.command)

    @property
    def kind(self) -> Kind:
        return self.summary.kind

    @property
    def options(self) -> tuple[str, ...]:
        """Every reading of its card, clue or name, best first."""
        return (*self.summary.words[:1], *self.alternatives)

    @property
    def word(self) -> str | None:
        return next(iter(self.options), None)

    @property
    def number(self) -> Number | None:
        return self.summary.number

    @property
    def side(self) -> str | None:
        return self.summary.side

    @property
    def spelling_is_final(self) -> bool:
        return self.typed or (isinstance(self.command, GiveClue) and self.command.spelled)

    def revised(self, **fields: Any) -> "Utterance":
        """With these fields of its command changed."""
        return replace(self, command=replace(self.command, **fields))

    def offering(self, options: Sequence[str]) -> "Utterance":
        """A clue or a guess with these readings, best first, in place of its own."""
        best = {"word" if isinstance(self.command, GiveClue) else "card": next(iter(options), None)}
        return replace(self.revised(**best), alternatives=tuple(options[1:]))

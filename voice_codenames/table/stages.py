"""The stages of an evening. Each holds only its own state, so nothing needs clearing on the way out."""

import math
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Clue
from voice_codenames.table.actions import Proposal
from voice_codenames.table.display.scene import Asking, Span, Stage

Considered = frozenset[tuple[int, Side]]  # (a card that was nearly guessed, whose clue it was)


@dataclass(frozen=True)
class Lobby:
    name: ClassVar = Stage.LOBBY


@dataclass(frozen=True)
class LessonStep:
    text: str
    game: Game
    sound: str | None = None
    example: tuple[str, str] | None = None  # who speaks, and the sentence
    key_of: Side | None = None
    cards: tuple[int, ...] = ()


@dataclass(frozen=True)
class Lesson:
    name: ClassVar = Stage.LESSON

    steps: tuple[LessonStep, ...]
    index: int = 0
    next_at: float = 0.0

    @property
    def step(self) -> LessonStep:
        return self.steps[self.index]

    @property
    def at_practice(self) -> bool:
        return self.index == len(self.steps) - 1


@dataclass(frozen=True)
class Showing:
    """A look-away: the room is warned until `span.began`, and then the key is on the TV."""

    side: Side
    span: Span
    visible: bool = False


@dataclass(frozen=True)
class Pending:
    proposal: Proposal
    span: Span  # its countdown


@dataclass(frozen=True)
class InGame:
    """What the briefing and the play have in common."""

    fresh_since: float = 0.0  # a move that began earlier was meant for another turn or clue
    refused_clue: Clue | None = None
    timer: Span | None = None
    paused_at: float | None = None
    showing: Showing | None = None
    shown: frozenset[Side] = frozenset()  # the sides whose key has been on the TV

    def after_move(self) -> Self:
        return replace(self, refused_clue=None)

    def for_new_turn(self, now: float, timer: Span | None) -> Self:
        return replace(self, fresh_since=now, timer=timer)

    def interrupted(self) -> Self:
        """By a pause, or by the laptop's sleep."""
        return replace(self, showing=None)

    def in_play(self) -> "Play":
        return Play(self.fresh_since, self.refused_clue, self.timer, self.paused_at, self.showing, self.shown)


@dataclass(frozen=True)
class Briefing(InGame):
    """The board is dealt, and the spymasters are getting the key."""

    name: ClassVar = Stage.BRIEFING

    offer_key_at: float | None = None
    key_offer: Asking | None = None  # the question in which the game last offered the key unasked


@dataclass(frozen=True)
class Play(InGame):
    name: ClassVar = Stage.PLAYING

    pending: Pending | None = None
    misses: int = 0  # guesses that came to nothing, since the last move
    clue_options: tuple[str, ...] = ()  # the readings of a doubtful clue
    pointing: tuple[tuple[str, int], ...] = ()  # (phone, card), oldest first
    considered: Considered = frozenset()

    def after_move(self) -> Self:
        return replace(super().after_move(), pending=None, misses=0, clue_options=())

    def for_new_turn(self, now: float, timer: Span | None) -> Self:
        return replace(super().for_new_turn(now, timer), pointing=())

    def interrupted(self) -> Self:
        return replace(super().interrupted(), pending=None)

    def in_play(self) -> Self:
        return self


@dataclass(frozen=True)
class Debrief:
    """The game is over, and its board is still on the TV."""

    name: ClassVar = Stage.PLAYING

    opens_at: float | None = None  # when the review of the clues comes up by itself
    considered: Considered = frozenset()


@dataclass(frozen=True)
class Farewell:
    """The awards are being read, before the program closes."""

    name: ClassVar = Stage.LOBBY

    ends_at: float = math.inf


AnyStage = Lobby | Lesson | Briefing | Play | Debrief | Farewell

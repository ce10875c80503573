"""What is moving, found by comparing each view with the one before."""

from dataclasses import dataclass

from voice_codenames.rules.views import CardView, View
from voice_codenames.table.display.scene import Scene, Span

DEAL_STEP = 0.03  # from one card to the next
DEAL_TIME = 0.25
TURN_TIME = 0.5
LIFT_TIME = 0.15
CLUE_TIME = 0.25
FINALE_DELAY = 0.8  # the last card is seen to turn first
FINALE_TIME = 3.4
KEY_STEP = 0.04
_LONGEST = FINALE_DELAY + FINALE_TIME + TURN_TIME + 25 * KEY_STEP
_NEVER = float("-inf")


def progress(now: float, began: float, duration: float) -> float:
    return min(1.0, max(0.0, (now - began) / duration)) if duration > 0 else 1.0


def share_left(span: Span, now: float) -> float:
    return 1 - progress(now, span.began, span.ends - span.began)


def ease(share: float) -> float:
    """Quick at first, and then settling."""
    return 1 - (1 - share) ** 3


@dataclass(frozen=True)
class Turning:
    before: CardView
    began: float


class Motion:
    def __init__(self) -> None:
        self.dealt = _NEVER
        self.clued = _NEVER
        self.ended = _NEVER
        self.turning: dict[int, Turning] = {}
        self._still_from = _NEVER
        self._view: View | None = None

    def update(self, scene: Scene, now: float) -> None:
        before, view = self._view, scene.view
        self._view = view
        if view is None or view == before:
            return
        if before is None or _is_new_board(before, view):
            self.dealt, self.ended, self.turning = now, _NEVER, {}
            self._move_until(now + DEAL_TIME + DEAL_STEP * len(view.cards))
            return
        for index, (was, card) in enumerate(zip(before.cards, view.cards, strict=True)):
            if card != was:
                self.turning[index] = Turning(was, now)
                self._move_until(now + TURN_TIME)
        if view.clue and view.clue != before.clue:
            self.clued = now
            self._move_until(now + CLUE_TIME)
        if view.outcome and not before.outcome:
            self.ended = now
            self._move_until(now + _LONGEST)

    def moving(self, now: float) -> bool:
        return now <= self._still_from

    def _move_until(self, time: float) -> None:
        self._still_from = max(self._still_from, time)


def _is_new_board(before: View, view: View) -> bool:
    """A swap changes one name; a deal changes more."""
    if before.mode != view.mode:
        return True
    return sum(was.name != card.name for was, card in zip(before.cards, view.cards, strict=True)) > 1

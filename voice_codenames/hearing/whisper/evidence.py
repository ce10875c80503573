"""How well each card fits a guess, in one model's opinion or in both, and the bars that it must clear."""

from dataclasses import dataclass, replace
from math import exp

from voice_codenames.hearing.whisper.clip import total

FLOOR = -14.0  # no score counts for less, so that neither model has a veto
FAINTEST = -10.0
POSSIBLE = -7.5
LIKELY = -4.2
CAREFUL_SHARE = 0.55


@dataclass(frozen=True)
class Bar:
    chance: float  # that the best card was said, and no other word
    doubt: float  # about the lead phrase


ONE_OPINION = Bar(chance=0.97, doubt=3.5)
TWO_OPINIONS = Bar(chance=0.76, doubt=5.0)
AGAINST_BOTH = Bar(chance=0.99, doubt=5.0)  # when both write another word: "fit" for fist
ASKING_IN_TALK = Bar(chance=0.2, doubt=7.5)
WORTH_ASKING = Bar(chance=0.07, doubt=7.5)
CLEAR_CARD = Bar(chance=0.6, doubt=9.0)  # worth asking too, in a sentence of the right length


@dataclass(frozen=True)
class Evidence:
    scores: dict[str, float]  # of each card, and of passing
    stranger: float  # the score of any other word
    written: str  # the card, or the other word, that the transcript has
    doubt: float
    before: str  # the words around the guess
    after: str
    card_first: bool = False

    @property
    def blank(self) -> bool:
        return not self.written

    @property
    def names(self) -> list[str]:
        return sorted(self.scores, key=lambda name: -self.scores[name])

    @property
    def best(self) -> float:
        return max(self.scores.values())

    @property
    def stops(self) -> bool:
        return not self.after.strip(".,! ")

    @property
    def chance(self) -> float:
        return exp(self.best - total([self.stranger, *self.scores.values()]))

    def clears(self, bar: Bar) -> bool:
        return self.chance >= bar.chance and self.doubt <= bar.doubt

    def with_second(self, careful: "Evidence", *, explained: bool) -> "Evidence":
        """A model may invent words or a question mark after the card, so both must hear them."""
        scores = {name: _blend(self.scores.get(name, FLOOR), score) for name, score in careful.scores.items()}
        return replace(
            careful,
            scores=scores,
            stranger=_blend(self.stranger, careful.stranger),
            written=careful.written or self.written,
            doubt=min(careful.doubt + 1, self.doubt),
            after=self.after if explained and self.stops else careful.after,
        )


def _blend(quick: float, careful: float) -> float:
    return quick + CAREFUL_SHARE * (careful - quick)

"""How well each card fits a guess, in one model's opinion or in both."""

import re
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise
from math import log

from wordfreq import zipf_frequency

from voice_codenames.hearing.whisper.clip import IMPOSSIBLE, Clip, total
from voice_codenames.hearing.whisper.ranking import FILLERS, Choice, is_blank, rank
from voice_codenames.hearing.whisper.spotting import Lead, weigh
from voice_codenames.phrases.commands import Context
from voice_codenames.phrases.plays import Footing, footing
from voice_codenames.phrases.slots import numbered_cards
from voice_codenames.phrases.text import split
from voice_codenames.words.sounds import same_sound

PASS = "pass"
LONGEST_BEFORE = 4  # words, of "Sun, ice cream, final answer"
USUAL_ZIPF = 4.5
PER_ZIPF = 0.7
ZIPFS = (3.0, 5.5)
RESTART = 3.0  # how much better a word scores when the decoder is repeating it
FAINTEST = -10.0


@dataclass(frozen=True)
class Bar:
    score: float
    margin: float  # over the next card
    doubt: float  # about the lead phrase


ONE_OPINION = Bar(score=-2.5, margin=3.5, doubt=3.5)
TWO_OPINIONS = Bar(score=-4.2, margin=1.8, doubt=5.0)
ASKING_IN_TALK = Bar(score=-6.5, margin=0.0, doubt=7.5)
WORTH_ASKING = Bar(score=-7.5, margin=0.0, doubt=7.5)


@dataclass(frozen=True)
class Evidence:
    scores: dict[str, float]  # of each card, and of passing
    doubt: float
    before: str  # the words around the guess
    after: str
    card_first: bool = False
    blank: bool = False  # the transcript has no word where the card should be

    @property
    def names(self) -> list[str]:
        return sorted(self.scores, key=lambda name: -self.scores[name])

    @property
    def best(self) -> float:
        return max(self.scores.values())

    @property
    def stops(self) -> bool:
        return not self.after.strip(".,! ")

    def clears(self, bar: Bar) -> bool:
        runner_up = sorted([IMPOSSIBLE, *self.scores.values()])[-2]
        return self.best >= bar.score and self.best - runner_up >= bar.margin and self.doubt <= bar.doubt

    def with_second(self, careful: "Evidence", *, explained: bool) -> "Evidence":
        """A model may invent words or a question mark after the card, so both must hear them."""
        pairs = {name: [score, self.scores.get(name, IMPOSSIBLE)] for name, score in careful.scores.items()}
        return replace(
            careful,
            scores={name: total(pair) - log(2) for name, pair in pairs.items()},
            doubt=min(careful.doubt + 1, self.doubt),
            after=self.after if explained and self.stops else careful.after,
            blank=self.blank and careful.blank,
        )


def gather(clip: Clip, lead: Lead, context: Context) -> Evidence:
    """The card after the lead phrase beats the card before it, unless it is the decoder starting again."""
    tail, first = clip.tail(lead.through), _card_first(clip, lead, context)
    if first and not split(tail):
        return first
    best, *_ = choices = rank(clip, lead.through, [*card_names(context), PASS])
    again = first and best.name == first.names[0]
    if first and best.score < (first.best + RESTART if again else min(first.best, TWO_OPINIONS.score)):
        return first
    after = _after(clip, best, tail) + ("?" if tail.startswith("?") else "")
    before = _with_sides(clip.model.text(lead.before), context)
    if first and first.best > TWO_OPINIONS.score and len(split(before)) <= len(first.names[0].split()):
        before += ","  # a card that the speaker then thought better of is a clause of its own
    return Evidence(by_card(choices, context), lead.doubt, before, after, blank=is_blank(tail))


def card_names(context: Context) -> list[str]:
    """Covered cards too, or a repeated guess would pick its neighbour."""
    return [*context.board, *numbered_cards(context)]


def by_card(choices: list[Choice], context: Context) -> dict[str, float]:
    """A card's number and its own name are not rivals."""
    numbered = numbered_cards(context)
    return {numbered.get(c.name, c.name): c.score + _handicap(c.name) for c in reversed(choices)}


def _handicap(name: str) -> float:
    """Whisper favours common words, but every card is as likely as any other."""
    return PER_ZIPF * (USUAL_ZIPF - min(max(zipf_frequency(name, "en"), ZIPFS[0]), ZIPFS[1]))


def _with_sides(text: str, context: Context) -> str:
    """Whisper writes "son" for Sun and "read" for Red."""

    def side(word: re.Match[str]) -> str:
        return next((name for name, _ in context.sides if same_sound(name, word[0])), word[0])

    return re.sub("[A-Za-z]+", side, text)


def _after(clip: Clip, choice: Choice, tail: str) -> str:
    """The words that follow the card, or that follow whatever the transcript has in its place."""
    if clip.has_step(choice.through):
        return clip.tail(choice.through)
    words = list(dropwhile(lambda word: word.plain in FILLERS, split(tail)))[len(choice.name.split()) - 1 :]
    return "".join(f"{word.after} {following.text}" for word, following in pairwise(words))


def _card_first(clip: Clip, lead: Lead, context: Context) -> Evidence | None:
    model = clip.model
    before = split(model.text(lead.before))
    if not before or not context.board or (len(before) > 1 and footing(before, context) is Footing.CONTINUES):
        return None
    starts = [lead.before[:at] for at, token in enumerate(lead.before) if model.text([token]).startswith(" ")]
    clauses = [start for start in starts if footing(split(model.text(start)), context) is Footing.OPENS]
    start = max(clauses, key=len, default=())
    if len(before) - len(split(model.text(start))) > LONGEST_BEFORE:
        start = starts[-1]
    choices = rank(clip, start, card_names(context))
    if choices[0].score < FAINTEST:
        return None
    comma = lead.before[-1:] if lead.before[-1] in model.marks else ()
    doubt = weigh(clip, lead.kind, lead.phrase, choices[0].through + comma, lead.tokens).doubt
    if doubt > TWO_OPINIONS.doubt:
        return None
    return Evidence(
        by_card(choices, context),
        doubt,
        _with_sides(model.text(start), context),
        clip.tail(lead.through),
        card_first=True,
    )

"""Which card was named, and whether the evidence is good enough to turn it."""

from dataclasses import dataclass, replace

from voice_codenames.hearing.whisper.clip import IMPOSSIBLE, Clip
from voice_codenames.hearing.whisper.model import Tokens
from voice_codenames.hearing.whisper.ranking import FILLERS, Choice, rank
from voice_codenames.hearing.whisper.spotting import Lead, phones, weigh
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance, only_ask
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.plays import Footing, footing
from voice_codenames.phrases.slots import numbered_cards
from voice_codenames.phrases.text import split

PASS = "pass"
LONGEST_BEFORE = 4  # words, of "Sun, ice cream, final answer"
SLOWEST_PHONE = 0.15  # seconds
SPARE_SECONDS = 0.6
CAREFUL_SHARE = 0.6
OFFERED = -9.0
OFFERED_WITHIN = 4.5


@dataclass(frozen=True)
class Bar:
    score: float
    margin: float  # over the next card
    doubt: float  # about the lead phrase


ONE_OPINION = Bar(score=-2.0, margin=3.5, doubt=3.0)
TWO_OPINIONS = Bar(score=-4.0, margin=2.0, doubt=4.5)
WORTH_ASKING = Bar(score=-7.0, margin=0.0, doubt=6.5)
CLEAR_LEAD = 2.5


@dataclass(frozen=True)
class Evidence:
    scores: dict[str, float]  # of each name
    doubt: float
    before: str  # the words around the guess
    after: str
    card_first: bool = False

    @property
    def names(self) -> list[str]:
        return sorted(self.scores, key=lambda name: -self.scores[name])

    @property
    def best(self) -> float:
        return max(self.scores.values())

    def clears(self, bar: Bar) -> bool:
        runner_up = sorted([IMPOSSIBLE, *self.scores.values()])[-2]
        return self.best >= bar.score and self.best - runner_up >= bar.margin and self.doubt <= bar.doubt


def hear_guess(utterance: Utterance, lead: Lead) -> Outcome:
    context = utterance.context
    evidence = _gather(utterance.quick, lead, context)
    if not evidence.card_first and _says_no_more(utterance, lead) and not utterance.last_chance:
        return (
            Unfinished(Kind.GUESS)
            if footing(split(evidence.before), context) is not Footing.CONTINUES
            else None
        )
    sure = evidence.clears(ONE_OPINION) and _explains(utterance, lead, evidence)
    if not sure and (evidence.best > OFFERED - 2 or lead.doubt < WORTH_ASKING.doubt):
        if second := utterance.second_opinion(lead):
            evidence = _combine(evidence, _gather(*second, context))
        sure = evidence.clears(TWO_OPINIONS if second else ONE_OPINION)
    if evidence.clears(WORTH_ASKING) or (evidence.best > OFFERED and evidence.doubt < CLEAR_LEAD):
        return _frame(utterance, lead, evidence, sure=sure)
    if evidence.doubt > CLEAR_LEAD or footing(split(evidence.before), context) is not Footing.OPENS:
        return None
    which_card = parse(f"{evidence.before} {lead.phrase}{_tail(utterance.quick, lead.through)}", context)
    return which_card and replace(which_card, verdict=Verdict.ASK)


def _names(context: Context) -> list[str]:
    return [*context.board, *numbered_cards(context), PASS]


def _tail(clip: Clip, start: Tokens) -> str:
    return clip.model.text(clip.read(start))


def _says_no_more(utterance: Utterance, lead: Lead) -> bool:
    words = split(_tail(utterance.quick, lead.through))
    said = utterance.quick.model.text(lead.before) + f" {lead.phrase}"
    usual = len(phones(said)) * SLOWEST_PHONE * 0.7
    return all(word.plain in FILLERS for word in words) and (bool(words) or utterance.speech < usual)


def _gather(clip: Clip, lead: Lead, context: Context) -> Evidence:
    """The card after the lead phrase beats the card before it."""
    before = clip.model.text(lead.before)
    choices = rank(clip, lead.through, _names(context))
    if 0 < len(split(before)) <= LONGEST_BEFORE and not split(_tail(clip, lead.through)):
        first = _card_first(clip, lead, context)
        if first and first.best > OFFERED:
            return first
    after = _tail(clip, choices[0].through) if choices[0].score > OFFERED else ""
    asked = "?" if _tail(clip, lead.through).startswith("?") else ""
    return Evidence(_by_card(choices, context), lead.doubt, before, after + asked)


def _card_first(clip: Clip, lead: Lead, context: Context) -> Evidence | None:
    model = clip.model
    starts = [at for at, token in enumerate(lead.before) if model.text([token]).startswith(" ")]
    opening = (at for at in starts if footing(split(model.text(lead.before[:at])), context) is Footing.OPENS)
    start = lead.before[: max(opening, default=0)]
    choices = rank(clip, start, [*context.board, *numbered_cards(context)] or [PASS])
    if choices[0].score < OFFERED:
        return None
    comma = lead.before[-1:] if lead.before[-1] in model.marks else ()
    follows = weigh(clip, lead.kind, lead.phrase, choices[0].through + comma, lead.tokens)
    if follows.doubt > WORTH_ASKING.doubt:
        return None
    after = _tail(clip, lead.through)
    return Evidence(_by_card(choices, context), follows.doubt, model.text(start), after, card_first=True)


def _by_card(choices: list[Choice], context: Context) -> dict[str, float]:
    """ "Card twelve", "card 12" and that card's own name are not rivals."""
    numbered = numbered_cards(context)
    return {numbered.get(choice.name, choice.name): choice.score for choice in reversed(choices)}


def _combine(quick: Evidence, careful: Evidence) -> Evidence:
    def mix(ours: float, theirs: float) -> float:
        return (1 - CAREFUL_SHARE) * ours + CAREFUL_SHARE * theirs

    scores = {
        name: mix(max(quick.scores.get(name, IMPOSSIBLE), score - 6), score)
        for name, score in careful.scores.items()
    }
    return replace(careful, scores=scores, doubt=mix(quick.doubt, careful.doubt))


def _explains(utterance: Utterance, lead: Lead, evidence: Evidence) -> bool:
    """Whisper sometimes stops early, and the words that it leaves out may be "is too risky"."""
    said = f"{evidence.before} {lead.phrase} {evidence.names[0]} {evidence.after}"
    return utterance.speech < len(phones(said)) * SLOWEST_PHONE + SPARE_SECONDS


def _frame(utterance: Utterance, lead: Lead, evidence: Evidence, *, sure: bool) -> Command | None:
    """The parser judges the sentence, with the card that we found in place of the transcript's word."""
    card, stance = evidence.names[0], footing(split(evidence.before), utterance.context)
    before = evidence.before if stance is Footing.OPENS else ""
    guess = f"{card}, {lead.phrase}" if evidence.card_first else f"{lead.phrase}, {card}"
    command = parse(f"{before} {guess}{evidence.after}", utterance.context)
    if not command or (stance is Footing.CONTINUES and command.verdict is Verdict.ASK):
        return None
    if sure:
        return command if stance is Footing.OPENS and not utterance.may_be_ours(card) else only_ask(command)
    if command.kind is Kind.PASS:
        return only_ask(command)
    near = [
        name
        for name in evidence.names
        if name != PASS and evidence.scores[name] > evidence.best - OFFERED_WITHIN
    ]
    return replace(command, verdict=Verdict.ASK, options=tuple(near[:3]) or command.options)

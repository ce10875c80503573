"""Whether the evidence for a card is good enough to turn it, only to ask, or neither."""

from dataclasses import replace

from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.evidence import (
    AGAINST_BOTH,
    ASKING_IN_TALK,
    CLEAR_CARD,
    FAINTEST,
    ONE_OPINION,
    POSSIBLE,
    TWO_OPINIONS,
    WORTH_ASKING,
    Evidence,
)
from voice_codenames.hearing.whisper.gathering import PASS, by_card, card_names, gather, stranger_score
from voice_codenames.hearing.whisper.loudness import loudest, peak
from voice_codenames.hearing.whisper.ranking import rank
from voice_codenames.hearing.whisper.spotting import Lead
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance, only_ask
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.plays import Footing, footing, is_linked
from voice_codenames.phrases.text import split

EXAMPLES = ("umbrella", "volcano")
CLEAR_LEAD = 2.5  # doubt
WARY_LEAD = 3.0
WORTH_CHECKING = 6.0
OFFERED_WITHIN = 4.5
MOST_OPTIONS = 3
CARD_WORDS = (1, 2)
TIGHT = 0.75  # of the time that a slow speaker would take
LEAD_ALONE = 0.55
BACKGROUND = 6.0  # decibels below the lead phrase
LEAD_ENDING = 0.5  # seconds from the start of its last token


def hear_guess(utterance: Utterance, lead: Lead) -> Outcome:
    evidence = _gather(utterance, utterance.quick, lead)
    stance = _stance(utterance, evidence)
    if stance is Footing.CONTINUES and (evidence.best < POSSIBLE or _is_discussed(evidence)):
        return None
    evidence, sure = _weigh(utterance, lead, evidence, stance)
    if evidence.blank and not sure and not utterance.last_chance:
        return Unfinished(Kind.GUESS)
    if not evidence.clears(TWO_OPINIONS) and (later := _across_talk(utterance, lead, evidence)):
        return later
    owed_a_card = evidence.doubt < CLEAR_LEAD and stance is Footing.OPENS
    faint = owed_a_card and not evidence.blank and evidence.best > FAINTEST
    if faint or _is_worth_offering(utterance, lead, evidence, stance):
        return _frame(utterance, lead, evidence, sure=sure)
    sentence = f"{evidence.before} {lead.phrase}{utterance.quick.tail(lead.through)}"
    which_card = parse(sentence, utterance.context) if owed_a_card else None
    return which_card and only_ask(which_card)


def _is_worth_offering(utterance: Utterance, lead: Lead, evidence: Evidence, stance: Footing) -> bool:
    if stance is not Footing.OPENS:
        return evidence.clears(ASKING_IN_TALK)
    if evidence.blank and utterance.speech_fits(lead.phrase, share=LEAD_ALONE):
        return False
    short = utterance.speech_fits(f"{lead.phrase} {evidence.names[0]}")
    return evidence.clears(WORTH_ASKING) or (short and evidence.clears(CLEAR_CARD))


def _gather(utterance: Utterance, clip: Clip, lead: Lead) -> Evidence:
    """The announcer's words are no part of a player's sentence, and those before it may be garbled."""
    evidence, context = gather(clip, lead, utterance.context), utterance.context
    if not utterance.own_words:
        return evidence
    before, after = split(evidence.before), split(evidence.after)
    if footing(before, context) is Footing.INTERRUPTS or all(w.plain in utterance.own_words for w in before):
        evidence = replace(evidence, before="")
    ours = len(after) > 1 and all(word.plain in utterance.own_words for word in after)
    return replace(evidence, after="") if ours else evidence


def _stance(utterance: Utterance, evidence: Evidence) -> Footing:
    ours = bool(utterance.own_words) and utterance.footing is Footing.INTERRUPTS
    return max(
        footing(split(evidence.before), utterance.context), Footing.OPENS if ours else utterance.footing
    )


def _weigh(utterance: Utterance, lead: Lead, evidence: Evidence, stance: Footing) -> tuple[Evidence, bool]:
    """The evidence, with a second opinion where that could matter; and whether it is enough to act."""
    context = utterance.context
    explained = utterance.speech_fits(f"{evidence.before} {lead.phrase} {evidence.names[0]} {evidence.after}")
    plain = evidence.clears(ONE_OPINION) and evidence.written == evidence.names[0]
    passing = evidence.names[0] == PASS  # it is on every board, so it has the most near misses
    if plain and not passing and ((explained and evidence.stops) or stance is not Footing.OPENS):
        return evidence, True
    waiting = evidence.blank and not utterance.last_chance
    owed_a_card = evidence.doubt < WORTH_CHECKING and not waiting
    if evidence.best < POSSIBLE - (evidence.doubt < WORTH_CHECKING) and not owed_a_card:
        return evidence, False
    if not (second := utterance.second_opinion(lead, _prompt(lead, evidence, context))):
        return evidence, plain and explained
    careful = _gather(utterance, *second)
    both = evidence.with_second(careful, explained=explained)
    # After its examples the careful model tends to stop at the card, and so to drop a closing "is it?".
    # One sign of that calls for a check of the duration, and two for a question.
    signs = (not (evidence.stops and careful.stops)) + (both.doubt > WARY_LEAD)
    fits = utterance.speech_fits(f"{both.before} {lead.phrase} {both.names[0]} {both.after}", share=TIGHT)
    bar = AGAINST_BOTH if evidence.written == careful.written != both.names[0] else TWO_OPINIONS
    written = careful.written == PASS if passing else not both.blank
    agreed = evidence.names[0] == careful.names[0] and both.clears(bar) and written
    return both, agreed and (signs == 0 or (signs == 1 and fits))


def _prompt(lead: Lead, evidence: Evidence, context: Context) -> str:
    """The cards, then a guess of the same shape. This flatters every card, which the bars allow for."""
    word = next((word for word in EXAMPLES if word not in context.board), "that")
    card_first = evidence.card_first or (evidence.blank and lead.before)
    example = f"{word}, {lead.phrase}" if card_first else f"{lead.phrase}, {word}"
    return f"{', '.join(context.board)}. {example.capitalize()}."


def _across_talk(utterance: Utterance, lead: Lead, evidence: Evidence) -> Outcome:
    """Others may talk through the pause after the lead. The card is then the next word that is as loud."""
    clip, context = utterance.quick, utterance.context
    if evidence.card_first or evidence.doubt > WORTH_CHECKING + 1 or not context.board:
        return None
    if (
        utterance.paused
        and len(split(clip.tail(lead.through))) in CARD_WORDS
        and utterance.speech_fits(f"{lead.phrase} {EXAMPLES[0]}", share=0.8)
    ):
        return None
    ended = round((clip.when(lead.through) + LEAD_ENDING) * RATE)
    rest = clip.samples[ended:]
    if peak(rest) < peak(clip.samples[:ended]) - BACKGROUND:
        return None if utterance.last_chance or evidence.clears(WORTH_ASKING) else Unfinished(Kind.GUESS)
    if utterance.speech_fits(f"{lead.phrase} {evidence.names[0]}", share=0.8):
        return None
    word = Clip(clip.model, loudest(rest))
    scores = by_card(rank(word, (), card_names(context)), context)
    alone = replace(evidence, scores=scores, stranger=stranger_score(word, ()))
    if alone.chance < max(evidence.chance, ASKING_IN_TALK.chance):
        return None
    return Command(Kind.GUESS, Verdict.ASK, _options(alone))


def _frame(utterance: Utterance, lead: Lead, evidence: Evidence, *, sure: bool) -> Command | None:
    """The parser judges the sentence, with the card that we found in place of the transcript's word."""
    card, stance = evidence.names[0], _stance(utterance, evidence)
    command = _parse(lead, evidence, evidence.before if stance is Footing.OPENS else "", utterance.context)
    if not command or (stance is not Footing.OPENS and _is_discussed(evidence)):
        return None
    if sure and stance is Footing.OPENS and not utterance.may_be_ours(card):
        return command
    if command.kind is Kind.PASS:
        return only_ask(command)
    return replace(command, verdict=Verdict.ASK, options=_options(evidence))


def _is_discussed(evidence: Evidence) -> bool:
    return "?" in evidence.after or is_linked(split(f"card{evidence.after}"))


def _parse(lead: Lead, evidence: Evidence, before: str, context: Context) -> Command | None:
    card = evidence.names[0]
    guess = f"{card}, {lead.phrase}" if evidence.card_first else f"{lead.phrase}, {card}"
    return parse(f"{before} {guess}{evidence.after}", context)


def _options(evidence: Evidence) -> tuple[str, ...]:
    near = (name for name in evidence.names if evidence.scores[name] > evidence.best - OFFERED_WITHIN)
    return tuple(name for name in near if name != PASS or name == evidence.names[0])[:MOST_OPTIONS]

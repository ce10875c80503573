"""From a lead phrase, or the lack of one, to a command."""

from voice_codenames.hearing.whisper.answers import hear_answer, hear_transcript
from voice_codenames.hearing.whisper.closing_in import Crop, View, runs_on, views
from voice_codenames.hearing.whisper.clues import hear_clue
from voice_codenames.hearing.whisper.guesses import hear_guess
from voice_codenames.hearing.whisper.orders import hear_order
from voice_codenames.hearing.whisper.spotting import CERTAIN, Lead
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance, only_ask
from voice_codenames.phrases.commands import Awaiting, Command, Kind, Verdict
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import lead_ins
from voice_codenames.phrases.plays import Footing, footing
from voice_codenames.phrases.text import split

WORTH_FOLLOWING = 9.0  # doubt
WORTH_WAITING = 7.0
SURE_PASS = -5.0
POSSIBLE_PASS = -8.0


def interpret(
    utterance: Utterance, lead: Lead | None, crop: Crop
) -> tuple[Outcome, tuple[Utterance, Lead | None]]:
    """The outcome, and the view of the sentence that gave it."""
    found: list[tuple[Outcome, View]] = []
    for view in views(utterance, lead, crop) if lead else ():
        outcome = _hear_sentence(*view) if view[1].doubt < WORTH_FOLLOWING else None
        if isinstance(outcome, Unfinished) and not _is_worth_waiting(*view):
            continue
        if outcome:
            found.append((outcome, view))
        if outcome and _is_settled(outcome, view[0]):
            return found[-1]
    certain = lead and lead.doubt < CERTAIN
    plain = None if certain else hear_answer(utterance) or (None if found else hear_transcript(utterance))
    return found[0] if found and not plain else (plain, (utterance, lead))


def _is_worth_waiting(utterance: Utterance, lead: Lead) -> bool:
    """ "My clue is" is the faintest of the phrases, so it gets more patience while a clue is due."""
    due = lead.kind is Kind.CLUE and utterance.context.awaiting is Awaiting.CLUE and utterance.paused
    return lead.doubt <= WORTH_WAITING or (due and utterance.speech_fits(lead.phrase, share=1.3))


def _is_settled(outcome: Command | Unfinished, utterance: Utterance) -> bool:
    """Otherwise another view may find the card."""
    if isinstance(outcome, Unfinished):
        return not utterance.paused
    return outcome.verdict is Verdict.ACT or outcome.kind is not Kind.GUESS or len(outcome.options) == 1


def _hear_sentence(utterance: Utterance, lead: Lead) -> Outcome:
    context = utterance.context
    wordings = lead_ins(Kind.CLUE, context.leads) if lead.kind is Kind.CLUE else (lead.phrase,)
    if any(map(utterance.may_be_ours, wordings)):
        return None
    if runs_on(utterance, lead):
        return Unfinished(lead.kind)
    stance = max(footing(split(utterance.quick.model.text(lead.before)), context), utterance.footing)
    if stance is Footing.CONTINUES and lead.kind is not Kind.GUESS:  # a guess may start with its card
        return None
    hear = {Kind.GUESS: hear_guess, Kind.CLUE: hear_clue, Kind.PASS: _hear_pass}.get(lead.kind, hear_order)
    return hear(utterance, lead)


def _hear_pass(utterance: Utterance, lead: Lead) -> Command | None:
    clip, context = utterance.quick, utterance.context
    command = parse(lead.phrase + lead.unless_again(clip.tail(lead.through)), context)
    if not command or lead.doubt > WORTH_WAITING:
        return None
    alone = not lead.before and utterance.speech_fits(lead.phrase)
    allowance = clip.murkiness(()) if alone else 0.0
    if lead.score + allowance < SURE_PASS and (second := utterance.second_opinion(lead)):
        lead = second[1]
    if lead.score + allowance < POSSIBLE_PASS:
        return None
    opens = max(footing(split(clip.model.text(lead.before)), context), utterance.footing) is Footing.OPENS
    whole = utterance.speech_fits(clip.tail()) or alone
    return command if opens and whole and lead.score + allowance >= SURE_PASS else only_ask(command)

"""From a lead phrase to the command that it opens."""

from voice_codenames.hearing.whisper.answers import expects_answer, hear_answer, hear_stop, hear_transcript
from voice_codenames.hearing.whisper.clues import hear_clue
from voice_codenames.hearing.whisper.guesses import hear_guess
from voice_codenames.hearing.whisper.orders import hear_order
from voice_codenames.hearing.whisper.spotting import Lead
from voice_codenames.hearing.whisper.utterance import Outcome, Utterance, only_ask
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import lead_ins
from voice_codenames.phrases.plays import Footing, footing, is_dangling
from voice_codenames.phrases.text import split

SURE_PASS = 1.5
LIKELY_PASS = 3.0


def hear_without_lead(utterance: Utterance) -> Command | None:
    if utterance.context.countdown and (stop := hear_stop(utterance)):
        return stop
    answer = hear_answer(utterance) if utterance.paused and expects_answer(utterance.context) else None
    return answer or hear_transcript(utterance)


def hear_sentence(utterance: Utterance, lead: Lead) -> Outcome:
    if any(map(utterance.may_be_ours, (lead.phrase, *_alike(utterance, lead)))):
        return None
    if lead.kind is Kind.GUESS:
        outcome = hear_guess(utterance, lead)
    elif footing(split(utterance.quick.model.text(lead.before)), utterance.context) is Footing.CONTINUES:
        return None
    else:
        outcome = {Kind.CLUE: hear_clue, Kind.PASS: _hear_pass}.get(lead.kind, hear_order)(utterance, lead)
    if not lead.before and is_dangling(split(utterance.earlier)) and lead.kind in (Kind.GUESS, Kind.PASS):
        return only_ask(outcome) if isinstance(outcome, Command) and outcome.kind else outcome
    return outcome


def _alike(utterance: Utterance, lead: Lead) -> tuple[str, ...]:
    return lead_ins(lead.kind, utterance.context.leads) if lead.kind is Kind.CLUE else ()


def _hear_pass(utterance: Utterance, lead: Lead) -> Command | None:
    clip = utterance.quick
    if lead.doubt > SURE_PASS:
        clip, lead = utterance.second_opinion(lead) or (clip, lead)
    if lead.doubt > LIKELY_PASS + 1:
        return None
    command = parse(lead.phrase + clip.model.text(clip.read(lead.through)), utterance.context)
    opens = footing(split(clip.model.text(lead.before)), utterance.context) is Footing.OPENS
    return command and (command if opens and lead.doubt <= LIKELY_PASS else only_ask(command))

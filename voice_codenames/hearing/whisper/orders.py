"""What follows the address."""

from difflib import get_close_matches

from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.ranking import rank
from voice_codenames.hearing.whisper.spotting import Lead
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance, only_ask
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.orders import order_sentences
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.text import split

CLEAR_LEAD = 3.0
LIKELY_ORDER = -5.0


def hear_order(utterance: Utterance, lead: Lead) -> Outcome:
    context, clip = utterance.context, utterance.quick
    if not split(clip.model.text(clip.read(lead.through))) and not utterance.last_chance:
        return Unfinished(Kind.UNCLEAR)
    command = _order(clip, lead, context)
    if command.kind is Kind.SPELL and not utterance.last_chance:
        return Unfinished(Kind.SPELL)
    if command.kind in (Kind.UNCLEAR, Kind.SPELL) or lead.doubt > CLEAR_LEAD:
        clip, lead = utterance.second_opinion(lead) or (clip, lead)
        command = _order(clip, lead, context)
    if lead.doubt > CLEAR_LEAD:
        return None
    return only_ask(command) if command.kind in (Kind.GUESS, Kind.PASS) else command


def _order(clip: Clip, lead: Lead, context: Context) -> Command:
    heard = clip.model.text(clip.read(lead.through))
    command = parse(f"{lead.phrase}, {heard}", context)
    if command and command.kind is not Kind.UNCLEAR:
        return command
    sentences = {
        sentence: order for sentence, order in order_sentences(context).items() if "{" not in sentence
    }
    choices = rank(clip, lead.through, get_close_matches(heard.lower().strip(" ,."), sentences, 4, 0.3))
    if choices and choices[0].score > LIKELY_ORDER:
        return sentences[choices[0].name]
    return Command(Kind.UNCLEAR, Verdict.ASK)

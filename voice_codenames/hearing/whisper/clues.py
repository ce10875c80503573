"""The clue, which may be any word, and its number."""

from dataclasses import replace

from voice_codenames.hearing.whisper.spotting import Lead
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance
from voice_codenames.phrases.commands import Kind
from voice_codenames.phrases.parser import parse
from voice_codenames.words.decency import is_offensive

CLEAR_LEAD = 3.5


def hear_clue(utterance: Utterance, lead: Lead) -> Outcome:
    clip = utterance.quick
    command = parse(lead.phrase + clip.model.text(clip.read(lead.through)), utterance.context)
    if (not command or command.number is None) and not utterance.last_chance:
        return Unfinished(Kind.CLUE)
    clip, lead = utterance.second_opinion(lead) or (clip, lead)
    command = parse(lead.phrase + clip.model.text(clip.read(lead.through)), utterance.context) or command
    if not command or lead.doubt > CLEAR_LEAD:
        return None
    return replace(command, options=tuple(word for word in command.options if not is_offensive(word)))

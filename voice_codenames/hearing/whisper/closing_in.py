"""Where in a long clip a lead phrase lies. It is heard better, and sooner, without the talk before it."""

from voice_codenames.hearing.whisper.spotting import CERTAIN, Lead, phones
from voice_codenames.hearing.whisper.utterance import Utterance
from voice_codenames.phrases.commands import Kind
from voice_codenames.phrases.plays import Footing, footing
from voice_codenames.phrases.text import fold, split

WORDS_OF_CONTEXT = 4
WORTH_CROPPING = 9.5  # doubt
USUAL_PHONE = 0.08  # seconds
MARGIN = 0.3
LEAST_CUT = 0.7
REST_OF_SENTENCE = {Kind.GUESS: 1.4, Kind.PASS: 0.8, Kind.CLUE: 2.2, Kind.UNCLEAR: 2.4}


def closer_start(utterance: Utterance, lead: Lead) -> tuple[float, Footing] | None:
    """Seconds to cut from the start of the clip, and how the words that are cut bear on the lead phrase."""
    clip, context = utterance.quick, utterance.context
    before = split(clip.model.text(lead.before))
    stance = footing(before, context)
    card_first = bool(before) and before[-1].plain in map(fold, context.board)
    in_the_clear = len(before) <= WORDS_OF_CONTEXT and lead.doubt < CERTAIN
    if in_the_clear or card_first or stance is Footing.CONTINUES or lead.doubt > WORTH_CROPPING:
        return None
    if not before and utterance.speech_fits(lead.phrase):
        return None
    # The first token is always aligned with the start of the clip, so work back from the last.
    opening = phones(clip.model.text(lead.tokens[:-1]))
    cut = clip.when(lead.through)[len(lead.through) - 1] - len(opening) * USUAL_PHONE - MARGIN
    if cut < LEAST_CUT:
        return None
    return cut, stance if before or utterance.pauses_at(cut) else Footing.INTERRUPTS


def runs_on(utterance: Utterance, lead: Lead) -> bool:
    """In unbroken talk, the clip may have ended before the sentence did."""
    if utterance.paused:
        return False
    last_word = utterance.quick.when(lead.through)[len(lead.through) - 1]
    return utterance.window.seconds - last_word < REST_OF_SENTENCE[lead.kind]

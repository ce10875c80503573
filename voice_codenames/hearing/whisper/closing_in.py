"""Whisper follows the first voice in a clip. To hear a command inside talk, cut the clip where it starts."""

from collections.abc import Callable, Iterator

from voice_codenames.hearing.whisper.evidence import POSSIBLE, WORTH_ASKING
from voice_codenames.hearing.whisper.gathering import card_names
from voice_codenames.hearing.whisper.ranking import rank
from voice_codenames.hearing.whisper.spotting import CERTAIN, Lead, phones, weigh
from voice_codenames.hearing.whisper.utterance import Utterance
from voice_codenames.phrases.commands import Kind
from voice_codenames.phrases.plays import Footing, footing
from voice_codenames.phrases.text import split

WORTH_CROPPING = 10.5  # doubt
QUICK_PHONE = 0.06  # seconds
LEAST_CUT = 0.55
CARD = 0.6
REST_OF_SENTENCE = {Kind.GUESS: 1.3, Kind.PASS: 0.8, Kind.CLUE: 2.2, Kind.UNCLEAR: 2.4}

View = tuple[Utterance, Lead]
Crop = Callable[[float, Footing], Utterance]  # from so many seconds in, after speech of this footing


def views(utterance: Utterance, lead: Lead, crop: Crop) -> Iterator[View]:
    """Ways of listening to the sentence, the most promising first. Each is prepared only when asked for."""
    cut = _start(utterance, lead) if lead.doubt < WORTH_CROPPING else 0.0
    whole_first = cut < LEAST_CUT or lead.doubt < CERTAIN
    if whole_first:
        yield utterance, lead
    if cut < LEAST_CUT:
        return
    cropped = crop(cut, _footing_at(utterance, lead, cut))
    again = weigh(cropped.quick, lead.kind, lead.phrase, ())
    better = again.doubt < lead.doubt + 1
    if better or whole_first:
        yield cropped, again
    if not whole_first:
        yield utterance, lead
    if lead.kind is Kind.GUESS and min(again.doubt, lead.doubt) < WORTH_ASKING.doubt:
        yield from _card_first(crop(cut - CARD, max(cropped.footing, Footing.INTERRUPTS)), lead)


def runs_on(utterance: Utterance, lead: Lead) -> bool:
    """In unbroken talk, the clip may have ended before the sentence did."""
    if utterance.paused:
        return False
    return utterance.window.seconds - utterance.quick.when(lead.through) < REST_OF_SENTENCE[lead.kind]


def _start(utterance: Utterance, lead: Lead) -> float:
    """The first token is always aligned with the start of the clip, so work back from the last."""
    clip = utterance.quick
    if not lead.before and (lead.doubt < CERTAIN or utterance.speech_fits(lead.phrase, share=0.8)):
        return 0.0
    return clip.when(lead.through) - len(phones(clip.model.text(lead.tokens[:-1]))) * QUICK_PHONE


def _footing_at(utterance: Utterance, lead: Lead, cut: float) -> Footing:
    stance = footing(split(utterance.quick.model.text(lead.before)), utterance.context)
    unknown = lead.doubt > CERTAIN and not utterance.pauses_at(cut)
    return max(stance, Footing.INTERRUPTS if unknown else Footing.OPENS)


def _card_first(utterance: Utterance, lead: Lead) -> Iterator[View]:
    for card in rank(utterance.quick, (), card_names(utterance.context))[:1]:
        if card.score > POSSIBLE and utterance.footing is not Footing.CONTINUES:
            yield utterance, weigh(utterance.quick, lead.kind, lead.phrase, card.through)

"""What follows the address."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from voice_codenames.hearing.whisper.clip import IMPOSSIBLE, Clip, total
from voice_codenames.hearing.whisper.ranking import is_blank, rank
from voice_codenames.hearing.whisper.spelling import VERB, hear_spelling
from voice_codenames.hearing.whisper.spotting import CERTAIN, Lead, phones
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance, only_ask
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.orders import order_sentences
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.text import split
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.sounds import distance

NAME, LETTERS = "{name}", "{letters}"
NAMING = (Kind.NAME_TEAM, Kind.ADD_PLAYER, Kind.ADD_EXPERT)
UNCLEAR = Command(Kind.UNCLEAR, Verdict.ASK)

CLEAR_LEAD = 3.0  # doubt
FAINT_LEAD = 5.5  # enough when a whole order follows
WORTH_SCORING = 7.5
SURE_ORDER = -2.0
LIKELY_ORDER = -6.5
LIKELY_SPELLING = -4.0
POSSIBLE_SPELLING = -8.0
MARGIN = 1.0
SHORTLIST = 5
ALIKE = 0.2
PER_PHONE = 1.0
MOST_UNLIKE = 4.0
LONGEST_ORDER = 7  # words


def hear_order(utterance: Utterance, lead: Lead) -> Outcome:
    clip, context = utterance.quick, utterance.context
    if lead.doubt > WORTH_SCORING:
        return None
    heard = clip.tail(lead.through)
    if is_blank(heard) and not utterance.last_chance and utterance.speech_fits(lead.phrase, share=0.7):
        return Unfinished(Kind.UNCLEAR)
    scores = _scores(clip, lead, context)
    best = max(scores, key=scores.__getitem__)
    if lead.doubt > FAINT_LEAD and scores[best] < LIKELY_ORDER:
        return None
    if lead.doubt <= FAINT_LEAD and (spelled := _spelled(utterance, lead, scores[best])):
        return spelled
    doubtful = scores[best] < SURE_ORDER or lead.doubt > CLEAR_LEAD or best.kind in NAMING
    if doubtful and (second := utterance.second_opinion(lead)):
        lead, careful = second[1], _scores(*second, context)
        both = {
            order: [careful.get(order, IMPOSSIBLE), scores.get(order, IMPOSSIBLE) - 1]
            for order in careful | scores
        }
        scores = {order: total(pair) for order, pair in both.items()}
    if order := _winner(scores, lead):
        return order
    if lead.doubt > CLEAR_LEAD:
        return None
    return (
        Unfinished(Kind.UNCLEAR) if _opens_an_order(heard, context) and not utterance.last_chance else UNCLEAR
    )


def _winner(scores: dict[Command, float], lead: Lead) -> Command | None:
    best = max(scores, key=scores.__getitem__)
    rival = max((score for order, score in scores.items() if order.kind is not best.kind), default=IMPOSSIBLE)
    most_doubt = FAINT_LEAD if scores[best] > SURE_ORDER else CLEAR_LEAD
    if scores[best] < max(LIKELY_ORDER, rival + MARGIN) or lead.doubt > most_doubt:
        return None
    if best.kind in (*NAMING, Kind.CLUE) and any(map(is_offensive, best.options)):
        return None
    return only_ask(best) if best.kind in (Kind.GUESS, Kind.PASS) else best


def _spelled(utterance: Utterance, lead: Lead, rival: float) -> Outcome:
    """The verb is short and runs into the address, so it need only be possible if letters follow."""
    score = rank(utterance.quick, lead.through, [VERB])[0].score
    likely = score > max(LIKELY_SPELLING, rival)
    if not likely and (score < POSSIBLE_SPELLING or rival == 0 or lead.doubt > CLEAR_LEAD):
        return None
    if not utterance.last_chance:
        return Unfinished(Kind.SPELL)
    if not likely and utterance.speech_fits(f"{lead.phrase} {VERB}"):
        return None
    word = hear_spelling(utterance, lead)
    if word and len(word) > 1:
        return Command(Kind.SPELL, options=(word,), spelled=True)
    return UNCLEAR if lead.doubt < CERTAIN else None


def _opens_an_order(heard: str, context: Context) -> bool:
    """People pause after "swap" or "add player"."""
    said = "".join(f"{word.text} " for word in split(heard))
    return any(sentence.startswith(said) for sentence in order_sentences(context))


def _scores(clip: Clip, lead: Lead, context: Context) -> dict[Command, float]:
    """The transcript if it is an order as it stands; otherwise the orders that sound most like it."""
    heard = clip.tail(lead.through)
    command = parse(f"{lead.phrase}, {heard}", context)
    if command and command.kind not in (Kind.UNCLEAR, Kind.SPELL):
        return {command: 0.0}
    words = [word.text for word in split(heard)[:LONGEST_ORDER]]
    sentences = order_sentences(context)
    shortlist = {sentence.removesuffix(NAME).strip(): sentence for sentence in _alike(words, lead, context)}
    # `rank` hears only the first few words, and orders may differ in the last: "... red spymaster".
    gaps = {s: distance(s.replace(NAME, " ".join(words[-1:])), " ".join(words)) for s in shortlist.values()}
    nearest, murkiness = min(gaps.values(), default=0.0), clip.murkiness(lead.through)
    scores = {UNCLEAR: IMPOSSIBLE}
    for choice in rank(clip, lead.through, shortlist, SHORTLIST):
        sentence = shortlist[choice.name]
        order = (
            replace(sentences[sentence], options=(words[-1],)) if NAME in sentence else sentences[sentence]
        )
        unlike = min(PER_PHONE * (gaps[sentence] - nearest), MOST_UNLIKE)
        scores[order] = total([scores.get(order, IMPOSSIBLE), choice.score + murkiness - unlike])
    return scores


def _alike(words: list[str], lead: Lead, context: Context) -> list[str]:
    again = lead.phrase.split()[0]  # the decoder's habit of starting again is no evidence for "mission ..."
    sentences = (s for s in order_sentences(context) if LETTERS not in s and not s.startswith(again))
    by_sound: dict[Sequence[str], str] = {
        phones(sentence.replace(NAME, " ".join(words[-1:]))): sentence for sentence in sentences
    }
    return [
        by_sound[sound] for sound in get_close_matches(phones(" ".join(words)), by_sound, SHORTLIST, ALIKE)
    ]

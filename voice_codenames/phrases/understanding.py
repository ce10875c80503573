"""Text and context in, meanings out. Typed play and every engine use it."""

import re
from dataclasses import replace

from voice_codenames.phrases import addressing, answers, clues, debrief, guesses, passes, phrasings, requests
from voice_codenames.phrases.commands import Unclear
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.text import LONGEST_SENTENCE, Words, split
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import listed

_JOINING_MARK = re.compile(r"(?<=[^\W\d])[-.](?=\w)")


def understand(text: str, context: Context, *, spoken: bool = False) -> tuple[Utterance, ...]:
    """What the text may mean, best first; nothing for table talk.

    When `spoken`, the spelling and the punctuation are only a recogniser's guess.
    """
    if len(text) > LONGEST_SENTENCE:
        return ()
    meanings = _meanings(text, split(text), context, spoken)
    if _JOINING_MARK.search(text) and not (meanings and meanings[0].verdict is Verdict.ACT):
        # A hyphen may stand for a pause: "final answer-whale".
        apart = _meanings(text, split(_JOINING_MARK.sub(" ", text)), context, spoken)
        if apart and apart[0].verdict is Verdict.ACT:
            return apart
    return meanings


def warm_up() -> None:
    """Load what the first order would otherwise wait for."""
    context = Context(Awaiting.GUESS, question=True)
    for kind in (Kind.CLUE, Kind.GUESS, Kind.PASS, Kind.YES, Kind.RULES):
        understand(phrasings.example(kind, context.leads), context)


def _meanings(text: str, words: Words, context: Context, spoken: bool) -> tuple[Utterance, ...]:
    if not words:
        return ()
    asked = addressing.requests(words, context, spoken=spoken)
    if asked is not None:
        best = max((_order(request, context, spoken) for request in asked), key=_clarity)
        return tuple(replace(meaning, text=text) for meaning in best)
    if meant := debrief.answer(words, context):
        return (meant,)
    answer = answers.objection(words, context) or answers.answer(words, context, spoken=spoken)
    if answer and ((answer.kind is Kind.YES and answer.verdict is Verdict.ACT) or context.countdown):
        return (answer,)
    if move := _move(words, context, spoken):
        return (replace(move, text=text),)
    meaning = answer or _no_card(text, words, context, spoken) or _hint(words, context, addressed=False)
    return (meaning,) if meaning else ()


def _clarity(meanings: tuple[Utterance, ...]) -> tuple[bool, bool]:
    best = meanings[0] if meanings else Utterance(Unclear(), Verdict.ASK)
    return best.verdict is Verdict.ACT, best.kind is not Kind.UNCLEAR


def _no_card(text: str, words: Words, context: Context, spoken: bool) -> Utterance | None:
    guess = guesses.without_card(words, context, spoken=spoken)
    return guess and replace(guess, text=text)


def _move(words: Words, context: Context, spoken: bool) -> Utterance | None:
    found = (move.with_lead(words, context, spoken=spoken) for move in (guesses, clues, passes))
    return next(filter(None, found), None)


def _hint(words: Words, context: Context, *, addressed: bool) -> Utterance | None:
    if context.awaiting is Awaiting.CLUE:
        return clues.without_lead(words, context, addressed=addressed)
    if context.awaiting is Awaiting.GUESS:
        return guesses.without_lead(words, context, addressed=addressed) or passes.without_lead(
            words, context, addressed=addressed
        )
    return None


def _order(words: Words, context: Context, spoken: bool) -> tuple[Utterance, ...]:
    if listed("hesitations").skip(words) == len(words):
        return (Utterance(Unclear(), Verdict.ASK, unfinished=True),)
    if order := requests.by_template(words, context):
        return (requests.tempered(order, words, spoken=spoken),)
    if meant := debrief.told(words, context) or debrief.answer(words, context):
        return (meant,)
    move, plain = _move(words, context, spoken), _hint(words, context, addressed=True)
    if (
        move
        and plain
        and move.verdict is Verdict.ASK
        and (move.kind, move.options) == (plain.kind, plain.options)
    ):
        move = plain  # "lock in whale" only asks, but the address removes the doubt
    meaning = (
        answers.objection(words, context)
        or move
        or answers.answer(words, context, spoken=spoken)
        or guesses.without_card(words, context, spoken=spoken)
        or plain
    )
    if meaning and meaning.kind is Kind.CLUE and meaning.word and meaning.unfinished and context.has_clue:
        return (replace(meaning, verdict=Verdict.ACT, unfinished=False),)  # a correction keeps its number
    if meaning:
        return (meaning,)
    return tuple(
        requests.tempered(order, words, spoken=spoken) for order in requests.by_meaning(words, context)
    )

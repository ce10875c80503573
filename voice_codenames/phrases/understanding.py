"""Text and context in, meanings out. Typed play and every engine use it."""

import re
from dataclasses import replace
from itertools import permutations

from voice_codenames import language
from voice_codenames.phrases import (
    accounting,
    addressing,
    answers,
    clues,
    debrief,
    framing,
    guesses,
    passes,
    phrasings,
    requests,
    switching,
)
from voice_codenames.phrases.commands import No, Unclear
from voice_codenames.phrases.context import Awaiting, Context, Situation
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.text import LONGEST_SENTENCE, Word, Words, split
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import cards, listed, literal, nicknames, word_lists
from voice_codenames.words.sounds import homophones

_JOINING_MARK = re.compile(r"(?<=[^\W\d])[-.](?=\w)")


def understand(text: str, context: Context, *, spoken: bool = False) -> tuple[Utterance, ...]:
    """What the text may mean, best first; nothing for table talk.

    When `spoken`, the spelling and the punctuation are only a recogniser's guess.
    """
    if len(text) > LONGEST_SENTENCE:
        return ()
    with language.using(context.language):
        switch = switching.order(text, context, spoken=spoken)
        return (switch,) if switch else _understand(text, context, spoken)


def _understand(text: str, context: Context, spoken: bool) -> tuple[Utterance, ...]:
    words = split(text)
    meanings = _meanings(text, words, context, spoken)
    if _JOINING_MARK.search(text) and not (meanings and meanings[0].verdict is Verdict.ACT):
        # A hyphen may stand for a pause: "final answer-whale".
        apart = _meanings(text, split(_JOINING_MARK.sub(" ", text)), context, spoken)
        if apart and apart[0].verdict is Verdict.ACT:
            return apart
    if context.awaiting is Awaiting.GUESS and all(map(_lacks_card, meanings[:1])):
        meanings = _by_nickname(text, words, context, spoken) or meanings
    return tuple(
        replace(each, wavering=framing.wavers(words)) if each.verdict is Verdict.ASK else each
        for each in meanings
    )


def warm_up() -> None:
    """Load what the first order in the bound language would otherwise wait for."""
    context = Context(Awaiting.GUESS, question=True)
    for kind in (Kind.CLUE, Kind.GUESS, Kind.PASS, Kind.YES, Kind.RULES):
        understand(phrasings.example(kind, context.leads), context)


def _meanings(text: str, words: Words, context: Context, spoken: bool) -> tuple[Utterance, ...]:
    if not words:
        return ()
    words = _with_side_respelled(words, context) if spoken else words
    asked = addressing.requests(_respelled(words, context) if spoken else words, context, spoken=spoken)
    if asked is not None:
        best = max((_order(request, context, spoken) for request in asked), key=_clarity)
        return tuple(replace(meaning, text=text) for meaning in best)
    if meant := debrief.answer(words, context):
        return (meant,)
    answer = answers.objection(words, context) or answers.answer(words, context, spoken=spoken)
    agreed = answer and answer.kind is Kind.YES and answer.verdict is Verdict.ACT
    is_answer = answer and (agreed or context.countdown or answers.in_own_words(words, context))
    if answer and is_answer and not (spoken and agreed and _passes_again(words, context)):
        return (answer,)
    if move := _move(_insisted(words, context), context, spoken):
        return (replace(move, text=text),)
    if not answers.has_question(context) and (correction := clues.late_correction(words, context)):
        return (replace(correction, text=text),)
    meaning = answer or _no_card(text, words, context, spoken) or _hint(words, context, addressed=False)
    return (meaning,) if meaning else ()


def _passes_again(words: Words, context: Context) -> bool:
    """A pass that is said again settles its question however unclear it is, which an unclear yes does not."""
    move = _move(_insisted(words, context), context, spoken=True)
    return bool(move and (move.kind, move.verdict) == (Kind.PASS, Verdict.ACT))


def _respelled(words: Words, context: Context) -> Words:
    """A recogniser writes "add Mary and Ben" as "at Mary Ann Ben". That is put right if it makes an order."""
    address = literal(context.leads.address).at(words, listed("hesitations", "openers").skip(words))
    if not address or address.end == len(words):
        return words
    written, *rest = words[address.end :]
    joined = [_as_joined(rest, index) for index in range(len(rest))]
    for meant in word_lists()["address"]["miswritten"].get(written.plain, [written.text]):
        verb = replace(written, text=meant)
        if (verb, joined) == (written, rest) or not (order := requests.by_template([verb, *rest], context)):
            continue
        if order.kind is not Kind.ADD_PLAYER:
            return [*words[: address.end], verb, *rest]
        # Any word can be a name. During a game "and Turn" is likelier "end turn" than a newcomer.
        if len(rest) > 1 or context.situation is not Situation.PLAYING:
            return [*words[: address.end], verb, *joined]
    return words


def _with_side_respelled(words: Words, context: Context) -> Words:
    """A recogniser writes "Son, final answer" for the side Sun."""
    start = listed("hesitations", "openers").skip(words)
    if not literal(context.leads.guess, context.leads.clue).at(words, start + 1):
        return words
    side = next((name for name, _ in context.sides if words[start].text in homophones(name)), None)
    return [*words[:start], replace(words[start], text=side), *words[start + 1 :]] if side else words


def _as_joined(names: Words, index: int) -> Word:
    """The word, or "and" if it sounds like it and stands between two names with no pause."""
    before, word, after = names[index - 1], names[index], names[index + 1 : index + 2]
    between = index and after and before.capital and after[0].capital
    if between and not (before.ends_clause or word.ends_clause):
        return replace(word, text=word_lists()["address"]["miswritten_between"].get(word.plain, word.text))
    return word


def _lacks_card(meaning: Utterance) -> bool:
    return meaning.kind in (Kind.GUESS, Kind.UNCLEAR) and not meaning.word


def _by_nickname(text: str, words: Words, context: Context, spoken: bool) -> tuple[Utterance, ...]:
    """The guess made with a card's name in place of its nickname, or of other accents. It never acts."""
    found = nicknames(context).find(words) or cards(context).find([Word(word.bare, "") for word in words])
    if not found or cards(context).find(words):
        return ()
    name = Word(found.value, words[found.end - 1].after)
    return tuple(
        replace(guess, verdict=Verdict.ASK) if guess.verdict is Verdict.ACT else guess
        for guess in _meanings(text, [*words[: found.start], name, *words[found.end :]], context, spoken)[:1]
        if guess.kind is Kind.GUESS and guess.word
    )


def _insisted(words: Words, context: Context) -> Words:
    """The words after the "I said" of a move that is given again, in answer to its question."""
    said = listed("answer.insisting").at(words, listed("hesitations", "openers").skip(words))
    return words[said.end :] if said and context.question and said.end < len(words) else words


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


def _joined_move(words: Words, context: Context) -> Utterance | None:
    """The move of "turn over whale and start the timer", which must not be lost behind the order."""
    for parts in accounting.halves(words, context):
        for part, other in permutations(parts):
            if (move := _hint(part, context, addressed=True)) and requests.by_template(other, context):
                return replace(move, verdict=Verdict.ASK)
    return None


def _order(words: Words, context: Context, spoken: bool) -> tuple[Utterance, ...]:
    if listed("hesitations").skip(words) == len(words):
        return (Utterance(Unclear(), Verdict.ASK, unfinished=True),)
    if answers.in_own_words(words, context) and (own := answers.answer(words, context, spoken=spoken)):
        return (own,)
    if (context.question or context.countdown) and listed("answer.stopping").exactly(words):
        return (Utterance(No()),)  # in some languages the word for "cancel" is also the order to undo
    if orders := accounting.several(words, context, spoken=spoken):
        return (orders,)
    if order := requests.by_template(words, context):
        return (accounting.checked(order, words, context, spoken=spoken),)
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
    if meaning := meaning or _joined_move(words, context):
        return (meaning,)
    likely = requests.by_meaning(words, context)
    if likely and likely[0].kind is Kind.UNCLEAR and (order := accounting.in_a_clause(words, context)):
        likely = [order]
    return tuple(accounting.checked(order, words, context, spoken=spoken) for order in likely)

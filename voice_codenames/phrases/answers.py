"""Short answers, which count only while something is open."""

from voice_codenames import language
from voice_codenames.phrases import framing
from voice_codenames.phrases.commands import (
    Choose,
    GuessCard,
    Next,
    No,
    SetNumber,
    Skip,
    Yes,
)
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.costs import Cost, cost
from voice_codenames.phrases.numbers import clue_numbers, misspelt_numbers, ordinals
from voice_codenames.phrases.templates import Phrases, named
from voice_codenames.phrases.text import Words, clauses
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import cards, listed, literal, move_lists, sides

_FILLERS = ("hesitations", "openers", "closers")


def has_question(context: Context) -> bool:
    return bool(context.question or context.choices or context.which_card or context.how_many)


def objection(words: Words, context: Context) -> Utterance | None:
    """Anywhere in a sentence, since a card that is stopped by mistake costs only a "yes"."""
    if not context.countdown:
        return None
    stops = listed("answer.stopping", "answer.objecting").find(words)
    return Utterance(No()) if stops or _corrects(words, context) or _denies(words, context) else None


def _corrects(words: Words, context: Context) -> bool:
    """ "No, sorry", "no, ship" or "sorry, ship": the third part may be misheard, or still to come."""
    correcting, card = listed("answer.correcting"), cards(context)
    for refusal in listed("answer.refusing").find_all(words):
        after_padding = listed("guess.padding").skip(words, refusal.end)
        if correcting.at(words, refusal.end) or card.at(words, after_padding):
            return True
    return bool(correcting.find(words) and card.find(words))


def _denies(words: Words, context: Context) -> bool:
    """ "No, not whale" or "Ship, not whale"."""
    start = (listed(*_FILLERS, "answer.refusing") | cards(context)).skip(words)
    denial = listed("not").at(words, start)
    return bool(denial and cards(context).at(words, denial.end))


def answer(words: Words, context: Context, *, spoken: bool) -> Utterance | None:
    if has_question(context):
        return _selection(words, context) or _yes_or_no(words, context, spoken)
    if context.paging:
        for command, name in ((Next(), "answer.next"), (Skip(), "answer.skip")):
            if (found := listed(name).find(words)) and _is_alone(words, found.start, found.end, name):
                return Utterance(command)
    return None


def in_own_words(words: Words, context: Context) -> bool:
    """Whether the words are nothing but the open question's own: "We uphold it"."""
    start = listed(*_FILLERS).skip(words)
    found = _own_words(context.topic).at(words) or _own_words(context.topic).at(words, start)
    return bool(context.question and found and listed(*_FILLERS).skip(words, found.end) == len(words))


def _yes_or_no(words: Words, context: Context, spoken: bool) -> Utterance | None:
    """The last of the answer words that open the sentence, weighed against whatever follows them."""
    said, end, first = [], 0, len(words)
    answer_words = _answer_words(context.topic)
    repeated = literal(context.leads.guess, *context.offered)
    while found := max(
        filter(
            None,
            (
                each.at(words, end)
                for each in (answer_words, repeated, listed(*_FILLERS, "owners", "answer.prefacing"))
            ),
        ),
        key=lambda match: match.end,
        default=None,
    ):
        if kind := answer_words.exactly(words[end : found.end]):
            said.append(kind.value)
            first = min(first, found.end - 1)
        end = found.end
    firm = [kind for kind in said if kind not in ("accepting", "murmuring")]
    rest = words[end:]
    runs_on = bool(rest) and not any(word.ends_clause for word in words[first:end])
    denial = listed("not").at(rest)
    if denial and literal(*context.offered).exactly(rest[denial.end :]):
        return Utterance(No())
    if not said or listed("or").at(rest) or (framing.has_question_mark(words, 0) and not spoken and not rest):
        return None
    if said[0] in ("agreeing", "accepting", "murmuring") and listed("answer.undecided").find(words):
        return None
    if firm and firm[-1] != "agreeing":
        return None if runs_on and not listed("answer.explaining", "reasons").at(rest) else Utterance(No())

    doubted = listed("negations", "conditions", "guessing", "retractions", "answer.doubting").find(rest)
    questioned = any("?" in word.after for word in rest) or any(map(framing.is_question, clauses(rest)))
    if not context.question or (rest and not firm):
        return None
    if rest and _is_confirmation(rest, context):
        rest = ()
    elif doubted or questioned or ((card := cards(context).find(rest)) and card.value not in context.offered):
        return None
    # The room murmurs all the time, so a murmur agrees only to what can be taken back.
    clear = firm or (
        cost(context.topic, context.situation) < Cost.LOSES if "murmuring" in said else not spoken
    )
    sure = clear and not rest and set(firm) <= {"agreeing"} and "?" not in words[end - 1].after
    return Utterance(Yes(), Verdict.ACT if sure else Verdict.ASK)


def _is_confirmation(rest: Words, context: Context) -> bool:
    """ "Yes, we want whale": nothing but a choice of what was offered."""
    names = (
        "guess.intending",
        "guess.cues",
        "guess.padding",
        "guess.asks",
        "answer.agreeing",
        "answer.murmuring",
        "answer.confirming",
    )
    confirming = listed(*_FILLERS, *names) | literal(*context.offered)
    return confirming.skip(rest) == len(rest) and "?" not in rest[-1].after


def _selection(words: Words, context: Context) -> Utterance | None:
    """One of the lit options, a clue's number, or a card by its bare name."""
    if framing.has_question_mark(words, 0) and context.which_card:
        return None
    if context.choices:
        for found in (
            *ordinals().find_all(words),
            *clue_numbers().find_all(words),
            *misspelt_numbers().find_all(words),
        ):
            if found.value in range(1, context.choices + 1) and _is_alone(words, found.start, found.end):
                return Utterance(Choose(number=int(found.value)))
        if (both := listed("answer.both").find(words)) and _is_alone(words, both.start, both.end):
            return Utterance(Choose(both=True))
        if (side := sides(context).find(words)) and _is_alone(words, side.start, side.end):
            return Utterance(Choose(side=side.value))
    if context.how_many:
        numbers = [*misspelt_numbers().find_all(words), *clue_numbers().find_all(words)]
        around = listed(*_FILLERS, "clue.connectors", "clue.counted", "clue.corrections") | clue_numbers()
        if numbers and (around | misspelt_numbers()).skip(words) == len(words):
            return Utterance(SetNumber(numbers[-1].value))
    card = cards(context).find(words)
    if card and _is_alone(words, card.start, card.end):
        if context.choices:
            return Utterance(Choose(card=card.value))
        if context.which_card:
            # The room may only be discussing it, so a bare name is confirmed first.
            by_number = not _cards_by_name(context).find(words)
            return Utterance(GuessCard(card.value), Verdict.ACT if by_number else Verdict.ASK)
    return None


def _cards_by_name(context: Context) -> Phrases[str]:
    return cards(Context(board=context.board))


def _is_alone(words: Words, start: int, end: int, *repeats: str) -> bool:
    said = literal(" ".join(word.text for word in words[start:end]))
    before = listed(*_FILLERS, "answer.choosing", *repeats)
    after = listed(*_FILLERS, "answer.chosen", *repeats) | said
    return before.skip(words[:start]) == start and after.skip(words, end) == len(words)


@language.cached(32)
def _answer_words(topic: str) -> Phrases[str]:
    """The question's own words win: "take it back" agrees to an undo."""
    kinds = ("accepting", "agreeing", "murmuring", "refusing", "stopping")
    return _own_words(topic) | named({name: move_lists()["answer"][name] for name in kinds})


@language.cached(32)
def _own_words(topic: str) -> Phrases[str]:
    return named(move_lists()["answer"]["topics"].get(topic, {}))

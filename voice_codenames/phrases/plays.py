"""Clues, guesses, passes and answers: which sentences act, which only ask, and which are table talk."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto

from voice_codenames.phrases.commands import Awaiting, Command, Context, Kind, Number, Verdict
from voice_codenames.phrases.legacy import STOP, lead_ins
from voice_codenames.phrases.slots import numbered_cards
from voice_codenames.phrases.text import NUMBER_HOMOPHONES, NUMBERS, Word, exactly, match_at

Words = Sequence[Word]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_OPENERS = _words("ok okay so um uh er right alright and well now then oh hey")
_OWNERS = _words("our my the")
_BEFORE_CARD = _words("is the a an um uh er its")
_RETRACTIONS = _words("no not wait stop actually or sorry")
# "My clue is going to be ..." talks about a clue and does not give one.
_NOT_A_CLUE = _words("going gonna not so really for about only just worth still probably")
_NO_BARE_CLUE = _words("or and option card number just only need thats this that which me")
# After one of these a lead phrase is being talked about, whatever the punctuation.
_QUOTING = _words("a an your their his her its not no dont never say says said saying")
_LINKING = _words(
    "is was isnt wasnt be been as if that this thats whats which what whose of for to with about or but "
    "before until unless when should could would can shall will do did wont cant wouldnt shouldnt didnt "
    "any some one another give make have need want think like "
    "hour are"  # how a recogniser may spell "our"
)
_LONGEST_CLUE = 4  # words


def openings(words: Words, phrases: Iterable[str], *, also: Iterable[str] = ()) -> Iterator[tuple[int, int]]:
    """(start, end) of each place where one of the phrases opens a clause."""
    phrases, harmless = tuple(phrases), _OPENERS.union(also)
    for start in range(len(words)):
        if (found := match_at(words, start, phrases)) and _opens(words, start, harmless):
            yield start, found[1]


def _opens(words: Words, start: int, harmless: frozenset[str]) -> bool:
    while start and not words[start - 1].ends_clause:
        if words[start - 1].plain not in harmless:
            return False
        start -= 1
    return True


class Footing(IntEnum):
    """How the words before a lead phrase bear on it, the most reassuring first."""

    OPENS = auto()
    INTERRUPTS = auto()  # they stop short, as when one voice cuts across another
    CONTINUES = auto()  # the phrase is an ordinary part of their sentence


def footing(before: Words, context: Context) -> Footing:
    """For speech, where punctuation is only the recogniser's guess."""
    harmless = _OPENERS.union(_OWNERS, (name for name, _ in context.sides))
    if before and before[-1].plain in _QUOTING and not before[-1].ends_sentence:
        return Footing.CONTINUES
    if _opens(before, len(before), harmless):
        return Footing.OPENS
    linked = before[-1].plain in _OWNERS or before[-1].plain in _LINKING
    return Footing.CONTINUES if linked else Footing.INTERRUPTS


def is_linked(words: Words) -> bool:
    """Whether the sentence goes on about its first word: "Whale could be the assassin"."""
    return len(words) > 1 and not words[0].ends_sentence and words[1].plain in _LINKING


def is_dangling(words: Words) -> bool:
    """Whether the speaker has only drawn breath: "That's not our"."""
    return bool(words) and (words[-1].plain in _OWNERS or words[-1].plain in _QUOTING - {"no"})


def _is_question(words: Words, start: int) -> bool:
    return next(("?" in word.after for word in words[start:] if word.ends_sentence), False)


def _is_finished(words: Words, end: int) -> bool:
    """Nothing follows that could qualify what was said."""
    rest = [word.plain for word in words[end:] if word.plain != "please"]
    return not rest or (words[end - 1].ends_sentence and rest[0] not in _RETRACTIONS)


def _verdict(sure: bool) -> Verdict:
    return Verdict.ACT if sure else Verdict.ASK


def expects_answer(context: Context) -> bool:
    return context.countdown or _has_question(context)


def _has_question(context: Context) -> bool:
    return bool(context.question or context.choices or context.which_card or context.how_many)


def parse_answer(words: Words, context: Context) -> Command | None:
    said = [word for word in words if word.plain not in _OPENERS]
    said = [word for index, word in enumerate(said) if not index or word.plain != said[index - 1].plain]
    if context.countdown and any(word.plain in (*STOP.acts, "cancel") for word in words):
        return Command(Kind.NO)
    if _has_question(context) and exactly(said, (*lead_ins(Kind.NO, context.leads), *STOP.acts)):
        return Command(Kind.NO)
    if context.question and exactly(said, lead_ins(Kind.YES, context.leads)) and not _is_question(words, 0):
        return Command(Kind.YES)
    number = _number(said[1:] if len(said) > 1 and said[0].plain in ("option", "number", "for") else said)
    if isinstance(number, int) and 1 <= number <= context.choices:
        return Command(Kind.CHOOSE, number=number)
    if context.how_many and number is not None:
        return Command(Kind.NUMBER, number=number)
    if context.which_card and (card := _card_at(said, 0, context)) and card[1] == len(said):
        # The room may only be discussing it, so a bare name is confirmed first.
        return Command(Kind.GUESS, _verdict(said[0].plain == "card"), (card[0],))
    return None


def parse_pass(words: Words, context: Context) -> Command | None:
    for asking in (False, True):
        for start, end in openings(words, lead_ins(Kind.PASS, context.leads, asking=asking), also=_OWNERS):
            if _card_at(words, end - 1, context):  # a supplied deal has PASS on a card
                return Command(Kind.GUESS, Verdict.ASK, (words[end - 1].plain,))
            if _is_finished(words, end) and not _is_question(words, start):
                return Command(Kind.PASS, _verdict(not asking))
    return None


def _card_at(words: Words, start: int, context: Context) -> tuple[str, int] | None:
    names = {card: card for card in context.board} | numbered_cards(context)
    while not (found := match_at(words, start, names)):
        if start >= len(words) or words[start].plain not in _BEFORE_CARD:
            return None
        start += 1
    return names[found[0]], found[1]


def _side_before(words: Words, start: int, context: Context) -> str | None:
    sides = dict(context.sides)
    return next((sides[name] for first in range(start) if (name := exactly(words[first:start], sides))), None)


def parse_guess(words: Words, context: Context) -> Command | None:
    leads = lead_ins(Kind.GUESS, context.leads)
    side_names = [name for name, _ in context.sides]
    opened = list(openings(words, leads, also=(*_OWNERS, *side_names)))
    for start, end in reversed(opened):
        if guess := _guess_after(words, start, end, context, sure=True):
            return guess
    if guess := _guess_before(words, context):
        return guess
    for start, end in openings(words, lead_ins(Kind.GUESS, context.leads, asking=True)):
        if guess := _guess_after(words, start, end, context, sure=False):
            return guess
    for start, end in opened:
        owned = start > 0 and words[start - 1].plain in _OWNERS
        if not _is_question(words, start) and (not owned or len(words) - end <= 2):
            return Command(Kind.GUESS, Verdict.ASK, side=_side_before(words, start, context))
    return None


def _guess_after(words: Words, start: int, end: int, context: Context, *, sure: bool) -> Command | None:
    side = _side_before(words, start, context)
    if not (found := _card_at(words, end, context)):
        stems = [Word(word.text.removesuffix("'s"), word.after) for word in words]
        found, sure = _card_at(stems, end, context), False
    if not found:
        return None
    cards, card_end = [found[0]], found[1]
    while card_end < len(words) and words[card_end].plain in ("and", "or"):
        if not (another := _card_at(words, card_end + 1, context)):
            break
        if words[card_end].plain == "or":
            return Command(Kind.GUESS, Verdict.ASK, (cards[0], another[0]), side=side)
        cards, card_end = [*cards, another[0]], another[1]
    sure = sure and _is_finished(words, card_end) and not _is_question(words, start)
    return Command(Kind.GUESS, _verdict(sure), (cards[0],), side=side, also=tuple(cards[1:]))


def _guess_before(words: Words, context: Context) -> Command | None:
    """ "Whale, final answer"."""
    for start, _ in openings(words, (*context.board, *numbered_cards(context)), also=("the",)):
        card = _card_at(words, start, context)
        lead = card and match_at(words, card[1], lead_ins(Kind.GUESS, context.leads))
        if card and lead and _is_finished(words, lead[1]) and not _is_question(words, card[1]):
            alone = all(word.plain in _OPENERS for word in words[:start]) or words[start - 1].ends_sentence
            side = _side_before(words, start, context)
            return Command(Kind.GUESS, _verdict(alone or side is not None), (card[0],), side=side)
    return None


def _number(words: Words) -> Number | None:
    name = exactly(words, (*NUMBERS, *NUMBER_HOMOPHONES))
    return None if name is None else (NUMBERS | NUMBER_HOMOPHONES)[name]


def _clue_and_number(words: Words) -> tuple[Words, Number] | None:
    for start in range(1, min(len(words), _LONGEST_CLUE + 2)):
        for end in (start + 2, start + 1):
            closed = end == len(words) or (end < len(words) and words[end - 1].ends_sentence)
            counted = end + 1 == len(words) and words[end].plain in ("cards", "words", "please")
            if (closed or counted) and (number := _number(words[start:end])) is not None:
                return words[: start - 1 if start > 1 and words[start - 1].plain == "for" else start], number
    return None


def parse_clue(words: Words, context: Context) -> Command | None:
    for start, end in reversed(list(openings(words, lead_ins(Kind.CLUE, context.leads)))):
        rest = [word for word in words[end:] if word.plain not in ("um", "uh", "er")]
        clue, number = _clue_and_number(rest) or (rest, None)
        if not clue or (len(clue) > 1 and (number is None or clue[0].plain in _NOT_A_CLUE)):
            continue
        sure = number is not None and not _is_question(words, start)
        return Command(Kind.CLUE, _verdict(sure), (" ".join(word.text for word in clue),), number)
    bare = _clue_and_number(words) if context.awaiting is Awaiting.CLUE and len(words) <= 3 else None
    if bare and len(bare[0]) == 1 and words[-1].plain in NUMBERS and words[0].plain not in _NO_BARE_CLUE:
        return Command(Kind.CLUE, Verdict.ASK, (words[0].text,), bare[1])
    return None

"""Checking the grammar against the free recogniser.

A grammar hears commands in anything, at full confidence, and the free recogniser mishears real ones. So the
free transcript stands, and the grammar corrects it only where the two heard much the same sounds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import product

from voice_codenames.hearing.vosk.grammar import LEADS, Phrase, Role
from voice_codenames.hearing.vosk.recogniser import Timed, Transcript
from voice_codenames.phrases.commands import Awaiting, Context
from voice_codenames.phrases.text import fold
from voice_codenames.words.sounds import pronunciations

# Shares of sounds in common. Whatever turns a card or ends a turn must be heard exactly,
# whereas a needless stop costs only a question.
PLAUSIBLE = 0.5
CLOSE = 0.75
SAME = 1.0
SURE = {Role.CARD: SAME, Role.PASS: SAME, Role.ANSWER: SAME, Role.ORDER: 0.9, Role.STOP: PLAUSIBLE}


def likeness(a: str, b: str) -> float:
    pairs = product(_sounds(a), _sounds(b))
    return max(SequenceMatcher(None, x, y, autojunk=False).ratio() for x, y in pairs)


def _sounds(text: str) -> Sequence[Sequence[str]]:
    """Phones; in another script, letters."""
    letters = fold(text)
    return (letters.isascii() and pronunciations(text)) or (letters,)


def relevant(spotted: Sequence[Phrase], context: Context) -> list[Phrase]:
    """The phrases that could be part of a command now. A card's name in table talk is not one."""
    asked = bool(context.question or context.choices or context.which_card or context.how_many)
    roles = [phrase.role for phrase in spotted]

    def counts(index: int) -> bool:
        match roles[index]:
            case Role.CARD:
                return context.which_card or Role.GUESS_LEAD in roles[max(index - 1, 0) : index + 2]
            case Role.NUMBER:
                return asked or context.awaiting is Awaiting.CLUE or Role.CLUE_LEAD in roles[:index]
            case Role.STOP | Role.ANSWER:
                return asked or context.countdown
        return True

    return [phrase for index, phrase in enumerate(spotted) if counts(index)]


def merge(spotted: Sequence[Phrase], readings: Sequence[Transcript], context: Context) -> list[Phrase]:
    """The free reading that agrees most, with the grammar's phrases in place of the words like them."""
    checked = relevant(list(filter(None, (_check(phrase, readings, context) for phrase in spotted))), context)
    best = max(readings, key=lambda reading: sum(_closest(phrase, reading)[0] for phrase in checked))
    merged = [Phrase(word.text, word.began, word.ended) for word in best]
    for phrase in checked:
        ordinary = [word for word in merged if not word.role]
        _, replaced = _closest(phrase, ordinary)
        before = [word for word in merged if word not in replaced and _middle(word) < _middle(phrase)]
        after = [word for word in merged if word not in replaced and word not in before]
        if phrase.role is not Role.NUMBER or _may_be_number(phrase, before, after):
            merged = [*before, phrase, *after]
    return merged


def _check(phrase: Phrase, readings: Sequence[Transcript], context: Context) -> Phrase | None:
    assert phrase.role
    score = max(_closest(phrase, reading)[0] for reading in readings)
    sure = score >= SURE.get(phrase.role, CLOSE)
    if score < PLAUSIBLE or (phrase.role is Role.ANSWER and not sure):
        return None
    if phrase.role is not Role.CARD:
        return replace(phrase, sure=sure)
    rivals = tuple(
        card
        for card in context.board
        if card != phrase.text
        and any(_closest(replace(phrase, text=card), reading)[0] == SAME for reading in readings)
        and not _is_part(card, phrase.text)
    )
    return replace(phrase, sure=sure and not rivals, rivals=rivals)


def _is_part(card: str, heard: str) -> bool:
    """ICE is no rival to ICE CREAM."""
    return card in heard.split()


def _may_be_number(phrase: Phrase, before: Sequence[Phrase], after: Sequence[Phrase]) -> bool:
    """A number ends its sentence, and the word straight after the lead is the clue, even if it is "tree"."""
    if before and before[-1].role is Role.CLUE_LEAD:
        return False
    return phrase.sure or (not after and any(word.role in LEADS for word in before))


def _closest(phrase: Timed, words: Sequence[Timed]) -> tuple[float, Sequence[Timed]]:
    """Of the words heard at the same time as the phrase, the run that sounds most like it."""
    during = [word for word in words if _overlap(word, phrase)]
    scored = ((likeness(phrase.text, " ".join(word.text for word in run)), run) for run in _runs(during))
    return max(scored, key=lambda pair: pair[0], default=(0.0, ()))


def _runs(words: Sequence[Timed]) -> Iterator[Sequence[Timed]]:
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            yield words[start:end]


def _overlap(a: Timed, b: Timed) -> bool:
    return a.began <= _middle(b) <= a.ended or b.began <= _middle(a) <= b.ended


def _middle(word: Timed) -> float:
    return (word.began + word.ended) / 2

"""From checked words to commands. Vosk writes no punctuation, so pauses and changes of voice stand in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from voice_codenames.hearing.vosk.agreement import PLAUSIBLE, likeness
from voice_codenames.hearing.vosk.grammar import LEADS, Phrase, Role
from voice_codenames.hearing.vosk.recogniser import Timed, Transcript
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.orders import order_sentences
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.text import NUMBERS, fold

COMMA_SECONDS = 0.2
FULL_STOP_SECONDS = 0.35
MOST_OPTIONS = 3
LONGEST_COMMAND = 8  # words and phrases

# After one of these, a lead phrase is part of the sentence, whoever else is talking.
_BINDING = """
    a an the our your their my his her its that that's this it's no not never don't didn't can't won't
    is isn't was be as for of to if whether when until before after should shall can could would do did
    say says said saying what what's
"""
BINDING = frozenset(_BINDING.split())
HESITATIONS = frozenset({"um", "uh", "er", "is", "the"})


@dataclass(frozen=True)
class Token:
    phrase: Phrase
    mark: str  # the punctuation after it


Tokens = Sequence[Token]


@dataclass(frozen=True)
class Sentence:
    command: Command | None  # None for a clue's lead with nothing after it
    phrases: tuple[Phrase, ...]
    awaits: Kind | None = None  # the speaker may only have paused

    @property
    def began(self) -> float:
        return self.phrases[0].began

    @property
    def ended(self) -> float:
        return self.phrases[-1].ended


def punctuate(phrases: Sequence[Phrase], other_voice: Callable[[Phrase, Phrase], bool]) -> list[Token]:
    def mark(before: Phrase, after: Phrase) -> str:
        gap = after.began - before.ended
        if gap >= FULL_STOP_SECONDS or (before.text not in BINDING and other_voice(before, after)):
            return "."
        return "," if gap >= COMMA_SECONDS else ""

    marks = [*(mark(*pair) for pair in pairwise(phrases)), "."]
    return [Token(*pair) for pair in zip(phrases, marks, strict=False)]


def find_sentences(tokens: Tokens, readings: Sequence[Transcript], context: Context) -> list[Sentence]:
    found: list[Sentence] = []
    start = 0
    for end in _passage_ends(tokens):
        if sentence := _led_sentence(tokens[start:end], context):
            found.append(sentence)
            start = 1 + [token.phrase for token in tokens].index(sentence.phrases[-1])
    for clause in _clauses(tokens):
        taken = any(token.phrase in sentence.phrases for sentence in found for token in clause)
        if not taken and (sentence := _bare_sentence(clause, context)):
            found.append(sentence)
    judged = (_judge(sentence, readings, context) for sentence in found)
    return sorted(filter(None, judged), key=lambda sentence: sentence.began)


def _passage_ends(tokens: Tokens) -> Iterator[int]:
    """The parser finds one command in a text, so a passage stops short of the next lead phrase."""
    leads = [index for index, token in enumerate(tokens) if token.phrase.role in LEADS]
    for index, following in pairwise(leads):
        # A lead said twice, or straight after the address, goes on with the same command.
        if following > index + 1:
            yield following
    if leads:
        yield len(tokens)


def _clauses(tokens: Tokens) -> Iterator[Tokens]:
    ends = [end for end, token in enumerate(tokens, 1) if token.mark == "."]
    return (tokens[start:end] for start, end in pairwise([0, *ends]))


def _parse(tokens: Tokens, context: Context) -> Command | None:
    return parse(" ".join(token.phrase.text + token.mark for token in tokens), context)


def _bare_sentence(clause: Tokens, context: Context) -> Sentence | None:
    """An answer, a "wait", or a clue without its lead."""
    if any(token.phrase.role in LEADS for token in clause) or not (command := _parse(clause, context)):
        return None
    return _trimmed(command, clause, context)


def _led_sentence(passage: Tokens, context: Context) -> Sentence | None:
    leads = [index for index, token in enumerate(passage) if token.phrase.role in LEADS]
    if not leads:
        return None
    lead = leads[-1]
    role = passage[lead].phrase.role
    command = _parse(passage, context)
    if command and command.kind is not Kind.UNCLEAR and (command.options or command.kind is not Kind.GUESS):
        return _whole(command, passage, context)

    bound = lead > 0 and not passage[lead - 1].mark and passage[lead - 1].phrase.text in BINDING
    if not bound and (buried := _buried(passage[lead:], context)):
        return buried
    phrases = tuple(token.phrase for token in passage[lead:])
    if _may_go_on(phrases, context) and (command or (role is Role.CLUE_LEAD and not bound)):
        return Sentence(command, phrases, command.kind if command else Kind.CLUE)
    stray_word = len(phrases) > 2 and phrases[2].role is Role.CARD
    return Sentence(command, phrases[: 2 + stray_word]) if command else None


def _whole(command: Command, passage: Tokens, context: Context) -> Sentence:
    # "Ship. Final answer ..." may be two people, and the second has yet to name a card.
    leading = command.kind is Kind.GUESS and passage[-1].phrase.role is Role.GUESS_LEAD
    if leading and (passage[-2].mark == "." or command.verdict is Verdict.ASK):
        return replace(_trimmed(replace(command, verdict=Verdict.ASK), passage, context), awaits=Kind.GUESS)
    unfinished = command.kind is Kind.SPELL or (command.kind is Kind.CLUE and command.number is None)
    return replace(_trimmed(command, passage, context), awaits=command.kind if unfinished else None)


def _may_go_on(phrases: Sequence[Phrase], context: Context) -> bool:
    """Nothing has followed the lead but hesitation, or the first words of an order."""
    said = " ".join(phrase.text for phrase in phrases[1:] if phrase.text not in HESITATIONS)
    if phrases[0].role is Role.ADDRESS:
        return not said or any(order.startswith(said) for order in order_sentences(context))
    return not said


def _buried(tokens: Tokens, context: Context) -> Sentence | None:
    """A whole command with other talk running into it. Nothing shows that it stands alone, so it asks."""
    for end in range(min(len(tokens), LONGEST_COMMAND), 1, -1):
        command = _parse(tokens[:end], context)
        if not command or command.verdict is Verdict.ASK or command.kind is Kind.PASS:
            continue
        if command.kind is not Kind.CLUE or tokens[end - 1].phrase.text in NUMBERS:
            return _trimmed(replace(command, verdict=Verdict.ASK), tokens[:end], context)
    return None


def _trimmed(command: Command, tokens: Tokens, context: Context) -> Sentence:
    """Find the command's own words: those without which it would mean something else."""

    def means_the_same(shorter: Tokens) -> bool:
        other = _parse(shorter, context)
        return other is not None and replace(other, verdict=command.verdict) == command

    end = next((end for end in range(1, len(tokens)) if means_the_same(tokens[:end])), len(tokens))
    latest = max((index for index in range(end) if tokens[index].phrase.role in LEADS), default=end - 1)
    start = next((start for start in range(latest, 0, -1) if means_the_same(tokens[start:end])), 0)
    return Sentence(command, tuple(token.phrase for token in tokens[start:end]))


def _judge(sentence: Sentence, readings: Sequence[Transcript], context: Context) -> Sentence | None:
    """Act on what both recognisers heard, ask about what they dispute, and ignore the rest."""
    command, checked = sentence.command, [phrase for phrase in sentence.phrases if phrase.role]
    if not any(phrase.sure for phrase in checked):
        return None
    if command is None:
        return sentence
    sure = all(phrase.sure for phrase in checked)
    if command.kind is Kind.GUESS:
        sure = sure and any(phrase.role is Role.CARD for phrase in checked)
        command = replace(command, options=_cards(command, sentence.phrases, context))
    elif command.kind is Kind.PASS:
        sure = sure and any(phrase.role is Role.PASS for phrase in checked)
    elif command.kind is Kind.CLUE:
        command = replace(command, options=_clues(command, sentence.phrases, readings, context))
    return replace(sentence, command=command if sure else replace(command, verdict=Verdict.ASK))


def _cards(command: Command, phrases: Sequence[Phrase], context: Context) -> tuple[str, ...]:
    if command.options:
        rivals = (rival for phrase in phrases for rival in phrase.rivals)
        return tuple(dict.fromkeys((*command.options, *rivals)))[:MOST_OPTIONS]
    # The model may have no word for the card, and have written something that sounds like it.
    said = "" if phrases[-1].role in LEADS else phrases[-1].text
    closest = max(context.uncovered, key=lambda card: likeness(card, said), default=None)
    return (closest,) if closest and likeness(closest, said) > PLAUSIBLE else ()


def _clues(
    command: Command, phrases: Sequence[Phrase], readings: Sequence[Transcript], context: Context
) -> tuple[str, ...]:
    """What each free reading has between the lead and the number."""
    clue = [phrase for phrase in phrases if phrase.role not in LEADS]
    clue = [phrase for phrase in clue if fold(phrase.text) in fold(command.options[0])] or clue
    others = (_between(reading, clue[0].began, clue[-1].ended) for reading in readings)
    options = list(dict.fromkeys((*command.options, *filter(None, others))))
    if not context.long_clues:
        options = [option for option in options if " " not in option] or options
    return tuple(options[:MOST_OPTIONS])


def _between(words: Sequence[Timed], began: float, ended: float) -> str:
    return " ".join(word.text for word in words if began < (word.began + word.ended) / 2 < ended)

"""Reads what a phone sends. Nothing in it is trusted."""

import json
import unicodedata
from dataclasses import dataclass

from voice_codenames.phones.limits import LONGEST_LIST
from voice_codenames.phrases.commands import (
    COMMANDS,
    Choose,
    Command,
    GiveClue,
    GuessCard,
    No,
    Number,
    Yes,
)
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.cards import Side
from voice_codenames.table.people.inputs import (
    LONGEST_NAME,
    Claim,
    Leave,
    LookAtKey,
    Mark,
    Microphone,
    PasteWords,
    PhoneInput,
    PhoneMove,
    PhoneOrder,
    Point,
    RemoveWord,
    Wait,
)
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.words.referee.rulings import LONGEST_CLUE
from voice_codenames.words.text import printable, tidy

_CLUE_NUMBERS = range(10)
_CHOICES = range(1, 5)
_KINDS = frozenset(Kind)
_COUNTS = range(2**53)  # what JavaScript counts exactly

Fields = dict[str, object]


class BadMessage(ValueError):
    """The reason, as a message to be worded in the phone's own language."""

    def __init__(self, key: str, **fields: object) -> None:
        super().__init__(key)
        self.key, self.fields = key, fields


@dataclass(frozen=True)
class Answer:
    """A yes, a no or a choice, which holds only for the question that the phone was showing."""

    move: PhoneMove
    question: int


def decode(data: object) -> Fields:
    try:
        fields = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise _garbled()
    return fields


def read(phone: str, fields: Fields) -> PhoneInput | Answer:
    match fields:
        case {"type": "claim", "name": str(name), "side": str(side), "job": str(job)}:
            return Claim(phone, _name(name), _seat(side, job))
        case {"type": "leave"}:
            return Leave(phone)
        case {"type": "no"} if "question" not in fields:
            return Wait(phone)
        case {"type": "point", "card": card, "on": bool(on)}:
            return Point(phone, _whole(card, _COUNTS), on)
        case {"type": "add-word", "word": str(pasted)}:
            return PasteWords(phone, _list(pasted))
        case {"type": "remove-word", "word": str(word)}:
            return RemoveWord(phone, word)
        case {"type": "order", "kind": str(kind), "choice": str(choice), "version": version} if (
            kind in _KINDS
        ):
            return PhoneOrder(phone, Kind(kind), choice, _whole(version, _COUNTS))
        case {"type": "mark", "turn": turn, "cards": list(cards)}:
            return Mark(phone, _whole(turn, _COUNTS), frozenset(_whole(card, _COUNTS) for card in cards))
        case {"type": "laptop-microphone"}:
            return Microphone(phone, on=False)
        case {"type": "look", "version": version}:
            return LookAtKey(phone, _whole(version, _COUNTS))
    move = PhoneMove(phone, _command(fields), _whole(fields.get("version"), _COUNTS))
    if isinstance(move.command, Yes | No | Choose):
        return Answer(move, _whole(fields.get("question"), _COUNTS))
    return move


def _command(fields: Fields) -> Command:
    match fields:
        case {"type": "clue", "word": str(word), "number": number}:
            return GiveClue(_word(word), _number(number))
        case {"type": "guess", "card": str(card)} if tidy(card):
            return GuessCard(tidy(card))
        case {"type": "choose", "number": number}:
            return Choose(_whole(number, _CHOICES))
        case {"type": "pass" | "yes" | "no" as kind}:
            return COMMANDS[Kind(str(kind))]()
    raise _garbled()


def _name(typed: str) -> str:
    name = unicodedata.normalize("NFC", printable(typed))
    if not any(map(str.isalnum, name)):
        raise BadMessage("phones.refused.empty_name")
    if len(name) > LONGEST_NAME:
        raise BadMessage("phones.refused.long_name", count=LONGEST_NAME)
    return name


def _seat(side: str, job: str) -> Seat:
    try:
        return Seat(Side(side), Job(job))
    except ValueError:
        raise _garbled() from None


def _word(typed: str) -> str:
    word = tidy(typed)
    if not any(map(str.isalnum, word)):
        raise BadMessage("phones.refused.empty_word")
    if len(word) > LONGEST_CLUE:
        raise BadMessage("phones.refused.long_word", count=LONGEST_CLUE)
    return word


def _list(pasted: str) -> str:
    if len(pasted) > LONGEST_LIST:
        raise BadMessage("phones.page.words.too_long", most=LONGEST_LIST)
    if not printable(pasted):
        raise BadMessage("phones.refused.empty_word")
    return pasted


def _number(value: object) -> Number:
    return "unlimited" if value == "unlimited" else _whole(value, _CLUE_NUMBERS)


def _whole(value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:  # True is an instance of int
        raise _garbled()
    return value


def _garbled() -> BadMessage:
    return BadMessage("phones.refused.garbled")

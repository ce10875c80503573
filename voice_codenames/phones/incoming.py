"""Reads what a phone sends. Nothing in it is trusted."""

import json
import unicodedata
from dataclasses import dataclass

from voice_codenames.phrases.commands import Command, Kind, Number
from voice_codenames.rules.cards import Side
from voice_codenames.table.inputs import LONGEST_NAME, Claim, Leave, PhoneMove
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.words.referee.rulings import LONGEST_CLUE
from voice_codenames.words.text import printable, tidy

CLUE_NUMBERS = range(10)
_CHOICES = range(1, 4)
_COUNTS = range(2**53)  # what JavaScript counts exactly
_GARBLED = "The game did not understand this phone. Reload the page."

Fields = dict[str, object]


class Refused(ValueError):
    """The message is the reason, fit to be shown on the phone."""


@dataclass(frozen=True)
class Answer:
    """A yes or a choice, which holds only for the question that the phone was showing."""

    move: PhoneMove
    question: int


def decode(data: object) -> Fields:
    try:
        fields = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise Refused(_GARBLED)
    return fields


def read(phone: str, fields: Fields) -> Claim | Leave | PhoneMove | Answer:
    match fields:
        case {"type": "claim", "name": str(name), "side": str(side), "job": str(job)}:
            return Claim(phone, _name(name), _seat(side, job))
        case {"type": "leave"}:
            return Leave(phone)
    move = PhoneMove(phone, _command(fields), _whole(fields.get("version"), _COUNTS))
    if move.command.kind in (Kind.YES, Kind.CHOOSE):
        return Answer(move, _whole(fields.get("question"), _COUNTS))
    return move


def _command(fields: Fields) -> Command:
    match fields:
        case {"type": "clue", "word": str(word), "number": number}:
            return Command(Kind.CLUE, options=(_clue(word),), number=_number(number), spelled=True)
        case {"type": "guess", "card": str(card)} if tidy(card):
            return Command(Kind.GUESS, options=(tidy(card),), spelled=True)
        case {"type": "choose", "number": number}:
            return Command(Kind.CHOOSE, number=_whole(number, _CHOICES))
        case {"type": "pass" | "yes" | "no" as kind}:
            return Command(Kind(str(kind)))
    raise Refused(_GARBLED)


def _name(text: str) -> str:
    name = unicodedata.normalize("NFC", printable(text))
    if not any(map(str.isalnum, name)):
        raise Refused("Type a name with a letter in it.")
    if len(name) > LONGEST_NAME:
        raise Refused(f"A name has at most {LONGEST_NAME} characters.")
    return name


def _seat(side: str, job: str) -> Seat:
    try:
        return Seat(Side(side), Job(job))
    except ValueError:
        raise Refused("There is no such seat.") from None


def _clue(text: str) -> str:
    word = tidy(text)
    if not any(map(str.isalnum, word)):
        raise Refused("Type a word for the clue.")
    if len(word) > LONGEST_CLUE:
        raise Refused(f"A clue has at most {LONGEST_CLUE} characters.")
    return word


def _number(value: object) -> Number:
    return "unlimited" if value == "unlimited" else _whole(value, CLUE_NUMBERS)


def _whole(value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:  # True is an instance of int
        raise Refused(_GARBLED)
    return value

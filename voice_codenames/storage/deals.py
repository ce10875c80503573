"""A deal as JSON: the file that --deal takes, and the first part of the journal."""

import json
from pathlib import Path
from typing import Any

from voice_codenames.errors import UserError
from voice_codenames.rules.cards import Card, Deal, InvalidDeal, Key, Role, Side
from voice_codenames.rules.duet import USUAL_TOKENS
from voice_codenames.rules.game import Game
from voice_codenames.storage.files import read_text
from voice_codenames.words import pictures
from voice_codenames.words.text import tidy

LONGEST_WORD = 40
MOST_CARDS = 100
_ROLES = {"R": Role.RED, "B": Role.BLUE, "N": Role.BYSTANDER, "X": Role.ASSASSIN, "G": Role.AGENT}
_LETTERS = {role: letter for letter, role in _ROLES.items()}


def load_game(path: Path) -> Game:
    try:
        return Game.start(decode(json.loads(read_text(path))))
    except OSError as error:
        raise UserError(f"The deal {path} cannot be read: {error.strerror}. Check the path.") from None
    except json.JSONDecodeError as error:
        raise UserError(f"The deal {path} is not JSON: {error.msg}, line {error.lineno}.") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"The deal {path} cannot be played: {error}.") from None


def decode(data: Any) -> Deal:
    if not isinstance(data, dict):
        raise InvalidDeal('it must be an object with "mode", "words" and "key"')
    mode = str(data.get("mode", "classic")).strip().lower()
    cards = _cards(data.get("words"), data.get("pictures"))
    if mode != "duet":
        key = decode_key(data.get("key"))
        return Deal(
            mode, cards, (key,), Side.RED if key.count(Role.RED) > key.count(Role.BLUE) else Side.BLUE
        )
    keys, first = data.get("keys"), str(data.get("first", "a")).strip().lower()
    if not isinstance(keys, dict) or first not in ("a", "b"):
        raise InvalidDeal('Duet needs "keys" for "a" and "b", and "first" must be "a" or "b"')
    tokens = _whole(data, "tokens", USUAL_TOKENS)
    both = (decode_key(keys.get("a")), decode_key(keys.get("b")))
    return Deal(mode, cards, both, Side(first), tokens, _whole(data, "mistakes", tokens))


def _whole(data: dict[str, Any], name: str, default: int) -> int:
    value = str(data.get(name, default)).strip().removesuffix(".0")
    if not (value.isascii() and value.isdigit()):
        raise InvalidDeal(f'"{name}" must be a whole number')
    return int(value)


def _cards(words: Any, drawn: Any) -> tuple[Card, ...]:
    if not isinstance(words, list) or len(words) > MOST_CARDS:
        raise InvalidDeal('"words" must be a list with one word a card')
    drawn = [None] * len(words) if drawn is None else drawn
    if not isinstance(drawn, list) or len(drawn) != len(words):
        raise InvalidDeal('"pictures" must have one entry a card')
    return tuple(map(decode_card, words, drawn))


def decode_card(word: Any, picture: Any) -> Card:
    name = tidy(word) if isinstance(word, str) else ""
    if len(name) > LONGEST_WORD or not any(letter.isalnum() for letter in name):
        raise InvalidDeal(f"a card needs a word of 1 to {LONGEST_WORD} characters, not {ascii(word)[:50]}")
    try:
        return Card(name, None if picture is None else pictures.picture(str(picture)).id)
    except KeyError:
        raise InvalidDeal(f"there is no picture {ascii(picture)[:50]}") from None


def decode_key(letters: Any) -> Key:
    if not isinstance(letters, str):
        raise InvalidDeal("the key is missing; it is a text with one letter a card")
    try:
        return tuple(_ROLES[letter] for letter in "".join(letters.split()).upper())
    except KeyError as letter:
        raise InvalidDeal(f"a key's letters are {', '.join(_ROLES)}, not {letter}") from None


def encode(deal: Deal) -> dict[str, Any]:
    keys = ["".join(_LETTERS[role] for role in key) for key in deal.keys]
    data: dict[str, Any] = {"mode": deal.mode, "words": [card.name for card in deal.cards]}
    if any(card.picture for card in deal.cards):
        data["pictures"] = [card.picture for card in deal.cards]
    if len(keys) == 1:
        return data | {"key": keys[0]}
    duet = {"first": deal.first.value, "tokens": deal.tokens, "mistakes": deal.mistakes}
    return data | {"keys": {"a": keys[0], "b": keys[1]}} | duet

"""A deal as JSON: the file that --deal takes, and the first part of the journal."""

import json
from pathlib import Path
from typing import Any

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.rules.cards import Card, Deal, InvalidDeal, Key, Role, Side
from voice_codenames.rules.duet import USUAL_TOKENS
from voice_codenames.rules.game import Game
from voice_codenames.storage.files import read_text
from voice_codenames.words import pictures
from voice_codenames.words.pack import LONGEST_ENTRY
from voice_codenames.words.text import tidy

MOST_CARDS = 100
_ROLES = {"R": Role.RED, "B": Role.BLUE, "N": Role.BYSTANDER, "X": Role.ASSASSIN, "G": Role.AGENT}
_LETTERS = {role: letter for letter, role in _ROLES.items()}


def load_game(path: Path) -> Game:
    try:
        return Game.start(decode(json.loads(read_text(path))))
    except OSError as error:
        raise UserError(text("deals.unreadable", path=path, reason=error.strerror)) from None
    except json.JSONDecodeError as error:
        raise UserError(text("deals.not_json", path=path, reason=error.msg, line=error.lineno)) from None
    except (ValueError, RecursionError) as error:
        raise UserError(text("deals.unplayable", path=path, reason=error)) from None


def decode(data: Any) -> Deal:
    if not isinstance(data, dict):
        raise InvalidDeal(text("deals.reason.not_an_object"))
    mode = str(data.get("mode", "classic")).strip().lower()
    cards = _cards(data.get("words"), data.get("pictures"))
    if mode != "duet":
        key = decode_key(data.get("key"))
        return Deal(
            mode, cards, (key,), Side.RED if key.count(Role.RED) > key.count(Role.BLUE) else Side.BLUE
        )
    keys, first = data.get("keys"), str(data.get("first", "a")).strip().lower()
    if not isinstance(keys, dict) or first not in ("a", "b"):
        raise InvalidDeal(text("deals.reason.duet_fields"))
    tokens = _whole(data, "tokens", USUAL_TOKENS)
    both = (decode_key(keys.get("a")), decode_key(keys.get("b")))
    return Deal(mode, cards, both, Side(first), tokens, _whole(data, "mistakes", tokens))


def _whole(data: dict[str, Any], name: str, default: int) -> int:
    value = str(data.get(name, default)).strip().removesuffix(".0")
    if not (value.isascii() and value.isdigit()):
        raise InvalidDeal(text("deals.reason.not_whole", name=name))
    return int(value)


def _cards(words: Any, drawn: Any) -> tuple[Card, ...]:
    if not isinstance(words, list) or len(words) > MOST_CARDS:
        raise InvalidDeal(text("deals.reason.words"))
    drawn = [None] * len(words) if drawn is None else drawn
    if not isinstance(drawn, list) or len(drawn) != len(words):
        raise InvalidDeal(text("deals.reason.pictures"))
    return tuple(map(decode_card, words, drawn))


def decode_card(word: Any, picture: Any) -> Card:
    name = tidy(word) if isinstance(word, str) else ""
    if not 0 < len(name) <= LONGEST_ENTRY:  # as in a pack, whose card may be an emoji alone
        raise InvalidDeal(text("deals.reason.card", longest=LONGEST_ENTRY, word=ascii(word)[:50]))
    try:
        return Card(name, None if picture is None else pictures.picture(str(picture)).id)
    except KeyError:
        raise InvalidDeal(text("deals.reason.no_picture", picture=ascii(picture)[:50])) from None


def decode_key(letters: Any) -> Key:
    if not isinstance(letters, str):
        raise InvalidDeal(text("deals.reason.no_key"))
    try:
        return tuple(_ROLES[letter] for letter in "".join(letters.split()).upper())
    except KeyError as letter:
        raise InvalidDeal(text("deals.reason.key_letter", letters=", ".join(_ROLES), letter=letter)) from None


def encode(deal: Deal) -> dict[str, Any]:
    keys = ["".join(_LETTERS[role] for role in key) for key in deal.keys]
    data: dict[str, Any] = {"mode": deal.mode, "words": [card.name for card in deal.cards]}
    if any(card.picture for card in deal.cards):
        data["pictures"] = [card.picture for card in deal.cards]
    if len(keys) == 1:
        return data | {"key": keys[0]}
    duet = {"first": deal.first.value, "tokens": deal.tokens, "mistakes": deal.mistakes}
    return data | {"keys": {"a": keys[0], "b": keys[1]}} | duet

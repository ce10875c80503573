"""The evening as JSON: each deal with its moves, and who sits where. It holds the key."""

import json
from pathlib import Path
from typing import Any

from cattrs.preconf.json import make_converter

from voice_codenames.language import Language, available
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import (
    Amend,
    Clue,
    Concede,
    Guess,
    Move,
    Pass,
    Penalise,
    Penalty,
    Swap,
    TimeUp,
)
from voice_codenames.storage import deals
from voice_codenames.storage.files import read_text, typed
from voice_codenames.system.writing import write_text
from voice_codenames.table.people.evening import Evening
from voice_codenames.table.people.party import TEAMS

VERSION = 3

Json = dict[str, Any]


_converter = make_converter(detailed_validation=False, unstruct_collection_overrides={frozenset: sorted})


def save(path: Path, evening: Evening) -> None:
    write_text(path, json.dumps({"version": VERSION, **_converter.unstructure(evening)}) + "\n")


def load(path: Path) -> Evening:
    data = json.loads(read_text(path))
    if data["version"] not in range(1, VERSION + 1):
        raise ValueError("it was written by another release of the game")
    for upgrade in (_from_version_1, _from_version_2)[data["version"] - 1 :]:
        data = upgrade(data)
    evening = _converter.structure(data, Evening)
    if Language(evening.language) not in available():
        raise ValueError("its language is not on offer")
    return evening


def _from_version_1(data: Json) -> Json:
    """Version 1 kept only the last game. Its `has_key` is dropped, since the key now follows the role."""

    def names(team: int, spymaster: bool) -> list[str]:
        return [
            each["name"] for each in data["roster"] if (each["team"], each["spymaster"]) == (team, spymaster)
        ]

    over = data["deal"] and _decode_game(data).position.outcome
    return data | {
        "lineup": [
            {"spymaster": next(iter(names(team, True)), None), "operatives": names(team, False)}
            for team in TEAMS
        ],
        "earlier": [],
        "from_another_day": False,
        "counted": bool(
            over and data["rotated"]
        ),  # the next spymasters were chosen, so none is due to rotate
        "to_rotate": [],
    }


def _from_version_2(data: Json) -> Json:
    """Version 2 had no wishes. A seat that was taken for a game still to be dealt becomes one."""
    over = data["deal"] and _decode_game(data).position.outcome

    def player(old: Json) -> Json:
        chosen = not data["deal"] or (over and data["counted"] and old["team"] not in data["to_rotate"])
        leads = chosen and old["spymaster"]
        wish = {
            "team": old["team"] if leads or not data["deal"] else None,
            "job": "spymaster" if leads else None,
        }
        return old | {"wish": wish, "spymaster": old["spymaster"] and not (over and data["counted"])}

    party = {"players": [player(each) for each in data["roster"]], "computers": data["computers"]}
    return data | {
        "game": data if data["deal"] else None,
        "earlier": [{"game": each, "lineup": each["lineup"]} for each in data["earlier"]],
        "absent" if data["from_another_day"] else "party": party,
    }


def _encode_game(game: Game) -> Json:
    return {"deal": deals.encode(game.deal), "moves": [_encode_move(move) for move in game.moves]}


def _decode_game(data: Json) -> Game:
    return Game.start(deals.decode(data["deal"]), map(_decode_move, data["moves"]))


def _encode_move(move: Move) -> list[Any]:
    match move:
        case Clue(word, number):
            return ["clue", word, number]
        case Amend(clue):
            return ["amend", clue.word, clue.number]
        case Guess(card, side):
            return ["guess", card, side]
        case Pass():
            return ["pass"]
        case TimeUp():
            return ["time up"]
        case Penalise(clue, penalty):
            return ["penalise", clue.word, clue.number, penalty]
        case Swap(card, replacement):
            return ["swap", card, replacement.name, replacement.picture]
        case Concede(side):
            return ["concede", side]


def _decode_move(data: Any) -> Move:
    match data:
        case ["clue", str(word), int() | "unlimited" as number]:
            return Clue(word, number)
        case ["amend", str(word), int() | "unlimited" as number]:
            return Amend(Clue(word, number))
        case ["guess", int(card), side]:
            return Guess(card, Side(side) if side else None)
        case ["pass"]:
            return Pass()
        case ["time up"]:
            return TimeUp()
        case ["penalise", str(word), int() | "unlimited" as number, penalty]:
            return Penalise(Clue(word, number), Penalty(penalty))
        case ["swap", int(card), name, picture]:
            return Swap(card, deals.decode_card(name, picture))
        case ["concede", side]:
            return Concede(Side(side))
    raise ValueError("a move is unknown")


_converter.register_unstructure_hook(Game, _encode_game)
_converter.register_structure_hook(Game, lambda data, _: _decode_game(data))
# A value of another type is damage, and is not to be converted.
_converter.register_structure_hook_func(lambda kind: kind in (str, int), typed)

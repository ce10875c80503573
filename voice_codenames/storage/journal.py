"""The evening as JSON: the deal, every move, and who sits where. It holds the key."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from voice_codenames.phrases.text import NUMBERS
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Amend, Clue, Guess, Move, Pass, Penalise, Penalty, Swap, TimeUp
from voice_codenames.storage import deals
from voice_codenames.storage.files import read_versioned, typed
from voice_codenames.system.writing import write_text
from voice_codenames.table.people.evening import Evening, Theme
from voice_codenames.table.people.roster import TEAMS, Player
from voice_codenames.table.people.seats import Job

VERSION = 1


def save(path: Path, evening: Evening) -> None:
    game = evening.game
    data = {
        "version": VERSION,
        "deal": deals.encode(game.deal) if game else None,
        "moves": [_encode_move(move) for move in game.moves] if game else [],
        "theme": asdict(evening.theme),
        "mission": evening.mission,
        "roster": [asdict(player) for player in evening.roster],
        "computers": sorted(evening.computers),
        "saw_key": sorted(evening.saw_key),
        "meant": evening.meant,
        "earlier_wins": evening.earlier_wins,
        "rotated": evening.rotated,
    }
    write_text(path, json.dumps(data, indent=1) + "\n")


def load(path: Path) -> Evening:
    data = read_versioned(path, VERSION)
    first, second = data["earlier_wins"]
    return Evening(
        game=Game.start(deals.decode(data["deal"]), map(_decode_move, data["moves"]))
        if data["deal"]
        else None,
        theme=_theme(data["theme"]),
        mission=None if data["mission"] is None else typed(data["mission"], str),
        roster=tuple(map(_player, data["roster"])),
        computers=frozenset((TEAMS.index(team), Job(job)) for team, job in data["computers"]),
        saw_key=frozenset((typed(phone, str), TEAMS.index(team)) for phone, team in data["saw_key"]),
        meant=tuple((typed(turn, int), tuple(map(str, cards))) for turn, cards in data["meant"]),
        earlier_wins=(typed(first, int), typed(second, int)),
        rotated=bool(data["rotated"]),
    )


def _theme(data: dict[str, Any]) -> Theme:
    red, blue = map(str, data["names"])
    if data["colours"] is None:
        return Theme((red, blue))
    first, second = (colour for colour in data["colours"] if re.fullmatch("#[0-9a-fA-F]{6}", colour))
    return Theme((red, blue), (first, second))


def _player(data: dict[str, Any]) -> Player:
    return Player(
        name=typed(data["name"], str),
        team=None if data["team"] is None else TEAMS.index(data["team"]),
        expert=bool(data["expert"]),
        spymaster=bool(data["spymaster"]),
        games=typed(data["games"], int),
        games_as_spymaster=typed(data["games_as_spymaster"], int),
        phone=None if data["phone"] is None else typed(data["phone"], str),
        has_key=bool(data["has_key"]),
    )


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


def _decode_move(data: Any) -> Move:
    match data:
        case ["clue", str(word), number]:
            return Clue(word, NUMBERS[str(number)])
        case ["amend", str(word), number]:
            return Amend(Clue(word, NUMBERS[str(number)]))
        case ["guess", int(card), side]:
            return Guess(card, Side(side) if side else None)
        case ["pass"]:
            return Pass()
        case ["time up"]:
            return TimeUp()
        case ["penalise", str(word), number, penalty]:
            return Penalise(Clue(word, NUMBERS[str(number)]), Penalty(penalty))
        case ["swap", int(card), name, picture]:
            return Swap(card, deals.decode_card(name, picture))
    raise ValueError("a move is unknown")

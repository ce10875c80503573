"""The evening as JSON: each deal with its moves, and who sits where. It holds the key."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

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
from voice_codenames.table.people.evening import Evening, PlayedGame, Theme
from voice_codenames.table.people.roster import TEAMS, Lineup, Player, lineup
from voice_codenames.table.people.seats import Job

VERSION = 2

Json = dict[str, Any]


def save(path: Path, evening: Evening) -> None:
    data = {
        "version": VERSION,
        **_encode_game(evening.game, evening.lineup),
        "theme": asdict(evening.theme),
        "mission": evening.mission,
        "roster": [asdict(player) for player in evening.roster],
        "computers": sorted(evening.computers),
        "added_words": evening.added_words,
        "earlier": [_encode_game(played.game, played.lineup) for played in evening.earlier],
        "earlier_wins": evening.earlier_wins,
        "from_another_day": evening.from_another_day,
        "saw_key": sorted(evening.saw_key),
        "meant": evening.meant,
        "counted": evening.counted,
        "to_rotate": sorted(evening.to_rotate),
    }
    write_text(path, json.dumps(data) + "\n")


def load(path: Path) -> Evening:
    data = json.loads(read_text(path))
    if data["version"] == 1:
        data = _from_version_1(data)
    elif data["version"] != VERSION:
        raise ValueError("it was written by another release of the game")
    first, second = data["earlier_wins"]
    return Evening(
        game=_game(data) if data["deal"] else None,
        theme=_theme(data["theme"]),
        mission=_optional_text(data["mission"]),
        roster=tuple(map(_player, data["roster"])),
        computers=frozenset((TEAMS.index(team), Job(job)) for team, job in data["computers"]),
        added_words=_texts(data["added_words"]),
        earlier=tuple(PlayedGame(_game(played), _lineup(played)) for played in data["earlier"]),
        earlier_wins=(typed(first, int), typed(second, int)),
        from_another_day=bool(data["from_another_day"]),
        lineup=_lineup(data),
        saw_key=frozenset((typed(phone, str), TEAMS.index(team)) for phone, team in data["saw_key"]),
        meant=tuple((typed(turn, int), _texts(cards)) for turn, cards in data["meant"]),
        counted=bool(data["counted"]),
        to_rotate=frozenset(map(TEAMS.index, data["to_rotate"])),
    )


def _from_version_1(data: Json) -> Json:
    """Version 1 kept only the last game. Its `has_key` is dropped, since the key now follows the role."""
    players = tuple(map(_player, data["roster"]))
    over = data["deal"] and _game(data).position.outcome
    return data | {
        "lineup": [asdict(lineup(players, team)) for team in TEAMS],
        "added_words": [],
        "earlier": [],
        "from_another_day": False,
        "counted": over and data["rotated"],  # the next spymasters were chosen, so none is due to rotate
        "to_rotate": [],
    }


def _encode_game(game: Game | None, teams: tuple[Lineup, ...]) -> Json:
    return {
        "deal": deals.encode(game.deal) if game else None,
        "moves": [_encode_move(move) for move in game.moves] if game else [],
        "lineup": [asdict(team) for team in teams],
    }


def _game(data: Json) -> Game:
    return Game.start(deals.decode(data["deal"]), map(_decode_move, data["moves"]))


def _lineup(data: Json) -> tuple[Lineup, Lineup]:
    first, second = (
        Lineup(_optional_text(team["spymaster"]), _texts(team["operatives"])) for team in data["lineup"]
    )
    return first, second


def _texts(data: Any) -> tuple[str, ...]:
    return tuple(typed(each, str) for each in data)


def _optional_text(data: Any) -> str | None:
    return None if data is None else typed(data, str)


def _theme(data: Json) -> Theme:
    red, blue = map(str, data["names"])
    if data["colours"] is None:
        return Theme((red, blue))
    first, second = (colour for colour in data["colours"] if re.fullmatch("#[0-9a-fA-F]{6}", colour))
    return Theme((red, blue), (first, second))


def _player(data: Json) -> Player:
    return Player(
        name=typed(data["name"], str),
        team=None if data["team"] is None else TEAMS.index(data["team"]),
        expert=bool(data["expert"]),
        spymaster=bool(data["spymaster"]),
        games=typed(data["games"], int),
        games_as_spymaster=typed(data["games_as_spymaster"], int),
        phone=_optional_text(data["phone"]),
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

"""`voice-codenames probe`: put a question to one of the game's parts, without playing."""

import json
import sys
from functools import cached_property
from pathlib import Path
from typing import Any

from voice_codenames import language
from voice_codenames.app.events import Json, command_fields, heard_fields
from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import Engine
from voice_codenames.hearing.engines import open_engine
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.rules.cards import InvalidDeal, Role, Side
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.storage.deals import MOST_CARDS, decode_card, decode_key
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import side_name
from voice_codenames.words import packs
from voice_codenames.words.referee import judge

LONGEST_REQUEST = 100_000  # bytes
_PHASES = {
    "clue": Awaiting.CLUE,
    "guess": Awaiting.GUESS,
    "question": Awaiting.GUESS,
    "countdown": Awaiting.GUESS,
}


class Probe:
    """Each part is imported and loaded when it is first asked."""

    def __init__(self, engine: str) -> None:
        self._engine_name = engine

    @cached_property
    def _engine(self) -> Engine:
        return open_engine(self._engine_name)

    @cached_property
    def _packs(self) -> tuple[str, ...]:
        return packs.names()

    def reply(self, line: bytes) -> Json:
        try:
            request = json.loads(line)
        except (ValueError, RecursionError):
            return {"error": "A request is one JSON object on one line."}
        for name, answer in (("hear", self._hear), ("judge", _judge), ("guess", _guess), ("clue", _clue)):
            if isinstance(request, dict) and isinstance(request.get(name), str):
                try:
                    return answer(request)
                except (UserError, InvalidDeal) as error:
                    return {"error": str(error)}
        return {"error": 'A request needs "hear", "judge", "guess" or "clue", with a text as its value.'}

    def _hear(self, request: Json) -> Json:
        from voice_codenames.hearing.files import hear_file

        phase = str(request.get("phase", "guess"))
        if phase not in _PHASES:
            raise UserError(f'"phase" is one of {", ".join(_PHASES)}.')
        settings = _changed(_settings(request), request, "phrases")
        context = Context(
            _PHASES[phase],
            _words(request, "board"),
            question=phase == "question",
            countdown=phase == "countdown",
            long_clues=settings.compounds or settings.names,
            leads=settings.leads,
            packs=self._packs,
            missions=tuple(MISSIONS),
            sides=tuple((side_name(side).lower(), side.value) for side in (Side.RED, Side.BLUE)),
        )
        heard = hear_file(self._engine, Path(request["hear"]), context)
        reply: Json = {"heard": [], "hints": []}
        for each in heard:
            times = {"at": round(each.at, 3), "busy": round(each.busy, 3)}
            if each.command.verdict is Verdict.HINT:
                reply["hints"].append(command_fields(each.command) | times)
            else:
                reply["heard"].append(heard_fields(each.command) | times)
        return reply


def _words(request: Json, name: str) -> tuple[str, ...]:
    words = request.get(name)
    if not isinstance(words, list) or len(words) > MOST_CARDS:
        raise UserError(f'"{name}" is a list of at most {MOST_CARDS} words.')
    return tuple(decode_card(word, None).name for word in words)


def _settings(request: Json) -> Settings:
    return _changed(Settings(language=language.current().code), request, "settings")


def _changed(settings: Settings, request: Json, field: str) -> Settings:
    changes: Any = request.get(field) or {}
    if not isinstance(changes, dict):
        raise UserError(f'"{field}" is an object of names and values.')
    for name, value in changes.items():
        settings = settings.change(name, str(value))
    return settings


def _judge(request: Json) -> Json:
    house = _settings(request).house
    ruling = judge(decode_card(request["judge"], None).name, _words(request, "board"), house)
    return {"legal": ruling.legal, "reason": ruling.reason}


def _require_computer() -> None:
    if not language.current().has_computer_players:
        raise UserError(language.text("lobby.language.no_computer"))


def _guess(request: Json) -> Json:
    from voice_codenames.bots.guesser import rank

    _require_computer()
    return {"ranking": rank(decode_card(request["guess"], None).name, _words(request, "board"))}


def _clue(request: Json) -> Json:
    from voice_codenames.bots.spymaster import give_clue

    _require_computer()
    words, key = _words(request, "words"), decode_key(request.get("key"))
    if request["clue"] not in ("red", "blue") or len(key) != len(words) or Role(request["clue"]) not in key:
        raise UserError(
            '"clue" is red or blue, and "key" has one letter a word, with an agent for that team.'
        )
    side = Side(request["clue"])
    own, opposing, bystanders, assassins = (
        [word for word, held in zip(words, key, strict=True) if held is role]
        for role in (side.agent, side.other.agent, Role.BYSTANDER, Role.ASSASSIN)
    )
    hint = give_clue(own, opposing, bystanders, assassins, house=_settings(request).house)
    return {"word": hint.word, "number": hint.number, "targets": hint.targets}


def run(engine: str) -> int:
    probe, requests = Probe(engine), sys.stdin.buffer
    while line := requests.readline(LONGEST_REQUEST):
        if len(line) == LONGEST_REQUEST:
            while line and not line.endswith(b"\n"):
                line = requests.readline(LONGEST_REQUEST)
            print(json.dumps({"error": f"A request is at most {LONGEST_REQUEST} bytes."}), flush=True)
        elif line.strip():
            print(json.dumps(probe.reply(line)), flush=True)
    return 0

"""The event log: one JSON object a line."""

import json
import sys
from contextlib import suppress
from typing import Any, TextIO

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.views import View
from voice_codenames.table.effects import Seated
from voice_codenames.table.people.seats import Job

Json = dict[str, Any]


class EventLog:
    def __init__(self, target: str | None) -> None:
        self._file: TextIO | None = sys.stdout if target == "-" else None
        if target and target != "-":
            try:
                self._file = open(target, "w", encoding="utf-8")  # noqa: SIM115
            except OSError as error:
                raise UserError(text("app.options.no_events", file=target, reason=error.strerror)) from None

    def write(self, event: str, **fields: Any) -> None:
        if self._file:
            with suppress(OSError):  # a full disk or a reader that has left must not stop the game
                print(json.dumps({"event": event, **fields}), file=self._file, flush=True)

    def close(self) -> None:
        if self._file and self._file is not sys.stdout:
            with suppress(OSError):
                self._file.close()


def heard_fields(heard: Utterance) -> Json:
    return {"verdict": heard.verdict, **command_fields(heard)}


def command_fields(heard: Utterance) -> Json:
    fields: Json = {"kind": heard.kind, "word": heard.word, "options": heard.options}
    optional = {"number": heard.number, "side": heard.side, "value": heard.summary.value}
    return fields | {name: value for name, value in optional.items() if value is not None}


def team_fields(seated: Seated) -> Json:
    def names(people: tuple[str, ...], by_computer: bool) -> list[str]:
        return ["computer"] if by_computer else [name.lower() for name in people]

    return {
        side.value: {
            "spymaster": "computer" if Job.SPYMASTER in jobs else squad.spymaster and squad.spymaster.lower(),
            "operatives": names(squad.operatives, Job.OPERATIVE in jobs),
        }
        for side, squad, jobs in seated.teams
    }


def state_fields(view: View) -> Json:
    return {
        "mode": view.mode.name,
        "words": [card.name for card in view.cards],
        "phase": view.phase,
        "turn": view.turn,
        "clue": {"word": view.clue.word, "number": view.clue.number} if view.clue else None,
        "guesses_left": view.guesses_left,
        "covered": {card.name: card.covered for card in view.cards if card.covered},
        "winner": view.outcome.winner if view.outcome else None,
        "tokens": view.tokens,
        "score": view.outcome.score if view.outcome else None,
    }

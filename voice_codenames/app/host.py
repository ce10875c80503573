"""Holds the table, and carries out its effects: first to disk, then to the room."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from voice_codenames.app.events import EventLog, command_fields, heard_fields, state_fields
from voice_codenames.rules.game import Game
from voice_codenames.storage.keeper import Keeper
from voice_codenames.table import dialogue
from voice_codenames.table.effects import (
    Changed,
    CheckSound,
    Effect,
    Heard,
    Hinted,
    Hush,
    KeepSetting,
    Quit,
    Say,
    Tell,
)
from voice_codenames.table.inputs import Input, Woke
from voice_codenames.table.state import Table

if TYPE_CHECKING:
    from voice_codenames.announcer.announcer import Announcer
    from voice_codenames.hearing.live.ears import Ears
    from voice_codenames.phones.server import Server

NOTICE_SECONDS = 15.0
SLEEP = 10.0  # seconds between two frames


class Host:
    def __init__(self, table: Table, events: EventLog, keeper: Keeper | None) -> None:
        self.table, self.events, self.keeper = table, events, keeper
        self.ears: Ears | None = None
        self.announcer: Announcer | None = None
        self.server: Server | None = None
        self.opened = self.finished = False
        self._wall_clock = time.time()
        self._notices: dict[str, float] = {}
        self._shown: tuple[str, ...] = ()

    def now(self) -> float:
        return self.table.now if self.table.instant else time.monotonic()

    def open(self, game: Game | None) -> None:
        self.opened, self._wall_clock = True, time.time()
        self._apply(dialogue.open_table(replace(self.table, now=self.now()), game))

    def send(self, event: Input) -> None:
        # Only the wall clock runs on through a sleep on every system.
        now, before, self._wall_clock = self.now(), self._wall_clock, time.time()
        if abs(self._wall_clock - before) > SLEEP and self.opened and not self.table.instant:
            self._apply(dialogue.step(self.table, Woke(self.table.now), now))
        self._apply(dialogue.step(self.table, event, now))

    def announce(self, text: str) -> None:
        self._apply(dialogue.announce(self.table, text))

    def notify(self, text: str) -> None:
        """A banner on the TV, for a while."""
        self._notices[text] = time.monotonic() + NOTICE_SECONDS

    def notices(self) -> tuple[str, ...]:
        self._notices = {text: until for text, until in self._notices.items() if until > time.monotonic()}
        faults = (
            self.ears.status.message if self.ears else None,
            self.ears.status.hint if self.ears and not self.table.at_board else None,
            self.announcer.message if self.announcer else None,
            self.keeper.fault if self.keeper else None,
        )
        shown = (*filter(None, faults), *self._notices)
        for text in shown:
            if text not in self._shown:
                self.events.write("notice", text=text)
        self._shown = shown
        return shown

    def _apply(self, step: dialogue.Step) -> None:
        self.table, effects = step
        if self.keeper:
            self.keeper.keep(
                self.table, [effect.name for effect in effects if isinstance(effect, KeepSetting)]
            )
        for effect in effects:
            self._perform(effect)

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Heard(command):
                self.events.write("heard", **heard_fields(command))
            case Hinted(command):
                self.events.write("hint", **command_fields(command))
            case Changed(view):
                self.events.write("state", **state_fields(view))
            case Say(text, sound):
                self.events.write("said", text=text)
                if self.announcer:
                    self.announcer.volume = self.table.settings.volume / 10
                    self.announcer.say(text, sound)
            case Hush() if self.announcer:
                self.announcer.hush()
            case Tell(phone, text) if self.server:
                self.server.tell(phone, text)
            case CheckSound():
                verdict = self.ears.sound_check() if self.ears else "The microphone is not in use."
                self.announce(verdict or "I heard too little. Try that again.")
            case Quit():
                self.finished = True

"""Holds the table, and carries out its effects: first to disk, then to the room."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from voice_codenames.app import own_packs
from voice_codenames.app.events import EventLog, command_fields, heard_fields, state_fields, team_fields
from voice_codenames.language import text, using
from voice_codenames.rules.game import Game
from voice_codenames.storage.keeper import Keeper
from voice_codenames.table import dialogue
from voice_codenames.table.effects import (
    Changed,
    CheckSound,
    Effect,
    FetchLanguage,
    Heard,
    Hinted,
    Hush,
    KeepPack,
    KeepSetting,
    Quit,
    Reviewed,
    Say,
    Seated,
    Tell,
)
from voice_codenames.table.inputs import Input, Woke
from voice_codenames.table.state import Table

if TYPE_CHECKING:
    from voice_codenames.announcer.announcer import Announcer
    from voice_codenames.app.listening import Listening
    from voice_codenames.hearing.live.recogniser import LiveRecogniser
    from voice_codenames.phones.server import Server

NOTICE_SECONDS = 15.0
SLEEP = 10.0  # seconds; a longer gap between two frames means that the laptop slept


class Host:
    def __init__(
        self,
        table: Table,
        events: EventLog,
        keeper: Keeper | None = None,
        listening: "Listening | None" = None,
        announcer: "Announcer | None" = None,
        server: "Server | None" = None,
    ) -> None:
        self.table, self.events, self.keeper = table, events, keeper
        self.listening, self.announcer, self.server = listening, announcer, server
        self.opened = self.is_ready = self.finished = False
        self._engine: str | None = None
        self._wall_clock = time.time()
        self._notices: dict[str, float] = {}
        self._shown: tuple[str, ...] = ()

    @property
    def recogniser(self) -> "LiveRecogniser | None":
        return self.listening.recogniser if self.listening else None

    def stop(self) -> None:
        self.finished = True

    def now(self) -> float:
        return self.table.now if self.table.instant else time.monotonic()

    def open(self, game: Game | None) -> None:
        self.opened, self._wall_clock = True, time.time()
        self._apply(dialogue.open_table(replace(self.table, now=self.now()), game))

    def ready(self, engine: str | None) -> None:
        """Input is being taken, by this engine or else typed. The event is written again for a new engine."""
        if not self.is_ready or engine != self._engine:
            self.is_ready, self._engine = True, engine
            self.events.write("listening", engine=engine)
        if not self.opened:  # the greeting may be a question, so it waits until the room can answer
            self.open(None)

    def send(self, event: Input) -> None:
        # Only the wall clock runs on through a sleep on every system.
        now, before, self._wall_clock = self.now(), self._wall_clock, time.time()
        if abs(self._wall_clock - before) > SLEEP and self.opened and not self.table.instant:
            self._apply(dialogue.step(self.table, Woke(self.table.now), now))
        self._apply(dialogue.step(self.table, event, now))

    def announce(self, message: str) -> None:
        self._apply(dialogue.announce(self.table, message))

    def notify(self, message: str) -> None:
        """A banner on the TV, for a while."""
        self._notices[message] = time.monotonic() + NOTICE_SECONDS

    def notices(self) -> tuple[str, ...]:
        """What the TV should show now. Each is written as an event when it first appears."""
        self._notices = {
            message: until for message, until in self._notices.items() if until > time.monotonic()
        }
        faults = (
            *(self.listening.notices(advice=not self.table.at_board) if self.listening else ()),
            self.announcer.message if self.announcer else None,
            self.keeper.fault if self.keeper else None,
        )
        shown = tuple(dict.fromkeys((*filter(None, faults), *self._notices)))
        for message in shown:
            if message not in self._shown:
                self.events.write("notice", text=message)
        self._shown = shown
        return shown

    def _apply(self, step: dialogue.Result) -> None:
        self.table, effects = step
        changed = [effect.name for effect in effects if isinstance(effect, KeepSetting)]
        with using(self.table.language):
            if self.keeper:
                self.keeper.keep(self.table, changed)
            if self.announcer:
                self.announcer.follow_language()
            for effect in effects:
                self._perform(effect)

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Heard(heard):
                self.events.write("heard", **heard_fields(heard))
            case Hinted(heard):
                self.events.write("hint", **command_fields(heard))
            case Changed(view):
                self.events.write("state", **state_fields(view))
            case Seated():
                self.events.write("teams", **team_fields(effect))
            case Say(message, sound):
                self.events.write("said", text=message)
                if self.announcer:
                    self.announcer.volume = self.table.settings.volume / 10
                    self.announcer.voice.set_pace(self.table.settings.pace)
                    self.announcer.say(message, sound)
            case Hush() if self.announcer:
                self.announcer.hush()
            case Tell(phone, message) if self.server:
                self.server.tell(phone, message)
            case Reviewed(phone, rulings) if self.server:
                self.server.tell_rulings(phone, rulings)
            case KeepPack(pack):
                self.table, message = own_packs.keep(self.table, pack)
                self.announce(message)
            case FetchLanguage(wanted):
                begun = self.listening and self.listening.fetch(wanted, self.table.settings.engine)
                key = "lobby.language.fetching" if begun else "lobby.language.no_downloads"
                self.announce(text(key, language=wanted.name, megabytes=self.table.downloads[wanted]))
            case CheckSound():
                deaf = text("app.sound_check.no_microphone")
                self.announce(self.listening.sound_check() if self.listening else deaf)
            case Quit():
                self.stop()

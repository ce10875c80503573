"""Hears the room, with the best engine that has been installed so far."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import replace

from voice_codenames.app import models
from voice_codenames.app.background import BackgroundInstaller, install_for
from voice_codenames.hearing import engines
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sources import Source
from voice_codenames.hearing.live.status import InputState
from voice_codenames.language import Language, current, text, using
from voice_codenames.phones.microphone import Packet
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.screen.indicators import Indicators, Microphone
from voice_codenames.table.context import context
from voice_codenames.table.state import Table


class Listening:
    def __init__(
        self, source: Source, engine: str | None, installer: BackgroundInstaller | None = None
    ) -> None:
        """Without an engine it is deaf until the installer brings one."""
        self.source, self.installer, self._engine = source, installer, engine
        self.recogniser = LiveRecogniser(engine, source) if engine else None
        self._language = current()
        self._sized: object = None  # what the downloads were last worked out for

    def wait_for_source(self) -> None:
        """Until it has opened or failed."""
        while self.source.condition[0] is InputState.STARTING:
            self.source.poll()
            time.sleep(0.01)

    def poll(self, table: Table, packets: Iterable[Packet]) -> list[Utterance]:
        """`packets` are the audio of the phone that is the table's microphone."""
        if self.recogniser is None:
            self.source.poll()
            return []
        self.recogniser.set_context(context(table))
        self.recogniser.use_phone(table.devices.microphone)
        for packet in packets:
            self.recogniser.phone_audio(packet.samples, packet.rate, packet.recorded, packet.after_gap)
        return self.recogniser.poll()

    def follow_installer(self, table: Table) -> list[str]:
        """Takes up a better engine that has arrived. Returns the installer's new faults."""
        if self.installer is None:
            return []
        faults, engine = self.installer.poll(), self.installer.engine
        if self.installer.language != table.language:
            engine = engines.available(table.settings.engine)  # a new model comes for every language
            if self.installer.finished:
                self.fetch(table.language, table.settings.engine)
        if engine is None or engine == self._engine:
            return faults
        if self.recogniser is None:
            self.recogniser = LiveRecogniser(engine, self.source)
        elif table.at_board and table.evening.unfinished:
            return faults  # two engines at once would slow the one that the players are waiting for
        else:
            self.recogniser.switch(engine)
        self._engine = engine
        return faults

    def follow_language(self, table: Table) -> None:
        """A running engine follows the context, but another language may have another best engine."""
        if table.language == self._language:
            return
        self._language, engine = table.language, engines.available(table.settings.engine)
        if self.recogniser and engine and engine != self._engine:
            self._engine = engine
            self.recogniser.switch(engine)

    def downloads(self, table: Table) -> Mapping[Language, int]:
        """The disk is looked at only when the answer may have changed."""
        state = table.language, self.installer, self.installer and self.installer.tries
        if state == self._sized:
            return table.downloads
        self._sized = state
        return models.downloads(table.settings.engine)

    def fetch(self, language: Language, engine_setting: str) -> bool:
        """False if downloads are turned off."""
        if self.installer and (
            self.installer.language != language or self.installer.finished or self.installer.fault
        ):
            self.installer.close()
            with using(language):
                self.installer = install_for(engine_setting)
        return self.installer is not None

    def sound_check(self) -> str:
        if self.recogniser is None:
            return text("app.sound_check.no_microphone")
        return self.recogniser.sound_check() or text("app.sound_check.too_little")

    def notices(self, *, advice: bool) -> tuple[str | None, ...]:
        if self.recogniser:
            return self.recogniser.status.message, self.recogniser.status.hint if advice else None
        return (text("setup.deaf"), self.installer.fault) if self.installer else ()

    def indicators(self) -> Indicators:
        shown = Indicators(
            level=self.source.level, download=self.installer.download if self.installer else None
        )
        if self.recogniser is None:
            return shown
        status = self.recogniser.status
        return replace(
            shown,
            engine=status.engine,
            microphone=Microphone(status.state.value),
            level=status.level,
            speaking=status.speaking,
            open_sentence=status.open_sentence,
        )

    def close(self) -> None:
        for part in (self.installer, self.recogniser or self.source):
            if part:
                part.close()

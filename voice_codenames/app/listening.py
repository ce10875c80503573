"""Passes what the room says to the table, with the best engine that has been installed so far."""

import time
from dataclasses import replace

from voice_codenames.app.background import BackgroundInstaller
from voice_codenames.app.host import Host
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sources import Source
from voice_codenames.hearing.live.status import InputState
from voice_codenames.language import text
from voice_codenames.screen.indicators import Indicators, Microphone
from voice_codenames.table.context import context
from voice_codenames.table.inputs import Tick


class Listening:
    def __init__(self, host: Host, source: Source, engine: str | None) -> None:
        """Without an engine it is deaf until its installer brings one."""
        self.source = source
        self.installer: BackgroundInstaller | None = None
        self._host, self._engine = host, engine
        if engine:
            host.recogniser = LiveRecogniser(engine, source)

    def wait_for_source(self) -> None:
        """Until it has opened or failed."""
        while self.source.condition[0] is InputState.STARTING:
            self.source.poll()
            time.sleep(0.01)

    def poll(self) -> None:
        if self.installer:
            self._follow(self.installer)
        host, recogniser = self._host, self._host.recogniser
        packets = host.server.audio() if host.server else ()
        if recogniser is None:
            self.source.poll()
            host.send(Tick(host.now()))
            if not host.opened:
                host.open(None)
            return
        recogniser.set_context(context(host.table))
        recogniser.use_phone(host.table.people.microphone)
        for packet in packets:
            recogniser.phone_audio(packet.samples, packet.rate, packet.recorded, packet.after_gap)
        for command in recogniser.poll():
            host.send(command)
        host.send(Tick(recogniser.status.decided))
        if recogniser.status.hearing:
            host.ready(recogniser.status.engine)

    def _follow(self, installer: BackgroundInstaller) -> None:
        host = self._host
        for fault in installer.poll():
            host.notify(fault)
        if installer.engine in (None, self._engine):
            return
        if host.recogniser is None:
            host.recogniser = LiveRecogniser(installer.engine, self.source)
        elif host.table.at_board and host.table.evening.unfinished:
            return  # two engines at once would slow the one that the players are waiting for
        else:
            host.recogniser.switch(installer.engine)
        self._engine = installer.engine

    @property
    def notices(self) -> tuple[str, ...]:
        if self._host.recogniser or not self.installer:
            return ()
        return tuple(filter(None, (text("setup.deaf"), self.installer.fault)))

    def indicators(self) -> Indicators:
        shown = Indicators(
            level=self.source.level, download=self.installer.download if self.installer else None
        )
        if self._host.recogniser is None:
            return shown
        status = self._host.recogniser.status
        return replace(
            shown,
            engine=status.engine,
            microphone=Microphone(status.state.value),
            level=status.level,
            speaking=status.speaking,
            open_sentence=status.open_sentence,
        )

    def close(self) -> None:
        for part in (self.installer, self._host.recogniser or self.source):
            if part:
                part.close()

"""The main loop. Each frame polls the devices, tells the table, and draws."""

import contextvars
import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from voice_codenames.app import own_packs
from voice_codenames.app.computer_seats import ComputerSeats
from voice_codenames.app.host import Host
from voice_codenames.app.keyboard import Keyboard
from voice_codenames.app.log import LOG_FILE
from voice_codenames.errors import UserError
from voice_codenames.language import text, using
from voice_codenames.phrases.commands import ChoosePacks
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Role
from voice_codenames.rules.game import Game
from voice_codenames.screen.events import Closed, Dropped
from voice_codenames.screen.indicators import Indicators
from voice_codenames.system import paths
from voice_codenames.table.display.staging import scene
from voice_codenames.table.inputs import Downloads, Tick, Typed
from voice_codenames.table.people import keys, phone_view
from voice_codenames.table.play import narration
from voice_codenames.words import referee

if TYPE_CHECKING:
    from voice_codenames.app.demo import Demo
    from voice_codenames.screen.terminal import Terminal
    from voice_codenames.screen.window import Screen

FRAME = 1 / 60
LAST_WORDS = 3.0  # seconds that the announcer gets to finish at exit


@dataclass
class Loop:
    host: Host
    computers: ComputerSeats
    window: "Screen | None" = None
    terminal: "Terminal | None" = None
    keyboard: Keyboard | None = None
    demo: "Demo | None" = None
    _url: str | None = None
    _published: object = None
    _prepared: object = None
    _failures: set[tuple[str, type]] = field(default_factory=set)

    def run(self, game: Game | None) -> None:
        """With a supplied game, or else from the lobby."""
        if game:
            self.host.open(game)
        parts = (self._hear, self._poll_phones, self._poll_window, self._type, self.computers.poll)
        while not self.host.finished:
            began = time.perf_counter()  # on Windows the monotonic clock is coarser than a frame
            for part in (*parts, self._prepare, self._speak, self._show):
                with using(self.host.table.language):
                    self._guard(part)
            if self.demo:
                self.demo.poll()
            if not (self.keyboard and self.keyboard.waiting and not self.computers.busy):
                time.sleep(max(0.0, began + FRAME - time.perf_counter()))
        deadline = time.monotonic() + LAST_WORDS
        while self.host.announcer and self.host.announcer.busy and time.monotonic() < deadline:
            with using(self.host.table.language):
                self._guard(self._speak)
            time.sleep(FRAME)

    def _guard(self, part: Callable[[], None]) -> None:
        """The table is immutable, so a step that fails leaves the game as it was."""
        try:
            part()
        except UserError:
            raise
        except Exception as error:
            if (part.__name__, type(error)) not in self._failures:
                self._failures.add((part.__name__, type(error)))
                logging.getLogger(__name__).exception("Unexpected error")
            self.host.table = self.host.table.stop_countdown()
            self.host.notify(text("app.unexpected_error", log=paths.home() / LOG_FILE))

    def _hear(self) -> None:
        host, listening = self.host, self.host.listening
        if listening:
            listening.follow_language(host.table)
            for fault in listening.follow_installer(host.table):
                host.notify(fault)
            if (downloads := listening.downloads(host.table)) != host.table.downloads:
                host.send(Downloads(downloads))
            for heard in listening.poll(host.table, host.server.audio() if host.server else ()):
                host.send(heard)
        status = host.recogniser.status if host.recogniser else None
        host.send(Tick(status.decided if status else host.now()))
        if listening is None or (status and status.hearing):
            host.ready(status.engine if status else None)
        elif status is None and not host.opened:  # the lobby opens while the first model is on its way
            host.open(None)

    def _poll_phones(self) -> None:
        if server := self.host.server:
            if server.url != self._url:
                self._url = server.url
                self.host.events.write("serving", url=server.url, microphone_url=server.microphone_url)
            for event in server.poll():
                self.host.send(event)

    def _poll_window(self) -> None:
        for event in self.window.poll() if self.window else ():
            match event:
                case Closed():
                    self.host.stop()  # the game is saved, so there is nothing to ask
                case Dropped(path):
                    self._take_pack(path)
                case _:
                    self.host.send(event)

    def _take_pack(self, path: Path) -> None:
        try:
            pack, shown, warnings = own_packs.read(path, self.host.table.settings)
            self.host.table = own_packs.add(self.host.table, pack)
        except UserError as error:
            return self.host.notify(str(error))
        for notice in (shown, *warnings):
            self.host.notify(notice)
        return self.host.send(Utterance(ChoosePacks((pack.name,))))

    def _type(self) -> None:
        # A script's next line answers the computer's move, so it waits for that.
        if self.keyboard is None or (self.host.table.instant and self.computers.busy):
            return
        if line := self.keyboard.poll():
            self.host.send(Typed(line))
        if self.keyboard.ended and not self.host.listening:
            self.host.stop()

    def _prepare(self) -> None:
        """Look each new board up and synthesise its words ahead of need, once the start is behind us."""
        table = self.host.table
        cards = table.game.position.cards if table.at_board else ()
        if not self.host.is_ready or table.instant or cards == self._prepared:
            return
        self._prepared, words = cards, [card.name for card in cards]
        in_language = contextvars.copy_context().run
        threading.Thread(
            target=in_language, args=(referee.warm_up, words), name="warm-up", daemon=True
        ).start()
        if self.host.announcer and words:
            roles = [narration.role_line(table, role) for role in Role]
            self.host.announcer.prepare([*roles, *(narration.card_line(word) for word in words)])

    def _speak(self) -> None:
        announcer, recogniser = self.host.announcer, self.host.recogniser
        mid_sentence = bool(recogniser and recogniser.status.open_sentence)  # a player is not interrupted
        for playback in announcer.poll(hold=mid_sentence) if announcer else ():
            if recogniser and not self.demo:
                recogniser.announcing(playback.text, playback.samples, playback.rate, playback.began)

    def _show(self) -> None:
        table, server = self.host.table, self.host.server
        shown = scene(table)
        if server and (shown, table.evening, table.devices) != self._published:
            self._published = shown, table.evening, table.devices
            server.publish(shown, phone_view.views(table), table.now)
        indicators = self._indicators()
        if board := self.window or self.terminal:
            board.draw(shown, indicators, keys.private_view(table), time.monotonic())

    def _indicators(self) -> Indicators:
        host, listening = self.host, self.host.listening
        return replace(
            listening.indicators() if listening else Indicators(typed_only=True),
            phone_url=host.server.url if host.server and host.server.reachable else None,
            notices=(*host.notices(), *(self.demo.notices if self.demo else ())),
            leads=host.table.settings.leads,
        )

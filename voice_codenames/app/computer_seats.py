"""Asks the computer players for their moves, at a human pace."""

import time
from typing import TYPE_CHECKING

from voice_codenames.app.host import Host
from voice_codenames.table.inputs import ComputerMove
from voice_codenames.table.play import computer

if TYPE_CHECKING:
    from voice_codenames.bots.worker import Thinker

PACE = 1.5  # seconds of quiet before each move
RETRY_AFTER = 10.0


class ComputerSeats:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._thinker: Thinker | None = None
        self._asked: int | None = None
        self._move: ComputerMove | None = None
        self._quiet_since = self._retry_at = 0.0

    @property
    def busy(self) -> bool:
        return computer.view_to_decide(self._host.table) is not None and time.monotonic() >= self._retry_at

    def poll(self) -> None:
        host, table = self._host, self._host.table
        view = computer.view_to_decide(table)
        if view is None or (host.announcer and host.announcer.busy):
            self._quiet_since = time.monotonic()
        if view is None or not self.busy:
            return
        if self._thinker is None:
            from voice_codenames.bots import worker  # most evenings never need it

            self._thinker = worker.Thinker()
        if self._asked != table.version:
            self._asked, self._move = table.version, None
            bold, gentle = table.settings.risk == "bold", view.mode.for_children
            self._thinker.ask(table.version, view, bold=bold, house=table.settings.house, gentle=gentle)
        match self._thinker.poll():
            case str(fault):
                host.notify(fault)
                self._asked, self._retry_at = None, time.monotonic() + RETRY_AFTER
            case (ticket, decision) if ticket == table.version:
                self._move = ComputerMove(decision.command, tuple(decision.targets), table.version)
        if self._move and (table.instant or time.monotonic() - self._quiet_since >= PACE):
            move, self._move, self._asked = self._move, None, None
            host.send(move)
            if computer.view_to_decide(host.table) and host.table.version == move.version:
                self._retry_at = time.monotonic() + RETRY_AFTER  # refused: do not spin on it

    def close(self) -> None:
        if self._thinker:
            self._thinker.close()

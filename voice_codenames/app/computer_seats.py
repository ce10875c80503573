"""Asks the computer players for their moves, at a human pace."""

import time

from voice_codenames.app.host import Host
from voice_codenames.bots.decision import Decision
from voice_codenames.bots.worker import Question, Thinker
from voice_codenames.table.inputs import ComputerMove
from voice_codenames.table.play import computer

PACE = 1.5  # seconds of quiet before each move
RETRY_AFTER = 10.0


class ComputerSeats:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._thinker = Thinker()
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
        if self._move is None or self._move.version != table.version:
            self._move = None
            match self._thinker.poll(Question(view, table.settings.risk == "bold", table.settings.house)):
                case str(fault):
                    host.notify(fault)
                    self._retry_at = time.monotonic() + RETRY_AFTER
                case Decision(command, targets, remark):
                    self._move = ComputerMove(command, targets, table.version, remark)
        if self._move and (table.instant or time.monotonic() - self._quiet_since >= PACE):
            move, self._move = self._move, None
            host.send(move)
            if computer.view_to_decide(host.table) and host.table.version == move.version:
                self._retry_at = time.monotonic() + RETRY_AFTER  # refused: do not spin on it

    def close(self) -> None:
        self._thinker.close()

"""Thinking in a child process of low priority, so that it never stalls the screen or the listener."""

import ctypes
import os
import sys
from collections.abc import Hashable
from dataclasses import dataclass

from voice_codenames.bots.decision import Decision
from voice_codenames.rules.views import View
from voice_codenames.system.processes import Child, Parent
from voice_codenames.words.referee import HouseRules

PATIENCE = 60.0  # seconds without an answer; generous, since a busy laptop serves this process last
MOST_ATTEMPTS = 2
GAVE_UP = "The computer player cannot think. Let a person take its seat; the log may say why."
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_THIS_PROCESS = -1


@dataclass(frozen=True)
class _Question:
    serial: int
    view: View
    bold: bool
    house: HouseRules
    gentle: bool


class Thinker:
    """One question at a time: a new one replaces any that is unanswered."""

    def __init__(self) -> None:
        self._child: Child | None = None
        self._question: _Question | None = None
        self._ticket: Hashable = None
        self._serial = 0
        self._attempts = 0

    def ask(self, ticket: Hashable, view: View, *, bold: bool, house: HouseRules, gentle: bool) -> None:
        self._serial += 1
        self._ticket, self._attempts = ticket, 0
        self._question = _Question(self._serial, view, bold, house, gentle)
        self._send()

    def poll(self) -> tuple[Hashable, Decision] | str | None:
        """The answer with its ticket, or a message for the players if there will be none."""
        if not (self._child and self._question):
            return None
        for serial, decision in self._child.receive():
            if serial == self._serial:
                self._question = None
                return self._ticket, decision
        if not self._child.ended and self._child.quiet_for < PATIENCE:
            return None
        complaint = self._child.complaint
        self._stop_child()
        if complaint or self._attempts >= MOST_ATTEMPTS:
            self._question = None
            return complaint or GAVE_UP
        self._send()
        return None

    def close(self) -> None:
        self._question = None
        self._stop_child()

    def _send(self) -> None:
        self._child = self._child or Child(_think)
        self._attempts += 1
        self._child.send(self._question)

    def _stop_child(self) -> None:
        if self._child:
            self._child.close()
        self._child = None


def _think(parent: Parent) -> None:
    _lower_priority()
    from voice_codenames.bots.players import decide

    while True:
        for asked in parent.receive(wait=PATIENCE)[-1:]:
            decision = decide(asked.view, bold=asked.bold, house=asked.house, gentle=asked.gentle)
            parent.send((asked.serial, decision))


def _lower_priority() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)

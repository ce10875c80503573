"""Thinking in a child process of low priority, so that it never stalls the screen or the listener."""

import ctypes
import os
import sys
from dataclasses import dataclass

from voice_codenames import language
from voice_codenames.bots.decision import Decision
from voice_codenames.rules.views import View
from voice_codenames.system.processes import Parent, Supervisor
from voice_codenames.words.referee import HouseRules

PATIENCE = 60.0  # seconds without an answer; generous, since a busy laptop serves this process last
FIRST_PATIENCE = 240.0  # the first answer may have to wait for the index to be made
MOST_FAILURES = 2
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_THIS_PROCESS = -1


@dataclass(frozen=True)
class Question:
    view: View
    bold: bool
    house: HouseRules


class Thinker:
    def __init__(self) -> None:
        self.supervisor: Supervisor | None = None

    def poll(self, question: Question) -> Decision | str | None:
        """The answer once it has come, or a message for the players if there will be none.

        The answer to an earlier question is dropped.
        """
        if self.supervisor is None:
            self.supervisor = Supervisor(
                _think, patience=PATIENCE, first_patience=FIRST_PATIENCE, retry_after=(0,)
            )
        supervisor = self.supervisor
        answers: list[tuple[Question, Decision]] = supervisor.poll()
        for asked, decision in answers:
            if asked == question:
                return decision
        if supervisor.failed and (supervisor.complaint or supervisor.failures >= MOST_FAILURES):
            self.close()
            return supervisor.complaint or language.text("computer.notices.gave_up")
        if supervisor.idle:
            supervisor.ask(question)
        return None

    def close(self) -> None:
        if self.supervisor:
            self.supervisor.close()
        self.supervisor = None


def _think(parent: Parent) -> None:
    _lower_priority()
    from voice_codenames.bots.players import decide

    while True:
        for asked in parent.receive(wait=PATIENCE):
            parent.send((asked, decide(asked.view, bold=asked.bold, house=asked.house)))


def _lower_priority() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)

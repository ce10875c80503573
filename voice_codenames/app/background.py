"""Installs the missing models while people play."""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voice_codenames.app.log import LOG_FILE
from voice_codenames.app.models import Model
from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.screen.indicators import Download
from voice_codenames.system import paths
from voice_codenames.system.downloads import Progress
from voice_codenames.system.processes import Child, Parent

WAITS = (0.0, 15.0, 60.0, 300.0, 900.0)  # seconds before each try
BELOW_NORMAL_PRIORITY = 0x4000


@dataclass(frozen=True)
class _Outcome:
    """How one try at one model ended."""

    engine: str | None  # the best that can listen now
    fault: str | None = None


class BackgroundInstaller:
    def __init__(
        self, models: Sequence[Model], best_engine: Callable[[], str | None], waits: Sequence[float] = WAITS
    ) -> None:
        self.download: Download | None = None
        self.engine: str | None = None  # what `best_engine` last gave
        self.fault: str | None = None  # the latest, until another model arrives
        self._child = Child(_install_missing, models, best_engine, waits)
        self._told: set[str] = set()

    @property
    def finished(self) -> bool:
        return self._child.ended

    def poll(self) -> list[str]:
        """Returns each new fault, once however often it is met."""
        faults = []
        for message in () if self.finished else self._child.receive():
            self.download = message if isinstance(message, Download) else None
            if isinstance(message, _Outcome):
                self.engine, self.fault = message.engine, message.fault
                faults.append(message.fault)
        if self.finished and self.download:  # it crashed, or the system killed it for lack of memory
            self.fault = text("setup.stopped", title=self.download.title, log=paths.home() / LOG_FILE)
            self.download = None
            faults.append(self.fault)
        new = [fault for fault in dict.fromkeys(faults) if fault and fault not in self._told]
        self._told.update(new)
        return new

    def close(self) -> None:
        self._child.close()


def _install_missing(
    parent: Parent, models: Sequence[Model], best_engine: Callable[[], str | None], waits: Sequence[float]
) -> None:
    _lower_priority()
    missing = [model for model in models if not model.installed()]
    parent.send(_Outcome(best_engine()))
    for wait in waits:
        time.sleep(wait if missing else 0)
        for model in list(missing):
            parent.send(Download(model.title, 0.0))
            try:
                model.ensure(_reporter(parent, model.title))
            except UserError as error:
                parent.send(_Outcome(best_engine(), str(error)))
            else:
                missing.remove(model)
                parent.send(_Outcome(best_engine()))


def _reporter(parent: Parent, title: str) -> Progress:
    steps: dict[str, int] = {}

    def report(label: str, done: int, total: int) -> None:
        step = steps.setdefault(label, len(steps) + 1)
        shown = title if step == 1 else text("setup.later_step", title=title, step=step)
        parent.send(Download(shown, done / max(total, 1)))

    return report


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY)
    else:
        os.nice(15)

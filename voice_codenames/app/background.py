"""Installs the missing and damaged models while people play."""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from voice_codenames.app.log import LOG_FILE
from voice_codenames.app.models import Model, wanted
from voice_codenames.errors import UserError
from voice_codenames.hearing import engines
from voice_codenames.language import current, text
from voice_codenames.screen.indicators import Download
from voice_codenames.system import paths
from voice_codenames.system.downloads import Progress, Step
from voice_codenames.system.processes import Child, Parent

WAITS = (0.0, 15.0, 60.0, 300.0, 900.0)  # seconds before each try
BELOW_NORMAL_PRIORITY = 0x4000


@dataclass(frozen=True)
class _Started:
    title: str


@dataclass(frozen=True)
class _Outcome:
    """How one try at one model ended."""

    engine: str | None  # the best that can listen now
    fault: str | None = None


class BackgroundInstaller:
    """It works for the language that is bound when it is made."""

    def __init__(
        self, models: Sequence[Model], best_engine: Callable[[], str | None], waits: Sequence[float] = WAITS
    ) -> None:
        self.language = current()
        self.tries = 0  # that have ended
        self.download: Download | None = None
        self.engine: str | None = None  # what `best_engine` last gave
        self.fault: str | None = None  # the latest, until another model arrives
        self._child = Child(_install_missing, models, best_engine, waits)
        self._working_on: str | None = None
        self._told: set[str] = set()

    @property
    def finished(self) -> bool:
        return self._child.ended

    def poll(self) -> list[str]:
        """Returns each new fault, once however often it is met."""
        faults = []
        for message in () if self.finished else self._child.receive():
            match message:
                case _Started():
                    self._working_on = message.title
                case Download():
                    self.download = message
                case _Outcome():
                    self._working_on = self.download = None
                    self.engine, self.fault = message.engine, message.fault
                    self.tries += 1
                    faults.append(message.fault)
        if self.finished and self._working_on:  # it crashed, or the system killed it for lack of memory
            self.fault = text("setup.stopped", title=self._working_on, log=paths.home() / LOG_FILE)
            self._working_on = self.download = None
            faults.append(self.fault)
        new = [fault for fault in dict.fromkeys(faults) if fault and fault not in self._told]
        self._told.update(new)
        return new

    def close(self) -> None:
        self._child.close()


def install_for(engine_setting: str) -> BackgroundInstaller:
    return BackgroundInstaller(wanted(engine_setting), partial(engines.available, engine_setting))


def _install_missing(
    parent: Parent, models: Sequence[Model], best_engine: Callable[[], str | None], waits: Sequence[float]
) -> None:
    _lower_priority()
    missing = [model for model in models if not model.installed()]
    parent.send(_Outcome(best_engine()))
    for wait in waits:
        time.sleep(wait if missing else 0)
        for model in list(missing):
            parent.send(_Started(model.title))
            try:
                model.ensure(_reporter(parent, model.title, hears=bool(best_engine())))
            except UserError as error:
                parent.send(_Outcome(best_engine(), str(error)))
            else:
                missing.remove(model)
                parent.send(_Outcome(best_engine()))


def _reporter(parent: Parent, title: str, *, hears: bool) -> Progress:
    meanwhile = text("setup.meanwhile.hearing") if hears else text("setup.meanwhile.deaf")
    shown = None

    def report(step: Step, done: int, total: int) -> None:
        nonlocal shown
        download = Download(text(f"setup.steps.{step}", title=title), 100 * done // total, meanwhile)
        if download != shown:
            parent.send(shown := download)

    return report


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY)
    else:
        os.nice(15)

"""Keeps the disk in step with the table, and plays on when the disk will not."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from voice_codenames.errors import UserError
from voice_codenames.storage import history, journal, settings
from voice_codenames.storage.files import DAMAGE, set_aside
from voice_codenames.table.people.evening import Evening, History
from voice_codenames.table.state import Table

T = TypeVar("T")

SETTINGS_FILE = "settings.toml"
SAME_EVENING = 8 * 3600  # seconds
RETRY_AFTER = 1.0
SCANNER_WAIT = 0.03


class Keeper:
    def __init__(self, folder: Path, *, keep_words: bool = True) -> None:
        self._journal, self._history = folder / "journal.json", folder / "history.json"
        self._settings = folder / SETTINGS_FILE
        self._keep_words = keep_words
        self._stuck: set[Path] = set()  # damaged, and not yet moved out of the way
        self._changed_settings: set[str] = set()
        self._retry_at = 0.0
        self.warnings: list[str] = []
        self.fault: str | None = None

        self._lock = _lock(folder)
        if not self._settings.exists():
            with suppress(OSError):  # the first save reports it
                settings.create(self._settings)
        self.history = self._load(self._history, history.load, History(), "history")
        self.evening = self._load(self._journal, journal.load, Evening(), "saved game")
        if self.evening != Evening() and time.time() - self._journal.stat().st_mtime > SAME_EVENING:
            self.evening = (
                replace(self.evening, earlier_wins=(0, 0)) if self.evening.unfinished else Evening()
            )

    def _load(self, path: Path, load: Callable[[Path], T], empty: T, what: str) -> T:
        try:
            return load(path)
        except (FileNotFoundError, NotADirectoryError):
            return empty
        except (OSError, *DAMAGE):
            self.warnings.append(f"The {what} could not be read. {self._move_aside(path, 'damaged')}")
            return empty

    def _move_aside(self, path: Path, label: str) -> str:
        try:
            return f"It is kept as {set_aside(path, label).name}."
        except OSError:
            self._stuck.add(path)
            return "It is left as it is."

    def make_way(self) -> None:
        """A supplied deal is about to replace the saved game, and nobody has been asked."""
        if self.evening.unfinished:
            self.warnings.append(
                f"An unfinished game made way for this deal. {self._move_aside(self._journal, 'replaced')}"
            )
        self.evening = Evening()

    def keep(self, table: Table, changed_settings: Iterable[str] = ()) -> None:
        self._changed_settings.update(changed_settings)
        if time.monotonic() < self._retry_at:
            return
        try:
            self._write_patiently(table)
            self.fault = None
        except (OSError, UserError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            self.fault = (
                f"Cannot save: {cause}. Play on; saving resumes once {self._journal.parent} takes it."
            )
            self._retry_at = time.monotonic() + RETRY_AFTER

    def _write_patiently(self, table: Table) -> None:
        try:
            self._write(table)
        except PermissionError:  # on Windows a virus scanner holds a new file for a moment
            time.sleep(SCANNER_WAIT)
            self._write(table)

    def _write(self, table: Table) -> None:
        for path in list(self._stuck):
            with suppress(FileNotFoundError):
                set_aside(path, "damaged")
            self._stuck.remove(path)
        if table.evening is not self.evening:
            journal.save(self._journal, table.evening)
            self.evening = table.evening
        wanted = table.history if self._keep_words else replace(table.history, used=self.history.used)
        if wanted is not self.history and wanted != self.history:
            history.save(self._history, wanted)
            self.history = wanted
        for name in sorted(self._changed_settings):
            settings.keep(self._settings, name, table.settings)
            self._changed_settings.remove(name)

    def close(self) -> None:
        self._lock.release()


def _lock(folder: Path) -> FileLock:
    """The system releases it when the process dies, so a crash never locks the host out."""
    lock = FileLock(folder / "running.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError("The game is already running. Use that copy, or close it first.") from None
    except OSError:
        pass  # a folder that cannot be written holds nothing for two copies to spoil
    return lock

"""Keeps the disk in step with the table, and plays on when the disk will not."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.storage import history, journal, settings
from voice_codenames.storage.files import DAMAGE, set_aside
from voice_codenames.table.people.evening import Evening, History, Theme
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
        self._stuck: dict[Path, str] = {}  # files still to be moved out of the way, each with its label
        self._changed_settings: set[str] = set()
        self._retry_at = 0.0
        self._table: Table | None = None
        self._settings_retry_at = 0.0
        self._disk_fault: str | None = None
        self._settings_fault: str | None = None
        self.warnings: list[str] = []

        self._lock = _lock(folder)
        if not self._settings.exists():
            with suppress(OSError):  # the first save reports it
                settings.create(self._settings)
        self.history = self._load(self._history, history.load, History(), "app.storage.damaged_history")
        self.evening = self._load(self._journal, journal.load, Evening(), "app.storage.damaged_journal")
        if self.evening != Evening() and time.time() - self._journal.stat().st_mtime > SAME_EVENING:
            self.evening = self.evening.on_another_day()

    def _load(self, path: Path, load: Callable[[Path], T], empty: T, warning: str) -> T:
        try:
            return load(path)
        except (FileNotFoundError, NotADirectoryError):
            return empty
        except (OSError, *DAMAGE):
            self.warnings.append(text(warning, outcome=self._move_aside(path, "damaged")))
            return empty

    def _move_aside(self, path: Path, label: str) -> str:
        """Says what became of the file."""
        try:
            return text("app.storage.kept_as", name=set_aside(path, label).name)
        except OSError:
            self._stuck[path] = label
            return text("app.storage.left_alone", name=path.name)

    def make_way(self) -> Evening:
        """The evening that a supplied deal joins. An unfinished game is set aside."""
        evening = self.evening
        if evening.unfinished:
            outcome = self._move_aside(self._journal, "replaced")
            self.warnings.append(text("app.storage.replaced", outcome=outcome))
        party = replace(evening.party, computers=frozenset())
        return replace(evening, party=party, benched=frozenset(), theme=Theme(), mission=None)

    @property
    def fault(self) -> str | None:
        return self._disk_fault or self._settings_fault

    def keep(self, table: Table, changed_settings: Iterable[str] = ()) -> None:
        """Settings are saved apart, so that a typing error in their file never holds up the journal."""
        self._table = table
        self._changed_settings.update(changed_settings)
        if time.monotonic() >= self._retry_at:
            self._keep_game(table)
        if time.monotonic() >= self._settings_retry_at:
            self._keep_settings(table)

    def _keep_game(self, table: Table) -> None:
        try:
            self._write_patiently(table)
            self._disk_fault = None
        except OSError as error:
            self._disk_fault = text("app.storage.disk", reason=error.strerror, folder=self._journal.parent)
            self._retry_at = time.monotonic() + RETRY_AFTER

    def _keep_settings(self, table: Table) -> None:
        try:
            for name in sorted(self._changed_settings):
                settings.keep(self._settings, name, table.settings)
                self._changed_settings.remove(name)
            self._settings_fault = None
        except (OSError, UserError) as error:
            self._settings_fault = text("app.storage.settings", reason=error)
            self._settings_retry_at = time.monotonic() + RETRY_AFTER

    def _write_patiently(self, table: Table) -> None:
        try:
            self._write(table)
        except PermissionError:  # on Windows a virus scanner holds a new file for a moment
            time.sleep(SCANNER_WAIT)
            self._write(table)

    def _write(self, table: Table) -> None:
        for path, label in list(self._stuck.items()):
            with suppress(FileNotFoundError):
                set_aside(path, label)
            del self._stuck[path]
        if table.evening is not self.evening:
            journal.save(self._journal, table.evening)
            self.evening = table.evening
        wanted = table.history if self._keep_words else replace(table.history, used=self.history.used)
        if wanted is not self.history and wanted != self.history:
            history.save(self._history, wanted)
            self.history = wanted

    def close(self) -> None:
        if self._table:  # a last try, whenever the next was due
            self._retry_at = self._settings_retry_at = 0.0
            self.keep(self._table)
        self._lock.release()


def _lock(folder: Path) -> FileLock:
    """The system releases it when the process dies, so a crash never locks the host out."""
    lock = FileLock(folder / "running.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError(text("app.storage.already_running")) from None
    except OSError:
        pass  # a folder that cannot be written holds nothing for two copies to spoil
    return lock

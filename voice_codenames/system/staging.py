"""Making large files and folders, so that nothing half made is ever used."""

import math
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.language import text

ABANDONED_AFTER_SECONDS = 3600
UNFINISHED = ".unfinished-"
SPARE_BYTES = 50_000_000  # so that a model never takes the room that the saved game needs


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Makes the folder, and turns a fault of the disk into a message for the host."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        if error.errno is None:  # not the disk's fault: ctypes reports a missing library in this way
            raise
        raise UserError(text("setup.disk.cannot_write", folder=folder, reason=error.strerror)) from error


def require_room(folder: Path, size: int, label: str) -> None:
    with writing_in(folder):
        free = shutil.disk_usage(folder).free
    if free < size + SPARE_BYTES:
        needed = math.ceil((size + SPARE_BYTES) / 1e6)
        raise UserError(
            text("setup.disk.full", label=label, needed=needed, free=free // 10**6, folder=folder)
        )


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yields a path to make a file or folder at. It replaces the target only if the block succeeds."""
    with writing_in(target.parent):
        sweep(target.parent)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as scratch:
            # A child of the scratch folder, which has private permissions and takes the old copy with it.
            draft = Path(scratch) / "new"
            yield draft
            if target.is_dir():
                target.rename(Path(scratch) / "old")
            draft.replace(target)


def sweep(folder: Path) -> None:
    """Remove what a killed process left. Recent drafts may belong to another copy that is still at work."""
    for leftover in folder.glob(f"{UNFINISHED}*"):
        if time.time() - leftover.stat().st_mtime > ABANDONED_AFTER_SECONDS:
            shutil.rmtree(leftover, ignore_errors=True)

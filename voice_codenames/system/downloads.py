"""Fetching files whose size and SHA-256 are known. A server is asked for nothing but their bytes."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.system.staging import require_room, writing_in

HUB = "https://huggingface.co"


class Step(StrEnum):
    WAITING = auto()  # for another copy of the game
    DOWNLOADING = auto()  # counted in bytes
    PREPARING = auto()


Progress = Callable[[Step, int, int], None]  # how much of the step is done, and how much there is


def no_progress(step: Step, done: int, total: int) -> None:
    """A Progress for when nobody is watching."""


@dataclass(frozen=True)
class PinnedFile:
    name: str
    size: int
    sha256: str

    def is_at(self, path: Path) -> bool:
        try:
            if path.stat().st_size != self.size:
                return False
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


@dataclass(frozen=True)
class Source:
    """The files of one model, and the address of the folder that holds them."""

    label: str
    address: str
    files: tuple[PinnedFile, ...]

    def is_in(self, folder: Path) -> bool:
        return all(file.is_at(folder / file.name) for file in self.files)


def on_the_hub(repository: str, revision: str) -> str:
    """HF_ENDPOINT names a mirror, as it does for Hugging Face's own tools."""
    return f"{(os.environ.get('HF_ENDPOINT') or HUB).rstrip('/')}/{repository}/resolve/{revision}"


def fetch(source: Source, folder: Path, progress: Progress, *, room_after: int = 0) -> None:
    """Download what is missing or damaged in the folder, going on from where an earlier try stopped.

    It starts only if the disk has room for the files, and for `room_after` bytes that are made from them.
    """
    missing = [file for file in source.files if not file.is_at(folder / file.name)]
    to_come = sum(max(file.size - _size(_partial(folder / file.name)), 0) for file in missing)
    if missing or room_after:
        require_room(folder, to_come + room_after, source.label)
    total = sum(file.size for file in source.files)
    done = total - sum(file.size for file in missing)

    def report(count: int) -> None:
        progress(Step.DOWNLOADING, done + count, total)

    for file in missing:
        _download(source, file, folder / file.name, report)
        done += file.size


def _download(source: Source, file: PinnedFile, target: Path, report: Callable[[int], None]) -> None:
    from voice_codenames.system.transfer import Transfer  # the HTTP library is slow to import

    transfer, partial = (
        Transfer(f"{source.address}/{file.name}", file.size, source.label, report),
        _partial(target),
    )
    with writing_in(target.parent):
        # What an earlier run left may be the damaged part, so that earns a second try from the start.
        for _ in range(2 if _size(partial) else 1):
            transfer.append_to(partial)
            if file.is_at(partial):
                partial.replace(target)
                return
            partial.unlink()
    raise UserError(text("setup.download.corrupt", label=source.label))


def _partial(target: Path) -> Path:
    return target.with_name(f"{target.name}.part")


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0

"""Fetching and unpacking files. A download that stops is resumed, and nothing half made is ever used."""

import hashlib
import logging
import re
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from voice_codenames.errors import UserError
from voice_codenames.language import text

ABANDONED_AFTER_SECONDS = 3600
UNFINISHED = ".unfinished-"

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, and how much there is


@dataclass(frozen=True)
class HubModel:
    """Some files of a Hugging Face repository, at a pinned revision."""

    label: str
    repository: str
    revision: str
    files: tuple[str, ...]


def no_progress(label: str, done: int, total: int) -> None:
    """A Progress for when nobody is watching."""


def fetch(model: HubModel, folder: Path, progress: Progress) -> None:
    """Download the model's files into the folder. What an earlier try left there is resumed."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    urls = [hf_hub_url(model.repository, name, revision=model.revision) for name in model.files]
    with _explained(model.label, urls[0], folder):
        listed = [get_hf_file_metadata(url) for url in urls]
    total, finished = sum(each.size or 0 for each in listed), 0
    label = text("setup.download.with_size", label=model.label, megabytes=round(total / 1e6))

    def report(_: str, done: int, __: int) -> None:
        progress(label, finished + done, total)

    for name, url, each in zip(model.files, urls, listed, strict=True):
        # The hub tags a large file with its SHA-256, and a small one with git's hash.
        sha256 = each.etag if re.fullmatch("[0-9a-f]{64}", each.etag or "") else None
        download(url, folder / name, label=model.label, limit=each.size or 0, sha256=sha256, progress=report)
        finished += each.size or 0
    progress(label, total, total)


def download(
    url: str, target: Path, *, label: str, limit: int, sha256: str | None, progress: Progress = no_progress
) -> None:
    """Save at most `limit` bytes as the target. Only a file with a checksum is resumed, or kept if here.

    `http_get` is the transfer inside `hf_hub_download`, which retries a broken connection. It is called
    directly because `hf_hub_download` starts a file afresh in each process, and a host may well quit the game
    before 2.5 GB have come.
    """
    from huggingface_hub.file_download import http_get
    from tqdm import tqdm

    class Meter(tqdm):  # type: ignore[misc]
        def __init__(self, total: int | None, initial: int, **_: Any) -> None:
            super().__init__(total=total or limit, initial=initial, disable=True)
            self.update(0)

        def update(self, count: int) -> None:
            self.n += count
            if max(self.n, self.total) > limit:
                raise UserError(text("setup.download.too_large", label=label, megabytes=limit / 1e6))
            progress(label, self.n, self.total)

    partial = target.with_name(target.name + ".part")
    with _explained(label, url, target.parent):
        if _has_checksum(target, sha256):
            return
        if not _has_checksum(partial, sha256):
            target.parent.mkdir(parents=True, exist_ok=True)
            resumable = sha256 and partial.exists() and partial.stat().st_size < limit
            with partial.open("ab" if resumable else "wb") as file:
                http_get(url, file, resume_size=file.tell(), tqdm_class=Meter)
            if sha256 and not _has_checksum(partial, sha256):
                partial.unlink()
                raise UserError(text("setup.download.corrupt", label=label))
        partial.replace(target)


def _has_checksum(path: Path, sha256: str | None) -> bool:
    if not (sha256 and path.is_file()):
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == sha256


@contextmanager
def _explained(label: str, url: str, folder: Path) -> Iterator[None]:
    """Turns whatever stops a download into a message for the host."""
    from huggingface_hub.errors import HfHubHTTPError

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it would print each retry over the bar
    host = urlsplit(url).hostname
    try:
        yield
    except UserError:
        raise
    except HfHubHTTPError as error:
        status = error.response.status_code
        raise UserError(text("setup.download.refused", label=label, host=host, status=status)) from error
    except Exception as error:  # the client's errors come from whichever HTTP library its version uses
        if isinstance(error, OSError) and error.errno:
            raise cannot_write(folder, error) from error
        reason = str(error).partition("\n")[0] or type(error).__name__
        raise UserError(text("setup.download.unreachable", label=label, host=host, reason=reason)) from error


def cannot_write(folder: Path, error: OSError) -> UserError:
    return UserError(text("setup.download.cannot_write", folder=folder, reason=error.strerror))


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yields a path to make a file or folder at. It replaces the target only if the block succeeds."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as scratch:
            # A child of the scratch folder, which has private permissions and takes the old copy with it.
            draft = Path(scratch) / "new"
            yield draft
            if target.is_dir():
                target.rename(Path(scratch) / "old")
            draft.replace(target)
    except OSError as error:
        if error.errno is None:  # not the disk's fault: ctypes reports a missing library in this way
            raise
        raise cannot_write(target.parent, error) from error


def _sweep(folder: Path) -> None:
    """Remove what a killed process left. Recent drafts may belong to another copy that is still at work."""
    for leftover in folder.glob(f"{UNFINISHED}*"):
        if time.time() - leftover.stat().st_mtime > ABANDONED_AFTER_SECONDS:
            shutil.rmtree(leftover, ignore_errors=True)


def unzip(archive: Path, folder: Path, *, limit: int) -> None:
    """Unpack at most `limit` bytes. ZipFile keeps members inside the folder and to their stated sizes."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > limit:
                raise UserError(text("setup.download.too_large", label=archive.name, megabytes=limit / 1e6))
            zipped.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise UserError(text("setup.download.corrupt", label=archive.name)) from error

"""Fetching and unpacking files, so that a failure at any point leaves nothing half made."""

import hashlib
import http.client
import shutil
import ssl
import tempfile
import time
import urllib.error
import urllib.request
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from voice_codenames.errors import UserError

CHUNK_BYTES = 1 << 16
TIMEOUT_SECONDS = 30
ABANDONED_AFTER_SECONDS = 24 * 3600
UNFINISHED = ".unfinished-"
AGAIN = "run `voice-codenames setup` again"

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, and how much there is


@dataclass(frozen=True)
class HubModel:
    """Some files of a Hugging Face repository, at a pinned revision."""

    label: str
    repository: str
    revision: str
    files: tuple[str, ...]


def fetch(model: HubModel, folder: Path, progress: Progress) -> None:
    """Download the model's files into the folder. What an earlier try left there is resumed."""
    from huggingface_hub import hf_hub_download

    for done, name in enumerate(model.files):
        progress(model.label, done, len(model.files))
        hf_hub_download(model.repository, name, revision=model.revision, local_dir=folder)


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Draws on standard error, and yields a function that advances the bar by so many bytes."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn()
    with Progress(*columns, TimeRemainingColumn(), console=Console(stderr=True)) as progress:
        task = progress.add_task(label, total=total)
        yield lambda count: progress.advance(task, count)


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
        raise UserError(
            f"Cannot write to {target.parent}: {error.strerror or error}. Free some space there, or set "
            f"VOICE_CODENAMES_CACHE to a folder that you can write to, and {AGAIN}."
        ) from error


def download(url: str, target: Path, *, label: str, limit: int, sha256: str | None = None) -> None:
    """Save at most `limit` bytes from the address as the target."""
    digest = hashlib.sha256()
    with staged(target) as draft:
        with draft.open("wb") as file:
            for chunk in _chunks(url, label, limit):
                digest.update(chunk)
                file.write(chunk)
        if sha256 and digest.hexdigest() != sha256:
            raise UserError(
                f"The download of {label} is corrupt: its checksum is wrong. "
                f"If this network has a sign-in page, sign in, then {AGAIN}."
            )


def unzip(archive: Path, folder: Path, *, limit: int) -> None:
    """Unpack at most `limit` bytes. ZipFile keeps members inside the folder and to their stated sizes."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > limit:
                raise UserError(f"The download unpacks to over {_megabytes(limit)}, so it is the wrong file.")
            zipped.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise UserError(f"The download is corrupt ({error}). Please {AGAIN}.") from error


def _chunks(url: str, label: str, limit: int) -> Iterator[bytes]:
    too_big = UserError(f"{url} is over {_megabytes(limit)}, so it is not {label}.")
    with _connect(url, label) as response:
        expected, received = response.length, 0
        if expected is not None and expected > limit:
            raise too_big
        cut_off = UserError(f"The download of {label} was cut off. Check the connection and {AGAIN}.")
        with progress_bar(label, expected) as advance:
            try:
                while chunk := response.read(CHUNK_BYTES):
                    received += len(chunk)
                    if received > limit:
                        raise too_big
                    advance(len(chunk))
                    yield chunk
            except (OSError, http.client.HTTPException) as error:
                raise cut_off from error
        if expected is not None and received < expected:
            raise cut_off


def _connect(url: str, label: str) -> http.client.HTTPResponse:
    import truststore  # python.org's macOS build has no certificates of its own

    host = urlsplit(url).hostname
    try:
        response: http.client.HTTPResponse = urllib.request.urlopen(
            url, timeout=TIMEOUT_SECONDS, context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        )
    except urllib.error.HTTPError as error:
        error.close()
        raise UserError(
            f"{host} would not send {label} ({error.code} {error.reason}). Wait a while and {AGAIN}."
        ) from error
    except (OSError, http.client.HTTPException) as error:
        raise UserError(
            f"Cannot reach {host} to fetch {label} ({getattr(error, 'reason', error)}). "
            f"Connect to the internet and {AGAIN}; playing needs no network."
        ) from error
    return response


def _sweep(folder: Path) -> None:
    """Remove what a killed process left. Recent drafts may belong to another copy that is still at work."""
    for leftover in folder.glob(f"{UNFINISHED}*"):
        if time.time() - leftover.stat().st_mtime > ABANDONED_AFTER_SECONDS:
            shutil.rmtree(leftover, ignore_errors=True)


def _megabytes(count: int) -> str:
    return f"{count / 1e6:g} MB"

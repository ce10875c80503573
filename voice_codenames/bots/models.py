"""What the computer players need on disk: the sentence model, and its vectors for the table's words."""

import zipfile
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_codenames import embeddings, language
from voice_codenames.bots import entries
from voice_codenames.errors import UserError
from voice_codenames.system import paths
from voice_codenames.system.downloads import Progress, Step, no_progress
from voice_codenames.system.staging import staged

Floats = NDArray[np.float32]

_BATCH = 200


def installed() -> bool:
    return embeddings.installed() and _read_index() is not None


def install(progress: Progress) -> None:
    """Fetch or make whatever is missing or damaged."""
    embeddings.install(progress)
    if _read_index() is None:
        _make_index(progress)


def word_vectors() -> Floats:
    """A row for each word of `entries.vocabulary()`. An index that is missing or damaged is made again."""
    if not embeddings.installed():
        raise UserError(language.text("computer.notices.no_model"))
    index = _read_index()
    return _make_index(no_progress) if index is None else index


def _index_file() -> Path:
    """Named after what it was made from, so that a changed table or model gets a new one."""
    source = " ".join([embeddings.REVISION, *entries.vocabulary()])
    return paths.cache() / "computer-players" / f"words-{zlib.crc32(source.encode()):08x}.npz"


def _read_index() -> Floats | None:
    try:
        with _index_file().open("rb") as file:
            return np.asarray(np.load(file)["vectors"], np.float32)
    except (OSError, ValueError, EOFError, KeyError, zipfile.BadZipFile):  # a zip checks its own contents
        return None


def _make_index(progress: Progress) -> Floats:
    words = entries.vocabulary()
    vectors = np.empty((len(words), embeddings.WIDTH), np.float16)
    for start in range(0, len(words), _BATCH):
        progress(Step.PREPARING, start, len(words))
        vectors[start : start + _BATCH] = embeddings.embed(words[start : start + _BATCH])
    progress(Step.PREPARING, len(words), len(words))
    with staged(_index_file()) as draft, draft.open("wb") as file:
        np.savez(file, vectors=vectors)
    return vectors.astype(np.float32)

"""Fetching, checking and opening what the computer players need."""

import json
import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from voice_codenames.errors import UserError
from voice_codenames.system import paths
from voice_codenames.system.downloads import download, progress_bar, staged

if TYPE_CHECKING:
    from voice_codenames.bots.reader import Reader

INDEX_VERSION = 2  # raise it whenever the vocabulary or the reader changes
_LARGEST_FILE = 300_000_000
_CHUNK_BYTES = 1 << 20
_CHECKSUM = "checksum"


@dataclass(frozen=True)
class Source:
    repository: str
    revision: str  # pinned, since the association weights were fitted to these very models
    files: tuple[tuple[str, str], ...]  # each name and its SHA-256

    @property
    def folder(self) -> Path:
        return _root() / self.repository.partition("/")[2]


SENTENCES = Source(
    "sentence-transformers/all-MiniLM-L12-v2",
    "a50ef00143b4d5391434df20ae11632588ac25be",
    (
        ("tokenizer.json", "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
        ("model.safetensors", "d2d541e5f101695ae495eacd867a8d025ecfe8f9674fb23aa6cf93cdb60a5542"),
    ),
)
LANGUAGE = Source(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    (
        ("tokenizer.json", "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
        ("model.safetensors", "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c"),
    ),
)


def index_folder() -> Path:
    """The clue vocabulary, read in advance."""
    return _root() / f"index-{INDEX_VERSION}"


def installed() -> bool:
    """Reads every file, which takes a few tenths of a second."""
    return all(map(_is_intact, _folders()))


def install() -> None:
    """Fetch or make whatever is missing or damaged."""
    for source in (SENTENCES, LANGUAGE):
        if not _is_intact(source.folder):
            _fetch(source)
    if not _is_intact(index_folder()):
        _make_index()


def check() -> None:
    for folder in _folders():
        if not _is_intact(folder):
            fault = f"files in {folder} are damaged" if folder.exists() else "models are not installed"
            raise UserError(f"The computer players' {fault}. Run `voice-codenames setup` to fetch them.")


def open_reader() -> "Reader":
    from voice_codenames.bots.reader import Reader

    return Reader(SENTENCES.folder, LANGUAGE.folder)


def _root() -> Path:
    return paths.cache() / "computer-players"


def _folders() -> tuple[Path, ...]:
    return SENTENCES.folder, LANGUAGE.folder, index_folder()


def _fetch(source: Source) -> None:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    with staged(source.folder) as draft:
        draft.mkdir()
        for name, sha256 in source.files:
            url = f"{hub}/{source.repository}/resolve/{source.revision}/{name}"
            label = f"{source.folder.name} {Path(name).stem}"
            download(url, draft / name, label=label, limit=_LARGEST_FILE, sha256=sha256)
        _seal(draft)


def _make_index() -> None:
    import numpy as np

    from voice_codenames.bots.reader import WIDTH, Facet
    from voice_codenames.bots.vocabulary import category, everyday_words

    words, batches = everyday_words(), []
    size = len(words) * len(Facet) * WIDTH * np.float16().nbytes
    with progress_bar("The computer players' vocabulary", size) as advance:
        for batch in open_reader().read(words):
            batches.append(batch.astype(np.float16))
            advance(batches[-1].nbytes)
    with staged(index_folder()) as draft:
        draft.mkdir()
        np.save(draft / "vectors.npy", np.concatenate(batches))
        (draft / "words.json").write_text(json.dumps({word: category(word) for word in words}), "utf-8")
        _seal(draft)


def _seal(folder: Path) -> None:
    (folder / _CHECKSUM).write_bytes(_checksum(folder))


def _is_intact(folder: Path) -> bool:
    """Damaged weights would load without complaint, and then play nonsense."""
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    checksum = 0
    for path in sorted(folder.glob("[!.]*.*")):
        with path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                checksum = zlib.crc32(chunk, checksum)
    return b"%08x" % checksum

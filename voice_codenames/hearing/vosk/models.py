"""Finding, fetching and checking Vosk models."""

import json
import re
import shutil
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.hearing.models import CHECKSUMS, checksum
from voice_codenames.language import text
from voice_codenames.system import paths
from voice_codenames.system.downloads import PinnedFile, Progress, Source, fetch
from voice_codenames.system.staging import staged

ENGLISH = "vosk-model-small-en-us-0.15"
SOURCE = Source(
    text("hearing.model.vosk"),
    "https://alphacephei.com/vosk/models",
    (
        PinnedFile(
            f"{ENGLISH}.zip", 41_205_931, "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
        ),
    ),
)
UNPACKED_BYTES = 71_000_000

_LANGUAGE = re.compile(r"vosk-model-(?:small-)?([a-z]{2})(?:-|$)")


def folders() -> list[Path]:
    """Every Vosk model here: English ones first, and the checkout's before the cache's."""
    found = [
        folder
        for place in (paths.CHECKOUT_MODELS, paths.cache())
        # Windows unzips NAME.zip to NAME/NAME.
        for folder in (*sorted(place.glob("[!.]*")), *sorted(place.glob("vosk*/vosk*")))
        if any((folder / part).exists() for part in ("am", "graph", "ivector"))
    ]
    return sorted(found, key=lambda folder: not is_english(folder))


def is_english(folder: Path) -> bool:
    """Vosk's folder names carry the language. A renamed folder is taken for English."""
    named = _LANGUAGE.match(folder.name)
    return named is None or named[1] == "en"


def find() -> Path:
    found = folders()
    if not found:
        raise UserError(text("hearing.vosk.missing", folder=paths.cache()))
    if fault := _fault(found[0]):
        raise damaged(found[0], fault)
    return found[0]


def installed() -> bool:
    found = folders()
    return bool(found) and not _fault(found[0])


def install(progress: Progress, source: Source = SOURCE) -> None:
    """Fetch the English model, unless a sound one is here. Only our own download is ever replaced."""
    if installed():
        return
    target, download = paths.cache() / ENGLISH, paths.cache() / "downloads" / ENGLISH
    if folders()[:1] in ([], [target]):
        fetch(source, download, progress, room_after=UNPACKED_BYTES)
        with staged(target) as draft:
            shutil.unpack_archive(download / source.files[0].name, draft.parent)
            draft.with_name(ENGLISH).rename(draft)
            (draft / CHECKSUMS).write_text(json.dumps(_checksums(draft)), encoding="utf-8")
        shutil.rmtree(download)
    find()


def damaged(folder: Path, fault: str) -> UserError:
    if (folder / CHECKSUMS).exists():  # we downloaded it
        return UserError(text("hearing.vosk.damaged_download", folder=folder, fault=fault))
    return UserError(text("hearing.vosk.damaged", folder=folder, fault=fault))


def _fault(folder: Path) -> str | None:
    """Kaldi reads its graphs without checking them, so look before it does."""
    graphs = (
        ["graph/HCLG.fst"] if (folder / "graph/HCLG.fst").exists() else ["graph/HCLr.fst", "graph/Gr.fst"]
    )
    for name in ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", *graphs):
        if not (folder / name).is_file():
            return text("hearing.vosk.file_missing", name=name)
    if not (folder / CHECKSUMS).exists():
        return None
    try:
        expected = dict(json.loads((folder / CHECKSUMS).read_bytes()))
        actual = _checksums(folder)
    except (OSError, ValueError, TypeError):
        return text("hearing.vosk.unreadable")
    changed = [name for name in expected if actual.get(name) != expected[name]]
    return text("hearing.vosk.file_changed", name=changed[0]) if changed else None


def _checksums(folder: Path) -> dict[str, int]:
    """Settings in conf/ are left out, since people tune them."""
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix != ".conf")
    return {file.relative_to(folder).as_posix(): checksum(file) for file in files}

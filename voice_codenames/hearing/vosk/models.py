"""Finding, fetching and checking Vosk models."""

import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.system import paths


@dataclass(frozen=True)
class Release:
    name: str
    url: str
    sha256: str


ENGLISH = Release(
    "vosk-model-small-en-us-0.15",
    "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
)
DOWNLOAD_LIMIT = 100_000_000
UNPACKED_LIMIT = 400_000_000
CHECKSUMS = "checksums.json"  # ours, written beside a model that we downloaded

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
        raise UserError(
            "No Vosk model is installed. Run `voice-codenames setup --engine vosk`, "
            f"or unzip a model into {paths.cache()}."
        )
    if fault := _fault(found[0]):
        raise damaged(found[0], fault)
    return found[0]


def installed() -> bool:
    found = folders()
    return bool(found) and not _fault(found[0])


def install(release: Release = ENGLISH) -> None:
    """Fetch the English model, unless a sound one is here. Only our own download is ever replaced."""
    from voice_codenames.system import downloads

    if installed():
        return
    target = paths.cache() / release.name
    if folders()[:1] in ([], [target]):
        with downloads.staged(target) as draft:
            archive, unpacked = draft.with_name("model.zip"), draft.with_name("unpacked")
            downloads.download(
                release.url, archive, label="the Vosk model", limit=DOWNLOAD_LIMIT, sha256=release.sha256
            )
            downloads.unzip(archive, unpacked, limit=UNPACKED_LIMIT)
            (unpacked / release.name).rename(draft)
            (draft / CHECKSUMS).write_text(json.dumps(_checksums(draft)), encoding="utf-8")
    find()


def damaged(folder: Path, fault: str) -> UserError:
    first = "Run" if (folder / CHECKSUMS).exists() else "Unzip it again, or delete it and run"
    return UserError(
        f"The Vosk model in {folder} is damaged: {fault}. {first} `voice-codenames setup --engine vosk`."
    )


def _fault(folder: Path) -> str | None:
    """Kaldi reads its graphs without checking them, so look before it does."""
    graphs = (
        ["graph/HCLG.fst"] if (folder / "graph/HCLG.fst").exists() else ["graph/HCLr.fst", "graph/Gr.fst"]
    )
    for name in ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", *graphs):
        if not (folder / name).is_file():
            return f"{name} is missing"
    if not (folder / CHECKSUMS).exists():
        return None
    try:
        expected = dict(json.loads((folder / CHECKSUMS).read_bytes()))
        actual = _checksums(folder)
    except (OSError, ValueError, TypeError):
        return "its files cannot be read"
    return next((f"{name} has changed" for name in expected if actual.get(name) != expected[name]), None)


def _checksums(folder: Path) -> dict[str, int]:
    """Settings in conf/ are left out, since people tune them."""
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix != ".conf")
    return {file.relative_to(folder).as_posix(): zlib.crc32(file.read_bytes()) for file in files}

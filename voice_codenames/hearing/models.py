"""Finding, fetching and checking the models that are converted in set-up."""

import json
import shutil
import zlib
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.system import paths
from voice_codenames.system.downloads import HubModel, Progress, fetch, staged

CHECKSUMS = "checksums.json"
CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class ConvertedModel:
    name: str  # of its folder
    engine: str  # whose package converts it
    source: HubModel

    def installed(self) -> bool:
        """A quick look. Damage is found when the model is opened, and mended by `install`."""
        return any((folder / CHECKSUMS).exists() for folder in self._folders())

    def install(self, progress: Progress) -> None:
        if any(map(_is_intact, self._folders())):
            return
        source = paths.cache() / "downloads" / self.name
        fetch(self.source, source, progress)
        progress(text("hearing.model.converting", label=self.source.label), 0, 0)
        with staged(self._folders()[-1]) as draft:
            draft.mkdir()
            import_module(f"{__package__}.{self.engine}.conversion").convert(source, draft)
            checksums = {file.name: checksum(file) for file in draft.iterdir()}
            (draft / CHECKSUMS).write_text(json.dumps(checksums), encoding="utf-8")
        shutil.rmtree(source)

    def find(self) -> Path:
        if folder := next(filter(_is_intact, self._folders()), None):
            return folder
        if folder := next(filter(Path.exists, self._folders()), None):
            raise UserError(text("hearing.model.damaged", folder=folder, engine=self.engine))
        raise UserError(text("hearing.model.missing", name=self.name, engine=self.engine))

    def _folders(self) -> list[Path]:
        return [paths.CHECKOUT_MODELS / self.name, paths.cache() / self.name]


PARAKEET = ConvertedModel(
    "parakeet-tdt-0.6b-v3",
    "parakeet",
    HubModel(
        text("hearing.model.parakeet"),
        "nvidia/parakeet-tdt-0.6b-v3",
        "541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
        ("tokenizer.json", "model.safetensors"),
    ),
)
WHISPER = ConvertedModel(
    "whisper-base",
    "whisper",
    HubModel(
        text("hearing.model.whisper"),
        "openai/whisper-base",
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"),
    ),
)


def checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while chunk := file.read(CHUNK_BYTES):
            total = zlib.crc32(chunk, total)
    return total


def _is_intact(folder: Path) -> bool:
    """Both runtimes load damaged weights without complaint, and then hear nonsense."""
    try:
        expected = dict(json.loads((folder / CHECKSUMS).read_bytes()))
        return bool(expected) and all(checksum(folder / name) == each for name, each in expected.items())
    except (OSError, ValueError, TypeError):
        return False

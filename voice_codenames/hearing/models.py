"""Finding, fetching and checking the models that are converted in set-up."""

import json
import shutil
import zlib
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.system import paths
from voice_codenames.system.downloads import PinnedFile, Progress, Source, Step, fetch, on_the_hub
from voice_codenames.system.staging import staged, sweep

CHECKSUMS = "checksums.json"
CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class ConvertedModel:
    name: str  # of its folder
    engine: str  # whose package converts it
    source: Source
    size: int  # bytes, once converted

    def installed(self) -> bool:
        """A quick look. Damage is found when the model is opened, and mended by `install`."""
        return any((folder / CHECKSUMS).exists() for folder in self._folders())

    def intact(self) -> bool:
        return any(map(_is_intact, self._folders()))

    def install(self, progress: Progress) -> None:
        if self.intact():
            return
        sweep(paths.cache())  # a conversion that was killed may hold the room that this one needs
        source = paths.cache() / "downloads" / self.name
        fetch(self.source, source, progress, room_after=self.size)
        progress(Step.PREPARING, 0, 1)
        conversion = import_module(f"{__package__}.{self.engine}.conversion")
        with staged(self._folders()[-1]) as draft:
            draft.mkdir()
            conversion.convert(source, draft, partial(progress, Step.PREPARING))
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
    Source(
        text("hearing.model.parakeet"),
        on_the_hub("nvidia/parakeet-tdt-0.6b-v3", "541d1f99c6b0c3cd0b11a95167540bb8edefd82b"),
        (
            PinnedFile(
                "tokenizer.json",
                1_159_960,
                "bd321b096832a3f270bd3b2a88823957920f1a5c5ada71114a26ea729d0cbe91",
            ),
            PinnedFile(
                "model.safetensors",
                2_508_311_120,
                "3a2026366188c8c68598edbbff92f8d11590a08e0ae2e6775544e7b07d6a5e11",
            ),
        ),
    ),
    size=650_000_000,
)
WHISPER = ConvertedModel(
    "whisper-base",
    "whisper",
    Source(
        text("hearing.model.whisper"),
        on_the_hub("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb"),
        (
            PinnedFile(
                "config.json", 1_983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"
            ),
            PinnedFile(
                "generation_config.json",
                3_807,
                "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4",
            ),
            PinnedFile(
                "tokenizer.json",
                2_480_466,
                "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
            ),
            PinnedFile(
                "model.safetensors",
                290_403_936,
                "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
            ),
        ),
    ),
    size=66_000_000,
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

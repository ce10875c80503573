"""Finding, fetching and checking the models that are converted in set-up."""

import json
import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.language import ENGLISH, Language, text
from voice_codenames.system import paths
from voice_codenames.system.downloads import PinnedFile, Progress, Source, Step, fetch, on_the_hub
from voice_codenames.system.staging import staged, sweep

CHECKSUMS = "checksums.json"
CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class ConvertedModel:
    """English is in its folder, and each other language in a subfolder. Its methods are for the bound one."""

    name: str  # of its folder
    engine: str  # whose package converts it
    address: str
    files: tuple[PinnedFile, ...]
    size: int  # bytes, once converted

    @property
    def source(self) -> Source:
        return Source(text(f"hearing.model.{self.engine}"), self.address, self.files)

    def installed(self) -> bool:
        """A quick look. Damage is found when the model is opened, and mended by `install`."""
        return any((folder / CHECKSUMS).exists() for folder in self._folders())

    def intact(self) -> bool:
        return any(map(self._is_sound, self._folders()))

    def install(self, progress: Progress) -> None:
        """Converts it for every language, so that none needs a download later."""
        if self.intact():
            return
        sweep(paths.cache())  # a conversion that was killed may hold the room that this one needs
        source = paths.cache() / "downloads" / self.name
        fetch(self.source, source, progress, room_after=self.size)
        progress(Step.PREPARING, 0, 1)
        conversion = import_module(f"{__package__}.{self.engine}.conversion")
        with _drafts(paths.cache() / self.name) as targets:
            for target in targets.values():
                target.mkdir()
            conversion.convert(source, targets, partial(progress, Step.PREPARING))
            for target in targets.values():
                checksums = {file.name: checksum(file) for file in target.iterdir() if file.is_file()}
                (target / CHECKSUMS).write_text(json.dumps(checksums), encoding="utf-8")
        shutil.rmtree(source)

    def find(self) -> Path:
        if folder := next(filter(self._is_sound, self._folders()), None):
            return folder
        if folder := next(filter(Path.exists, self._folders()), None):
            raise UserError(text("hearing.model.damaged", folder=folder, engine=self.engine))
        raise UserError(text("hearing.model.missing", name=self.name, engine=self.engine))

    def _folders(self) -> list[Path]:
        return [_part(x / self.name, language.current()) for x in (paths.CHECKOUT_MODELS, paths.cache())]

    def shared(self, folder: Path) -> Path:
        """The folder above a language's, whose files it may need too."""
        return folder if folder.name == self.name else folder.parent

    def _is_sound(self, folder: Path) -> bool:
        return all(map(_is_intact, {folder, self.shared(folder)}))


@contextmanager
def _drafts(folder: Path) -> Iterator[dict[Language, Path]]:
    """Where to write each language that the folder lacks. The rest stay, as a game may have them open."""
    with ExitStack() as stack:
        if _is_intact(folder):
            parts = {each: _part(folder, each) for each in language.available()}
            yield {each: stack.enter_context(staged(x)) for each, x in parts.items() if not _is_intact(x)}
        else:
            draft = stack.enter_context(staged(folder))
            yield {each: _part(draft, each) for each in language.available()}


def _part(folder: Path, language: Language) -> Path:
    return folder if language == ENGLISH else folder / language.code


PARAKEET = ConvertedModel(
    "parakeet-tdt-0.6b-v3",
    "parakeet",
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
    size=710_000_000,
)
WHISPER = ConvertedModel(
    "whisper-base",
    "whisper",
    on_the_hub("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb"),
    (
        PinnedFile("config.json", 1_983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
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
    size=242_000_000,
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

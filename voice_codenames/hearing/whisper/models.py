"""Finding, fetching and checking the two Whisper models."""

import json
import tempfile
import zlib
from pathlib import Path

from voice_codenames.errors import UserError
from voice_codenames.system import paths
from voice_codenames.system.downloads import AGAIN, staged

QUICK, CAREFUL = "base", "small"
SOURCE_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
MODEL_FILES = ("config.json", "vocabulary.json", "model.bin")
CHECKSUMS = "checksums.json"
CHUNK_BYTES = 1 << 20


def installed() -> bool:
    return all(_intact_folder(size) for size in (QUICK, CAREFUL))


def install() -> None:
    """Fetch and convert whichever model is missing or damaged."""
    for size in (QUICK, CAREFUL):
        if not _intact_folder(size):
            with staged(_folders(size)[-1]) as draft, tempfile.TemporaryDirectory(dir=draft.parent) as source:
                fetch(size, Path(source))
                _make(Path(source), draft)


def find(size: str) -> Path:
    if folder := _intact_folder(size):
        return folder
    there = [folder for folder in _folders(size) if folder.exists()]
    fault = f"in {there[0]} is damaged" if there else "is not installed"
    raise UserError(f"The speech model whisper-{size} {fault}. Run `voice-codenames setup` to fetch it.")


def fetch(size: str, folder: Path) -> None:
    """Download OpenAI's weights. The hub's client draws the progress bars, on standard error."""
    from huggingface_hub import hf_hub_download

    for name in SOURCE_FILES:
        try:
            hf_hub_download(f"openai/whisper-{size}", name, local_dir=folder)
        except Exception as error:  # the client's errors come from whichever HTTP library its version uses
            reason = str(error).partition("\n")[0]
            raise UserError(
                f"Cannot fetch whisper-{size} from Hugging Face ({reason}). "
                f"Check the connection and that 2 GB of disk is free, then {AGAIN}."
            ) from error


def _make(source: Path, target: Path) -> None:
    from safetensors import SafetensorError

    from voice_codenames.hearing.whisper.conversion import convert, english, vocabulary

    target.mkdir()
    try:
        convert(source, target, english(vocabulary(source)))
    except (SafetensorError, ValueError, KeyError) as error:
        raise UserError(f"The download of the speech model is corrupt ({error}). Please {AGAIN}.") from error
    (target / CHECKSUMS).write_text(json.dumps(_checksums(target)), encoding="utf-8")


def _folders(size: str) -> list[Path]:
    return [parent / f"whisper-{size}" for parent in (paths.CHECKOUT_MODELS, paths.cache())]


def _intact_folder(size: str) -> Path | None:
    return next(filter(_is_intact, _folders(size)), None)


def _is_intact(folder: Path) -> bool:
    """CTranslate2 loads damaged weights without complaint, and then hears nonsense."""
    try:
        return bool(json.loads((folder / CHECKSUMS).read_bytes()) == _checksums(folder))
    except (OSError, ValueError):
        return False


def _checksums(folder: Path) -> dict[str, int]:
    checksums = dict.fromkeys(MODEL_FILES, 0)
    for name in MODEL_FILES:
        with (folder / name).open("rb") as file:
            while chunk := file.read(CHUNK_BYTES):
                checksums[name] = zlib.crc32(chunk, checksums[name])
    return checksums

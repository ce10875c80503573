"""The settings file. People edit it, so their comments and layout are kept."""

import re
from pathlib import Path

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError

from voice_codenames.errors import UserError
from voice_codenames.storage.files import read_text
from voice_codenames.system.writing import write_text
from voice_codenames.table.setup.settings import NAMES, Settings

VERSION = 1


def load(path: Path) -> Settings:
    settings = Settings()
    text, document = _read(path)
    for name, value in document.unwrap().items():
        try:
            if isinstance(value, dict | list):
                raise UserError(f"{name!r} must be a single value, as in: volume = 8")
            if name != "version":
                settings = settings.change(name, str(value))
            elif str(value) != str(VERSION):
                raise UserError(
                    "These settings are from a later release. Update the game, or delete the file."
                )
        except UserError as error:
            raise UserError(f"{path}, line {_line_of(name, text)}: {error}") from None
    return settings


def keep(path: Path, name: str, settings: Settings) -> None:
    _, document = _read(path)
    spelling = next((key for key in document if key.lower().replace("_", "-") == name), name)
    value = getattr(settings, name.replace("-", "_"))
    document[spelling] = "auto" if value is None else value
    write_text(path, tomlkit.dumps(document))


def create(path: Path) -> None:
    """A file that shows every setting at its default."""
    defaults = (f'# {name} = "{Settings().text(name)}"' for name in NAMES)
    write_text(
        path,
        "\n".join(["# Remove the # before a setting to change it.", f"version = {VERSION}", *defaults, ""]),
    )


def _read(path: Path) -> tuple[str, tomlkit.TOMLDocument]:
    try:
        text = read_text(path).translate(str.maketrans("“”\xa0", '"" '))  # as word processors type them
        return text, tomlkit.parse(text)
    except (FileNotFoundError, NotADirectoryError):
        return "", tomlkit.parse(f"version = {VERSION}\n")
    except ParseError as error:
        cure = 'Write each setting once, as name = "value".'
        raise UserError(f"{path}, line {error.line}: this is not TOML ({error}). {cure}") from None
    except (OSError, ValueError, TOMLKitError) as error:
        raise UserError(f"{path} cannot be read: {error}. Correct it or delete it.") from None


def _line_of(name: str, text: str) -> int:
    start = re.compile(rf"\s*[\[\"']*{re.escape(name)}[\"']?\s*[=\].]")
    return next((number for number, line in enumerate(text.split("\n"), 1) if start.match(line)), 1)

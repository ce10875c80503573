"""The settings file. People edit it, so their comments and layout are kept."""

import os
import re
from contextlib import suppress
from pathlib import Path

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError

from voice_codenames.errors import UserError
from voice_codenames.language import ENGLISH, Language, find, text
from voice_codenames.storage.files import read_text
from voice_codenames.system.locale import system_language
from voice_codenames.system.writing import write_text
from voice_codenames.table.setup.settings import LEADS, NAMES, Settings

VERSION = 1
_ORDER = {"language": -1, "phrase-language": 1}  # what the phrases mean depends on these


def load(path: Path) -> Settings:
    """Without a file this is the first run, which follows the system's language."""
    settings = Settings() if os.path.exists(path) else Settings(language=system_language().code)
    source, document = _read(path)
    for name, value in sorted(document.unwrap().items(), key=lambda item: _ORDER.get(_usual(item[0]), 0)):
        try:
            if isinstance(value, dict | list):
                raise UserError(text("app.settings.not_single", name=name))
            if name != "version":
                settings = settings.change(name, str(value))
            elif str(value) != str(VERSION):
                raise UserError(text("app.settings.later_release"))
        except UserError as error:
            line = _line_of(name, source)
            raise UserError(text("app.settings.wrong_line", file=path, line=line, reason=error)) from None
    return settings


def language_in(path: Path) -> Language:
    """Found even in a file with a wrong line, which is then reported in that language."""
    if not os.path.exists(path):
        return system_language()
    with suppress(UserError):
        named = (str(value) for name, value in _read(path)[1].unwrap().items() if _usual(name) == "language")
        return find(next(named, "")) or ENGLISH
    return ENGLISH


def keep(path: Path, name: str, settings: Settings) -> None:
    _, document = _read(path)
    spellings = {_usual(key): key for key in document}
    changes = {name: getattr(settings, name.replace("-", "_"))}
    if name == "language" and not spellings.keys().isdisjoint(LEADS):
        changes["phrase-language"] = load(path).change(name, settings.language).phrase_language
    for each, value in changes.items():
        document[spellings.get(each, each)] = "auto" if value is None else value
    write_text(path, tomlkit.dumps(document))


def create(path: Path) -> None:
    """A file that names the language, and shows every other setting at its default."""
    defaults = load(path)
    lines = (f'{"" if name == "language" else "# "}{name} = "{defaults.text(name)}"' for name in NAMES)
    write_text(path, "\n".join([text("app.settings.heading"), f"version = {VERSION}", *lines, ""]))


def _usual(name: str) -> str:
    return name.lower().replace("_", "-")


def _read(path: Path) -> tuple[str, tomlkit.TOMLDocument]:
    try:
        source = read_text(path).translate(str.maketrans("“”\xa0", '"" '))  # as word processors type them
        return source, tomlkit.parse(source)
    except (FileNotFoundError, NotADirectoryError):
        return "", tomlkit.parse(f"version = {VERSION}\n")
    except ParseError as error:
        raise UserError(text("app.settings.not_toml", file=path, line=error.line, reason=error)) from None
    except (OSError, ValueError, TOMLKitError) as error:
        raise UserError(text("app.settings.unreadable", file=path, reason=error)) from None


def _line_of(name: str, source: str) -> int:
    start = re.compile(rf"\s*[\[\"']*{re.escape(name)}[\"']?\s*[=\].]")
    return next((number for number, line in enumerate(source.split("\n"), 1) if start.match(line)), 1)

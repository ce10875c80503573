"""The words that players read and hear. They are data, in one folder for each language."""

import tomllib
from functools import cache
from typing import Any

from voice_codenames.system.paths import ASSETS

FOLDER = ASSETS / "languages" / "en"


@cache
def data(name: str) -> dict[str, Any]:
    """The contents of the language's file `name`.toml."""
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def texts(key: str, /, **fields: object) -> tuple[str, ...]:
    """Every wording of the message "file.table.name", with its {fields} filled in.

    A message is a string, a list of alternatives, or a table of either with the plural forms `one` and
    `other`, between which the field `count` chooses.
    """
    name, *path = key.split(".")
    message: Any = data(name)
    for part in path:
        message = message[part]
    if isinstance(message, dict):
        message = message["one" if fields["count"] == 1 else "other"]
    return tuple(each.format_map(fields) for each in ([message] if isinstance(message, str) else message))


def text(key: str, /, **fields: object) -> str:
    """The first wording of a message."""
    return texts(key, **fields)[0]

"""A language: all that players read, hear or may say. It is data, in one folder for each language.

A `Language` is a value. Whoever holds one (the table, a sentence's context, a phone's connection) binds it
with `using` for the length of a call, and the code below that call asks for its messages by key.
"""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from voice_codenames.system.paths import ASSETS

FOLDERS = ASSETS / "languages"

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Language:
    code: str  # ISO 639-1

    @property
    def folder(self) -> Path:
        return FOLDERS / self.code

    @property
    def name(self) -> str:
        """What the language calls itself."""
        return self.text("language.name")

    @property
    def has_definitions(self) -> bool:
        return self.has("definitions.toml")

    @property
    def has_computer_players(self) -> bool:
        return self.has("associations")

    def has(self, name: str) -> bool:
        """Whether the folder holds this file or folder, which not every language needs."""
        return _exists(self.code, name)

    def data(self, name: str) -> dict[str, Any]:
        """The contents of the file `name`.toml."""
        return _read(self.code, name)

    def texts(self, key: str, /, **fields: object) -> tuple[str, ...]:
        """Every wording of the message "file.table.name", with its {fields} filled in.

        A message is a string, a list of alternatives, or a table of either with the plural forms `one` and
        `other`, between which the field `count` chooses.
        """
        name, *path = key.split(".")
        message: Any = self.data(name)
        for part in path:
            message = message[part]
        if isinstance(message, dict):
            message = message["one" if fields["count"] in self.data("language")["singular"] else "other"]
        return tuple(each.format_map(fields) for each in ([message] if isinstance(message, str) else message))

    def text(self, key: str, /, **fields: object) -> str:
        """The first wording of a message."""
        return self.texts(key, **fields)[0]


ENGLISH = Language("en")
_bound = ContextVar("language", default=ENGLISH)


@cache
def _read(code: str, name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDERS / code / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _exists(code: str, name: str) -> bool:
    return (FOLDERS / code / name).exists()


@cache
def available() -> tuple[Language, ...]:
    """The languages on offer, English first."""
    others = {file.parent.name for file in FOLDERS.glob("*/language.toml")} - {ENGLISH.code}
    return (ENGLISH, *map(Language, sorted(others)))


def find(name: str) -> Language | None:
    """The language on offer that has this name for itself, or this code, as in "fr" and "fr_CA.UTF-8"."""
    code = re.split("[-_.@]", name.lower())[0]
    return next((each for each in available() if code == each.code or code == each.name.lower()), None)


def current() -> Language:
    return _bound.get()


@contextmanager
def using(language: Language) -> Iterator[None]:
    """Binds the language for this thread or task. A new thread starts in English."""
    token = _bound.set(language)
    try:
        yield
    finally:
        _bound.reset(token)


def cached(size: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result depends on the bound language."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        remembered: Callable[..., T] = lru_cache(size)(lambda _, /, *args, **named: function(*args, **named))

        @wraps(function)
        def in_language(*args: P.args, **named: P.kwargs) -> T:
            return remembered(_bound.get().code, *args, **named)

        return in_language

    return decorate


def data(name: str) -> dict[str, Any]:
    return current().data(name)


def texts(key: str, /, **fields: object) -> tuple[str, ...]:
    return current().texts(key, **fields)


def text(key: str, /, **fields: object) -> str:
    return current().text(key, **fields)


def noun(word: str) -> str:
    """A card, a clue or a pack as it is written inside a sentence."""
    return word[:1].upper() + word[1:] if data("language").get("capitalised_nouns") else word


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """ "A, B and C", or the same with "or"."""
    if len(items) < 2:
        return "".join(items)
    special: dict[str, str] = data("language").get("before", {}).get(conjunction, {})
    fitting = (wording for start, wording in special.items() if re.match(start, items[-1].lower()))
    wording: str = next(fitting, data("language")[conjunction])
    return wording.format(first=", ".join(items[:-1]), last=items[-1])

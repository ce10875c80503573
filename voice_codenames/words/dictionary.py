"""The English dictionary file: WordNet, pronunciations, inflections and spellings, looked up in place.

scripts/build_dictionary.py builds it, and describes its tables.
"""

import sqlite3
import threading
from functools import cache
from typing import Any
from urllib.parse import quote

from voice_codenames.system.paths import ASSETS

_LOCK = threading.Lock()  # the threads share one connection


def query(sql: str, *parameters: object) -> list[Any]:
    with _LOCK:
        return _connection().execute(sql, parameters).fetchall()


def lookup(table: str, key: str) -> list[str]:
    """The values that a table lists for a key."""
    # No key has another character, and SQLite would refuse a lone surrogate.
    rows = query(f"SELECT * FROM {table} WHERE key = ?", key) if key.isascii() else []
    return [value for _, values in rows for value in values.split("|")]


@cache
def _connection() -> sqlite3.Connection:
    # Not `as_uri`: SQLite refuses the address that it gives to a Windows network share.
    path = quote(bytes(ASSETS / "dictionary" / "english.sqlite"))
    connection = sqlite3.connect(f"file:{path}?mode=ro", uri=True, check_same_thread=False)
    connection.execute("BEGIN")  # one long read spares locking the file for each query
    return connection

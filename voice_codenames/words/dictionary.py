"""The language's dictionary.sqlite, looked up in place. A table that a language lacks has no entries.

scripts/build_dictionary.py builds the English one and scripts/build_word_forms.py the others. They describe
the tables.
"""

import sqlite3
import threading
from typing import Any
from urllib.parse import quote

from voice_codenames import language

_LOCK = threading.Lock()  # the threads share one connection


def query(sql: str, *parameters: object) -> list[Any]:
    with _LOCK:
        return _connection().execute(sql, parameters).fetchall()


def lookup(table: str, key: str) -> list[str]:
    """The values that a table lists for a key."""
    # SQLite would refuse a lone surrogate.
    rows = query(f"SELECT * FROM {table} WHERE key = ?", key) if has(table) and key.isprintable() else []
    return [value for _, values in rows for value in values.split("|")]


@language.cached()
def has(table: str) -> bool:
    return bool(query("SELECT 1 FROM sqlite_master WHERE name = ?", table))


@language.cached()
def _connection() -> sqlite3.Connection:
    # Not `as_uri`: SQLite refuses the address that it gives to a Windows network share.
    path = quote(bytes(language.current().folder / "dictionary.sqlite"))
    connection = sqlite3.connect(f"file:{path}?mode=ro", uri=True, check_same_thread=False)
    connection.execute("BEGIN")  # one long read spares locking the file for each query
    return connection

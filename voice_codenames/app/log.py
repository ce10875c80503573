"""The log of unexpected errors. It says where, never with what: a message could quote the key."""

import logging
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

LOG_FILE = "errors.log"
LARGEST_LOG = 500_000  # bytes; one older file is kept


class _WithoutValues(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + str(kind.__name__)


def start(folder: Path) -> None:
    logging.raiseExceptions = False  # a log that cannot be written is no reason for a traceback
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_FILE, "a", LARGEST_LOG, 1, "utf-8", delay=True)
    handler.setFormatter(_WithoutValues("%(asctime)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)

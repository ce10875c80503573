"""What carries over between evenings: the words already dealt, and the missions won."""

import json
from pathlib import Path

from voice_codenames.storage.files import read_text, typed
from voice_codenames.system.writing import write_text
from voice_codenames.table.people.evening import History

VERSION = 1
MOST_REMEMBERED = 20_000  # words; the file stays small however long the game is played


def save(path: Path, history: History) -> None:
    data = {
        "version": VERSION,
        "used": history.used[-MOST_REMEMBERED:],
        "missions_won": sorted(history.missions_won),
    }
    write_text(path, json.dumps(data, ensure_ascii=False) + "\n")


def load(path: Path) -> History:
    data = json.loads(read_text(path))
    if data["version"] != VERSION:
        raise ValueError("written by another release")
    used, won = (
        tuple(typed(each, str) for each in typed(data[name], list)) for name in ("used", "missions_won")
    )
    return History(used, frozenset(won))

"""What is asked of one reading of a list, and what it left out."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.text import plain, printable

FirstRow = Literal["headings", "cards"]

_QUOTED = 40  # characters of an entry that a message repeats
_LISTED = 20  # entries in one message


class Ambiguous(UserError):
    """The list can be read in several ways, and the message says how to choose."""


@dataclass
class Reading:
    columns: frozenset[str] = frozenset()  # the headings or numbers that --column gave
    first_row: FirstRow | None = None
    spreadsheet: bool = False  # where a heading is usual
    pasted: bool = False  # its sender sees each card and can take it back, so a doubtful part is kept
    notes: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def note(self, kind: str, *texts: str) -> None:
        """`kind` names a message in the table `notes` of the language's words.toml."""
        self.notes[kind] += filter(str.strip, texts)


def heads(kind: str, label: str) -> bool:
    """Whether a label is one of the `kind` of headings in the language's word-lists.toml."""
    return bool(re.search(language.data("word-lists")["headings"][kind], plain(label[:80]), re.VERBOSE))


def quoted(texts: Iterable[str]) -> str:
    """Somebody's texts, short and safe enough for a message."""
    distinct = list(dict.fromkeys(texts))
    shown = (printable(text[:_QUOTED]) + "…" * (len(text) > _QUOTED) for text in distinct[:_LISTED])
    listed = ", ".join(f'"{text}"' for text in shown)
    return language.text("words.and_more", some=listed) if len(distinct) > _LISTED else listed

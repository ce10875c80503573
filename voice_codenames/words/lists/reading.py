"""What is asked of one reading of a list, and what it left out."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from voice_codenames import language
from voice_codenames.words.text import printable

_QUOTED = 40  # characters of an entry that a message repeats
_LISTED = 20  # entries in one message


@dataclass
class Reading:
    columns: frozenset[str] = frozenset()  # the headings or numbers that --column gave
    notes: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def note(self, kind: str, *texts: str) -> None:
        """`kind` names a message in the table `notes` of the language's words.toml."""
        self.notes[kind] += filter(str.strip, texts)

    def warnings(self) -> list[str]:
        found = self.notes.items()
        return [language.text(f"words.notes.{kind}", entries=quoted(texts)) for kind, texts in found if texts]


def quoted(texts: Iterable[str]) -> str:
    """Somebody's texts, short and safe enough for a message."""
    distinct = list(dict.fromkeys(texts))
    shown = (printable(text[:_QUOTED]) + "…" * (len(text) > _QUOTED) for text in distinct[:_LISTED])
    listed = ", ".join(f'"{text}"' for text in shown)
    return language.text("words.and_more", some=listed) if len(distinct) > _LISTED else listed

"""Rows and columns: which of them hold the words."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from voice_codenames.errors import UserError
from voice_codenames.words.lists.entries import quote
from voice_codenames.words.text import plain

Row = Sequence[str]

# Headings of the column to read, the surest first.
_WORD_HEADINGS = tuple(
    re.compile(rf"(?:{pattern}) ?(?:\d+|[ab])?")
    for pattern in (
        "(?:my|our|the|all|custom|english|card|code|key|target|secret)? ?words?(?: ?list)?|code ?names?",
        "english|en|terms?|nouns?|phrases?|lemma|entry|entries",
        "cards?|front|back|side|names?|items?|text|title|label|value|answer|column",
    )
)
_OTHER_HEADINGS = re.compile(
    "|id|no|nr|num|number|index|rank|count|freq|frequency|score|points|category|categories|type|theme|topic"
    "|tags?|set|pack|deck|edition|source|difficulty|level|notes?|comments?|definition|description|meaning"
    "|hint|clue|language|pos|part of speech|date|timestamp|author|added by|total|unnamed \\d+"
)
_NOT_A_WORD = re.compile(r"[\W\d_]+|true|false|yes|no|null|n/a|https?://.*|[\d-]+t[\d:.z+-]+", re.IGNORECASE)
_HEADER_WITHIN = 6  # rows, to allow for titles above it
_FEWEST_ROWS = 4  # to judge a column by what is in it
_NARROW = 4  # columns
_SENTENCE = 4  # words


def heading_rank(label: str) -> int | None:
    """Zero for a label that surely announces the words, more for a less sure one, None for any other."""
    name = plain(label[:50])
    return next((rank for rank, pattern in enumerate(_WORD_HEADINGS) if pattern.fullmatch(name)), None)


def is_other_heading(label: str) -> bool:
    return bool(_OTHER_HEADINGS.fullmatch(plain(label[:50])))


def table_entries(rows: Sequence[Row], notes: list[str]) -> list[str]:
    """The cells that are words, row by row."""
    at = _header_row(rows)
    if at is not None:
        notes.append(f"Took {quote(', '.join(filter(None, rows[at])))} for a header.")
        body = [row for row in rows[at + 1 :] if row != rows[at]]
        if len(rows[at]) > 1:
            return labelled_entries(rows[at], body, notes)
        rows = body  # one label above many columns heads them all
    if len({len(row) for row in rows}) > 2 or len(rows) < 2:
        return [cell for row in rows for cell in row]  # running text rather than a table
    return _cells(rows, _word_columns(rows, notes))


def labelled_entries(header: Row, rows: Sequence[Row], notes: list[str]) -> list[str]:
    ranks = [heading_rank(label) for label in header]
    filled = {
        column for row in rows for column, cell in enumerate(row) if not _NOT_A_WORD.fullmatch(cell or "0")
    }
    if known := [rank for column, rank in enumerate(ranks) if rank is not None and column in filled]:
        return _cells(rows, [column for column, rank in enumerate(ranks) if rank == min(known)])
    others = {column for column, label in enumerate(header) if label and is_other_heading(label)}
    columns = [column for column in _word_columns(rows, notes) if column not in others]
    if others and len(columns) > 1:
        labels = " or ".join(quote(header[column]) for column in columns[:4] if column < len(header))
        raise UserError(f'the words could be under {labels}. Rename the right one "word".')
    return _cells(rows, columns)


def _cells(rows: Sequence[Row], columns: Sequence[int]) -> list[str]:
    wanted = set(columns)
    return [cell for row in rows for column, cell in enumerate(row) if column in wanted]


def _header_row(rows: Sequence[Row]) -> int | None:
    """Only titles, which are narrower, may stand above a header."""
    widest = 0
    for at, row in enumerate(rows[:_HEADER_WITHIN]):
        labels = [cell for cell in row if cell]
        below = rows[at + 1 :]
        if (
            (below or len(labels) <= _NARROW)
            and len(labels) >= widest
            and _is_header(row, below, first=len(labels) > widest)
        ):
            return at
        widest = max(widest, len(labels))
    return None


def _is_header(row: Row, below: Sequence[Row], *, first: bool) -> bool:
    labels = [cell for cell in row if cell]
    ranks = [heading_rank(label) for label in labels]
    known = sum(
        rank is not None or is_other_heading(label) for rank, label in zip(ranks, labels, strict=True)
    )
    # A grid of words may well hold WORD or CARD, so one known label in a wide row proves nothing.
    if (0 in ranks and (len(labels) <= _NARROW or ranks[0] == 0)) or (
        known >= 2 and 2 * known >= len(labels)
    ):
        return True
    if not first or len(labels) < 2 or len(below) < 2:
        return False
    over_numbers = any(
        label and not _NOT_A_WORD.fullmatch(label) and _is_numeric(column)
        for label, column in zip(row, zip_longest(*below[:50], fillvalue=""), strict=False)
    )
    only_capitals = all(label[0].isupper() for label in labels) and "".join(map("".join, below)).islower()
    return (
        over_numbers
        or only_capitals
        or (len(labels) == 2 and known == 1 and len(below) >= _FEWEST_ROWS and _has_other_columns(below))
    )


def _has_other_columns(below: Sequence[Row]) -> bool:
    return any(_is_categories(column) or _is_sentences(column) for column in _columns(below))


def _columns(rows: Sequence[Row]) -> list[list[str]]:
    columns: list[list[str]] = [[] for _ in range(max(map(len, rows), default=0))]
    for row in rows:
        for column, cell in zip(columns, row, strict=False):
            if cell:
                column.append(cell)
    return columns


def _word_columns(rows: Sequence[Row], notes: list[str]) -> list[int]:
    """Every column but those of numbers, categories or explanations."""
    columns = dict(enumerate(_columns(rows)))
    filled = [at for at, cells in columns.items() if cells]
    kept = filled
    for is_no_words in (_is_numeric, _is_sentences, _is_categories):
        kept = [at for at in kept if not is_no_words(columns[at])] or kept
    if left_out := sorted(set(filled).difference(kept)):
        notes.append(f"Left out column {', '.join(str(at + 1) for at in left_out[:10])}, as not being words.")
    return kept


def _is_numeric(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and all(map(_NOT_A_WORD.fullmatch, filled))


def _is_sentences(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and sum(len(cell.split()) for cell in cells) >= _SENTENCE * len(cells)


def _is_categories(cells: Sequence[str]) -> bool:
    return len(cells) >= _FEWEST_ROWS and 2 * len(set(cells)) <= len(cells)

"""Which rows of a table are its titles, its header and its totals."""

from collections.abc import Sequence
from itertools import chain, pairwise, zip_longest

from voice_codenames.words.lists.columns import DATA, Row, heads, is_data, labelled_entries, sample_columns
from voice_codenames.words.lists.reading import Reading
from voice_codenames.words.text import tidy

_KNOWN = ("words", "maybe_words", "other", "languages", "forms")
_TITLE_ROWS = 5  # that may stand above a header
_MOST_LABELS = 200


def table_entries(rows: Sequence[Row], reading: Reading) -> list[str]:
    """The cells that are words, row by row."""
    top = _title_rows(rows)
    reading.note("headings", *chain(*rows[:top]))
    first, *rest = rows = rows[top:]
    is_wide = len(first) > 2 * len(rows) + 2
    if is_wide and heads("surely_words", first[0]) and not any(map(_is_known, first[1:_MOST_LABELS])):
        first, *rest = rows = list(zip_longest(*rows, fillvalue=""))  # the headings run down the side
    if _is_header(first, rest, reading):
        totals = [row for row in rest[-1:] if heads("totals", row[0]) and any(map(DATA.fullmatch, row))]
        reading.note("headings", *first, *chain(*totals))
        return labelled_entries(first, [row for row in rest if row != first and row not in totals], reading)
    # Where one title stands above several words, so may others.
    titles = {row[0] for row, below in pairwise(rows) if top and len(row) == 1 and len(below) > 2}
    reading.note("headings", *sorted(titles))
    return labelled_entries((), [row for row in rows if len(row) > 1 or row[0] not in titles], reading)


def _title_rows(rows: Sequence[Row]) -> int:
    """How many rows stand above the heading "word" or, failing that, how many lone cells above a table."""
    filled = [list(filter(None, row[:_MOST_LABELS])) for row in rows[: _TITLE_ROWS + 1]]
    for at, cells in enumerate(filled):
        # WORD may also be a card. A header has company, or only phrases above it.
        company = sum(map(_is_known, cells)) > 1
        below_phrases = len(rows[-1]) == 1 and all(len(row) == 1 and " " in row[0] for row in filled[:at])
        if (company or below_phrases) and any(heads("surely_words", cell) for cell in cells):
            return at
    return next((at for at, cells in enumerate(filled) if len(cells) > 1), 0)


def _is_known(label: str) -> bool:
    return any(heads(kind, label) for kind in _KNOWN)


def _is_header(row: Row, below: Sequence[Row], reading: Reading) -> bool:
    labels = [cell for cell in row[:_MOST_LABELS] if cell]
    if any(tidy(label) in reading.columns and not label.isdigit() for label in labels):
        return True
    known = sum(map(_is_known, labels))
    says_words = any(heads("surely_words", label) for label in labels)
    if len(labels) < 2 or not below:
        return known == len(labels) > 1 or (says_words and known > len(labels) / 2)
    over_data = (
        label and is_data(cells)
        for label, cells in zip(row, sample_columns(below), strict=False)
        if not DATA.fullmatch(label[:80])
    )
    return (
        says_words
        or known == len(labels)
        or known - sum(heads("also_cards", label) for label in labels) >= len(labels) // 2 + (len(labels) > 3)
        or any(over_data)
        or (all(label[0].isupper() for label in labels) and "".join(map("".join, below)).islower())
    )

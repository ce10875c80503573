"""Which rows of a table are its headings, and which columns hold the words. A doubt is put to the host."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise, zip_longest
from typing import TypeVar

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words import wordnet
from voice_codenames.words.lists.reading import Ambiguous, Reading, heads, quoted
from voice_codenames.words.text import tidy

Row = Sequence[str]
Item = TypeVar("Item")

_DATA = re.compile(r"[\d\W]*\d[\d\W]*(?:t[\d:.z+-]+|[ap]m)?|true|false|yes|no|n/a|https?://.*|\S+@\S+", re.I)
_TIME = re.compile(r"\d[ T]\d\d?:\d\d")
_KNOWN = ("words", "maybe_words", "other", "languages", "forms")
_TITLE_ROWS = 5  # that may stand above the headings
_SAMPLE = 200  # rows and columns to judge a table by
_FEWEST_ROWS = 4  # likewise
_SENTENCE = 4  # words


def table_entries(rows: Sequence[Row], reading: Reading) -> list[str]:
    """The cells that are words, row by row."""
    top = 0 if reading.first_row == "cards" else _title_rows(rows)
    reading.note("headings", *chain(*rows[:top]))
    asks = not reading.pasted and not any(heads("surely_words", cell) for cell in chain(*rows[:top]))
    rows = rows[top:] or [[""]]
    if len(rows[0]) > 2 * len(rows) + 2 and heads("surely_words", rows[0][0]) and not _is_known(rows[0][1]):
        rows = list(zip_longest(*rows, fillvalue=""))  # the headings run down the side
    first, *rest = rows
    if not _is_header(first, rest, reading, asks):
        # Where one title stands above several words, so may others.
        titles = [row for row, below in pairwise(rows) if top and len(row) == 1 and len(below) > 2]
        reading.note("headings", *chain(*titles))
        return column_entries((), [row for row in rows if len(row) > 1 or row not in titles], reading)
    totals = [row for row in rest[-1:] if heads("totals", row[0]) and any(map(_DATA.fullmatch, row))]
    reading.note("headings", *first, *chain(*totals))
    return column_entries(first, [row for row in rest if row != first and row not in totals], reading)


def _title_rows(rows: Sequence[Row]) -> int:
    """How many rows stand above the heading "word" or, failing that, how many lone cells above a table."""
    filled = [list(filter(None, row[:_SAMPLE])) for row in rows[:_SAMPLE]]
    for at, cells in enumerate(filled[: _TITLE_ROWS + 1]):
        # WORD may also be a card. A heading has company, or only phrases above it.
        below_phrases = len(filled[-1]) == 1 and all(len(row) == 1 and " " in row[0] for row in filled[:at])
        if (below_phrases or sum(map(_is_known, cells)) > 1) and any(heads("surely_words", c) for c in cells):
            return at
    wide = [at for at, cells in enumerate(filled) if len(cells) > 1]
    return wide[0] if wide and wide[0] <= _TITLE_ROWS and 2 * len(wide) >= len(filled) - wide[0] else 0


def _is_known(label: str) -> bool:
    return any(heads(kind, label) for kind in _KNOWN)


def _is_header(row: Row, below: Sequence[Row], reading: Reading, asks: bool) -> bool:
    """A row with some signs of being headings, but too few, is refused if the reader `asks`."""
    labels, columns = list(filter(None, row[:_SAMPLE])), _sample(below)
    if reading.first_row:
        return reading.first_row == "headings"
    if any(tidy(label) in reading.columns and not label.isdigit() for label in labels):
        return True
    says_words, known = any(heads("surely_words", label) for label in labels), sum(map(_is_known, labels))
    if not below or not labels:
        return known == len(labels) > 1 or (says_words and known > len(labels) / 2)
    if says_words:
        return True
    stands_out = all(label[0].isupper() for label in labels) and any(map(str.islower, map("".join, columns)))
    plural, kinds = all(heads("plural", c) for c in labels), sum(heads("kinds", c) for c in labels)
    if len(labels) == 1:
        sure = reading.spreadsheet and heads("lone_column", labels[0])
        signs = kinds + reading.spreadsheet + (stands_out or (kinds and plural))
        likely = signs > 1 or heads("forms", labels[0])
    else:
        signs = known - sum(heads("also_cards", label) for label in labels)
        over = (b for a, b in zip(row, columns, strict=False) if a and not _DATA.fullmatch(a[:80]))
        likely = plural or 3 * max(signs, kinds) >= len(labels)
        sure = known == len(labels) or 2 * signs > len(labels) or any(map(_is_data, over))
        sure, likely = sure or (stands_out and likely), stands_out or likely
    if likely and not sure and asks:
        raise Ambiguous(language.text("words.refused.first_row", row=quoted(labels)))
    return sure


def column_entries(header: Row, rows: Sequence[Row], reading: Reading) -> list[str]:
    widths, columns = set(map(len, rows)), _sample(rows)
    is_table = header or reading.columns or (len(rows) > 1 and len(widths) <= 2 and not reading.pasted)
    if not is_table or max(widths, default=0) > _SAMPLE:
        return list(chain(*rows))
    for at, cells in enumerate(columns):
        if 1 < len(set(cells)) < len(cells) and all(heads("languages", cell) for cell in set(cells)):
            by_language = defaultdict(list)
            for row in rows:
                by_language["".join(row[at : at + 1])].append([*row[:at], "", *row[at + 1 :]])
            return column_entries(header, choose_groups(by_language, reading), reading)
    labels = [*header, *[""] * len(columns)]
    names = {at: labels[at] or f"{at + 1}: {cells[0]}, …" for at, cells in enumerate(columns) if cells}
    worded = {at for at, label in enumerate(labels) if heads("surely_words", label)}
    if worded and worded.isdisjoint(names) and not reading.columns:
        return []  # the column for the words was never filled in
    chosen = _chosen(names, reading) or _likeliest(names, labels, columns)
    reading.note("columns", *(name for at, name in names.items() if at not in chosen))
    return [cell for row in rows for at, cell in enumerate(row) if at in chosen]


def choose_groups(groups: Mapping[str, list[Item]], reading: Reading) -> list[Item]:
    """Of lists side by side, the items of every category but of one language. --column may name a list."""
    names = dict(enumerate(groups))
    languages = _headed("languages", names)
    if not reading.columns.isdisjoint(map(tidy, groups)) or (reading.columns and len(languages) > 1):
        chosen, reading.columns = _chosen(names, reading), frozenset()
    else:
        kept = _without_others(names)
        chosen = _headed("words", kept) or kept
    reading.note("columns", *(name for at, name in names.items() if at not in chosen))
    return [item for name in chosen.values() for item in groups[name]]


def _chosen(names: dict[int, str], reading: Reading) -> dict[int, str]:
    chosen = {at: name for at, name in names.items() if reading.columns & {tidy(name), str(at + 1)}}
    if len(chosen) < len(reading.columns):
        raise UserError(language.text("words.refused.no_column", columns=quoted(names.values())))
    return chosen


def _likeliest(names: dict[int, str], labels: Row, columns: Sequence[Row]) -> dict[int, str]:
    kept = _without_others({at: name for at, name in names.items() if not _is_data(columns[at])} or names)
    headed = {at: name for at, name in kept.items() if labels[at]}
    if _headed("other", kept) and len(names) > 1:
        return _only(names)  # every column says that it holds something else
    if named := _headed("words", headed):
        return named
    # In a form's responses, "Name" is the person who answered.
    is_form = any(heads("forms", labels[at]) or _TIME.search(columns[at][0]) for at in names)
    if not is_form and (named := _headed("maybe_words", headed)):
        return _only(named) if _headed("names", named) else named
    kept = {at: name for at, name in kept.items() if not _is_notes(columns[at])} or kept
    is_grid = not any(labels) or (kept == names and not is_form)
    known = [
        sum(map(wordnet.knows, columns[at])) / len(columns[at])
        for at in kept
        if columns[at][_FEWEST_ROWS - 1 :]
    ]
    are_translations = len(known) == 2 and abs(known[0] - known[1]) >= 0.5
    return kept if is_grid and not are_translations else _only(kept)


def _without_others(names: dict[int, str]) -> dict[int, str]:
    """Without what is never read unasked, and without the other languages."""
    kept = {at: name for at, name in names.items() if not heads("other", name)} or names
    languages = _headed("languages", kept)
    return kept if len(languages) < 2 else _headed("english", languages) or _only(languages)


def _headed(kind: str, names: dict[int, str]) -> dict[int, str]:
    return {at: name for at, name in names.items() if heads(kind, name)}


def _only(names: dict[int, str]) -> dict[int, str]:
    if len(names) > 1:
        raise Ambiguous(language.text("words.refused.ambiguous", columns=quoted(names.values())))
    return names


def _sample(rows: Sequence[Row]) -> list[list[str]]:
    return [list(filter(None, column)) for column in zip_longest(*(row[:_SAMPLE] for row in rows[:_SAMPLE]))]


def _is_data(cells: Row) -> bool:
    """Numbers, dates, ticks or addresses."""
    return len(cells) > 1 and all(_DATA.fullmatch(cell[:80]) for cell in cells)


def _is_notes(cells: Row) -> bool:
    """Explanations, which are long, or categories, which repeat."""
    wordy = len(cells) > 2 and sum(len(cell.split()) for cell in cells) >= _SENTENCE * len(cells)
    return wordy or (len(cells) >= _FEWEST_ROWS and 2 * len(set(cells)) <= len(cells))

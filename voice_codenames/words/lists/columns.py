"""Which columns of a table hold the words."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words import wordnet
from voice_codenames.words.lists.reading import Reading, quoted
from voice_codenames.words.text import plain, tidy

Row = Sequence[str]
Item = TypeVar("Item")

DATA = re.compile(r"[\d\W]*\d[\d\W]*(?:t[\d:.z+-]+|[ap]m)?|true|false|yes|no|n/a|https?://.*|\S+@\S+", re.I)
_TIME = re.compile(r"\d[ T]\d\d?:\d\d")
_SAMPLE = 200  # rows to judge a column by
_FEWEST_ROWS = 4  # likewise
_MOST_COLUMNS = 200
_SENTENCE = 4  # words


def heads(kind: str, label: str) -> bool:
    """Whether a label is one of the `kind` of headings in the language's word-lists.toml."""
    return bool(re.search(language.data("word-lists")["headings"][kind], plain(label[:80]), re.VERBOSE))


def labelled_entries(header: Row, rows: Sequence[Row], reading: Reading) -> list[str]:
    widths = {len(row) for row in rows}
    is_table = header or reading.columns or (len(rows) > 1 and len(widths) <= 2)
    if not is_table or max(widths, default=0) > _MOST_COLUMNS:
        return list(chain(*rows))
    columns = sample_columns(rows)
    for at, cells in enumerate(columns):
        if 1 < len(set(cells)) < len(cells) and all(heads("languages", cell) for cell in set(cells)):
            by_language = defaultdict(list)
            for row in rows:
                by_language["".join(row[at : at + 1])].append([*row[:at], "", *row[at + 1 :]])
            return labelled_entries(header, choose_groups(by_language, reading), reading)
    chosen = _choose([*header, *[""] * len(columns)], columns, reading)
    return [cell for row in rows for at, cell in enumerate(row) if at in chosen]


def choose_groups(groups: Mapping[str, list[Item]], reading: Reading) -> list[Item]:
    """The items of the lists to read: every category, but one language. This uses up --column."""
    chosen = _choose(list(groups), [["…"]] * len(groups), reading, groups=True)
    reading.columns = frozenset()
    return [item for at, items in enumerate(groups.values()) if at in chosen for item in items]


def _choose(labels: Row, columns: Sequence[Row], reading: Reading, *, groups: bool = False) -> list[int]:
    """The columns to read. `groups` are lists side by side, such as categories, and not fields."""
    names = {at: labels[at] or f"{at + 1}: {cells[0]}, …" for at, cells in enumerate(columns) if cells}
    worded = {at for at, label in enumerate(labels) if heads("surely_words", label)}
    if reading.columns:
        chosen = [at for at in names if reading.columns & {tidy(labels[at]), str(at + 1)}]
        sure = len(chosen) >= len(reading.columns)
    elif worded and worded.isdisjoint(names):
        return []  # the column for the words was never filled in
    else:
        chosen, sure = _likeliest(list(names), labels, columns, groups)
    if not sure:
        message = "words.refused.no_column" if reading.columns else "words.refused.ambiguous"
        choices = names if reading.columns else chosen
        raise UserError(language.text(message, columns=quoted(names[at] for at in choices)))
    reading.note("columns", *(name for at, name in names.items() if at not in chosen))
    return chosen


def _likeliest(
    filled: list[int], labels: Row, columns: Sequence[Row], groups: bool
) -> tuple[list[int], bool]:
    """The columns that could hold the words, and whether to read them all without asking."""

    def headed(kind: str, among: list[int]) -> list[int]:
        return [at for at in among if heads(kind, labels[at])]

    texts = [at for at in filled if not is_data(columns[at])] or filled
    kept = [at for at in texts if not heads("other", labels[at])] or texts
    if len(languages := headed("languages", kept)) > 1:
        english = headed("english", languages)
        return english or languages, bool(english)
    if named := headed("words", kept) or (kept if groups else []):
        return named, True
    # In a form's responses, "Name" is the person who answered.
    is_form = headed("forms", filled) or any(_TIME.search(columns[at][0]) for at in filled)
    if not is_form and (named := headed("maybe_words", kept)):
        return named, len(named) == 1 or not headed("names", named)
    kept = [at for at in kept if not _is_notes(columns[at])] or kept
    is_grid = not any(labels) or (kept == filled and not is_form)
    return kept, len(kept) < 2 or (is_grid and not _are_translations([columns[at] for at in kept]))


def sample_columns(rows: Sequence[Row]) -> list[list[str]]:
    sample = (row[:_MOST_COLUMNS] for row in rows[:_SAMPLE])
    return [list(filter(None, column)) for column in zip_longest(*sample)]


def is_data(cells: Row) -> bool:
    """Numbers, dates, ticks or addresses."""
    return len(cells) > 1 and all(DATA.fullmatch(cell[:80]) for cell in cells)


def _is_notes(cells: Row) -> bool:
    """Explanations, which are long, or categories, which repeat."""
    wordy = len(cells) > 2 and sum(len(cell.split()) for cell in cells) >= _SENTENCE * len(cells)
    return wordy or (len(cells) >= _FEWEST_ROWS and 2 * len(set(cells)) <= len(cells))


def _are_translations(columns: Sequence[Row]) -> bool:
    """The dictionary knows most of one column and little of another."""
    known = [sum(map(wordnet.knows, cells)) / len(cells) for cells in columns if len(cells) >= _FEWEST_ROWS]
    return len(known) == 2 and abs(known[0] - known[1]) >= 0.5

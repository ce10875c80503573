"""Typed lists and spreadsheets' text files: the titles, the separators and the entries between them."""

import csv
import re
from itertools import pairwise
from statistics import median

from voice_codenames.errors import UserError
from voice_codenames.words.lists.entries import MARKER, quote
from voice_codenames.words.lists.headings import (
    MOST,
    NEARLY_ALL,
    SEPARATORS,
    TITLE_LINES,
    is_row,
    share,
    without_comments,
    without_headings,
)
from voice_codenames.words.lists.table import heading_rank, table_entries
from voice_codenames.words.pack import LONGEST_ENTRY

_FULL_STOP = re.compile(r"(?<=[^\W\d]{4})\.$")  # but not that of "jr."
_GLOSS = re.compile(r"([^,;\t:\"]{1,40}?)(?::\s|\s[-–—=]\s)(.+)")
_INLINE_MARKER = re.compile(r"\s(?:\d{1,4}[.)]|[•·])\s")
_LEADING_NUMBER = re.compile(r"^\d+\s+(?=\S)")
_TRAILING_NUMBER = re.compile(r"(?<=\S)\s{1,20}\(?[\d.]{1,20}\)?$")
_WIDE_GAP = re.compile(r" {2,}")
_RUN_OF_WORDS = 5  # on one line, more than any card has
_ENOUGH_LINES = 3  # to show a pattern


def text_entries(text: str, notes: list[str], *, spreadsheet: bool) -> list[str]:
    lines = without_headings(without_comments(text.replace("\xa0", " ").split("\n")), notes)
    lines = _without_glosses([item for line in lines for item in _unmarked(line)], notes)
    if separator := _separator(lines):
        lines[-1] = _FULL_STOP.sub("", lines[-1])
        return table_entries(_without_captions(_rows(lines, separator), notes), notes)
    if share(lines, lambda line: _WIDE_GAP.search(line.strip())) > MOST:
        return table_entries([_WIDE_GAP.split(line.strip()) for line in lines], notes)
    lines = _without_header([line.strip() for line in lines], notes, spreadsheet)
    if spreadsheet and '"' in text and all(len(row) == 1 for row in _rows(lines, ",")):
        return [cell for (cell,) in _rows(lines, ",")]  # a quoted cell may run over lines
    if _is_run_of_words(lines):
        notes.append(
            "Took each space as the end of a word. For cards of two words, put commas between cards."
        )
        return [word for line in lines for word in line.split()]
    return [entry for line in _without_bare_numbers(lines) for entry in _line_entries(line, notes)]


def _unmarked(line: str) -> list[str]:
    """The line's items without bullets or numbers, so that "1.<tab>otter" is not two columns."""
    marker = MARKER.match(line)
    if marker and not is_row(line[marker.end() :]):
        return _INLINE_MARKER.split(line[marker.end() :])
    return line.split(" • ")


def _without_glosses(lines: list[str], notes: list[str]) -> list[str]:
    """The line "otter: a river mammal" is one card, and "animals: otter, walrus, heron" is three."""
    found = [_GLOSS.fullmatch(line) for line in lines]
    glossed = [match for match in found if match]
    if len(glossed) <= MOST * len(lines):
        return lines
    tails = [match[2].split(",") for match in glossed]
    if median(map(len, tails)) >= 2 and median(len(part.split()) for tail in tails for part in tail) < 2:
        keep = 2
    elif len(glossed) >= max(_ENOUGH_LINES, NEARLY_ALL * len(lines)):
        keep = 1
    else:
        return lines
    notes.append(f"Read {quote(glossed[0][0])} as {quote(glossed[0][keep])}, and the other lines likewise.")
    return [match[keep] if match else line for line, match in zip(lines, found, strict=True)]


def _separator(lines: list[str]) -> str | None:
    """What divides most of the lines. A few commas are part of their cards."""
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    split = {mark: [line for line in unquoted if mark in line.strip(mark + " ")] for mark in SEPARATORS}
    mark = max(SEPARATORS, key=lambda mark: len(split[mark]))
    divided = len(split[mark]) / max(len(lines), 1)
    pairs_only = all(line.strip(mark + " ").count(mark) == 1 for line in split[mark])
    if mark == "," and pairs_only and len(split[mark]) >= _ENOUGH_LINES and 1 - MOST <= divided <= MOST:
        raise UserError(
            f"about half of its lines have a comma, so {quote(split[mark][0])} could be one card or two. "
            "Put each card on its own line, in quotation marks if it has a comma."
        )
    # A spreadsheet gives every row its separators, even where the cells are empty.
    return mark if divided >= 0.5 or (divided and all(mark in line for line in unquoted)) else None


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    ended = (f"{line}\n" for line in lines)
    try:
        rows = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        rows = [line.split(separator) for line in lines]  # the quotation marks do not pair up
    return [[cell.strip() for cell in row] for row in rows]


def _without_captions(rows: list[list[str]], notes: list[str]) -> list[list[str]]:
    """A lone cell that opens a table, and any like it that open later sections."""
    widths = [sum(map(bool, row)) for row in rows]
    if widths[0] > 1 or max(widths) < 2 or heading_rank("".join(rows[0])) is not None:
        return rows
    captions = {at for at, (width, below) in enumerate(pairwise(widths)) if width == 1 and below > 2}
    if median(widths[1:]) > 1:
        captions.add(0)
    notes.extend(f"Took {quote(''.join(rows[at]))} for a heading." for at in sorted(captions))
    return [row for at, row in enumerate(rows) if at not in captions]


def _without_header(lines: list[str], notes: list[str], spreadsheet: bool) -> list[str]:
    """In a plain list, NAME or CARD on the first line is more likely a card than a header."""
    for at, line in enumerate(lines[: TITLE_LINES if spreadsheet else 1]):
        rank = heading_rank(line)
        if rank == 0 or (rank is not None and spreadsheet and at == 0):
            notes.append(f"Took {quote(line)} for a header.")
            return [other for other in lines[at + 1 :] if other != line]
    return lines


def _is_run_of_words(lines: list[str]) -> bool:
    """One line of words, or an even grid of them. Sentences have punctuation."""
    counts = {len(line.split()) for line in lines[:-1] or lines}
    even = len(counts) == 1 and min(counts) >= _RUN_OF_WORDS
    return even and not any(re.search('[.!?,;:"\t]', line) for line in lines)


def _without_bare_numbers(lines: list[str]) -> list[str]:
    """Reads "12 otter" and "otter 5310" as "otter", when nearly every line has its number."""
    for pattern in (_LEADING_NUMBER, _TRAILING_NUMBER):
        if len(lines) >= _ENOUGH_LINES and share(lines, pattern.search) >= NEARLY_ALL:
            bare = [pattern.sub("", line) for line in lines]
            if 2 * len(set(bare)) > len(set(lines)):  # "agent 1" and "agent 2" need theirs
                lines = bare
    return lines


def _line_entries(line: str, notes: list[str]) -> list[str]:
    """A line of a list that has one card to a line, with the odd exception."""
    line = line.strip(SEPARATORS + " ")
    mark = max(SEPARATORS, key=line.count)
    if mark in line and mark != ",":
        return _rows([line], mark)[0]
    if line.startswith('"') or len(line) > LONGEST_ENTRY or line.count(",") + 1 >= _RUN_OF_WORDS:
        return _rows([line], ",")[0]
    if "," in line:
        notes.append(f"Kept {quote(line)} as one card.")
    return [line]

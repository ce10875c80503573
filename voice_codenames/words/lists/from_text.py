"""Typed lists and CSV. A line is changed only when the lines around it show the same layout."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from voice_codenames import language
from voice_codenames.words.lists.reading import Ambiguous, Reading, heads, quoted
from voice_codenames.words.lists.tables import choose_groups, table_entries
from voice_codenames.words.pack import LONGEST_ENTRY
from voice_codenames.words.text import plain

_SEPARATORS = "\t;|,"
_LOOK_ALIKES = str.maketrans("，、،；\xa0", ",,,; ")
_COMMENT = re.compile(
    r"^\s*(?:#(?![,;\t]|\d+[.):]?\s)|//|/\*|<!--|```|sep=.$|;\s?[^;\s][^;]*$).*|\s(?:#\s|//).*"
)
_BLANK = re.compile(r"[-=_*~\s,;|:\"]*")
_HEADING = re.compile(r"(?:[^\t;|]*:|\[[^\]]*\]|[=~-]{2}.*[=~-]{2})[,;\t]*")
_PHRASE = re.compile(r"[^ \t;|,]+ [^\t;|,]+")
_MARKER = re.compile(
    r"""(?:>\ )* (?: [•◦▪▫●○■□‣⁃·∙►▶➤→✓✔✅☐☑★\uf0b7\uf0a7] | (?:[-*+–—]|>+)\s | \[[ xX]?\]
          | \#?\d{1,6}[.)]{1,2}(?!\d) | \[\d{1,6}\] | \d\ufe0f?\u20e3 | 🔟
          | \[?[\d/.]{3,10},?\ \d\d?:\d\d[^:]{0,20}(?::\d\d)?[^:]{1,40}:\s  # [3/4/26, 20:15] Ann:
        ) \s* (?:\[[ xX]?\]\s*)?""",
    re.VERBOSE,
)
# Markers only when most lines have one, for the sake of "T. rex", "(500) Days of Summer" and "-40".
_WEAK_MARKER = re.compile(r"(?:\(?(?:[a-z]{1,2}|[ivx]+|\d+)\)|[a-z]\.|[ivx]+\.)\s+|[-+=–—>]+|\*(?!\*)", re.I)
_COUNTER = re.compile(r"#?(\d{1,6})(?: ?[:–—-])? +(?=\S)")
_EXPLAINED = re.compile(r"([^,;\t:\"]{1,44}?)(?:\s[-–—=]\s.+|:\s.+ [a-z]\S*)")  # but not "Tron: Legacy"
_LABELLED = re.compile(r"[^,;\t:\"]{1,40}:\** ([^ ,]+(?: [^ ,]+)?(?:,.*)?)")
_GAP = re.compile(r" {2,}| [/•·] ")
_LIST_END = re.compile(r"(?<=, )and (?=[^,]*$)|(?<=[^\W\d]{4})\.$")  # ", and oboe.", but not "jr."
_MOST = 0.6  # of the lines
_FEWEST_LINES = 3  # to show a layout
_LONG_COUNT = 6  # lines numbered in order, which are no coincidence wherever they start
_MOST_COMMAS = 3  # inside one card


def text_entries(text: str, reading: Reading) -> list[str]:
    lines = _one_language(text.translate(_LOOK_ALIKES).splitlines(), reading)
    reading.note("comments", *(found[0] for found in map(_COMMENT.search, lines) if found))
    lines = _without_headings([_COMMENT.sub("", line).rstrip(" ") for line in lines], reading)
    lines = _without_explanations(_without_markers(lines, reading), reading)
    if _share(lines, _GAP.search) > _MOST and not _separator(lines):
        lines = [_GAP.sub("\t", line) for line in lines]
    if separator := _separator(lines):
        return table_entries(_rows([*lines[:-1], _LIST_END.sub("", lines[-1])], separator), reading)
    rows = [list(filter(None, row)) for row in _rows(lines, ",")]  # a spreadsheet may add empty columns
    if not all(len(row) == 1 for row in rows):
        rows = [[entry] for line in lines for entry in _line_entries(line)]
    return table_entries(rows, reading)


def _share(lines: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(line)) for line in lines) / max(len(lines), 1)


def _one_language(lines: list[str], reading: Reading) -> list[str]:
    """Of sections headed "English:" and "French:", the lines of one."""
    headings = (at for at, line in enumerate(lines) if _HEADING.fullmatch(line) or line.startswith("#"))
    starts = [at for at in headings if heads("languages", lines[at])]
    sections: defaultdict[str, list[str]] = defaultdict(list)
    for start, end in pairwise([*starts, len(lines)]):
        sections[plain(lines[start])] += lines[start + 1 : end]
    if len(sections) < 2:
        return lines
    reading.note("headings", *lines[: starts[0]])
    return choose_groups(sections, reading)


def _without_headings(indented: list[str], reading: Reading) -> list[str]:
    """Also without blank lines, and without the message that a list came in."""
    lines = [line.lstrip(" \t" if _MARKER.match(line.lstrip()) else " ") for line in indented]
    filled = {at: line for at, line in enumerate(lines) if not _BLANK.fullmatch(line)}
    if len(filled) < 2:
        return list(filled.values())
    first, second, last = *list(filled)[:2], max(filled)
    headings = {at for at, line in filled.items() if _HEADING.fullmatch(line)}
    # The first line of a paragraph may be underlined, or alone in bold or in capitals.
    openers = [at for at in filled if at - 1 not in filled and at < last]
    headings |= {at for at in openers if re.fullmatch(r"[-=_*~]{3,}", lines[at + 1])}
    headings |= {at for at in openers if lines[at][:2] == "**" and lines[at + 1][:1].isalnum()}
    if openers[1:] and all(lines[at].isupper() and lines[at + 1] != lines[at + 1].upper() for at in openers):
        headings.update(openers)
    marked = {
        at: len(indented[at].expandtabs()) - len(lines[at]) for at in filled if _MARKER.match(lines[at])
    }
    if len(marked) > len(filled) / 2:
        top, bottom = min(marked), max(marked)
        headings |= {at for at in filled if at < top or (at < bottom and at - 1 not in filled)}
        headings |= {at - 1 for at in marked if lines[at][:2] in ("1.", "1)") and at - 1 in filled}
        headings.difference_update(marked)
        if len(parents := {at for at, below in pairwise(marked) if marked[below] > marked[at] + 1}) > 1:
            headings |= parents
    elif _PHRASE.fullmatch(filled[first].rstrip(_SEPARATORS)) and not (reading.first_row or reading.columns):
        only_gap = second > first + 1 and len(filled) == last - second + 2
        if only_gap or heads("titles", filled[first]):
            headings.add(first)
    is_apart = len(marked) > len(filled) / 2 or (first in headings and last - 1 not in filled)
    if is_apart and last > second and last not in marked and re.search(r" .*[.!?]\W*$", filled[last][-80:]):
        headings.add(last)
    reading.note("headings", *(filled[at] for at in sorted(headings)))
    return [line for at, line in filled.items() if at not in headings]


def _without_markers(lines: list[str], reading: Reading) -> list[str]:
    """Bullets and numbering. A bare number is numbering only if it counts the lines: "7 dwarfs" is a card."""
    numbers = [int(found[1]) for found in map(_COUNTER.match, lines) if found]
    counting = sum(b == a + 1 for a, b in pairwise(numbers)) + 1
    if counting >= max(_FEWEST_LINES, _MOST * len(lines)) and (numbers[0] <= 1 or counting >= _LONG_COUNT):
        marker = _COUNTER
    else:
        marker = _WEAK_MARKER if lines[1:] and _share(lines, _WEAK_MARKER.match) > _MOST else _MARKER
    if marker is not _MARKER and not _MARKER.match(lines[0]):
        reading.note("numbering", lines[0])
    marked = ((line, _MARKER.match(line) or marker.match(line)) for line in lines)
    items = (re.split(r"\s\d{1,4}[.)]\s", line[found.end() :]) if found else [line] for line, found in marked)
    return [item for each in items for item in each if item]


def _without_explanations(lines: list[str], reading: Reading) -> list[str]:
    """The line "animals: otter, walrus" is two cards, and "otter - a river mammal" is one."""
    are_lists = _share(lines, lambda line: _LABELLED.fullmatch(line) and "," in line) >= 0.5
    found = [(_LABELLED if are_lists else _EXPLAINED).fullmatch(line) for line in lines]
    if not are_lists and sum(map(bool, found)) < max(_FEWEST_LINES, _MOST * len(lines)):
        return lines
    reading.note("explanations", *(each[0].replace(each[1], "", 1).strip(" :-–—=") for each in found if each))
    kept = [each[1] if each else line for line, each in zip(lines, found, strict=True)]
    return [",".join(kept)] if are_lists else kept


def _separator(lines: list[str]) -> str | None:
    """What divides most of the lines. A few commas are part of their cards."""
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    divided = {mark: [line for line in unquoted if mark in line.strip(mark + " ")] for mark in _SEPARATORS}
    mark = max(_SEPARATORS, key=lambda mark: len(divided[mark]))
    share = len(divided[mark]) / max(len(lines), 1)
    # A spreadsheet gives every row its separators, even where the cells are empty.
    if share and all(mark in line for line in unquoted):
        return mark
    pairs = mark == "," and all(line.strip(", ").count(",") == 1 for line in divided[mark])
    if pairs and len(divided[mark]) >= _FEWEST_LINES and 1 - _MOST <= share <= _MOST:
        raise Ambiguous(language.text("words.refused.commas", line=quoted(divided[mark][:1])))
    return mark if share >= 0.5 else None


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    try:
        ended = (f"{line}\n" for line in lines)
        rows = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        rows = [line.split(separator) for line in lines]  # the quotation marks do not pair up
    return [[cell.strip() for cell in row] for row in rows]


def _line_entries(line: str) -> list[str]:
    """A line of a list that has one card to a line, with the odd exception."""
    mark = max(_SEPARATORS, key=line.count)
    is_phrase = mark == "," and len(line) <= LONGEST_ENTRY and line.count(",") <= _MOST_COMMAS
    return [line] if is_phrase and not line.startswith('"') else _rows([line], mark)[0]

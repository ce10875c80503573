"""Typed lists and CSV. A line is changed only when the lines around it show the same layout."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from statistics import median

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.lists.columns import choose_groups, heads
from voice_codenames.words.lists.reading import Reading, quoted
from voice_codenames.words.lists.tables import table_entries
from voice_codenames.words.pack import LONGEST_ENTRY
from voice_codenames.words.text import plain

_SEPARATORS = "\t;|,"
_LOOK_ALIKES = str.maketrans("，、،；\xa0", ",,,; ")
_COMMENT = re.compile(
    r"^\s*(?:#(?![,;\t]|\d+[.):]?\s)|//|/\*|<!--|```|sep=.$|;\s?[^;\s][^;]*$).*|\s(?:#\s|//).*"
)
_RULE = re.compile(r"[-=_*~]{3,}")
_BLANK = re.compile(r"[-=_*~\s,;|:\"]*")
_HEADING = re.compile(r"(?:[^\t;|]*:|\[[^\]]*\]|[=~-]{2}.*[=~-]{2})[,;\t]*")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_MARKER = re.compile(
    r"""(?: [•◦▪▫●○■□‣⁃·∙►▶➤→✓✔✅☐☑★\uf0b7\uf0a7] | [-*+>–—]\s | \[[ xX]?\]
          | \#?\d{1,6}[.)]{1,2}(?!\d) | \[\d{1,6}\] | \d\ufe0f?\u20e3 | 🔟
          | \[?[\d/.]{3,10},?\ \d\d?:\d\d[^:]{0,20}(?::\d\d)?[^:]{1,40}:\s  # [3/4/26, 20:15] Ann:
        ) \s* (?:\[[ xX]?\]\s*)?""",
    re.VERBOSE,
)
# Markers only when most lines have one, for the sake of "T. rex" and "(500) Days of Summer".
_WEAK_MARKER = re.compile(r"(?:\(?(?:[a-z]{1,2}|[ivx]+)\)|[a-z]\.|[ivx]+\.|\(\d{1,6}\))\s+", re.IGNORECASE)
_INNER_MARKER = re.compile(r"\s\d{1,4}[.)]\s")
_COUNTER = re.compile(r"#?(\d{1,6})(?: ?[:–—-])? +(?=\S)")
_EXPLAINED = re.compile(r"([^,;\t:\"]{1,44}?)(?:\s[-–—=]\s.+|:\s.+ [a-z]\S*)")  # but not "Tron: Legacy"
_LABELLED = re.compile(r"[^,;\t:\"]{1,40}:\** (.+)")
_GAP = re.compile(r" {2,}| [/•·] ")
_PHRASE = re.compile(r"[^ \t;|,]+ [^\t;|,]+")
_RUN_OF_WORDS = re.compile(r"(?:[\w'-]++ ){4,}[\w'-]+")
_SENTENCE = re.compile(r" .*[.!?]\W*$")
_LIST_END = re.compile(
    r"(?<=, )and (?=[^,]*$)|(?<=[^\W\d]{4})\.$"
)  # ", and oboe.", but not the stop of "jr."
_MOST = 0.6  # of the lines
_FEWEST_LINES = 3  # to show a layout
_LONG_COUNT = 6  # lines numbered in order, which are no coincidence wherever they start
_FEWEST_IN_A_ROW = 5  # cards between commas, on a line among single cards


def text_entries(text: str, reading: Reading, *, spreadsheet: bool) -> list[str]:
    lines = _one_language(text.translate(_LOOK_ALIKES).split("\n"), reading)
    reading.note("comments", *(found[0] for found in map(_COMMENT.search, lines) if found))
    lines = _without_headings([_COMMENT.sub("", line).rstrip(" ") for line in lines], reading)
    lines = _without_explanations(_without_markers(lines, reading), reading)
    if not lines:
        return []
    if _share(lines, _GAP.search) > _MOST and not _separator(lines):
        lines = [_GAP.sub("\t", line) for line in lines]
    if separator := _separator(lines):
        lines[-1] = _LIST_END.sub("", lines[-1])
        return table_entries(_rows(lines, separator), reading)
    if all(_RUN_OF_WORDS.fullmatch(line) and not heads("phrases", line) for line in lines[:-1] or lines):
        reading.note("spaces", lines[0])
        return " ".join(lines).split()
    if spreadsheet and lines[1:] and heads("lone_column", lines[0]) and not reading.columns:
        reading.note("headings", lines.pop(0))  # elsewhere NAME or CARD is more likely a card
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
    openers = [at for at in filled if at - 1 not in filled and at < last]
    headings.update(at for at in openers if _RULE.fullmatch(lines[at + 1]))
    if openers[1:] and all(lines[at].isupper() and lines[at + 1] != lines[at + 1].upper() for at in openers):
        headings.update(openers)
    if len(bold := [at for at, line in filled.items() if _BOLD.fullmatch(line)]) < len(filled) / 2:
        headings.update(set(bold).intersection(openers))
    marked = [at for at, line in filled.items() if _MARKER.match(line)]
    if in_markers := len(marked) > len(filled) / 2:
        headings |= {at for at in filled if at < marked[0] or (at < marked[-1] and at - 1 not in filled)}
        headings |= {at - 1 for at in marked if lines[at][:2] in ("1.", "1)") and at - 1 in filled}
        headings.difference_update(marked)
        depth = {at: len(indented[at].expandtabs()) - len(lines[at].expandtabs()) for at in marked}
        if len(parents := {at for at, below in pairwise(marked) if depth[below] > depth[at] + 1}) > 1:
            headings |= parents
    elif _PHRASE.fullmatch(filled[first].rstrip(_SEPARATORS)):
        only_gap = second > first + 1 and len(filled) == last - second + 2
        if only_gap or heads("titles", filled[first]):
            headings.add(first)
    signs_off = last > second and last not in marked and _SENTENCE.search(filled[last][-80:])
    if signs_off and (in_markers or (first in headings and last - 1 not in filled)):
        headings.add(last)
    reading.note("headings", *(filled[at] for at in sorted(headings)))
    return [line for at, line in filled.items() if at not in headings]


def _without_markers(lines: list[str], reading: Reading) -> list[str]:
    """Bullets and numbering. A bare number is numbering only if it counts the lines: "7 dwarfs" is a card."""
    numbers = [int(found[1]) for found in map(_COUNTER.match, lines) if found]
    counting = sum(b == a + 1 for a, b in pairwise(numbers)) + 1
    if counting >= max(_FEWEST_LINES, _MOST * len(lines)) and (numbers[0] <= 1 or counting >= _LONG_COUNT):
        reading.note("numbering", lines[0])
        return [line[found.end() :] if (found := _COUNTER.match(line)) else line for line in lines]
    marker = _WEAK_MARKER if lines[1:] and _share(lines, _WEAK_MARKER.match) > _MOST else _MARKER
    if marker is _WEAK_MARKER:
        reading.note("numbering", lines[0])
    marked = ((line, marker.match(line)) for line in lines)
    items = (_INNER_MARKER.split(line[found.end() :]) if found else [line] for line, found in marked)
    return list(filter(None, chain.from_iterable(items)))


def _without_explanations(lines: list[str], reading: Reading) -> list[str]:
    """The line "animals: otter, walrus" is two cards, and "otter - a river mammal" is one."""
    tails = [found[1].split(",") for found in map(_LABELLED.fullmatch, lines) if found]
    lengths = [len(part.split()) for parts in tails if parts[1:] for part in parts]
    pattern, fewest = (
        (_LABELLED, 1) if len(lengths) > len(tails) and median(lengths) < 2 else (_EXPLAINED, _FEWEST_LINES)
    )
    found = [pattern.fullmatch(line) for line in lines]
    if sum(map(bool, found)) < max(fewest, _MOST * len(lines)):
        return lines
    reading.note("explanations", *(each[0].replace(each[1], "", 1).strip(" :-–—=") for each in found if each))
    kept = [each[1] if each else line for line, each in zip(lines, found, strict=True)]
    return [",".join(kept)] if pattern is _LABELLED else kept


def _separator(lines: list[str]) -> str | None:
    """What divides most of the lines. A few commas are part of their cards."""
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    divided = {mark: [line for line in unquoted if mark in line.strip(mark + " ")] for mark in _SEPARATORS}
    mark = max(_SEPARATORS, key=lambda mark: len(divided[mark]))
    share = len(divided[mark]) / len(lines)
    pairs = len(divided[mark]) >= _FEWEST_LINES and all(
        line.strip(", ").count(",") == 1 for line in divided[mark]
    )
    # A spreadsheet gives every row its separators, even where the cells are empty.
    if share and all(mark in line for line in unquoted):
        return mark
    if mark == "," and pairs and 1 - _MOST <= share <= _MOST:
        raise UserError(language.text("words.refused.commas", line=quoted(divided[mark][:1])))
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
    is_phrase = mark == "," and len(line) <= LONGEST_ENTRY and line.count(",") < _FEWEST_IN_A_ROW - 1
    return [line] if is_phrase and not line.startswith('"') else _rows([line], mark)[0]

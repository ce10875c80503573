"""Comments, titles and headings: the lines of a list that are not entries."""

import re
from collections.abc import Callable, Sequence

from voice_codenames.words.lists.entries import MARKER, quote

_COMMENT = re.compile(r"\s*(?:#(?![,;\t]|\d+[.):]?\s)|//|/\*|<!--|```|sep=.$|;\s?[^;\s][^;]*$)")
_REMARK = re.compile(r"\s(?:#\s|//).*")
_RULE = re.compile(r"\s*[-=_*~]{3,}\s*$")
_HEADING = re.compile(r"[^,;\t]*:[,;\t]*|\[[^\]]*\]|[=~-]{2,}[^=~-].*[=~-]{2}")
_SURE_TITLE = re.compile(r"\b(?:codenames|word ?lists?|words|list of)\b", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:codenames|word ?lists?|words|list|pack|deck|edition|exported|generated)\b", re.IGNORECASE
)
SEPARATORS = "\t;|,"
NEARLY_ALL = 0.85
MOST = 0.6
TITLE_LINES = 4


def share(lines: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(line)) for line in lines) / max(len(lines), 1)


def without_comments(lines: list[str]) -> list[str]:
    """Blank lines stay, because they set titles apart. An underlined line becomes a [heading]."""
    kept = [_REMARK.sub("", line).strip(" ") for line in lines if not _COMMENT.match(line)]
    for at, line in enumerate(kept):
        if _RULE.match(line):
            underlines = at == 1 or (at > 1 and not kept[at - 2])
            kept[at] = ""
            if underlines:
                kept[at - 1] = kept[at - 1] and f"[{kept[at - 1]}]"
    return [line if any(map(str.isalnum, line)) else "" for line in kept]


def without_headings(lines: list[str], notes: list[str]) -> list[str]:
    filled = [line for line in lines if line]
    if not filled:
        return []
    lines = lines[lines.index(filled[0]) :]
    headings = {at for at, line in enumerate(lines) if _HEADING.fullmatch(line.strip())}
    if len(headings) > MOST * len(filled):
        headings = set()
    headings |= _above_markers(lines) if share(filled, MARKER.match) > MOST else _title(lines)
    if len(headings) == len(filled):
        return filled
    notes.extend(f"Took {quote(lines[at])} for a heading." for at in sorted(headings))
    return [line for at, line in enumerate(lines) if line and at not in headings]


def _above_markers(lines: list[str]) -> set[int]:
    """In a numbered or bulleted list, the unmarked lines that lead into marked ones."""
    marked = [at for at, line in enumerate(lines) if MARKER.match(line)]
    unmarked = {at for at, line in enumerate(lines[: marked[-1]]) if line}.difference(marked)
    return {at for at in unmarked if (at < marked[0] or not lines[at - 1]) and not is_row(lines[at])}


def is_row(line: str) -> bool:
    return any(separator in line.strip(SEPARATORS + " ") for separator in SEPARATORS)


def _title(lines: list[str]) -> set[int]:
    """Opening lines that speak of the list, or are set apart and unlike a card."""
    first = lines[0].strip(SEPARATORS + ' "')
    gap = next((at for at, line in enumerate(lines[: TITLE_LINES + 1]) if not line), 0)
    set_apart = gap and any(lines[gap:]) and not all(map(is_row, lines[:gap]))
    if is_row(first) or " " not in first:
        return set()
    if set_apart and (
        _TITLE.search(first) or (gap == 1 and lines.count("") <= 2 and _unlike_rest(first, lines[gap:]))
    ):
        return set(range(gap))
    return {0} if _SURE_TITLE.search(first) else set()


def _unlike_rest(line: str, rest: list[str]) -> bool:
    cards = [card for other in rest[:200] for card in re.split(f"[{SEPARATORS}]", other) if card.strip()]
    longer = len(line.split()) > max((len(card.split()) for card in cards), default=0)
    return (
        longer
        or (not line.islower() and share(cards, str.islower) > NEARLY_ALL)
        or (not line.isupper() and share(cards, str.isupper) > NEARLY_ALL)
    )

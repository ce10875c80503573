"""The examples of orders, and what they show about where a name or a new word stands."""

from dataclasses import dataclass

from voice_codenames import language
from voice_codenames.phrases import fields
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.templates import wordings
from voice_codenames.phrases.text import Words, fold, writing
from voice_codenames.phrases.vocabulary import listed, sides

_OPEN_SLOTS = ("{name}", "{names}", "{player}", "{word}", "{words}", "{card}", "{team}")
_NAMING = (Kind.ADD_PLAYER, Kind.ADD_EXPERT, Kind.REMOVE_PLAYER, Kind.ASSIGN, Kind.NAME_TEAM)


@language.cached()
def examples() -> dict[str, list[str]]:
    """The sentences under each heading of examples.txt."""
    sections: dict[str, list[str]] = {}
    for line in (
        (language.current().folder / "phrases" / "examples.txt").read_text(encoding="utf-8").splitlines()
    ):
        if line.startswith("["):
            section = sections.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            section.append(line)
    return sections


@dataclass(frozen=True)
class Frame:
    """How the examples of one kind surround their open slot."""

    words: frozenset[str]
    before: frozenset[tuple[str, ...]]  # the one or two words before the slot
    after: frozenset[tuple[str, ...]]


def open_slot(kind: Kind, words: Words, context: Context) -> list[Words]:
    """The names or new words in an order: words that its examples lack, standing where their slots do."""
    frame, plain = _frame(kind), [word.plain for word in words]

    def score(span: tuple[int, int]) -> int:
        start, end = span
        before = {tuple(plain[max(0, start - size) : start]) for size in (1, 2)}
        after = {tuple(plain[end : end + size]) for size in (1, 2)}
        return 2 * len(before & frame.before) + len(after & frame.after) + 2 * words[start].capital

    spans = _spans(words, _candidates(kind, words, context), kind)
    if not spans:
        return []
    start, end = max(spans, key=score)
    return [words[start:end]] if kind is Kind.NAME_TEAM else fields.split_list(words[start:end])


def _candidates(kind: Kind, words: Words, context: Context) -> list[int]:
    """Where the words stand that may fill the slot. If the writer marks names with capitals, only those."""
    ordinary = listed("hesitations", "function_words", "courtesies", "requesting")
    if kind in _NAMING:
        ordinary = ordinary | listed("openers", "closers") | fields.slot("job", context)
    taken = {index for found in ordinary.find_all(words) for index in range(found.start, found.end)}
    taken |= {index for index, word in enumerate(words) if word.plain in _frame(kind).words}
    small = listed("function_words")
    barred = {index for index in range(len(words)) if listed("not").before(words, index)}
    barred |= {index for index, word in enumerate(words) if len(word.plain) == 1}
    barred |= {index for index, word in enumerate(words) if "'" in word.text and small.exactly([word])}
    if kind in _NAMING:
        barred |= {index for side in sides(context).find_all(words) for index in range(side.start, side.end)}
        inner = [index for index in range(1, len(words)) if not words[index - 1].ends_sentence]
        capitals = {index for index in inner if words[index].capital} - barred
        capitals -= taken if language.data("language")["capitalised_nouns"] else set()
        if (capitals or (words[0].capital and fields.slot("player", context).at(words))) and len(
            capitals
        ) < len(inner):
            opening = {0} - taken - barred if words[0].capital else set()
            return sorted(capitals | opening)
    return [index for index in range(len(words)) if index not in taken | barred]


def _spans(words: Words, candidates: list[int], kind: Kind) -> list[tuple[int, int]]:
    """Runs of candidates, with what joins a list or a team's name between them."""
    joining = listed("function_words") if kind is Kind.NAME_TEAM else listed("and", "name_prefixes")
    spans: list[tuple[int, int]] = []
    for index in candidates:
        start, end = spans[-1] if spans else (0, 0)
        is_list = kind not in (Kind.CLUE, Kind.DEFINE, Kind.NAME_TEAM) or not words[end - 1].ends_clause
        if (
            spans
            and is_list
            and not words[end - 1].ends_sentence
            and joining.skip(words[:index], end) == index
        ):
            spans[-1] = start, index + 1
        else:
            spans.append((index, index + 1))
    return spans


def _parts(sentence: str) -> list[str]:
    return sentence.replace("'", "' ").split() if writing().elided else sentence.split()


@language.cached()
def _frame(kind: Kind) -> Frame:
    sentences = [
        [part if part.startswith("{") else fold(part) for part in _parts(sentence.replace(",", ""))]
        for template in examples().get(kind, ())
        for sentence in wordings(template)
    ]
    slots = [(parts, index) for parts in sentences for index, part in enumerate(parts) if part in _OPEN_SLOTS]
    return Frame(
        frozenset(part for parts in sentences for part in parts),
        frozenset(tuple(parts[max(0, index - size) : index]) for parts, index in slots for size in (1, 2)),
        frozenset(tuple(parts[index + 1 : index + 1 + size]) for parts, index in slots for size in (1, 2)),
    )

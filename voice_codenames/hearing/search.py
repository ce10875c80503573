"""Beam search through slots, for models that write text token by token.

A text's score is summed over the ways to write it: in any tokens, in either case, with any punctuation.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_codenames.hearing.recogniser import Match, Slot, Word, letters

Tokens = tuple[int, ...]
Scores = NDArray[np.float32]
# For each prefix, the score of every next token, and last of all the score of ending there.
NextScores = Callable[[Sequence[Tokens]], list[Scores]]

MOST_MARKS = 2  # in a row, as in a comma and the bare space before a digit
RARE_MARK = -4.0
OVERTAKEN = 3.0  # a path this far below another on the same way adds too little to be worth extending


class Vocabulary:
    def __init__(self, pieces: Sequence[str]) -> None:
        """A piece that opens a word begins with a space."""
        self.pieces = pieces
        self.by_letters: dict[str, list[int]] = defaultdict(list)
        for token, piece in enumerate(pieces):
            if piece:
                self.by_letters[letters(piece)].append(token)
        self.marks = np.array(self.by_letters.pop(""))
        self.next_letters: dict[str, set[str]] = defaultdict(set)
        for whole in self.by_letters:
            for end, letter in enumerate(whole):
                self.next_letters[whole[:end]].add(letter)

    def words(self, tokens: Sequence[int], spans: Sequence[tuple[float, float]]) -> list[Word]:
        words: list[Word] = []
        for token, (began, ended) in zip(tokens, spans, strict=True):
            piece = self.pieces[token]
            if piece.startswith(" ") or not words:
                words.append(Word(piece.strip(), began, ended))
            else:
                last = words[-1]
                words[-1] = Word(last.text + piece, last.began, ended if letters(piece) else last.ended)
        return [word for word in words if letters(word.text)]


class State(NamedTuple):
    """Token sequences that reach the same state are merged."""

    length: int  # letters so far, in all slots
    marks: int  # punctuation since the last letter
    filled: tuple[str, ...]  # the letters in each finished slot
    partial: str  # and those in the next


@dataclass(frozen=True)
class Path:
    score: float  # of all the merged sequences
    tokens: Tokens  # the best of them
    milestones: tuple[float, ...]  # the score at the end of each finished slot


@dataclass(frozen=True)
class BeamSearch:
    vocabulary: Vocabulary
    beam: float  # how far below the best path another may be
    width: int  # paths that are extended together

    def __call__(
        self, next_scores: NextScores, slots: Sequence[Slot], floor: float, whole: bool
    ) -> list[Match]:
        paths = dict.fromkeys(_with_finished_slots(State(0, 0, (), ""), slots), Path(0.0, (), ()))
        ends: dict[tuple[str, ...], Path] = {}
        while paths:
            cutoff = max(floor, max(path.score for path in (*paths.values(), *ends.values())) - self.beam)
            batch = _shortest(paths, slots, cutoff)
            if not whole:
                ends |= {s.filled: path for s, path in batch if len(s.filled) == len(slots) and not s.marks}
                batch = [(state, path) for state, path in batch if len(state.filled) < len(slots)]
            prefixes = list(dict.fromkeys(path.tokens for _, path in batch))[: self.width]
            following = dict(zip(prefixes, next_scores(prefixes), strict=True))
            for state, path in batch:
                if (scores := following.get(path.tokens)) is None:
                    continue
                if len(state.filled) == len(slots) and path.score + scores[-1] > floor:
                    ended = replace(path, score=path.score + float(scores[-1]))
                    ends[state.filled] = _merged(ends.get(state.filled), ended)
                for stepped, longer in self._steps(state, path, scores, slots, cutoff):
                    for reached in _with_finished_slots(stepped, slots):
                        paths[reached] = _merged(paths.get(reached), longer)
        return sorted((_match(*end, slots) for end in ends.items()), key=lambda match: -match.score)

    def _steps(
        self, state: State, path: Path, scores: Scores, slots: Sequence[Slot], floor: float
    ) -> Iterator[tuple[State, Path]]:
        marks = scores[self.vocabulary.marks]
        if state.marks < MOST_MARKS and marks.max() > RARE_MARK:
            score, token = float(np.logaddexp.reduce(marks)), int(self.vocabulary.marks[marks.argmax()])
            marked = Path(path.score + score, (*path.tokens, token), path.milestones)
            yield state._replace(marks=state.marks + 1), marked
        if len(state.filled) < len(slots):
            # A slot begins with a new word, so that "someone" is not "some", "one".
            opens = bool(path.tokens) and not state.partial and not state.marks
            tokens, added = _continuations(self.vocabulary, slots[len(state.filled)], state.partial, opens)
            for index in np.flatnonzero(scores[tokens] > floor - path.score):
                token, more = int(tokens[index]), added[index]
                longer = Path(path.score + float(scores[token]), (*path.tokens, token), path.milestones)
                yield State(state.length + len(more), 0, state.filled, state.partial + more), longer


@lru_cache(maxsize=1024)
def _continuations(
    vocabulary: Vocabulary, slot: Slot, partial: str, opens: bool
) -> tuple[NDArray[np.intp], list[str]]:
    """The tokens that keep `partial` inside the slot, and the letters of each."""
    found, stack = {}, [""]
    while stack:
        more = stack.pop()
        for token in vocabulary.by_letters.get(more, ()):
            if not opens or vocabulary.pieces[token].startswith(" "):
                found[token] = more
        longer = (more + letter for letter in vocabulary.next_letters.get(more, ()))
        stack += [each for each in longer if partial + each in slot.prefixes]
    return np.array(list(found), np.intp), list(found.values())


def _with_finished_slots(state: State, slots: Sequence[Slot]) -> Iterator[State]:
    yield state
    for slot in slots[len(state.filled) :]:
        if state.marks or state.partial not in slot.texts:
            return
        state = State(state.length, 0, (*state.filled, state.partial), "")
        yield state


def _shortest(paths: dict[State, Path], slots: Sequence[Slot], cutoff: float) -> list[tuple[State, Path]]:
    """Takes out the paths that nothing more can merge into, and returns those worth extending, best first."""
    first, batch = min(paths)[:2], []
    for state in [state for state in paths if state[:2] == first]:
        path = paths.pop(state)
        if path.score > cutoff and not any(
            other.score > path.score + OVERTAKEN and _is_further_on(later, state, slots)
            for later, other in paths.items()
        ):
            finished = (path.score,) * (len(state.filled) - len(path.milestones))
            batch.append((state, replace(path, milestones=path.milestones + finished)))
    return sorted(batch, key=lambda each: -each[1].score)


def _is_further_on(later: State, state: State, slots: Sequence[Slot]) -> bool:
    """Whether every text that `state` can lead to passes through `later`."""
    index = len(state.filled)
    if later.filled[:index] != state.filled or len(later.filled) > index + 1 or later.length == state.length:
        return False
    reached, counts = (*later.filled, later.partial)[index], slots[index].prefixes
    if len(later.filled) > index:
        return counts[state.partial] == 1 and not later.partial and reached.startswith(state.partial)
    return reached.startswith(state.partial) and counts[reached] == counts[state.partial]


def _merged(old: Path | None, new: Path) -> Path:
    if old is None:
        return new
    best = max(old, new, key=lambda path: path.score)
    return Path(float(np.logaddexp(old.score, new.score)), best.tokens, best.milestones)


def _match(filled: tuple[str, ...], path: Path, slots: Sequence[Slot]) -> Match:
    texts = tuple(slot.texts[each] for slot, each in zip(slots, filled, strict=True))
    return Match(texts, tuple(np.diff([0.0, *path.milestones[:-1], path.score]).tolist()))

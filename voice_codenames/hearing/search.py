"""Best-first search through slots, for models that write text token by token.

A text's score is summed over the ways to write it: in any tokens, in either case, with any punctuation.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from voice_codenames.hearing.recogniser import Match, Slot, Word
from voice_codenames.words.text import letters

Tokens = tuple[int, ...]
Scores = NDArray[np.float32]

MOST_MARKS = 2  # in a row, as in a comma and the bare space before a digit
RARE_MARK = -4.0
MOST_STEPS = 16  # tokens tried after one prefix
OVERTAKEN = 2.0  # a path this far below another on the same way adds too little to be worth extending


class Decoder(Protocol):
    @property
    def scores(self) -> Mapping[Tokens, Scores]:
        """For each prefix decoded so far, the score of every next token, and last of all that of ending."""

    def extend(self, prefixes: Sequence[Tokens]) -> None:
        """Adds these prefixes to `scores`. Each is one token longer than a prefix that is there."""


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
            if (piece.startswith(" ") and piece not in (" ?", " !")) or not words:
                words.append(Word(piece.strip(), began, ended))
            else:
                last = words[-1]
                words[-1] = Word(
                    last.text + piece.strip(), last.began, ended if letters(piece) else last.ended
                )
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
class Search:
    vocabulary: Vocabulary
    beam: float  # how far below the best match another may be
    batch: int  # paths that are extended together
    spread: float  # how far below the best of them another may be
    rounds: int  # the most calls to the model in one search

    def __call__(self, decoder: Decoder, slots: Sequence[Slot], floor: float, whole: bool) -> list[Match]:
        pending = dict.fromkeys(_with_finished_slots(State(0, 0, (), ""), slots), Path(0.0, (), ()))
        extended: dict[State, float] = {}
        ends: dict[tuple[str, ...], Path] = {}
        known, rounds = decoder.scores, 0
        while pending := {state: path for state, path in pending.items() if path.score > floor}:
            # Paths that cost nothing go first: they raise the floor for the rest.
            free = [
                state
                for state, path in pending.items()
                if path.tokens in known or (not whole and len(state.filled) == len(slots))
            ]
            if not free and rounds == self.rounds:
                break
            batch = self._best(free or list(pending), pending, extended, slots)
            if batch and not free:
                decoder.extend(list(dict.fromkeys(path.tokens for _, path in batch)))
                rounds += 1
            for state, path in batch:
                if len(state.filled) == len(slots):
                    ended = replace(path, score=path.score + (float(known[path.tokens][-1]) if whole else 0))
                    ends[state.filled] = _merged(ends.get(state.filled), ended)
                    floor = max(floor, ended.score - self.beam)
                    if not whole:
                        continue
                for stepped, longer in self._steps(state, path, known[path.tokens], slots, floor):
                    for reached in _with_finished_slots(stepped, slots):
                        pending[reached] = _merged(pending.get(reached), longer)
        matches = (_match(filled, path, slots) for filled, path in ends.items() if path.score > floor)
        return sorted(matches, key=lambda match: -match.score)

    def _best(
        self,
        states: list[State],
        pending: dict[State, Path],
        extended: dict[State, float],
        slots: Sequence[Slot],
    ) -> list[tuple[State, Path]]:
        """Moves the best of the states that are worth extending from `pending` to `extended`."""
        batch: list[tuple[State, Path]] = []
        for state in sorted(states, key=lambda state: -pending[state].score):
            score = pending[state].score
            if len(batch) == self.batch or (batch and score < batch[0][1].score - self.spread):
                break
            path = pending.pop(state)
            better = (later for later, other in extended.items() if other > score + OVERTAKEN)
            if not any(_is_further_on(later, state, slots) for later in better):
                extended[state] = max(score, extended.get(state, score))
                finished = (score,) * (len(state.filled) - len(path.milestones))
                batch.append((state, replace(path, milestones=path.milestones + finished)))
        return batch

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
            likely = np.flatnonzero(scores[tokens] > floor - path.score)
            for index in likely[np.argsort(-scores[tokens[likely]])[:MOST_STEPS]]:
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


def _is_further_on(later: State, state: State, slots: Sequence[Slot]) -> bool:
    """Whether every text that `state` can lead to passes through `later`."""
    index = len(state.filled)
    if later.length <= state.length:
        return later == state
    if later.filled[:index] != state.filled or len(later.filled) > index + 1:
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
    return Match(texts, tuple(np.diff([0.0, *path.milestones[:-1], path.score]).tolist()), path.tokens)

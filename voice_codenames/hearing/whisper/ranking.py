"""Scores a closed set of names, such as the cards, at one place in a sentence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from voice_codenames.hearing.whisper.clip import IMPOSSIBLE, Clip, total
from voice_codenames.hearing.whisper.model import Tokens
from voice_codenames.hearing.whisper.spotting import phones
from voice_codenames.phrases.text import fold, split
from voice_codenames.words.sounds import distance

FILLERS = frozenset({"is", "the", "a", "an", "um", "uh", "er", "it", "s"})
WITHIN_REACH = 4.0  # a name whose bound is further than this below the best is not worth scoring exactly
HOPELESS = -9.0
MOST_ALIGNMENTS = 3
NAME_TOKENS = 4
LEAST_CHANCE = 0.004
OTHER_WORDS = 6  # of Whisper's own, tried for their sound
LOST_PER_SOUND = 24.0  # for a wholly different sound; one phone in eight costs an eighth of it


Way = tuple[Tokens, Tokens, float]  # a place, the tokens that follow it, and a score to add to theirs


@dataclass(frozen=True)
class Choice:
    name: str
    score: float
    through: Tokens  # the sentence so far, ending in the name or in the word that was heard for it


def is_blank(text: str) -> bool:
    return all(word.plain in FILLERS for word in split(text))


def rank(clip: Clip, start: Tokens, names: Iterable[str], alignments: int = MOST_ALIGNMENTS) -> list[Choice]:
    """Best first. Every other word of English competes, so a name that was not said scores badly."""
    places = list(_places(clip, start))
    ways = {
        name: [(place, tokens, lost) for place, lost in places for tokens in spellings(clip, name)]
        for name in names
    }
    said = {word.plain for word in split(clip.model.text(start))}
    for place, lost in places:
        for tokens, word in _own_words(clip, place):
            if fold(word) in said:  # the decoder is starting again, and "final" is no evidence for fire
                continue
            for name in ways:
                if fold(name) != fold(word) and (gap := apart(name, word)) < -HOPELESS:
                    ways[name].append((place, tokens, lost - gap))
                elif fold(name) == fold(word) and (place, tokens, lost) not in ways[name]:
                    ways[name].append((place, tokens, lost))
    _settle(clip, [way for found in ways.values() for way in found], alignments)
    return sorted(
        (_choice(clip, name, found) for name, found in ways.items()), key=lambda choice: -choice.score
    )


def _places(clip: Clip, start: Tokens) -> Iterator[tuple[Tokens, float]]:
    """Where the name may begin: after any punctuation, and after each filler."""
    model, lost = clip.model, 0.0
    for token in (*clip.read(start, NAME_TOKENS)[: NAME_TOKENS - 1], model.end):
        if not clip.has_step(start):
            return
        step = clip.step(start)
        if token not in model.marks:
            # Given that a word comes next: in noise Whisper often prefers to stop.
            silent = np.exp(step[[*model.marks, model.end]]).sum()
            yield start, lost - float(np.log(max(1 - silent, LEAST_CHANCE)))
            if token == model.end or fold(model.text([token])) not in FILLERS:
                return
            lost += float(step[token])
        start = (*start, token)


def spellings(clip: Clip, name: str) -> set[Tokens]:
    forms = {name, name.capitalize(), name.title()}
    return {tokens for form in forms if fold(clip.model.text(tokens := clip.model.tokens(f" {form}")))}


def _own_words(clip: Clip, place: Tokens) -> Iterator[tuple[Tokens, str]]:
    """What Whisper hears here: "Wales" is evidence for whale, and "ice cream" for ice-cream."""
    model, reading = clip.model, clip.read(place, NAME_TOKENS)
    for end, token in enumerate(reading, 1):
        if token in model.marks and model.text([token]) != "-":
            break
        if end == len(reading) or not model.inside_word[reading[end]]:
            yield reading[:end], model.text(reading[:end]).strip()
    for other in np.argpartition(-clip.step(place), OTHER_WORDS)[:OTHER_WORDS].tolist():
        if (other,) != reading[:1] and other != model.end and len(model.text([other])) > 3:
            yield (other,), model.text([other]).strip()


def apart(name: str, word: str) -> float:
    """What a name loses for sounding unlike the word that was heard."""
    wanted, heard = phones(name), phones(word)
    if not heard or len(set(wanted) ^ set(heard)) > max(2, len(wanted) * 0.7):
        return -IMPOSSIBLE
    return LOST_PER_SOUND * distance(name, word) / max(len(wanted), 1)


def _settle(clip: Clip, ways: list[Way], alignments: int) -> None:
    """Best first: score exactly only those spellings whose bound could still matter."""
    for _ in range(alignments):
        known = [(*_score(clip, way), way) for way in ways]
        best = max((score for score, exact, _ in known if exact), default=IMPOSSIBLE)
        score, (place, tokens, _) = max(
            ((score, way) for score, exact, way in known if not exact), default=(IMPOSSIBLE, ((), (), 0.0))
        )
        if score < max(best - WITHIN_REACH, HOPELESS):
            return
        clip.score(place, tokens)


def _score(clip: Clip, way: Way) -> tuple[float, bool]:
    place, tokens, added = way
    score, exact = clip.bound(place, tokens)
    if clip.has_step(place + tokens):
        score += clip.word_ends(place + tokens)
    return score + added, exact


def _choice(clip: Clip, name: str, ways: list[Way]) -> Choice:
    """A spelling that was never scored exactly is taken to fall well short of its bound."""
    scored = [
        (score if exact else score - WITHIN_REACH, way)
        for way in ways
        for score, exact in [_score(clip, way)]
    ]
    _, (place, tokens, _) = max(scored, default=(IMPOSSIBLE, ((), (), 0.0)))
    return Choice(name, total(score for score, _ in scored), place + tokens)

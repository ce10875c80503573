"""The named measures that the decision weighs. Scores are natural logarithms, and distances are in phones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from voice_codenames.hearing.decision import Measures
from voice_codenames.hearing.reading import MARKS, SOUND_ALIKE, HeardWord, Lead, Reading, written
from voice_codenames.hearing.recogniser import letters
from voice_codenames.words import sounds

# Beyond these limits a measure tells no more.
WORST_GAP = -18.0
MOST_PHONES = 4.0
MOST_UNCERTAINTY = 3.0
LONG_PHRASE = 16  # letters
PROMINENT = 20.0  # decibels


@dataclass(frozen=True)
class Surroundings:
    before: str  # what was said just before the window
    earlier: str  # what a shorter window of the same sentence read after the lead phrase
    prominence: float  # decibels from the room's usual level up to the window's loudest moment
    unread: float  # seconds of speech after the last word of the reading


def of_window(reading: Reading, around: Surroundings, word_score: float, second: str | None) -> Measures:
    """`word_score` is the free reading's score for each word, and `second` another model's transcript."""
    measures = {
        "quietness": max(PROMINENT - around.prominence, 0.0),
        "uncertainty": min(-word_score, MOST_UNCERTAINTY),
        "second_asked": float(second is not None),
    }
    if lead := reading.lead:
        measures |= {"lead": lead.score, "lead_carried": float(reading.words[lead.index].carried)}
    return measures


def of_lead(lead: Lead, phrase: str, gap: float, word_score: float, second: str | None) -> Measures:
    """`gap` is what the reading's score lost when its lead phrase was put right."""
    gap = min(max(gap, WORST_GAP), 0.0)
    return {
        "lead_gap": gap,
        # How sure the model was of other words, if they sound different.
        "lead_overruled": math.exp(word_score) * -math.expm1(gap) * min(lead.distance / SOUND_ALIKE, 1.0),
        "lead_distance": lead.distance,
        "lead_length": min(len(letters(phrase)), LONG_PHRASE),
        "spotted": float(lead.spotted),
        "spotted_score": lead.score * lead.spotted,
        "second_lead": likeness(phrase, second or ""),
    }


def of_fit(tried: str, content: float, gap: float, heard: Sequence[HeardWord]) -> Measures:
    """`content` is the score of words tried in place of those heard, and `gap` the cost to the sentence."""
    away = distance(tried, written(heard))
    return {
        "content": max(content, WORST_GAP),
        "gap": min(gap, 0.0),
        "distance": away,
        "overruled": math.exp(min(content - gap, 0.0)) * (away > 0),
    }


def of_place(reading: Reading, start: int, end: int) -> Measures:
    """Of a word that stands in for those from `start` to `end`."""
    words, lead = reading.words, reading.lead
    assert lead
    faintness = min((words[lead.index].level - word.level for word in words[start:end]), default=0.0)
    return {
        "inserted": float(start >= end),
        "before_lead": float(start <= lead.index),
        "skipped": float(start > lead.index + 1),
        "faintness": max(faintness, 0.0),
    }


def of_agreement(tried: Sequence[str], rival: str, second: str) -> Measures:
    """Whether the second model bears out the word and number that were tried, or the word written instead."""
    word, *number = tried
    alike = likeness(word, second)
    return {
        "second": alike,
        "second_same": float(alike == 1),
        "second_number": likeness(number[0], second) if number else 0.0,
        "second_rival": float(bool(rival) and likeness(rival, second) > alike),
    }


def distance(phrase: str, transcript: str) -> float:
    """To the closest run of the transcript's words."""
    words, count = [word.strip(MARKS) for word in transcript.split()], len(phrase.split())
    runs = {
        " ".join(words[at : at + n]) for at in range(len(words)) for n in range(max(count - 1, 1), count + 2)
    }
    return min([MOST_PHONES, *(sounds.distance(phrase.strip(MARKS), run) for run in runs)])


def likeness(phrase: str, transcript: str) -> float:
    """From 1 if the transcript holds the phrase, down to 0 if it has little of its sound."""
    return max(1 - distance(phrase, transcript) / min(0.6 * max(len(phrase), 1), MOST_PHONES), 0.0)

"""The named measures that the decision weighs. Scores are natural logarithms, and distances are in phones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from voice_codenames.hearing.decision import Measures
from voice_codenames.hearing.reading import HOMOPHONE, MARKS, SOUND_ALIKE, Reading
from voice_codenames.words import sounds
from voice_codenames.words.text import letters

# Beyond these limits a measure tells no more.
WORST_GAP = -18.0
MOST_PHONES = 4.0
MOST_UNCERTAINTY = 3.0
LONG_PHRASE = 18  # letters
PROMINENT = 20.0  # decibels


@dataclass(frozen=True)
class Surroundings:
    before: str  # what was said just before the window
    before_lead: str  # what earlier windows read just before its lead phrase
    ours: tuple[str, ...]  # the words that the game may have spoken during it
    chiming: bool  # its speech ended while one of the game's own sounds may have been in the air
    prominence: float  # decibels from the room's usual level up to the window's loudest moment
    far: bool  # it is much fainter than the latest command
    open_tone: bool  # it is a pass that may be a question, by its tone alone
    close: bool  # it was cut out of a wider one


def quietness(prominence: float) -> float:
    return max(PROMINENT - prominence, 0.0)


def of_window(reading: Reading, around: Surroundings, word_score: float, second: str | None) -> Measures:
    """`word_score` is the free reading's score for each word, and `second` another model's transcript."""
    return {
        "quietness": quietness(around.prominence),
        "uncertainty": min(-word_score, MOST_UNCERTAINTY),
        "second_asked": float(second is not None),
        "close": float(around.close),
        "spotted": float(bool(reading.lead and reading.lead.spotted)),
    }


def of_lead(reading: Reading, gap: float, word_score: float, second: str | None) -> Measures:
    """`gap` is what the reading's score lost when its lead phrase was put right."""
    lead, gap = reading.lead, min(max(gap, WORST_GAP), 0.0)
    assert lead
    phrase = reading.words[lead.index].text
    return {
        "lead": lead.score,
        "lead_gap": gap,
        "lead_distance": lead.distance,
        # How sure the model was of other words, if they sound different.
        "lead_overruled": math.exp(word_score) * -math.expm1(gap) * min(lead.distance / SOUND_ALIKE, 1.0),
        "lead_length": min(len(letters(phrase)), LONG_PHRASE),  # a long phrase is seldom met by chance
        "second_lead": likeness(phrase, second or ""),
        "second_lead_same": float(distance(phrase, second or "") == 0),
    }


def of_fit(content: float, gap: float, away: float) -> Measures:
    """Of words tried in place of those heard: their score, the cost to the sentence, and their distance."""
    return {
        "content": max(content, WORST_GAP),
        "sure": math.exp(min(content, 0.0)),
        "gap": min(gap, 0.0),
        "distance": away,
        "overruled": math.exp(min(content - gap, 0.0)) * (away > 0),
    }


def of_agreement(tried: Sequence[str], rival: str, second: str) -> Measures:
    """Whether the second model bears out a wording that was tried, or what the first wrote instead."""
    alike = max(likeness(each, second) for each in set(tried))
    return {
        "second": alike,
        "second_same": float(alike == 1),
        "second_same_rival": float(bool(rival) and alike < 1 and distance(rival, second) == 0),
    }


def distance(phrase: str, transcript: str) -> float:
    """To the closest run of the transcript's words. A model may hyphenate two that it takes for a name."""
    phrase, transcript = phrase.replace("-", " "), transcript.replace("-", " ")
    words, count = [word.strip(MARKS) for word in transcript.split()], len(phrase.split())
    runs = {
        " ".join(words[at : at + n]) for at in range(len(words)) for n in range(max(count - 1, 1), count + 2)
    }
    return min([MOST_PHONES, *(sounds.distance(phrase.strip(MARKS), run) for run in runs)])


def holds(transcript: str, phrase: str) -> bool:
    """Whether it has the phrase, in any spelling."""
    return distance(phrase, transcript) <= HOMOPHONE * len(letters(phrase))


def likeness(phrase: str, transcript: str) -> float:
    """From 1 if the transcript holds the phrase, down to 0 if it has little of its sound."""
    return max(1 - distance(phrase, transcript) / min(0.6 * max(len(phrase), 1), MOST_PHONES), 0.0)

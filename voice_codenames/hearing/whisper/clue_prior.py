"""How much a word looks like a clue. Whisper expects ordinary speech: "that", "failed", "Phil".

The weights are on the scale of scores, and were fitted to 300 spoken clues.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from wordfreq import zipf_frequency

from voice_codenames.phrases.commands import Context
from voice_codenames.phrases.text import NUMBERS
from voice_codenames.words import wordnet
from voice_codenames.words.decency import fit_for_children

COMMON_ZIPF, RARE_ZIPF = 5.0, 3.5
TOO_COMMON, TOO_RARE = -1.2, -1.8  # for each step of Zipf beyond those
NOT_A_HEADWORD = -1.8
NOT_A_NOUN = -0.4
A_NAME = -0.4
A_NUMBER = -2.5
UNSAVOURY = -3.0
SEVERAL_WORDS = -2.0
ABOUT_A_CARD = 1.6

SENSES = 8
MEANINGLESS_ZIPF = 5.6


def prior(clue: str, context: Context) -> float:
    """It knows the visible cards but not the key, so the order of the options gives nothing away."""
    if " " in clue:
        return 0.0 if context.long_clues else SEVERAL_WORDS
    frequency, senses = zipf_frequency(clue, "en"), wordnet.senses(clue)
    return (
        TOO_COMMON * max(frequency - COMMON_ZIPF, 0)
        + TOO_RARE * max(RARE_ZIPF - frequency, 0)
        + NOT_A_HEADWORD * (not senses)
        + NOT_A_NOUN * (bool(senses) and all(sense.synset.part is not wordnet.Part.NOUN for sense in senses))
        + A_NAME * (bool(senses) and all(clue not in sense.synset.words for sense in senses))
        + A_NUMBER * (clue in NUMBERS)
        + UNSAVOURY * (not fit_for_children(clue))
        + ABOUT_A_CARD * _is_about(clue, context.uncovered)
    )


def _is_about(clue: str, cards: Iterable[str]) -> bool:
    return any(
        clue in _defining_words(card) or card in _defining_words(clue) for card in cards if card != clue
    )


@lru_cache(maxsize=1024)
def _defining_words(word: str) -> frozenset[str]:
    meanings = [sense.synset for sense in wordnet.senses(word)[:SENSES]]
    meanings += [kind for meaning in meanings for kind in meaning.related(wordnet.Relation.KIND_OF)]
    text = " ".join(f"{meaning.definition} {' '.join(meaning.words)}" for meaning in meanings)
    words = set(re.findall("[a-z]+", text.lower()))
    return frozenset(word for word in words if zipf_frequency(word, "en") < MEANINGLESS_ZIPF)

"""What WordNet ties to a word. It stands in for the association table where that has no entry."""

import re
from functools import cache, lru_cache

from voice_codenames.words import wordnet
from voice_codenames.words.frequency import zipf

_MOST_SENSES = 5
_SENSE_FADING = 0.2  # as an exponent: a rare sense still counts for something
_MOST_RELATED = 12  # "city" has hundreds
_FUNCTION_WORD_ZIPF = 5.5
_FAMILIAR_ZIPF = 2.0
_SPECIES = (5, 20)  # WordNet's categories of animals and plants


@lru_cache(maxsize=2048)
def neighbours(word: str) -> dict[str, float]:
    """Synonyms, defining words and words one link away, each with the weight of its sense, up to 1."""
    found: dict[str, float] = {}
    senses = wordnet.senses(word)[:_MOST_SENSES]
    for sense in senses:
        weight = ((sense.count + 1) / (senses[0].count + 1) / sense.rank) ** _SENSE_FADING
        synsets = (sense.synset, *(link.synset for link in sense.synset.links()[:_MOST_RELATED]))
        text = " ".join([sense.synset.definition, *(name for synset in synsets for name in synset.words)])
        for other in re.findall("[a-z]{3,}", text.lower()):
            if other != word and not _is_function_word(other):
                found[other] = max(found.get(other, 0), weight)
    return found


def make_a_phrase(first: str, second: str) -> bool:
    """In either order, spaced or as a compound: "traffic" and "jam", "flower" and "sun"."""
    return _is_phrase(first, second) or _is_phrase(second, first)


def _is_phrase(first: str, second: str) -> bool:
    """WordNet also has "limewater" and "needle wood", which nobody at the table will think of."""
    if wordnet.knows(first + second):
        return zipf(first + second) >= _FAMILIAR_ZIPF
    return any(sense.synset.category not in _SPECIES for sense in wordnet.senses(f"{first} {second}"))


@cache
def _is_function_word(word: str) -> bool:
    return zipf(word) >= _FUNCTION_WORD_ZIPF

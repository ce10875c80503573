"""What WordNet ties to a word. It stands in for the association table where that has no entry."""

import re
from functools import cache, lru_cache

from voice_codenames.words import wordnet
from voice_codenames.words.frequency import zipf

_MOST_SENSES = 5
_SENSE_FADING = 0.2  # as an exponent: a rare sense still counts for something
_MOST_RELATED = 12  # "city" has hundreds
_FUNCTION_WORD_ZIPF = 5.5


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
    return any(
        wordnet.knows(gap.join(pair)) for pair in ((first, second), (second, first)) for gap in ("", " ")
    )


@cache
def _is_function_word(word: str) -> bool:
    return zipf(word) >= _FUNCTION_WORD_ZIPF

"""What a teammate makes of a word that no dictionary has: a slip of the keys, or words run together."""

import difflib

from voice_codenames.bots import expectations
from voice_codenames.words import wordnet
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee.formation import inflected_from

_REAL_ZIPF = 2.8  # a word as common as this was meant as it is spelt
_NEAR_SPELLING = 0.82  # one wrong letter in six
_SHORTEST_PART = 3


def respell(word: str) -> str:
    """For example "elephent" is "elephant"; "icecube", "ice cube"."""
    known = expectations.load().words
    bare = word.replace("-", "")
    if word in known or wordnet.knows(word) or inflected_from(word) or not bare.isalpha():
        return word
    if bare != word:
        return bare if bare in known else word.replace("-", " ")
    if zipf(word) >= _REAL_ZIPF:
        return word
    cuts = [(word[:cut], word[cut:]) for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)]
    pairs = [pair for pair in cuts if all(part in known for part in pair)]
    pair = max(pairs, key=lambda parts: min(map(zipf, parts)), default=())
    spaced = " ".join(pair)
    if pair and wordnet.knows(spaced):
        return spaced
    near = difflib.get_close_matches(word, known, 1, _NEAR_SPELLING)
    return near[0] if near else spaced or word

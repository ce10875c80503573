"""The words that a word is made from.

Spelling only proposes: "corner" looks like "corn" and "carpet" like "car" and "pet". A proposal
stands when the dictionary, or for a compound the pronunciation, bears it out.
"""

from functools import lru_cache
from itertools import product

from voice_codenames.words import sounds, wordnet
from voice_codenames.words.referee import affixes, lexicon
from voice_codenames.words.referee.lexicon import REMEMBERED, zipf

PARTICLES = frozenset({"up", "down", "in", "out", "on", "off", "over", "under", "by", "with", "for"})
_KNOWN_ZIPF = 2.5
_EVERYDAY_ZIPF = 3.5
_FUNCTION_WORD_ZIPF = 5.0  # WordNet leaves out "this" and "during"
_SAFE_LENGTH = 4  # shorter words turn up inside others by chance
_SAFE_COMPOUND_LENGTH = 7


@lru_cache(maxsize=REMEMBERED)
def stems(word: str) -> frozenset[str]:
    """The word, and what is left as its affixes come off: unluckily, unlucky, lucky, luck."""
    return frozenset({word}.union(*map(stems, _bases(word))))


@lru_cache(maxsize=REMEMBERED)
def parts(word: str) -> frozenset[str]:
    """The words of a compound, and their stems. Empty for any other word."""
    halves = {half for stem in stems(word) for half in _halves(stem)}
    return frozenset().union(*map(stems, halves), *map(parts, halves))


def _bases(word: str) -> set[str]:
    if inflected := inflected_from(word):
        return inflected
    suffixed = affixes.without_suffix(word, affixes.SUFFIXES)
    return {
        stem
        for stem, affix in (*suffixed, *affixes.without_prefix(word))
        if len(stem) < len(word) and _is_derived(word, stem, affix)
    }


def inflected_from(word: str) -> set[str]:
    regular = {stem for stem, _ in affixes.without_suffix(word, affixes.INFLECTIONS) if len(stem) < len(word)}
    listed = lexicon.lemmas(word)
    if wordnet.knows(word):
        # It has a life of its own, like "evening" or "ground", unless it is a plural or a participle.
        return regular & listed if word.endswith(("s", "ed")) else set()
    if listed:
        return {lemma for lemma in listed if wordnet.knows(lemma)}
    return set(filter(wordnet.knows, regular)) if zipf(word) < _FUNCTION_WORD_ZIPF else set()


def _is_derived(word: str, stem: str, affix: str) -> bool:
    if not (_is_word(stem) or wordnet.knows(stem) and stem in lexicon.relatives(word)):
        return False
    if _explains(stem, word):
        return True
    if len(stem) < _SAFE_LENGTH or zipf(stem) < _EVERYDAY_ZIPF or zipf(word) > zipf(stem):
        return False
    if affix in (*affixes.PLAIN_PREFIXES, *affixes.PLAIN_SUFFIXES):
        return True
    # The pronouncing dictionary is full of names, so a word that is in neither is newly coined.
    return (
        len(affix) > 1 + (word.startswith(affix)) - (affix == "y")
        and not wordnet.knows(word)
        and not sounds.in_dictionary(word)
    )


def _halves(word: str) -> tuple[str, ...]:
    """The best way to cut a compound in two."""
    if inflected_from(word):
        return ()
    cuts = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
    sound = [(first, last) for first, last in cuts if _is_compound(word, first, last)]
    if sound:
        return max(
            sound, key=lambda pair: (sum(_explains(half, word) for half in pair), min(map(zipf, pair)))
        )
    # A cranberry is a berry, whatever a cran may be.
    return tuple(
        last
        for first, last in cuts
        if len(first) >= 3 and len(last) >= _SAFE_LENGTH and last in lexicon.classes(word) and _is_word(last)
    )[:1]


def _is_compound(word: str, first: str, last: str) -> bool:
    if last in affixes.SUFFIXES and not _explains(last, word):
        return False
    if not (_is_word(first) and _is_word(last)):
        return False
    if any(_explains(half, word) for half in (first, last) if half not in PARTICLES):
        return first not in affixes.PREFIXES
    if lexicon.is_name(word) or first in affixes.PREFIXES or min(zipf(first), zipf(last)) < _EVERYDAY_ZIPF:
        return False
    if len(word) < _SAFE_COMPOUND_LENGTH and PARTICLES.isdisjoint((first, last)):
        return False
    return _sounds_like_both(word, first, last)


def _sounds_like_both(word: str, first: str, last: str) -> bool:
    """A compound keeps the vowels of its words: "armchair" does, and "carpet" does not."""
    if not sounds.in_dictionary(word):
        return True
    readings = sounds.pronunciations(word)
    return any(
        a + b in readings or (a[-1] == b[0] and a + b[1:] in readings)
        for a, b in product(sounds.pronunciations(first), sounds.pronunciations(last))
    )


def _explains(part: str, word: str) -> bool:
    return not lexicon.mentions(word).isdisjoint({part, *inflected_from(part)})


def _is_word(text: str) -> bool:
    if len(text) < affixes.SHORTEST_STEM or text in PARTICLES:
        return text in PARTICLES
    return any(map(lexicon.is_ordinary, (text, *lexicon.lemmas(text)))) and zipf(text) >= _KNOWN_ZIPF

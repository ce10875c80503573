"""The words inside a compound that is written as one."""

from itertools import product

from voice_codenames import language
from voice_codenames.words import sounds, wordnet
from voice_codenames.words.forms import lemmas
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee import affixes, lexicon
from voice_codenames.words.referee.formation import inflected_from, stems
from voice_codenames.words.referee.lexicon import EVERYDAY_ZIPF, REMEMBERED

PARTICLES = frozenset({"up", "down", "in", "out", "on", "off", "over", "under", "by", "with"})
_PREFIXES = affixes.PREFIXES + affixes.LATIN_PREFIXES
_SHORT = 3  # a word of so few letters turns up inside others by chance


@language.cached(REMEMBERED)
def parts(word: str) -> frozenset[str]:
    """The words of a compound, and their stems. Empty for any other word."""
    halves = {half for stem in stems(word) for half in _halves(stem)}
    return frozenset().union(*map(stems, halves), *map(parts, halves))


def _halves(word: str) -> tuple[str, ...]:
    if inflected_from(word) or (word.endswith("ing") and lemmas(word)):
        return ()
    cuts = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
    if sound := [cut for cut in cuts if _is_compound(word, *cut)]:
        return max(sound, key=lambda cut: (sum(_explains(half, word) for half in cut), min(map(zipf, cut))))
    # A cranberry is a berry, whatever a cran may be.
    heads = (last for first, last in cuts if len(last) > _SHORT <= len(first) and first not in _PREFIXES)
    return tuple(last for last in heads if last in lexicon.classes(word) and lexicon.is_word(last))[:1]


def _is_compound(word: str, first: str, last: str) -> bool:
    if not all(half in PARTICLES or lexicon.is_word(half) for half in (first, last)):
        return False
    if first in _PREFIXES or _ends_in_suffix(word, first, last):
        return False
    unexplained = [half for half in (first, last) if not _explains(half, word)]
    if not unexplained:
        return True
    if not all(map(_is_familiar, unexplained)):
        return False
    if len(unexplained) == 1 and (len(unexplained[0]) > _SHORT or last == "man"):
        return True
    if not (_is_familiar(first) and _is_familiar(last) and _sounds_like_both(word, first, last)):
        return False
    return len(unexplained) == 1 or _needs_no_explaining(word, first, last)


def _ends_in_suffix(word: str, first: str, last: str) -> bool:
    """Friendship has no ship in it, and no hip; a spaceship is a vehicle as a ship is."""
    if last in lexicon.classes(word):
        return False
    if last in affixes.SUFFIXES:
        return not (last in affixes.PLAIN_SUFFIXES and _same_category(word, last))
    if last[0] == first[-1] and last[1:] in affixes.SUFFIXES:
        return first in stems(word)  # reddish
    return any(word.endswith(suffix) and len(suffix) > len(last) for suffix in affixes.PLAIN_SUFFIXES)


def _needs_no_explaining(word: str, first: str, last: str) -> bool:
    if lexicon.is_name(word):
        return False
    if min(len(first), len(last)) > _SHORT:
        return True
    if not wordnet.knows(word):
        return min(len(first), len(last)) >= _SHORT and last not in affixes.NAME_ENDINGS
    # A cowboy is a person, as a boy is; a carnation is nothing like a nation.
    return not PARTICLES.isdisjoint((first, last)) or _same_category(word, last)


def _same_category(a: str, b: str) -> bool:
    first, second = ({sense.synset.category for sense in lexicon.main_senses(word)} for word in (a, b))
    return not first.isdisjoint(second)


def _is_familiar(half: str) -> bool:
    if half in PARTICLES or len(half) > _SHORT + 1:
        return True
    tagged = any(sense.count for lemma in (half, *lemmas(half)) for sense in wordnet.senses(lemma))
    common = zipf(half) >= EVERYDAY_ZIPF
    return (tagged or common) if len(half) > _SHORT else (tagged and common)


def _sounds_like_both(word: str, first: str, last: str) -> bool:
    """A compound keeps the vowels of its words: "armchair" does, and "carpet" does not."""
    if not sounds.in_dictionary(word):
        return True
    if min(len(first), len(last)) > _SHORT and sounds.distance(word, f"{first} {last}") <= sounds.NEAR:
        return True
    readings = sounds.pronunciations(word)
    return any(
        a + b in readings or (a[-1] == b[0] and a + b[1:] in readings)
        for a, b in product(sounds.pronunciations(first), sounds.pronunciations(last))
    )


def _explains(half: str, word: str) -> bool:
    explaining = lexicon.defining_words(word) | lexicon.classes(word)
    return half not in PARTICLES and not explaining.isdisjoint({half, *inflected_from(half)})

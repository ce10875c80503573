"""The words that a word is made from.

Spelling only proposes: "corner" looks like "corn" and "carpet" like "car" and "pet". A proposal
stands when the dictionary or the pronunciation bears it out.
"""

from voice_codenames import language
from voice_codenames.words import sounds, wordnet
from voice_codenames.words.forms import lemmas
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee import affixes, lexicon
from voice_codenames.words.referee.lexicon import EVERYDAY_ZIPF, REMEMBERED
from voice_codenames.words.wordnet import Part

_FUNCTION_WORD_ZIPF = 5.0  # WordNet leaves out "this" and "during"
_DESCRIBING = (Part.ADJECTIVE, Part.ADVERB)
_WORN_DOWN_ZIPF = 4.5  # a word as common as "ready" has left its stem behind


@language.cached(REMEMBERED)
def stems(word: str) -> frozenset[str]:
    """The word, and what is left as its affixes come off: unluckily, unlucky, lucky, luck."""
    return frozenset({word}.union(*map(stems, inflected_from(word) or _derived_from(word))))


@language.cached(REMEMBERED)
def inflected_from(word: str) -> set[str]:
    """The dictionary forms of a word that is nothing but an inflection."""
    regular = {stem for stem, _ in affixes.without_suffix(word, affixes.INFLECTIONS) if len(stem) < len(word)}
    listed = lemmas(word)
    if wordnet.knows(word):
        # It has a life of its own, like "evening" or "ground", unless it is a plural or a participle.
        return regular & listed if word.endswith(("s", "ed")) else set()
    if listed:
        return set(filter(wordnet.knows, listed))
    return {
        stem
        for stem in regular
        if wordnet.knows(stem) and zipf(word) < min(_FUNCTION_WORD_ZIPF, zipf(stem) + 1)
    }


def disguised_forms(word: str) -> frozenset[str]:
    """Forms that taking off an affix does not find: "break" for "broke", "sing" for "song"."""
    forms = lexicon.relatives(word).union(*map(lexicon.relatives, inflected_from(word)))
    # "Number" could be a form of "numb", but the noun is what everybody hears.
    if word.endswith(("er", "est", "ing")) and lexicon.usual_part(word) is Part.NOUN:
        return forms
    return forms | lemmas(word)


def _derived_from(word: str) -> set[str]:
    suffixed = affixes.without_suffix(word, affixes.SUFFIXES)
    found = {
        stem for stem, suffix in suffixed if len(stem) <= len(word) and _takes_suffix(word, stem, suffix)
    }
    return found | {
        stem for stem, prefix in affixes.without_prefix(word) if _takes_prefix(word, stem, prefix)
    }


def _takes_suffix(word: str, stem: str, suffix: str) -> bool:
    if stem in lexicon.relatives(word):
        return True
    if not lexicon.is_word(stem):
        return False
    if stem in lexicon.defining_words(word) or stem in lemmas(word) & disguised_forms(word):
        return True
    if not _could_be_stem(stem, word):
        return False
    if suffix in affixes.PLAIN_SUFFIXES or _is_coined(word):
        return len(stem) > affixes.SHORTEST_STEM or len(suffix) > 1
    if suffix in affixes.FEMININE_SUFFIXES:
        return not lexicon.defining_words(word).isdisjoint({"female", "woman"})
    describes = suffix in affixes.ADJECTIVE_SUFFIXES and lexicon.usual_part(word) in _DESCRIBING
    return describes and zipf(word) < _WORN_DOWN_ZIPF and _opens_with_sound(word, stem)


def _takes_prefix(word: str, stem: str, prefix: str) -> bool:
    if not lexicon.is_word(stem):
        return False
    if stem in lexicon.defining_words(word):
        return True
    # "Request" means "quest" by chance; "telephone" does not mean "phone" by chance.
    if len(prefix) > 2 and stem in lexicon.classes(word):
        return True
    transparent = prefix in affixes.PLAIN_PREFIXES or (len(prefix) > 1 and _is_coined(word))
    return transparent and len(stem) > affixes.SHORTEST_STEM and _could_be_stem(stem, word)


def _could_be_stem(stem: str, word: str) -> bool:
    return zipf(stem) >= max(EVERYDAY_ZIPF, zipf(word))


def _is_coined(word: str) -> bool:
    """The pronouncing dictionary is full of names, so a word that it lacks too is newly made."""
    return not wordnet.knows(word) and not sounds.in_dictionary(word)


def _opens_with_sound(word: str, stem: str) -> bool:
    opening = sounds.pronunciations(stem)[0]
    return any(reading[: len(opening)] == opening for reading in sounds.pronunciations(word))

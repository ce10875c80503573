"""The words that the computer may give as clues: everyday, spelled as in the dictionary, and decent."""

import tomllib
from itertools import islice
from pathlib import Path

from voice_codenames.words import wordnet
from voice_codenames.words.decency import fit_for_children
from voice_codenames.words.referee import formation, lexicon
from voice_codenames.words.referee.tables import frequencies, listed_lemmas, zipf
from voice_codenames.words.wordnet import Part, Relation, Sense, Synset

# WordNet's categories.
ANIMALS, ARTEFACTS, BODY, FOOD, PLACES, NATURE, PEOPLE, WEATHER, PLANTS, SUBSTANCES = (
    5,
    6,
    8,
    13,
    15,
    17,
    18,
    19,
    20,
    27,
)
_PICTURABLE = {ANIMALS, ARTEFACTS, BODY, FOOD, NATURE, WEATHER, PLANTS, SUBSTANCES}

_CONSIDERED = 19_000  # the commonest words, down to about two in a million
_SHORTEST = 3
_MOUTHFUL = 9  # letters
_TOO_COMMON_ZIPF = 5.6  # "thing", "make" and "good" point at nothing
_FAMILIAR_ZIPF = 3.8  # below this, a word must be for something that can be pictured
_WELL_KNOWN_ZIPF = 4.3  # for places, for abstract mouthfuls, and for children
_INSULTS = ("obscenity", "ethnic slur", "disparagement")
_INDELICATE = frozenset({"sexual", "sex", "genital", "excretory", "excrement", "feces", "erotic", "racial"})


def everyday_words() -> list[str]:
    """Commonest first."""
    lists = tomllib.loads(Path(__file__).with_name("unwanted.toml").read_text(encoding="utf-8"))
    unwanted = {word for text in lists.values() for word in text.split()}
    words = (word for word in islice(frequencies(), _CONSIDERED) if word.isalpha() and word not in unwanted)
    return [word for word in words if _is_familiar(word) and _is_dictionary_form(word) and _is_polite(word)]


def suits_children(word: str) -> bool:
    """The whole vocabulary is decent; a child must also know the word."""
    return zipf(word) >= (lexicon.EVERYDAY_ZIPF if category(word) in _PICTURABLE else _WELL_KNOWN_ZIPF)


def category(word: str) -> int:
    """Of the word's usual sense, or -1 for a word that WordNet lacks."""
    return next((sense.synset.category for sense in wordnet.senses(word)), -1)


def _is_familiar(word: str) -> bool:
    if len(word) < _SHORTEST or zipf(word) > _TOO_COMMON_ZIPF or not wordnet.knows(word):
        return False
    usual = wordnet.senses(word)[0].synset
    if word not in usual.words:
        return (
            usual.words[0].lower() == word
            and _is_country_or_capital(usual)
            and zipf(word) >= _WELL_KNOWN_ZIPF
        )
    if usual.part is Part.ADVERB or not listed_lemmas(word):
        return False
    if usual.category in _PICTURABLE:
        return len(word) <= _MOUTHFUL + 2 or zipf(word) >= _FAMILIAR_ZIPF
    if usual.category == PEOPLE:
        return zipf(word) >= lexicon.EVERYDAY_ZIPF
    return zipf(word) >= (_WELL_KNOWN_ZIPF if len(word) >= _MOUTHFUL else _FAMILIAR_ZIPF)


def _is_country_or_capital(place: Synset) -> bool:
    kinds = (kind.words[0] for kind in place.related(Relation.INSTANCE_OF))
    return any(kind.endswith(("country", "national capital", "continent")) for kind in kinds)


def _is_dictionary_form(word: str) -> bool:
    if formation.inflected_from(word):
        return False
    # "Fishing" is a thing of its own, and "asking" is not.
    usual = wordnet.senses(word)[0]
    return not lexicon.lemmas(word) or (usual.synset.part is Part.NOUN and usual.count > 0)


def _is_polite(word: str) -> bool:
    senses = lexicon.main_senses(word)
    indelicate = not _INDELICATE.isdisjoint(senses[0].synset.definition.split())
    return fit_for_children(word) and not indelicate and not any(map(_is_insult, senses))


def _is_insult(sense: Sense) -> bool:
    return any(usage.words[0] in _INSULTS for usage in sense.synset.related(Relation.USAGE))

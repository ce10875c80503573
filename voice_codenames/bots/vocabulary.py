"""The words that the computer may give as clues: everyday, spelled as in the dictionary, and decent."""

from itertools import islice

from voice_codenames.words import wordnet
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.referee import formation, lexicon, tables
from voice_codenames.words.wordnet import Part, Relation, Sense

_CONSIDERED = 20_000  # the commonest words, down to about two in a million
_SHORTEST = 3
_TOO_COMMON_ZIPF = 5.6  # "thing", "make" and "good" point at nothing
_FAMILIAR_ZIPF = 3.8  # below this, a word must be for something that can be pictured
_WELL_KNOWN_PLACE_ZIPF = 4.3
_CHILDISH_ZIPF = 4.2
_PICTURABLE = {5, 6, 8, 13, 17, 19, 20, 27}  # WordNet's animals, artefacts, body, food, nature, ...
_PEOPLE = 18
_PLACES = 15
_INSULTS = ("obscenity", "ethnic slur", "disparagement")
_INDELICATE = frozenset({"sexual", "sex", "genital", "excretory", "excrement", "feces", "erotic", "racial"})


def everyday_words() -> list[str]:
    """Commonest first."""
    words = (word for word in islice(tables.frequencies(), _CONSIDERED) if word.isascii() and word.isalpha())
    return [word for word in words if _is_familiar(word) and _is_dictionary_form(word) and _is_polite(word)]


def suits_children(word: str) -> bool:
    zipf, concrete = tables.zipf(word), wordnet.senses(word)[0].synset.category in _PICTURABLE
    return fit_for_children(word) and zipf >= (lexicon.EVERYDAY_ZIPF if concrete else _CHILDISH_ZIPF)


def _is_familiar(word: str) -> bool:
    zipf = tables.zipf(word)
    if len(word) < _SHORTEST or zipf > _TOO_COMMON_ZIPF or not wordnet.knows(word):
        return False
    usual = wordnet.senses(word)[0]
    synset = usual.synset
    if word not in synset.words:
        return (
            synset.category == _PLACES and synset.words[0].lower() == word and zipf >= _WELL_KNOWN_PLACE_ZIPF
        )
    if synset.part is Part.ADVERB or not tables.listed_lemmas(word):
        return False
    if synset.category in _PICTURABLE:
        return True
    return zipf >= (lexicon.EVERYDAY_ZIPF if synset.category == _PEOPLE else _FAMILIAR_ZIPF)


def _is_dictionary_form(word: str) -> bool:
    if formation.inflected_from(word):
        return False
    # "Fishing" is a thing of its own, and "asking" is not.
    usual = wordnet.senses(word)[0]
    return not lexicon.lemmas(word) or (usual.synset.part is Part.NOUN and usual.count > 0)


def _is_polite(word: str) -> bool:
    senses = lexicon.main_senses(word)
    indelicate = not _INDELICATE.isdisjoint(senses[0].synset.definition.split())
    return not (is_offensive(word) or indelicate or any(map(_is_insult, senses)))


def _is_insult(sense: Sense) -> bool:
    return any(usage.words[0] in _INSULTS for usage in sense.synset.related(Relation.USAGE))

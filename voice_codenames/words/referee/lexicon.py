"""What the dictionaries say about one word. Words are plain: lower case, without accents."""

import re
from functools import lru_cache
from os.path import commonprefix

from voice_codenames.words import sounds, wordnet
from voice_codenames.words.wordnet import Relation, Sense

REMEMBERED = 8192
# A sense below this share of a word's use proves nothing: few hear "one who shows" in "shower".
_MARGINAL_SHARE = 0.12
_SHARED_LETTERS = 3


def zipf(word: str) -> float:
    """Frequency on a logarithmic scale: 3 is once in a million words, 6 once in a thousand."""
    from wordfreq import zipf_frequency

    return zipf_frequency(word, "en")


def american(word: str) -> str:
    from breame.spelling import get_american_spelling

    return str(get_american_spelling(word))


@lru_cache(maxsize=REMEMBERED)
def lemmas(word: str) -> frozenset[str]:
    """The other words that this one is an inflection of."""
    from lemminflect import getAllLemmas

    listed = {lemma for group in getAllLemmas(word).values() for lemma in group}
    return frozenset((listed | wordnet.irregular_bases(word)) - {word})


def same_word(a: str, b: str) -> bool:
    """Two spellings of one word: they differ by region, or they have one meaning and one sound."""
    if american(a) == american(b):
        return True
    return b in _synonyms(a) and sounds.same_sound(a, b)


@lru_cache(maxsize=REMEMBERED)
def _synonyms(word: str) -> frozenset[str]:
    return frozenset(other.lower() for sense in wordnet.senses(word) for other in sense.synset.words)


@lru_cache(maxsize=REMEMBERED)
def is_ordinary(word: str) -> bool:
    """In the dictionary without a capital, so not only a name or an abbreviation."""
    return any(word in sense.synset.words for sense in wordnet.senses(word))


def is_name(word: str) -> bool:
    return wordnet.knows(word) and not is_ordinary(word)


@lru_cache(maxsize=REMEMBERED)
def main_senses(word: str) -> tuple[Sense, ...]:
    senses = wordnet.senses(word)
    weights = [(sense.count + 1) / sense.rank**0.5 for sense in senses]
    least = _MARGINAL_SHARE * max(weights, default=0)
    return tuple(sense for sense, weight in zip(senses, weights, strict=True) if weight >= least)


@lru_cache(maxsize=REMEMBERED)
def classes(word: str) -> frozenset[str]:
    """Every word in the names of what this is, and of what it is a kind of."""
    synsets = [sense.synset for sense in main_senses(word)]
    synsets += [parent for synset in synsets for parent in synset.related(Relation.KIND_OF)]
    return frozenset(_words(" ".join(name for synset in synsets for name in synset.words)))


@lru_cache(maxsize=REMEMBERED)
def mentions(word: str) -> frozenset[str]:
    """The words that the dictionary explains this one with."""
    synsets = [sense.synset for sense in main_senses(word)]
    texts = [synset.definition for synset in synsets]
    texts += [
        name for synset in synsets for other in synset.related(Relation.OPPOSITE) for name in other.words
    ]
    used = set(_words(" ".join(texts)))
    return frozenset(used.union(classes(word), relatives(word), *map(lemmas, used)))


@lru_cache(maxsize=REMEMBERED)
def relatives(word: str) -> frozenset[str]:
    """Words from the same stem, in either direction: "science" and "scientist", "song" and "sing"."""
    found = set()
    for sense in main_senses(word):
        names = [name.lower() for name in sense.synset.words]
        for link in sense.synset.links:
            if (
                link.relation in (Relation.DERIVATION, Relation.PERTAINS_TO)
                and names[link.source - 1] == word
            ):
                found.add(link.synset.words[link.target - 1].lower())
    return frozenset(other for other in found - {word} if _look_related(word, other))


def _look_related(a: str, b: str) -> bool:
    """WordNet also links "solar" to "sun", and that is a fair clue."""
    shorter, longer = sorted((a, b), key=len)
    if len(commonprefix([a, b])) >= min(_SHARED_LETTERS, len(shorter) - 1):
        return True
    return a[0] == b[0] and _consonants(longer).startswith(_consonants(shorter))


def _consonants(word: str) -> str:
    return re.sub("[aeiouy]", "", word)


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())

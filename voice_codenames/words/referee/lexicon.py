"""What the dictionaries say about one word. Words are `plain`."""

import re
from collections.abc import Iterator

from voice_codenames import language
from voice_codenames.words import sounds, wordnet
from voice_codenames.words.dictionary import lookup
from voice_codenames.words.forms import entries, lemmas, respelled
from voice_codenames.words.frequency import zipf
from voice_codenames.words.spelling import say_digits
from voice_codenames.words.wordnet import Part, Relation, Sense, Synset

REMEMBERED = 8192
EVERYDAY_ZIPF = 3.5
_KNOWN_ZIPF = 2.5
# A sense below this share of a word's use proves nothing: few hear "one who shows" in "shower".
_MARGINAL_SHARE = 0.12
_UNSEEN_COUNT = 0.4
_SHARED_LETTERS = 3


@language.cached(REMEMBERED)
def spellings(word: str) -> frozenset[str]:
    """The word, its standard spellings, and whatever else has both its meaning and its sound."""
    synonyms = {other.lower() for sense in main_senses(word) for other in sense.synset.words}
    likely = (other for other in synonyms if other[0] == word[0] or other.isdigit() or word.isdigit())
    homophones = (other for other in likely if sounds.same_sound(word, other))
    return frozenset(
        {word, *lookup("american_spellings", word), *homophones, *map(_standard, respelled(word))}
    )


def _standard(word: str) -> str:
    """Where two spellings are in use, always the same one. WordNet knows its own numerals."""
    if re.fullmatch("[0-9]{1,2}", word) and not wordnet.available():
        return "".join(say_digits(word))
    for pattern, replacement in language.data("grammar")["words"]["variants"].items():
        word = re.sub(pattern, replacement, word)
    return word


@language.cached(REMEMBERED)
def is_word(text: str) -> bool:
    """An ordinary word that people know, in any inflection."""
    return len(text) > 2 and any(map(is_ordinary, (text, *lemmas(text)))) and zipf(text) >= _KNOWN_ZIPF


def usual_part(word: str) -> Part | None:
    return next((sense.synset.part for sense in wordnet.senses(word)), None)


@language.cached(REMEMBERED)
def is_ordinary(word: str) -> bool:
    """In the dictionary without a capital, so not only a name or an abbreviation."""
    return any(entry in (entry.lower(), language.noun(entry.lower())) for entry in entries(word))


def is_name(word: str) -> bool:
    return bool(entries(word)) and not is_ordinary(word)


@language.cached(REMEMBERED)
def main_senses(word: str) -> tuple[Sense, ...]:
    senses = wordnet.senses(word)
    weights = [(sense.count + _UNSEEN_COUNT) / sense.rank**0.5 for sense in senses]
    least = _MARGINAL_SHARE * max(weights, default=0)
    return tuple(sense for sense, weight in zip(senses, weights, strict=True) if weight >= least)


@language.cached(REMEMBERED)
def classes(word: str) -> frozenset[str]:
    """Every word in the names of what this is, and of what it is a kind of."""
    synsets = [sense.synset for sense in main_senses(word)]
    synsets += [parent for synset in synsets for parent in synset.related(Relation.KIND_OF)]
    return frozenset(_words(" ".join(name for synset in synsets for name in synset.words)))


@language.cached(REMEMBERED)
def defining_words(word: str) -> frozenset[str]:
    """The words that the dictionary explains this one with."""
    synsets = [sense.synset for sense in main_senses(word)]
    texts = [synset.definition for synset in synsets]
    texts += [
        name for synset in synsets for other in synset.related(Relation.OPPOSITE) for name in other.words
    ]
    used = set(_words(" ".join(texts)))
    return frozenset(used.union(*map(lemmas, used)))


@language.cached(REMEMBERED)
def relatives(word: str) -> frozenset[str]:
    """Words from the same stem, in either direction: "science" and "scientist", "song" and "sing"."""
    senses = wordnet.senses(word) if is_name(word) else main_senses(word)
    return frozenset(
        other
        for sense in senses
        for other, meaning in _linked(word, sense.synset)
        if other != word
        and _look_related(word, other)
        and (len(other) < len(word) or _is_main_meaning(other, meaning))
    )


def _linked(word: str, synset: Synset) -> Iterator[tuple[str, Synset]]:
    for link in synset.links(Relation.DERIVATION, Relation.PERTAINS_TO, Relation.ATTRIBUTE):
        if not link.source:
            yield from ((other.lower(), link.synset) for other in link.synset.words)
        elif synset.words[link.source - 1].lower() == word:
            yield link.synset.words[link.target - 1].lower(), link.synset


def _is_main_meaning(word: str, meaning: Synset) -> bool:
    return any(sense.synset == meaning for sense in main_senses(word))


def _look_related(a: str, b: str) -> bool:
    """WordNet also links "solar" to "sun", and that is a fair clue."""
    shorter, longer = sorted((a, b), key=len)
    if longer.startswith(shorter[:-1][:_SHARED_LETTERS]):
        return True
    return a[0] == b[0] and _consonants(longer).startswith(_consonants(shorter)[:_SHARED_LETTERS])


def _consonants(word: str) -> str:
    return re.sub("[aeiouy]", "", word)


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())

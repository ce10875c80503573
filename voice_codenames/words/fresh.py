"""Fresh words: common, concrete, inoffensive nouns, picked from the dictionary by rule."""

import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from voice_codenames.system import paths
from voice_codenames.system.writing import write_text
from voice_codenames.words import wordnet
from voice_codenames.words.decency import fit_for_children
from voice_codenames.words.sounds import in_dictionary
from voice_codenames.words.wordnet import Part, Relation, Sense

_COMMONEST = 25_000  # words of English to look through
_TOO_COMMON = 500
_LENGTHS = range(4, 12)
_SHORT = 5  # letters
_ANIMAL, _ARTEFACT, _FOOD, _LANDSCAPE, _PLANT = 5, 6, 13, 17, 20
_CONCRETE = {_ANIMAL, _ARTEFACT, _FOOD, _LANDSCAPE, _PLANT}  # WordNet's categories of noun
_CONCRETE_SHARE = 0.6  # of a word's uses


def fresh_words() -> tuple[str, ...]:
    """The search takes seconds, so its result is kept until the rule or the decency lists change."""
    rule = Path(__file__).read_bytes() + (paths.ASSETS / "decency.toml").read_bytes()
    kept = paths.cache() / f"fresh-words-{zlib.crc32(rule):08x}.txt"
    with suppress(OSError, UnicodeError):
        if words := tuple(kept.read_text(encoding="ascii").split()):
            return words
    words = _search()
    with suppress(OSError):
        write_text(kept, "\n".join(words))
    return words


@cache
def _search() -> tuple[str, ...]:
    from wordfreq import top_n_list

    common = top_n_list("en", _COMMONEST)[_TOO_COMMON:]
    return tuple(sorted(word for word in common if _suits_a_card(word)))


def _suits_a_card(word: str) -> bool:
    return (
        len(word) in _LENGTHS
        and word.isalpha()
        and _is_plain_noun(word)
        and _is_concrete(word, wordnet.senses(word))
        and in_dictionary(word)
        and fit_for_children(word)
    )


def _is_plain_noun(word: str) -> bool:
    """A singular noun that is no form of another word, as "drawing" and "glasses" are."""
    from lemminflect import getAllLemmas

    lemmas = getAllLemmas(word)
    return "NOUN" in lemmas and all(forms == (word,) for forms in lemmas.values())


def _is_concrete(word: str, senses: tuple[Sense, ...]) -> bool:
    # A word that is also a name owes its frequency to the name, and one marked for usage may be a slur.
    if any(word not in sense.synset.words or sense.synset.related(Relation.USAGE) for sense in senses):
        return False
    # Short words that the tagged corpus never met are mostly names too: dale, dirk, mike.
    if len(word) <= _SHORT and not any(sense.count for sense in senses):
        return False
    uses = [(sense.count + 1 / sense.rank, _names_a_thing(sense)) for sense in senses]
    return sum(weight for weight, thing in uses if thing) > _CONCRETE_SHARE * sum(
        weight for weight, _ in uses
    )


def _names_a_thing(sense: Sense) -> bool:
    synset = sense.synset
    return synset.part is Part.NOUN and synset.category in _CONCRETE

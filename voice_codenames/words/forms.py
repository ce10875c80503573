"""A word's inflections and spellings, as the language's dictionary lists them. Words are `plain`."""

from voice_codenames import language
from voice_codenames.words import wordnet
from voice_codenames.words.dictionary import lookup
from voice_codenames.words.text import plain

_REMEMBERED = 8192


@language.cached(_REMEMBERED)
def lemmas(word: str) -> frozenset[str]:
    """The other words that this one is an inflection of."""
    return frozenset({*lookup("inflections", word), *wordnet.irregular_bases(word)} - {word})


@language.cached(_REMEMBERED)
def entries(word: str) -> tuple[str, ...]:
    """The dictionary's headwords with these letters, with their capitals: "Paris", "ONU"."""
    senses = (name for sense in wordnet.senses(word) for name in sense.synset.words if name.lower() == word)
    return tuple(dict.fromkeys((*lookup("headwords", word), *senses)))


def written(word: str) -> str:
    """In lower case, with the ß, the œ or the accents that it has lost."""
    return (lookup("spellings", word) or [word])[0]


def is_listed(word: str) -> bool:
    """A word or a name that the dictionary has, in any inflection."""
    return any(map(entries, (word, *lemmas(word))))


def is_base_form(word: str) -> bool:
    """A headword, or no inflection. People give these as clues: "cheval" and "porte", not "chevaux"."""
    return bool(entries(word)) or not lemmas(word)


@language.cached(_REMEMBERED)
def respelled(word: str) -> tuple[str, ...]:
    """The words meant by one typed without its accents, commonest first. Any other word is itself."""
    return tuple(map(plain, lookup("spellings", word))) or (word,)

"""Whether a clue is one word of a kind that the table allows, whatever is on the board."""

import re
from collections.abc import Sequence
from itertools import product

from voice_codenames import language
from voice_codenames.words import sounds, wordnet
from voice_codenames.words.dictionary import lookup
from voice_codenames.words.forms import entries, lemmas
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee import affixes, by_rule, lexicon
from voice_codenames.words.referee.house import HouseRules
from voice_codenames.words.text import folded, plain_words, word_list
from voice_codenames.words.wordnet import Relation, Synset

_JOINED_INITIALS = "[a-z]{{1,2}} ?& ?[a-z]{{1,2}}|[a-z] {and} [a-z]"  # AT&T, and R&B as it is heard
_NUMBER = "(({word})( {and} | |$))+|[0-9]+( [0-9]{{3}})*"
_DOTTED = re.compile(r"(?<![\w.])([^\W\d]{1,2}(\.[^\W\d])+|\d+\.\d+)\b")  # U.S.A, Ph.D and 3.14
# Where a word is run into a number, or into another word with only an apostrophe between.
_SEAM = re.compile(r"(?<=[a-z]{3})(?=\d)|(?<=\d)(?=[a-z]{3})|(?<=[a-z]{3})'(?=[a-z]{3})")
_SMALL_WORD_ZIPF = 5.5  # "us" and "who" are words before they are acronyms
_LONGEST_ACRONYM = 5


def words_of(text: str) -> list[str]:
    """Plain words. The stops of "U.S.A." join, while "deep.sea" and "whale2" come apart."""
    joined = _DOTTED.sub(lambda dotted: dotted[0].replace(".", ""), folded(text))
    return plain_words(_SEAM.sub(" ", joined))


def fault(clue: str, house: HouseRules) -> str | None:
    words = words_of(clue)
    if not words:
        return language.text("referee.no_word")
    initials = _matches(_JOINED_INITIALS, clue)
    if initials or _is_one_word(clue, words):
        if not house.acronyms and (initials or _is_acronym("".join(words))):
            return language.text("referee.acronym", clue=clue.upper())
        return None
    if not (house.compounds or house.names):
        return language.text("referee.several_words")
    if not house.names and _is_name(words):
        return language.text("referee.name", clue=clue.title())
    if not house.compounds and _is_compound(words):
        return language.text("referee.not_a_name", clue=clue.capitalize())
    return None


def _matches(pattern: str, text: str) -> bool:
    grammar = language.data("grammar")
    return bool(re.fullmatch(pattern.format_map(grammar["words"] | grammar["numbers"]), text))


def _is_one_word(clue: str, words: list[str]) -> bool:
    if len(words) == 1 or _matches(_NUMBER, " ".join(words)):
        return True
    if " " not in clue and (lookup("headwords", " ".join(words)) or words[0] in word_list("elided")):
        return True  # "arc-en-ciel" is a headword
    # A hyphen makes a compound only between whole words, so "yo-yo" and "non-stop" are one.
    if " " in clue or len(words) > 2:
        return False
    if len(lettered := [word for word in words if not word.isdigit()]) == 1:  # "B-52" is one, "ocean2" is not
        return len(lettered[0]) < 3 or not _stands_alone(lettered[0])
    return words[0] in _prefixes() or words[0] == words[1] or not all(map(_stands_alone, words))


def _prefixes() -> Sequence[str]:
    return affixes.PREFIXES if wordnet.available() else by_rule.affixes("prefixes")


def _stands_alone(word: str) -> bool:
    return len(word) > 1 and (lexicon.is_word(word) or zipf(word) > _SMALL_WORD_ZIPF)


def _synsets(words: list[str]) -> list[Synset]:
    return [sense.synset for joint in " -" for sense in wordnet.senses(joint.join(words))]


def _is_name(words: list[str]) -> bool:
    """Certainly a name. What the dictionary lacks is left to the other spymaster."""
    if not wordnet.available():
        return not any(map(lexicon.is_word, words)) and any(map(lexicon.is_name, words))
    found = _synsets(words) or (_synsets(words[:1]) if lexicon.is_name(words[0]) else [])
    return bool(found) and all(entry.related(Relation.INSTANCE_OF) for entry in found)


def _is_compound(words: list[str]) -> bool:
    """Certainly a compound, since the dictionary never gives it a capital."""
    spellings = [name for entry in _synsets(words) for name in entry.words if words_of(name) == words]
    return bool(spellings) and all(map(str.islower, spellings))


def _is_acronym(word: str) -> bool:
    if len(word) < 2 or not word.isalpha() or lemmas(word) or zipf(word) > _SMALL_WORD_ZIPF:
        return False
    if entries(word) and all(sum(map(str.isupper, name)) > 1 for name in entries(word)):
        return True
    if len(word) > _LONGEST_ACRONYM:
        return False
    spelled_out = {sum(letters, ()) for letters in product(*map(sounds.pronunciations, word))}
    return not spelled_out.isdisjoint(sounds.pronunciations(word)[:1])

"""What a word can mean, briefly enough to be read out."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from voice_codenames import language
from voice_codenames.words import wordnet
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.forms import lemmas
from voice_codenames.words.text import plain
from voice_codenames.words.wordnet import Part, Relation, Sense

MOST_SENSES = 6
MOST_WORDS = 40  # in all the senses: about a quarter of a minute of speech
_EARLY = 4  # senses
_CONCRETE = {5, 6, 13}  # WordNet's categories for animals, artefacts and food
_PEOPLE = 18  # a rare sense in this category is often an insult
_INSULTS = {"obscenity", "ethnic slur", "disparagement"}
_ASIDE = re.compile(r" ?\([^()]*\)|[;:].*|(?:,|(?<!that)(?<!is)(?<!and)) (?:especially|usually) .{25,}")


def senses(word: str, for_children: bool = False) -> tuple[str, ...]:
    """The word's common senses, commonest first. Empty for a word that no dictionary has."""
    if not language.current().has_definitions:
        return ()
    word = plain(word)
    found = next(filter(None, map(_listed, (word, *sorted(lemmas(word))))), [])
    decent = [each for each in found if (fit_for_children(each) if for_children else not is_offensive(each))]
    spoken = sum(total <= MOST_WORDS for total in accumulate(len(each.split()) for each in decent))
    return tuple(decent[: min(max(spoken, 1), MOST_SENSES)])


def _listed(word: str) -> list[str]:
    if written := language.data("definitions").get(word):
        return str(written).split("; ")
    return list(dict.fromkeys(map(_wording, _common_senses(word))))


def _common_senses(word: str) -> Iterator[Sense]:
    """Nouns first. WordNet splits senses finely, so a category gives two of them at most, or one verb."""
    common = [sense for sense in wordnet.senses(word) if _is_common(word, sense)]
    common.sort(key=lambda s: (s.synset.part != Part.NOUN, -s.count, s.synset.category not in _CONCRETE))
    given: Counter[int] = Counter()
    for sense in common:
        given[sense.synset.category] += 1
        if given[sense.synset.category] <= (2 if sense.synset.part == Part.NOUN else 1):
            yield sense


def _is_common(word: str, sense: Sense) -> bool:
    """WordNet's corpus met the sense, or it is an early one for which this is the usual word."""
    synset = sense.synset
    if any(usage.words[0] in _INSULTS for usage in synset.related(Relation.USAGE)):
        return False
    same_case = (other for other in wordnet.senses(word) if word in other.synset.words)
    if sense.count or sense == next(same_case, wordnet.senses(word)[0]):  # Butler the poet yields to a butler
        return True
    is_plain = synset.category != _PEOPLE and not synset.definition.startswith("street name")
    return is_plain and synset.part == Part.NOUN and sense.rank <= _EARLY and word in synset.words[:2]


def _wording(sense: Sense) -> str:
    text = _ASIDE.sub("", sense.synset.definition).strip()
    if sense.synset.part == Part.VERB:
        return language.text("words.verb_sense", definition=text.removeprefix("to "))
    return text

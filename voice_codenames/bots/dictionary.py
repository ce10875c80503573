"""What WordNet ties to a card. It catches the fixed phrases and kinds that small networks miss."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from voice_codenames.words import wordnet
from voice_codenames.words.referee import formation, lexicon
from voice_codenames.words.wordnet import Part, Relation

_REMEMBERED = 512
_SENSE_FADING = 0.2  # as an exponent: a rare sense still counts for something
_SHORTEST_HALF = 3
_OBVIOUS_SENSES = 2


def forms(word: str) -> set[str]:
    return {word, *formation.inflected_from(word)}


@lru_cache(maxsize=_REMEMBERED)
def neighbours(card: str) -> dict[str, float]:
    """Synonyms and words one link away, each with the weight of the sense that leads to it."""
    found: dict[str, float] = defaultdict(float)
    for form in forms(card):
        senses = wordnet.senses(form)
        for sense in senses:
            weight = ((sense.count + 1) / (senses[0].count + 1) / sense.rank) ** _SENSE_FADING
            for synset in (sense.synset, *sense.synset.related()):
                for word in " ".join(synset.words).lower().split():
                    found[word] = max(found[word], weight)
    return dict(found)


@lru_cache(maxsize=_REMEMBERED)
def partners(card: str) -> dict[str, float]:
    """Words that make a phrase or a compound with the card: "traffic" and "session" for JAM."""
    entries, found = _entries(), set()
    for form in forms(card):
        found.update(re.findall(rf"\n{re.escape(form)}[ -]?(\w+)(?=\n)", entries))
        ends = (match.start() for match in re.finditer(rf"{re.escape(form)}\n", entries))
        found.update(entries[entries.rfind("\n", 0, end) + 1 : end].rstrip(" -") for end in ends)
    return {word: 1.0 for word in found if len(word) >= _SHORTEST_HALF}


@cache
def _entries() -> str:
    return "\n" + "".join(
        f"{entry}\n" for part in (Part.NOUN, Part.ADJECTIVE) for entry in wordnet.entries(part)
    )


@lru_cache(maxsize=_REMEMBERED)
def kinds(card: str) -> frozenset[str]:
    """Everything that the card is a kind of: "dog" and "animal" for POODLE."""
    found = set()
    level = [sense.synset for form in forms(card) for sense in lexicon.main_senses(form)[:_OBVIOUS_SENSES]]
    while level := [
        kind for synset in level for kind in synset.related(Relation.KIND_OF, Relation.INSTANCE_OF)
    ]:
        for kind in level:
            for name in kind.words:
                # Only where that is what the name brings to mind: a poodle is no canine tooth.
                word = name.lower().split()[-1]
                usual = wordnet.senses(word)[:_OBVIOUS_SENSES]
                if any(
                    sense.synset == kind or (" " in name and sense.synset.category == kind.category)
                    for sense in usual
                ):
                    found.add(word)
    return frozenset(found)

"""What WordNet ties to a card. It catches the fixed phrases and kinds that small networks miss."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from voice_codenames.words import wordnet
from voice_codenames.words.referee import formation
from voice_codenames.words.wordnet import Part

_REMEMBERED = 512
_SENSE_FADING = 0.2  # as an exponent: a rare sense still counts for something
_SHORTEST_HALF = 3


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

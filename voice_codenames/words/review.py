"""What a host should know about a pack before playing it by voice."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice

from voice_codenames import language
from voice_codenames.words.dealer import collides
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.pack import Pack
from voice_codenames.words.sounds import Phones, pronunciations, sound_alike

_BOARD = 25
_REVIEWED = 3000  # words; the dealer still checks every board
_SHOWN = 10


def review(pack: Pack, reserved: Collection[str]) -> list[str]:
    words, commands = pack.words[:_REVIEWED], (*sorted(reserved), *pack.sides)
    findings = {
        "words.review.alike": (f"{a} / {b}" for a, b in _alike_pairs(words)),
        "words.review.commands": (
            f'{word} ("{command}")' for word in words if (command := collides(word, commands))
        ),
        "words.review.silent": (word for word in words if not pronunciations(word)),
        "words.review.offensive": (word for word in words if not pack.adult and is_offensive(word)),
    }
    warnings = [language.text(key, words=some) for key, found in findings.items() if (some := _some(found))]
    if len(pack.words) < _BOARD:
        warnings.append(language.text("words.review.short", needed=_BOARD, count=len(pack.words)))
    if len(pack.words) > _REVIEWED:
        warnings.append(language.text("words.review.unchecked", count=_REVIEWED))
    return warnings


def _some(found: Iterator[str]) -> str:
    some = ", ".join(islice(found, _SHOWN))
    return language.text("words.and_more", some=some) if any(found) else some


def _alike_pairs(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Comparing every pair is slow, so only words that agree when a phone is left out are compared."""
    groups: defaultdict[Phones, dict[str, None]] = defaultdict(dict)
    for word in words:
        for phones in pronunciations(word):
            for at in range(len(phones) + 1):
                groups[phones[:at] + phones[at + 1 :]][word] = None
    seen = set()
    for pair in (pair for group in groups.values() for pair in combinations(group, 2)):
        if pair not in seen and sound_alike(*pair):
            yield pair
        seen.add(pair)

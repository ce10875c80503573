"""What a host should know about a pack before playing it by voice."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice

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
        "These sound alike, so the dealer keeps them apart": (f"{a} / {b}" for a, b in _alike_pairs(words)),
        "These sound like a command or a side, so they are dealt only if the rest run short": (
            f'{word} ("{command}")' for word in words if (command := collides(word, commands))
        ),
        "These have no English sound, so they must be guessed by number or by hand": (
            word for word in words if not pronunciations(word)
        ),
        "These may offend": (word for word in words if not pack.adult and is_offensive(word)),
    }
    warnings = [f"{what}: {some}." for what, found in findings.items() if (some := _some(found))]
    if len(pack.words) < _BOARD:
        warnings.append(
            f"A board needs {_BOARD} words and this has {len(pack.words)}. Add more, or mix packs."
        )
    if len(pack.words) > _REVIEWED:
        warnings.append(f"Only the first {_REVIEWED:,} words were checked.")
    return warnings


def _some(found: Iterator[str]) -> str:
    first = list(islice(found, _SHOWN + 1))
    return ", ".join(first[:_SHOWN]) + (" and more" if len(first) > _SHOWN else "")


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

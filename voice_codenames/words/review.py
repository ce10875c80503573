"""Whether a word can be dealt, however it came, and what else a host should know about a pack."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from voice_codenames import language
from voice_codenames.words.dealer import taken_for
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.lists.reading import quoted
from voice_codenames.words.pack import LONGEST_ENTRY, MOST_WORDS, Pack
from voice_codenames.words.sounds import Phones, pronunciations, sound_alike
from voice_codenames.words.text import tidy

_BOARD = 25
_REVIEWED = 3000  # words; the dealer still checks every board
_SHOWN = 10


@dataclass(frozen=True)
class Ruling:
    word: str  # as it would stand on a card
    refusal: str = ""  # why it is not dealt, as a sentence


def review(
    words: Iterable[str],
    reserved: Collection[str],
    *,
    for_children: bool = False,
    spoken: bool = False,
    have: Collection[str] = (),
    most: int = MOST_WORDS,
) -> tuple[Ruling, ...]:
    """A ruling on each different word. With those that the party may `have` already, at `most` are let in.

    Adults may type what they like, but a `spoken` obscenity may be a mishearing.
    """
    accepted = set(have)

    def refusal(word: str) -> str:
        if len(word) > LONGEST_ENTRY:
            return language.text("words.ruling.too_long", most=LONGEST_ENTRY)
        if not any(map(str.isalnum, word)):
            return language.text("words.ruling.no_letters")
        if word not in accepted and len(accepted) >= most:
            return language.text("words.ruling.full", most=most)
        if for_children and not fit_for_children(word):
            return language.text("words.ruling.not_for_children")
        if spoken and is_offensive(word):
            return language.text("words.ruling.misheard")
        if command := taken_for(word, reserved):
            key = "words.ruling.reserved" if command == word else "words.ruling.sounds_reserved"
            return language.text(key, command=command)
        accepted.add(word)
        return ""

    return tuple(Ruling(word, refusal(word)) for word in dict.fromkeys(map(tidy, words)) if word)


def review_pack(
    pack: Pack, reserved: Collection[str], for_children: bool = False
) -> tuple[list[str], list[str]]:
    """The words that will be dealt, and warnings: first about the others, then about playing by voice."""
    checked = (*pack.words[:_REVIEWED], *pack.left_out)
    by_refusal: defaultdict[str, list[str]] = defaultdict(list)
    for ruling in review(checked, sorted(reserved), for_children=for_children):
        by_refusal[ruling.refusal].append(ruling.word)
    words = by_refusal.pop("", [])
    warnings = [
        language.text("words.review.refused", words=quoted(refused), reason=reason)
        for reason, refused in by_refusal.items()
    ]
    findings = {
        "words.review.alike": (f"{a} / {b}" for a, b in _alike_pairs(words)),
        "words.review.silent": (word for word in words if not pronunciations(word)),
        "words.review.offensive": (word for word in words if not pack.adult and is_offensive(word)),
        "words.review.grown_up": (w for w in words if not is_offensive(w) and not fit_for_children(w)),
    }
    warnings += (language.text(key, words=some) for key, found in findings.items() if (some := _some(found)))
    if len(words) < _BOARD:
        warnings.append(language.text("words.review.short", needed=_BOARD, count=len(words)))
    if len(pack.words) > _REVIEWED:
        warnings.append(language.text("words.review.unchecked", count=_REVIEWED))
    return [*words, *pack.words[_REVIEWED:]], warnings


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

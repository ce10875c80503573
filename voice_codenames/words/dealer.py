"""Choosing the words of a board so that each card can be named aloud without doubt."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from itertools import product
from math import ceil
from random import Random

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words import wordnet
from voice_codenames.words.sounds import pronunciations, same_sound, sound_alike
from voice_codenames.words.text import plain, plain_words, word_list

_SHORTEST_PART = 3  # letters or phones: "sun" is part of "sunset", but "pi" is no part of "pirate"
_SAME_OPENING = 4  # letters: "snowball" and "snowflake"
_REMEMBERED = 4096
_SEARCHED = 2000  # a pool that has not filled a board after so many words is all of a kind


def deal_words(
    pools: Sequence[Collection[str]],
    count: int,
    rng: Random,
    *,
    added: Sequence[str] = (),
    own: Container[str] = (),
    top_up: Collection[str] = (),
    reserved: Iterable[str] = (),
    used: Sequence[str] = (),
    beside: Iterable[str] = (),
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """`count` words in random order, and the history `used` (oldest first) as it stands after the deal.

    The `added` words come first, in their order, and may sound alike: the table then asks which was meant.
    The pools share the other places evenly, and `top_up` fills what they cannot. As far as a pool allows,
    its words clash neither with each other, nor with the cards `beside` them, nor with `reserved`. Words in
    `used` come back only when the rest of their pool has run out. The players' `own` words may be near a
    reserved one, or in a long list they would never be dealt.
    """
    board = list(dict.fromkeys(beside))
    kept, commands = len(board), tuple(reserved)
    size = kept + count

    def distinct(word: str) -> bool:
        confused = taken_for if word in own else collides
        return not any(clash(word, card) for card in board) and not confused(word, commands)

    def sayable(word: str) -> bool:
        return not taken_for(word, commands)

    def no_homophone(word: str) -> bool:
        return sayable(word) and not any(same_sound(word, card) for card in board)

    def take(pool: Collection[str], places: int, *standards: Callable[[str], bool]) -> None:
        nonlocal used
        if not places:
            return
        start = len(board)
        candidates = _freshest_first(set(pool).difference(board), used, rng)[:_SEARCHED]
        for fits, word in product(standards, candidates):
            if len(board) < start + places and word not in board and fits(word):
                board.append(word)
        used = remember(used, pool, board[start:])

    board += [word for word in dict.fromkeys(added) if word not in board][:count]
    used = remember(used, (), board[kept:])
    # The shortest goes first, so that the others can take the places that it leaves.
    for done, pool in enumerate(sorted(pools, key=len)):
        take(pool, ceil((size - len(board)) / (len(pools) - done)), distinct, no_homophone, sayable)
    take(top_up, size - len(board), distinct, no_homophone)
    for pool in pools:
        take(pool, size - len(board), no_homophone, sayable, lambda word: True)
    if len(board) < size:
        raise UserError(language.text("words.dealer.too_few", left=len(board) - kept, needed=count))
    return tuple(rng.sample(board[kept:], count)), tuple(used)


def choose_words(
    pool: Iterable[str],
    count: int,
    rng: Random,
    *,
    reserved: Iterable[str] = (),
    used: Sequence[str] = (),
    beside: Iterable[str] = (),
) -> tuple[str, ...]:
    """A deal from one pool, for callers that keep no history."""
    return deal_words([tuple(pool)], count, rng, reserved=reserved, used=used, beside=beside)[0]


def remember(used: Sequence[str], pool: Iterable[str], dealt: Collection[str]) -> tuple[str, ...]:
    """The history after a deal. A repeat means that the pool was used up, so its words start afresh."""
    forgotten = set() if set(used).isdisjoint(dealt) else set(pool)
    return (*(word for word in used if word not in forgotten and word not in dealt), *dealt)


def clash(a: str, b: str) -> bool:
    """Two cards that sound alike, or where one is a form or a part of the other."""
    return (
        sound_alike(a, b)
        or not _stems(a).isdisjoint(_stems(b))
        or _opens_or_closes(_letters(a), _letters(b))
        or any(_opens_or_closes(x, y) for x, y in product(pronunciations(a), pronunciations(b)))
        or (len(_letters(a)) >= _SAME_OPENING and _letters(b).startswith(_letters(a)[:_SAME_OPENING]))
    )


def taken_for(word: str, reserved: Iterable[str]) -> str | None:
    """The reserved word that sounds just like this card. No question could tell the two apart."""
    return next((other for other in reserved if same_sound(word, other)), None)


def collides(word: str, reserved: Iterable[str]) -> str | None:
    """The reserved word that this card, or one of its words, could be taken for."""
    parts = _main_words(word)
    pieces = parts if parts != (word,) else ()
    little = word_list("little")
    for other in reserved:
        confused = same_sound if other in little else sound_alike
        if confused(word, other) or any(same_sound(piece, other) for piece in pieces):
            return other
    return None


def _freshest_first(words: set[str], used: Sequence[str], rng: Random) -> list[str]:
    stale = [word for word in dict.fromkeys(used) if word in words]
    # Halves rather than strict age, or old boards would come back whole.
    groups = (sorted(words.difference(stale)), stale[: len(stale) // 2], stale[len(stale) // 2 :])
    return [word for group in groups for word in rng.sample(group, len(group))]


@language.cached(_REMEMBERED)
def _main_words(card: str) -> tuple[str, ...]:
    return tuple(word for word in plain_words(card) if word not in word_list("little"))


@language.cached(_REMEMBERED)
def _letters(card: str) -> str:
    return plain(card).replace(" ", "")


@language.cached(_REMEMBERED)
def _stems(card: str) -> frozenset[str]:
    forms = (form for word in _main_words(card) for form in (word, *wordnet.irregular_bases(word)))
    ending = language.data("grammar")["words"]["ending"]
    return frozenset(re.sub(f"(?<=...)({ending})$", "", form) for form in forms)


def _opens_or_closes(a: Sequence[str], b: Sequence[str]) -> bool:
    short, long = sorted((a, b), key=len)
    return len(short) >= _SHORTEST_PART and short in (long[: len(short)], long[-len(short) :])

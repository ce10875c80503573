"""A clue against the words on the table. In doubt it stands: the other spymaster can still challenge."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from voice_codenames import language
from voice_codenames.words.referee import compounds, formation, lexicon, shape
from voice_codenames.words.referee.house import HouseRules
from voice_codenames.words.text import tidy

LONGEST_CLUE = 40  # characters
_JOINING_WORDS = compounds.PARTICLES | {"a", "an", "and", "for", "of", "the", "to", "at"}


@dataclass(frozen=True)
class Ruling:
    legal: bool
    reason: str | None = None  # short enough to say aloud
    card: str | None = None  # the visible word that the clue offends against
    itself: bool = False  # the clue is that very word, in some spelling


@dataclass(frozen=True)
class _Analysis:
    text: str
    closed: str  # without spaces or hyphens
    spellings: frozenset[str]
    stems: frozenset[str]
    kin: frozenset[str]  # one step away, by a change that no affix explains: broke, song, scientist
    parts: frozenset[str]


def judge(clue: str, visible: Iterable[str], house: HouseRules) -> Ruling:
    if len(clue) > LONGEST_CLUE:
        return Ruling(False, language.text("referee.too_long"))
    said = _analyse(clue)
    cards = {card: _analyse(card) for card in visible}
    for card, shown in cards.items():
        if said.closed and said.spellings & shown.spellings:
            return Ruling(
                False, language.text("referee.on_the_table", card=shown.text).capitalize(), card, itself=True
            )
    if fault := shape.fault(said.text, house):
        return Ruling(False, fault)
    for card, shown in cards.items():
        if reason := _shared_word(said, shown) or (house.strict_substrings and _shared_letters(said, shown)):
            return Ruling(False, reason.capitalize(), card)
    return Ruling(True)


def warm_up(cards: Iterable[str] = ()) -> None:
    """Load the dictionaries and look the cards up, so that the first ruling is as quick as the rest."""
    judge("butterflies", cards, HouseRules())


@lru_cache(maxsize=lexicon.REMEMBERED)
def _analyse(text: str) -> _Analysis:
    text = tidy(text)
    words = tuple(shape.words_of(text))
    closed = "".join(words)
    stems = set().union(*map(formation.stems, lexicon.spellings(closed))) if len(words) == 1 else {closed}
    kin = formation.disguised_forms(closed)
    parts = set().union(*map(compounds.parts, words))
    if len(words) > 1:
        parts.update(*map(formation.stems, words))
    return _Analysis(text, closed, *map(_in_any_spelling, ({closed}, stems, kin, parts)))


def _in_any_spelling(words: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(lexicon.spellings, words))


def _shared_word(clue: _Analysis, card: _Analysis) -> str | None:
    if card.spellings & (clue.stems | clue.kin) or clue.spellings & (card.stems | card.kin):
        return language.text("referee.form", clue=clue.text, card=card.text)
    if clue.spellings & card.parts:
        return language.text("referee.part", clue=clue.text, card=card.text)
    if card.spellings & clue.parts:
        return language.text("referee.contains", clue=clue.text, card=card.text)
    if clue.stems & card.stems or clue.kin & card.stems or clue.stems & card.kin:
        return language.text("referee.same_stem", clue=clue.text, card=card.text)
    shared = (clue.stems | clue.kin | clue.parts) & card.parts | clue.parts & card.stems
    if telling := shared - _JOINING_WORDS:
        return language.text(
            "referee.shared_word", clue=clue.text, card=card.text, word=max(sorted(telling), key=len)
        )
    return None


def _shared_letters(clue: _Analysis, card: _Analysis) -> str | None:
    inner, outer = sorted((clue, card), key=lambda analysis: len(analysis.closed))
    if len(inner.closed) > 1 and inner.closed in outer.closed:  # a letter is always a legal clue
        return language.text("referee.inside", inner=inner.text, outer=outer.text)
    return None

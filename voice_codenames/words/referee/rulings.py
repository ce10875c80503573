"""A clue against the words on the table. In doubt it stands: the other spymaster can still challenge."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voice_codenames import language
from voice_codenames.words import wordnet
from voice_codenames.words.forms import respelled
from voice_codenames.words.referee import by_rule, compounds, formation, lexicon, shape
from voice_codenames.words.referee.house import HouseRules
from voice_codenames.words.text import tidy, word_list

LONGEST_CLUE = 40  # characters


@dataclass(frozen=True)
class Ruling:
    legal: bool
    reason: str | None = None  # short enough to say aloud
    card: str | None = None  # the visible word that the clue offends against
    itself: bool = False  # the clue is that very word, in some spelling


@dataclass(frozen=True)
class _Morphology:
    """How a language's words are taken apart. Each gives a field of `_Analysis`."""

    stems: Callable[[str], frozenset[str]]
    kin: Callable[[str], frozenset[str]]
    parts: Callable[[str], frozenset[str]]
    roots: Callable[[str], frozenset[str]]


_BY_WORDNET = _Morphology(formation.stems, formation.disguised_forms, compounds.parts, formation.stems)
_BY_RULE = _Morphology(by_rule.stems, by_rule.kin, by_rule.parts, by_rule.roots)


@dataclass(frozen=True)
class _Analysis:
    text: str
    closed: str  # without spaces or hyphens
    spellings: frozenset[str]
    stems: frozenset[str]
    kin: frozenset[str]  # one step away, by a change that no affix explains: broke, song, scientist
    parts: frozenset[str]
    roots: frozenset[str]  # it is a form of these, but not akin to their other forms


def judge(clue: str, visible: Iterable[str], house: HouseRules) -> Ruling:
    if len(clue) > LONGEST_CLUE:
        return Ruling(False, language.text("referee.too_long"))
    said = _analyse(clue)
    cards = {card: _analyse(card) for card in visible}
    for card, shown in cards.items():
        if said.closed and said.spellings & shown.spellings:
            return Ruling(False, _reason("on_the_table", card=shown.text), card, itself=True)
    if fault := shape.fault(said.text, house):
        return Ruling(False, fault)
    for card, shown in cards.items():
        if reason := _shared_word(said, shown) or (house.strict_substrings and _shared_letters(said, shown)):
            return Ruling(False, reason, card)
    return Ruling(True)


def warm_up(cards: Iterable[str] = ()) -> None:
    """Load the dictionaries and look the cards up, so that the first ruling is as quick as the rest."""
    judge("butterflies", cards, HouseRules())


@language.cached(lexicon.REMEMBERED)
def _analyse(text: str) -> _Analysis:
    text, morphology = tidy(text), _BY_WORDNET if wordnet.available() else _BY_RULE
    words = tuple(shape.words_of(text))
    closed = "".join(words)
    stems = set().union(*map(morphology.stems, lexicon.spellings(closed))) if len(words) == 1 else {closed}
    roots = set().union(*map(morphology.roots, respelled(closed))) if len(words) == 1 else set()
    kin = morphology.kin(closed)
    parts = set().union(*map(morphology.parts, (each for word in words for each in respelled(word))))
    if len(words) > 1:
        parts.update(*map(morphology.stems, words))
    return _Analysis(text, closed, *map(_in_any_spelling, ({closed}, stems, kin, parts, roots)))


def _in_any_spelling(words: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(lexicon.spellings, words))


def _shared_word(clue: _Analysis, card: _Analysis) -> str | None:
    if any(a.spellings & (b.stems | b.kin | b.roots) for a, b in ((card, clue), (clue, card))):
        return _reason("form", clue=clue.text, card=card.text)
    if clue.spellings & card.parts:
        return _reason("part", clue=clue.text, card=card.text)
    if card.spellings & clue.parts:
        return _reason("contains", clue=clue.text, card=card.text)
    if clue.stems & card.stems or clue.kin & card.stems or clue.stems & card.kin:
        return _reason("same_stem", clue=clue.text, card=card.text)
    shared = (clue.stems | clue.kin | clue.parts) & card.parts | clue.parts & card.stems
    if telling := shared.difference(word_list("joining")):
        return _reason("shared_word", clue=clue.text, card=card.text, word=max(sorted(telling), key=len))
    return None


def _shared_letters(clue: _Analysis, card: _Analysis) -> str | None:
    inner, outer = sorted((clue, card), key=lambda analysis: len(analysis.closed))
    if len(inner.closed) > 1 and inner.closed in outer.closed:  # a letter is always a legal clue
        return _reason("inside", inner=inner.text, outer=outer.text)
    return None


def _reason(key: str, **words: str) -> str:
    reason = language.text(f"referee.{key}", **{field: language.noun(word) for field, word in words.items()})
    return reason[0].upper() + reason[1:]

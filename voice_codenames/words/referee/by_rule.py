"""The words that a word is made from, in a language without WordNet.

The rules under [formation] in grammar.toml go by spelling, to which "poisson" looks like "pois" and "Matrose"
like "Rose". So lookalikes.toml lists the common words that they get wrong. A rarer word may be one too, and
is taken apart only where chance is unlikely.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from voice_codenames import language
from voice_codenames.words import forms
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee.lexicon import REMEMBERED, is_ordinary
from voice_codenames.words.text import loose

REVIEWED_ZIPF = 2.6  # lookalikes.toml covers the words that are at least this common
_LONG = 5  # letters: even a name or a rare word of so many is seldom inside another by chance
_KNOWN_ZIPF = 2.9  # nobody hears a rarer word inside another
_OUTGROWN = 0.7  # a word so much commoner than its stem has left it behind
_SHORTEST_ROOT = 3
_STEPS = 2  # unfreundlich, freundlich, Freund


@language.cached(REMEMBERED)
def stems(word: str) -> frozenset[str]:
    """The word, and what is left as its endings come off."""
    return _traced(word, _without_suffix)


def roots(word: str) -> frozenset[str]:
    """Also by looser ties, which make no family: "impasse" is no relative of "dépasser".

    They are a prefix, being a headword that is also an inflection, and an ending on a word that no one lists.
    """
    lemmas = (lemma for lemma in forms.lemmas(word) if not (_is_simple(word) or _is_simple(lemma)))
    return _traced(word, _without_suffix, _without_prefix).union(lemmas, _without_ending(word))


def kin(word: str) -> frozenset[str]:
    """Forms that no rule finds: "Flug" for "fliegen"."""
    near = {word, *_inflected_from(word), *_sources(word, _without_suffix)}
    return frozenset(other for each in near for other in _groups("families").get(each, ()))


@language.cached(REMEMBERED)
def parts(word: str) -> frozenset[str]:
    """The words of a compound, and their stems. Empty for any other word."""
    found = {half for stem in stems(word) for half in halves(stem) if len(half) < len(word)}
    inner = frozenset().union(*map(stems, found), *map(parts, found))
    return frozenset(part for part in inner if not _only_looks_like(word, part))


@language.cached(REMEMBERED)
def halves(word: str) -> tuple[str, ...]:
    """The two words of a compound, or none."""
    if listed := _groups("compounds").get(word):
        return listed[1:]
    if _inflected_from(word) or _is_simple(word):
        return ()
    cuts = [pair for pair in _cuts(word) if not any(_only_looks_like(word, half) for half in pair)]

    def likelihood(pair: tuple[str, str]) -> tuple[bool, float]:
        unchanged = "".join(pair) == word
        return unchanged or min(map(len, pair)) > _SHORTEST_ROOT, sum(map(zipf, pair)) + unchanged * _OUTGROWN

    return max(cuts, key=likelihood, default=())


def affixes(name: str) -> list[str]:
    return str(_table()[name]).split()


@language.cached(REMEMBERED)
def _inflected_from(word: str) -> frozenset[str]:
    """The dictionary forms of a word that is nothing but an inflection."""
    if forms.entries(word) or _is_simple(word):
        return frozenset()
    singulars = {word.removesuffix(ending) for ending in affixes("plural_endings")} - {word}
    found = forms.lemmas(word).union(filter(_is_known, singulars))
    # The dictionary gives a form one lemma, which may be a rare verb that happens to have that form.
    if found and zipf(word) < max(map(zipf, found)) + _OUTGROWN:
        return found
    shortest = _SHORTEST_ROOT - 1 if found else _SHORTEST_ROOT + 1
    bare = (word.removesuffix(ending) for ending in affixes("inflections") if word.endswith(ending))
    return found.union(*(_with_root(root) for root in bare if len(root) >= shortest))


def _traced(word: str, *rules: Callable[[str], Iterator[str]]) -> frozenset[str]:
    found = {word, *_inflected_from(word)}
    for _ in range(_STEPS):
        found = found.union(*(_sources(each, rule) for each in found for rule in rules))
    return frozenset(stem for stem in found if not _only_looks_like(word, stem))


@language.cached(REMEMBERED)
def _sources(word: str, rule: Callable[[str], Iterator[str]]) -> frozenset[str]:
    """The words that this one is made from in one step."""
    is_name = zipf(word) >= REVIEWED_ZIPF and forms.entries(word) and not is_ordinary(word)
    if is_name or _inflected_from(word) or _is_simple(word):
        return frozenset()
    return frozenset(
        stem
        for stem in rule(word)
        if zipf(word) < zipf(stem) + _OUTGROWN and not _only_looks_like(word, stem)
    )


def _without_suffix(word: str) -> Iterator[str]:
    usual = _SHORTEST_ROOT if zipf(word) >= REVIEWED_ZIPF else _SHORTEST_ROOT + 1
    for name, shortest in (("plain_suffixes", _SHORTEST_ROOT - 1), ("suffixes", usual)):
        for suffix in affixes(name):
            if word.endswith(suffix) and len(root := word.removesuffix(suffix)) >= shortest:
                # A mere change of ending leads to no simple word: "casa" is not from "caso".
                swapped = suffix in affixes("endings")
                yield from (
                    s for s in _with_root(root) if not (swapped and s != root and s in _listed("simple"))
                )


def _without_ending(word: str) -> Iterator[str]:
    """What a word too rare for the dictionary could be a regular form of: a card may be as rare."""
    if zipf(word) < REVIEWED_ZIPF and not forms.is_listed(word):
        yield from (word.removesuffix(ending) for ending in affixes("plural_endings"))
        for root in {word.removesuffix(ending) for ending in affixes("inflections")} - {word}:
            yield from (root + ending for ending in affixes("verb_endings"))


def _without_prefix(word: str) -> Iterator[str]:
    for rest in (word.removeprefix(prefix) for prefix in affixes("prefixes") if word.startswith(prefix)):
        if len(rest) > _SHORTEST_ROOT and _is_known(rest):
            yield rest
        else:  # some verbs take a prefix and an ending at once: "enterrer" is from "terre"
            bare = (rest.removesuffix(ending) for ending in affixes("verb_endings") if rest.endswith(ending))
            yield from (stem for root in bare if len(root) > _SHORTEST_ROOT for stem in _with_root(root))


def _with_root(root: str) -> set[str]:
    """The words that have this root, which may have changed before its suffix: "nev", "nieve"."""
    changed = {re.sub(pattern, new, root) for pattern, new in _table()["root_changes"].items()}
    endings = ("", *affixes("endings"), *affixes("verb_endings"))
    words = {each + ending for each in {root, *changed} for ending in endings}
    return {
        each for word in words for each in _spellings(word) if len(each) >= _SHORTEST_ROOT and _is_known(each)
    }


def _spellings(text: str) -> set[str]:
    """In some languages a word loses or gains its accent as part of another."""
    return {text, *(forms.respelled(loose(text)) if _table()["accents_shift"] else ())}


def _cuts(word: str) -> Iterator[tuple[str, str]]:
    if any(
        word.startswith(prefix) and _is_known(word.removeprefix(prefix)) for prefix in affixes("prefixes")
    ):
        return
    shortest = _table()["shortest_part"]
    bound = {*affixes("prefixes"), *affixes("suffixes"), *affixes("plain_suffixes")}
    for cut in range(2, len(word) - 1):
        head, tail = word[:cut], word[cut:]
        if opener := _groups("openers").get(head):
            firsts = set(opener[-1:]) if len(tail) >= _SHORTEST_ROOT and tail not in bound else set()
        elif min(len(head), len(tail)) >= shortest and bound.isdisjoint((head, tail)):
            firsts = _as_part(head) | _before_link(head)
        else:
            continue
        yield from ((first, last) for first in sorted(firsts) for last in sorted(_as_part(tail)))


def _before_link(head: str) -> set[str]:
    """What opens a compound may gain a link or lose its ending: Arbeit-s-platz, Schul-hof, Schreib-tisch."""
    bare = {head, *(head.removesuffix(link) for link in affixes("links"))} if affixes("links") else set()
    endings = ("", *affixes("endings"), *affixes("verb_endings"))
    words = {root + ending for root in bare if len(root) >= _SHORTEST_ROOT for ending in endings}
    return set(filter(_is_known, words))


def _as_part(text: str) -> set[str]:
    """The word itself, or the one whose plural it is. It may have lost its accent, or be a compound too."""
    spellings = _spellings(text)
    if known := {word for word in spellings if _is_known(word) or _is_long_headword(word)}:
        return known
    lemmas = {lemma for each in spellings for lemma in _inflected_from(each) if len(lemma) <= len(text)}
    is_long = len(text) > 2 * _SHORTEST_ROOT + 1
    return set(filter(_is_known, lemmas)) or ({text} if is_long and halves(text) else set())


@language.cached(REMEMBERED)
def _is_known(word: str) -> bool:
    if len(word) <= _SHORTEST_ROOT:
        return word in _listed("short_stems")
    listed = is_ordinary(word) or (len(word) >= _LONG and bool(forms.entries(word)))
    return listed and zipf(word) >= _KNOWN_ZIPF and word not in _listed("never_stems")


def _is_long_headword(word: str) -> bool:
    return len(word) >= _LONG and is_ordinary(word) and word not in _listed("never_stems")


def _is_simple(word: str) -> bool:
    return word in _listed("simple") or word in _listed("short_stems")


def _only_looks_like(word: str, stem: str) -> bool:
    listed = language.data("lookalikes")["unrelated"]
    return word in listed.get(stem, "").split() or stem in listed.get(word, "").split()


@language.cached()
def _listed(name: str) -> frozenset[str]:
    return frozenset(language.data("lookalikes")[name].split())


@language.cached()
def _groups(name: str) -> dict[str, tuple[str, ...]]:
    """Groups of words, between commas. Any word finds its family; the first finds any other group."""
    groups = [tuple(group.split()) for group in _table()[name].split(",") if group.strip()]
    return {word: group for group in groups for word in (group if name == "families" else group[:1])}


def _table() -> Any:
    return language.data("grammar")["formation"]

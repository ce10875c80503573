"""The language's word lists, and the names that a context adds to them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from voice_codenames import language
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.numbers import number_names
from voice_codenames.phrases.templates import Phrases, expand, phrases
from voice_codenames.phrases.text import Word, fold


def word_lists() -> dict[str, Any]:
    return language.data("phrases/words")


def move_lists() -> dict[str, Any]:
    return language.data("phrases/moves")


def slot_lists() -> dict[str, Any]:
    return language.data("phrases/slots")


def order_lists() -> dict[str, Any]:
    return language.data("phrases/orders")


@language.cached()
def listed(*names: str) -> Phrases[str]:
    """The lists "name" or "table.name" of words.toml and moves.toml, as one."""
    lists = word_lists() | move_lists()
    paths = (name.rpartition(".") for name in reversed(names))
    return phrases(*((lists[table] if table else word_lists())[name] for table, _, name in paths))


@language.cached(32)
def literal(*wordings: str) -> Phrases[str]:
    """Users' own words, which are no templates."""
    return Phrases({wording: wording for wording in wordings})


def cards(context: Context) -> Phrases[str]:
    """Every card, covered or not, in the singular and the plural, and by its number when it shows one."""
    return _cards(context.board, context.numbered)


def sides(context: Context) -> Phrases[str]:
    return _sides(context.sides)


def mission_name(mission: str) -> str:
    return str(language.data("campaign")["name"].get(mission, mission))


def nicknames(context: Context) -> Phrases[str]:
    """Other names that fit one uncovered card only: "piggy" for PIG, or a thing in its picture."""
    return _nicknames(context.uncovered, context.depicted)


def numbered_cards(board: Iterable[str]) -> dict[str, str]:
    return {
        wording.format(number=said): card
        for number, card in enumerate(board, 1)
        for said in (number_names()[number], number)
        for wording in expand(move_lists()["guess"]["numbered"])
    }


def inflected(names: Iterable[str]) -> dict[str, str]:
    """Each name under its singular and its plural. A name itself beats another's plural."""
    names = tuple(names)
    forms = {
        name.removesuffix(old) + new: name
        for name in names
        for singular, plural in word_lists()["plurals"]
        for old, new in ((singular, plural), (plural, singular))
        if name.endswith(old) and len(name) - len(old) > 1 and not name.endswith(old * 2 or " ")
    }
    forms |= {re.sub(old, new, name): name for name in names for old, new in word_lists()["other_forms"]}
    forms = {form: name for form, name in forms.items() if fold(form) not in _small_words()}  # mois, moi
    return forms | {name.rstrip("+#"): name for name in names} | {name: name for name in names}


def is_possessive(word: Word) -> bool:
    return bool(word_lists()["possessive"]) and word.text.endswith(word_lists()["possessive"])


@language.cached()
def _small_words() -> frozenset[str]:
    return frozenset(map(fold, expand(word_lists()["function_words"])))


@language.cached(8)
def _cards(board: tuple[str, ...], numbered: bool) -> Phrases[str]:
    return Phrases(inflected(board) | (numbered_cards(board) if numbered else {}))


@language.cached(8)
def _nicknames(board: tuple[str, ...], depicted: tuple[tuple[str, str], ...]) -> Phrases[str]:
    table = word_lists()["nicknames"]
    names = {
        (card, name) for card, thing in depicted for name in (thing, *thing.split()[-1:]) if card in board
    }
    owners = defaultdict(set)
    for card, name in {*names, *zip(board, board, strict=True)}:
        stems = (name, name + name[-1], *map(name.removesuffix, expand(table["silent"])))
        forms = (stem + ending for stem in stems for ending in expand(table["endings"]))
        for form in inflected((name, *forms, *expand(table["irregular"].get(name, name)))):
            owners[form].add(card)
    return Phrases({form: min(cards) for form, cards in owners.items() if len(cards) == 1})


@language.cached(8)
def _sides(names: tuple[tuple[str, str], ...]) -> Phrases[str]:
    said = {
        form: side for _, side in names for form in expand(slot_lists()["side_forms"].get(side, "")) if form
    }
    return Phrases(said | {form: dict(names)[name] for form, name in inflected(dict(names)).items()})

"""The language's word lists, and the names that a context adds to them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from voice_codenames import language
from voice_codenames.phrases.commands import Number
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.templates import Phrases, expand, phrases
from voice_codenames.phrases.text import number_homophones, number_lists, number_names


def word_lists() -> dict[str, Any]:
    return language.data("phrases/words")


def move_lists() -> dict[str, Any]:
    return language.data("phrases/moves")


def slot_lists() -> dict[str, Any]:
    return language.data("phrases/slots")


def order_lists() -> dict[str, Any]:
    return language.data("phrases/orders")


@language.cached()
def clue_numbers() -> Phrases[Number]:
    numbers: dict[str, Number] = {
        said: number for number, name in enumerate(number_names()) for said in (name, str(number))
    }
    return Phrases(numbers | {number_lists()["unlimited"]: "unlimited"} | number_lists()["other_names"])


@language.cached()
def misspelt_numbers() -> Phrases[Number]:
    return Phrases(number_homophones())


@language.cached()
def listed(*names: str) -> Phrases[str]:
    """The lists "name" or "table.name" of words.toml and moves.toml, as one."""
    if len(names) > 1:
        return listed(*names[:-1]) | listed(names[-1])
    table, _, name = names[0].rpartition(".")
    return phrases(((word_lists() | move_lists())[table] if table else word_lists())[name])


@language.cached(32)
def literal(*wordings: str) -> Phrases[str]:
    """Users' own words, which are no templates."""
    return Phrases({wording: wording for wording in wordings})


def cards(context: Context) -> Phrases[str]:
    """Every card, covered or not, in the singular and the plural, and by its number when it shows one."""
    return _cards(context.board, context.numbered)


def sides(context: Context) -> Phrases[str]:
    return _sides(context.sides)


def nicknames(context: Context) -> Phrases[str]:
    """Other names that fit one uncovered card only: "piggy" for PIG, or a thing in its picture."""
    return _nicknames(context.uncovered, context.depicted)


@language.cached()
def ordinals() -> Phrases[Number]:
    listed_names = enumerate(word_lists()["numbers"]["ordinals"], 1)
    return Phrases({wording: number for number, names in listed_names for wording in expand(names)})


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
    return forms | {name.rstrip("+#"): name for name in names} | {name: name for name in names}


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
        stems = (name, name + name[-1], name.removesuffix(table["silent"]))
        forms = (stem + ending for stem in stems for ending in expand(table["endings"]))
        for form in inflected((name, *forms, *expand(table["irregular"].get(name, name)))):
            owners[form].add(card)
    return Phrases({form: min(cards) for form, cards in owners.items() if len(cards) == 1})


@language.cached(8)
def _sides(names: tuple[tuple[str, str], ...]) -> Phrases[str]:
    return Phrases({form: dict(names)[name] for form, name in inflected(dict(names)).items()})

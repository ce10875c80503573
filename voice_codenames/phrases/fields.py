"""The fields of an order, found wherever they stand in the sentence."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from voice_codenames import language
from voice_codenames.phrases import quantities
from voice_codenames.phrases.commands import Command, Context, Kind
from voice_codenames.phrases.spelling import spell, spelled_run
from voice_codenames.phrases.templates import Phrases, expand, named
from voice_codenames.phrases.text import Word, Words, join
from voice_codenames.phrases.vocabulary import (
    CLUE_NUMBERS,
    MISSPELT_NUMBERS,
    WORDS,
    cards,
    inflected,
    listed,
    sides,
)

SLOTS = language.data("phrases/slots")
LONGEST_NAME = 3  # words


def slot(name: str, context: Context) -> Phrases[Any]:
    """What can fill a slot of a template."""
    match name:
        case "card":
            return cards(context)
        case "side":
            return sides(context)
        case "pack" | "player" | "mission":
            return _names(
                {"pack": context.packs, "player": context.players, "mission": context.missions}[name]
            )
    return _fixed_slot(name)


def fill(label: str, words: Words, names: list[Words], context: Context) -> Command:
    """The order "kind" or "kind.value". `names` are the words that may fill its open slot."""
    kind, _, detail = label.partition(".")
    order = Command(Kind(kind), value=detail or None)
    texts = [join(name) for name in names]
    people = [
        f"{text} ".partition(WORDS["possessive"] + " ")[0].strip() for text in texts
    ]  # "Carl's playing"

    def found(name: str) -> list[Any]:
        return _wanted(slot(name, context), words)

    side, job = next(iter(found("side")), None), next(iter(found("job")), None)
    match order.kind:
        case Kind.START | Kind.MODE:
            return _with_words(order, found("mode")[-1:])
        case Kind.MISSION:
            return _with_words(order, found("mission")[-1:])
        case Kind.PACK | Kind.ADD_PACK:
            return _with_words(Command(order.kind), [detail] if detail else found("pack"))
        case Kind.SWAP | Kind.SHOW_CARD:
            return _with_words(order, _named_card(words, texts, context))
        case Kind.DEFINE:
            return _with_words(order, _named_card(words, texts, context) or texts[:1])
        case Kind.GUESS:
            return replace(order, options=tuple(found("card")[:2]))
        case Kind.OPTION | Kind.NUMBER | Kind.CLUE:
            numbers = (order.kind is Kind.OPTION and found("ordinal")) or _wanted(CLUE_NUMBERS, words)
            order = replace(
                order, number=(numbers or (found("number") if kind != Kind.CLUE else []) or [None])[-1]
            )
            return _with_words(order, texts[:1]) if order.kind is Kind.CLUE else order
        case Kind.SPELL:
            letters = spelled_run(words) or (spell(names[0]) if names else "")
            return replace(order, options=(letters,), spelled=True) if letters else order
        case Kind.TIMER:
            length = quantities.seconds(words) if order.value == "start" else None
            return replace(order, number=round(length) if length else None)
        case Kind.SET:
            return _setting(words, detail, context)
        case Kind.SHOW_KEY | Kind.FREE_SEAT | Kind.CONCEDE:
            return replace(order, side=side)
        case Kind.COMPUTER | Kind.PEOPLE:
            return replace(order, side=side, value=_job(found("job")))
        case Kind.NAME_TEAM:
            return _with_words(replace(order, side=side), texts[:1])
        case Kind.ADD_PLAYER | Kind.ADD_EXPERT:
            joining = side if side and not sides(context).exactly(names[0] if names else ()) else None
            return _with_words(replace(order, side=joining), people or found("player"))
        case Kind.ADD_WORD:
            return _with_words(order, texts)
        case Kind.REMOVE_PLAYER:
            return _with_words(order, found("player") or people)
        case Kind.ASSIGN:
            job = _job(found("job"))
            return _with_words(
                replace(order, side=side, value=None if job == "team" else job), people or found("player")
            )
    return order


def split_list(words: Words) -> list[Words]:
    """The items of "Anna, Mary Jane and Ben". Text with no capitals and no commas has a word to an item."""
    joins = {index for match in listed("and").find_all(words) for index in range(match.start, match.end)}
    unmarked = not any(word.capital or word.ends_clause for word in words[:-1])
    one_by_one = unmarked and (bool(joins) or len(words) > LONGEST_NAME)
    items: list[list[Word]] = [[]]
    for index, word in enumerate(words):
        if index not in joins:
            items[-1].append(word)
        if index in joins or word.ends_clause or "&" in word.after or one_by_one:
            items.append([])
    return [item for item in items if item]


def _wanted(phrases: Phrases[Any], words: Words) -> list[Any]:
    """The values that are named, but not those that are turned down: "three, not two"."""
    return [match.value for match in phrases.find_all(words) if not listed("not").before(words, match.start)]


def _with_words(order: Command, found: list[str]) -> Command:
    found = list(dict.fromkeys(found))
    return replace(order, options=tuple(found[:1]), also=tuple(found[1:]))


def _job(jobs: list[str]) -> str | None:
    """ "The red team's spymaster" is a spymaster."""
    return next((job for job in SLOTS["jobs"] if job in jobs), None)


def _named_card(words: Words, texts: list[str], context: Context) -> list[str]:
    """A card may be an everyday word, such as MEAN or CHANGE, so one in the open slot comes first."""
    found = _wanted(cards(context), words) or [card.value for card in cards(context).find_all(words)]
    in_slot = [card for card in found if any(card in text for text in texts)]
    return (in_slot or found[::-1])[:1]


def _setting(words: Words, likely: str, context: Context) -> Command:
    matches = [
        match for start in range(len(words)) for match in slot("setting", context).all_at(words, start)
    ]
    said = max(matches, key=lambda match: len(join(words[match.start : match.end])), default=None)
    name, opposite = said.value if said and likely in ("", said.value[0]) else (likely, False)
    if not name:
        return Command(Kind.SET)
    rest = [*words[: said.start], *words[said.end :]] if said and said.value[0] == name else words
    setting = SLOTS["settings"][name]
    value: str | None = None
    if setting.get("takes") == "switch":
        value = "off" if bool(named({"off": SLOTS["switch"]["off"]}).find(rest)) != opposite else "on"
    elif "takes" in setting:
        amount = (quantities.seconds if setting["takes"] == "seconds" else quantities.number)(rest)
        value = None if amount is None else f"{amount:g}"
    choices = _wanted(named(setting.get("choices", {})), rest)
    return Command(Kind.SET, options=(name,), value=value or (choices[-1] if choices else None))


@lru_cache(maxsize=16)
def _names(names: tuple[str, ...]) -> Phrases[str]:
    joined = {
        name.replace(sign, f" {word} "): name
        for name in names
        for sign in "+&"
        for word in expand(WORDS["and"])
    }
    return Phrases(inflected(names) | joined)


@cache
def _fixed_slot(name: str) -> Phrases[Any]:
    settings = SLOTS["settings"]
    match name:
        case "number":
            return CLUE_NUMBERS | MISSPELT_NUMBERS
        case "ordinal":
            ordinals = enumerate(WORDS["numbers"]["ordinals"], 1)
            return Phrases({wording: number for number, names in ordinals for wording in expand(names)})
        case "setting":
            return Phrases(
                {
                    wording: (setting, key == "opposites")
                    for setting, entry in settings.items()
                    for key in ("opposites", "title", "names")
                    for wording in expand(entry.get(key, ""))
                }
            )
        case "value":
            choices = (each for entry in settings.values() for each in entry.get("choices", {}).values())
            return named({"": ",".join((*choices, *SLOTS["switch"].values()))}) | quantities.parts()
    return named(SLOTS[f"{name}s"])

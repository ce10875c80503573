"""The fields of an order, found wherever they stand in the sentence."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from voice_codenames import language
from voice_codenames.phrases import quantities
from voice_codenames.phrases.commands import (
    COMMANDS,
    AddExperts,
    AddPlayers,
    AddWords,
    AskRule,
    AskTimeLeft,
    Assign,
    ChangeSetting,
    ChooseMission,
    ChooseMode,
    ChoosePacks,
    Command,
    Define,
    FreeSeat,
    GiveClue,
    GiveUp,
    GuessCard,
    Incomplete,
    MixInPacks,
    NameTeam,
    RemovePlayers,
    SeatComputer,
    SeatPeople,
    SetNumber,
    ShowCard,
    ShowKey,
    Spell,
    Start,
    StartTimer,
    StopTimer,
    SwapCard,
    TakeOption,
)
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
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

T = TypeVar("T")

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
    """The order "kind" or "kind.detail". `names` are the words that may fill its open slot."""
    name, _, detail = label.partition(".")
    return _filled(Kind(name), detail, words, names, context) or Incomplete(Kind(name))


def _filled(kind: Kind, detail: str, words: Words, names: list[Words], context: Context) -> Command | None:
    """None when the words lack something that the order needs."""

    def found(name: str) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(_wanted(slot(name, context), words)))

    texts = tuple(dict.fromkeys(map(join, names)))
    # "Carl's playing"
    people = tuple(f"{text} ".partition(WORDS["possessive"] + " ")[0].strip() for text in texts)
    side = _first(found("side"))
    match kind:
        case Kind.START:
            return Start(_last(found("mode")))
        case Kind.MODE:
            return ChooseMode(modes[-1]) if (modes := found("mode")) else None
        case Kind.MISSION:
            return ChooseMission(missions[-1]) if (missions := found("mission")) else None
        case Kind.PACK | Kind.ADD_PACK:
            packs = (detail,) if detail else found("pack")
            return (ChoosePacks if kind is Kind.PACK else MixInPacks)(packs) if packs else None
        case Kind.SWAP | Kind.SHOW_CARD:
            card = _named_card(words, texts, context)
            return (SwapCard if kind is Kind.SWAP else ShowCard)(card) if card else None
        case Kind.DEFINE:
            return Define(_named_card(words, texts, context) or _first(texts))
        case Kind.RULES:
            return AskRule(detail or None)
        case Kind.GUESS:
            return GuessCard(_first(found("card")))
        case Kind.CLUE:
            return GiveClue(_first(texts), _last(_wanted(CLUE_NUMBERS, words)))
        case Kind.OPTION | Kind.NUMBER:
            ordinals = found("ordinal") if kind is Kind.OPTION else ()
            numbers = ordinals or _wanted(CLUE_NUMBERS, words) or found("number")
            return (TakeOption if kind is Kind.OPTION else SetNumber)(numbers[-1]) if numbers else None
        case Kind.SPELL:
            return Spell(spelled_run(words) or (spell(names[0]) if names else None))
        case Kind.TIMER if detail == "start":
            return StartTimer(round(length) if (length := quantities.seconds(words)) else None)
        case Kind.TIMER if detail:
            return StopTimer() if detail == "stop" else AskTimeLeft()
        case Kind.SET:
            return _setting(words, detail, context)
        case Kind.SHOW_KEY | Kind.CONCEDE:
            return ShowKey(side) if kind is Kind.SHOW_KEY else GiveUp(side)
        case Kind.FREE_SEAT:
            return FreeSeat(side) if side else None
        case Kind.COMPUTER | Kind.PEOPLE:
            return (SeatComputer if kind is Kind.COMPUTER else SeatPeople)(side, _job(found("job")))
        case Kind.NAME_TEAM:
            return NameTeam(texts[0], side) if texts and side else None
        case Kind.ADD_PLAYER | Kind.ADD_EXPERT:
            joining = side if side and not sides(context).exactly(names[0] if names else ()) else None
            players = people or found("player")
            return (
                (AddPlayers if kind is Kind.ADD_PLAYER else AddExperts)(players, joining) if players else None
            )
        case Kind.ADD_WORD:
            return AddWords(texts) if texts else None
        case Kind.REMOVE_PLAYER:
            return RemovePlayers(players) if (players := found("player") or people) else None
        case Kind.ASSIGN:
            job, players = _job(found("job")), people or found("player")
            return Assign(players, side, None if job == "team" else job) if players else None
    return COMMANDS[kind]()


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


def _first(values: Sequence[T]) -> T | None:
    return values[0] if values else None


def _last(values: Sequence[T]) -> T | None:
    return values[-1] if values else None


def _job(jobs: Sequence[str]) -> str | None:
    """ "The red team's spymaster" is a spymaster."""
    return next((job for job in SLOTS["jobs"] if job in jobs), None)


def named_cards(words: Words, context: Context) -> list[str]:
    return _wanted(cards(context), words)


def _named_card(words: Words, texts: Sequence[str], context: Context) -> str | None:
    """A card may be an everyday word, such as MEAN or CHANGE, so one in the open slot comes first."""
    found = named_cards(words, context) or [card.value for card in cards(context).find_all(words)]
    in_slot = [card for card in found if any(card in text for text in texts)]
    return _first(in_slot or found[::-1])


def _setting(words: Words, likely: str, context: Context) -> Command | None:
    matches = [
        match for start in range(len(words)) for match in slot("setting", context).all_at(words, start)
    ]
    said = max(matches, key=lambda match: len(join(words[match.start : match.end])), default=None)
    name, opposite = said.value if said and likely in ("", said.value[0]) else (likely, False)
    if not name:
        return None
    rest = [*words[: said.start], *words[said.end :]] if said and said.value[0] == name else words
    setting = SLOTS["settings"][name]
    value: str | None = None
    if setting.get("takes") == "switch":
        value = "off" if bool(named({"off": SLOTS["switch"]["off"]}).find(rest)) != opposite else "on"
    elif "takes" in setting:
        amount = (quantities.seconds if setting["takes"] == "seconds" else quantities.number)(rest)
        value = None if amount is None else f"{amount:g}"
    choices = _wanted(named(setting.get("choices", {})), rest)
    value = value or _last(choices)
    return ChangeSetting(name, value) if value else None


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

"""The fields of an order, found wherever they stand in the sentence."""

from collections.abc import Sequence
from typing import Any, TypeVar

from voice_codenames import language
from voice_codenames.phrases import quantities
from voice_codenames.phrases.commands import (
    COMMANDS,
    AddExperts,
    AddPlayers,
    AddWords,
    AdjustSetting,
    AskRule,
    AskTeams,
    AskTimeLeft,
    Assign,
    ChangeSetting,
    ChooseLanguage,
    ChooseMission,
    ChooseMode,
    ChoosePacks,
    Command,
    Define,
    DescribeParty,
    ExtendTimer,
    FreeSeat,
    GiveClue,
    GiveUp,
    GuessCard,
    GuessForBoth,
    Incomplete,
    KeepApart,
    KeepTogether,
    MixInPacks,
    NameTeam,
    RemovePlayers,
    RemoveWords,
    ResumeTimer,
    SaveWords,
    SeatComputer,
    SeatPeople,
    SetNumber,
    Several,
    ShowCard,
    ShowKey,
    Spell,
    Start,
    StartMatch,
    StartTimer,
    StopTimer,
    SwapCard,
    TakeOption,
)
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.numbers import amounts, clue_numbers, misspelt_numbers, ordinals
from voice_codenames.phrases.spelling import spell, spelled_run
from voice_codenames.phrases.templates import Phrases, expand, named
from voice_codenames.phrases.text import Words, join
from voice_codenames.phrases.vocabulary import (
    cards,
    inflected,
    is_possessive,
    listed,
    mission_name,
    sides,
    slot_lists,
    word_lists,
)

T = TypeVar("T")

LONGEST_NAME = 3  # words


def slot(name: str, context: Context) -> Phrases[Any]:
    """What can fill a slot of a template."""
    match name:
        case "card":
            return cards(context)
        case "side":
            return sides(context)
        case "pack":
            return _names(context.packs)
        case "player":
            return _names(context.players)
        case "mission":
            return _missions(context.missions)
        case "clue":
            return _names(context.clues)
        case "players":
            return _names(context.players) | listed("and", "name_prefixes")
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
    people = tuple(dict.fromkeys(map(_person, names)))
    side, job = _first(found("side")), _job(found("job"))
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
            return Define(_named_card(words, texts, context) or _first(texts) or _first(found("clue")))
        case Kind.LANGUAGE:
            return ChooseLanguage(codes[-1]) if (codes := found("language")) else None
        case Kind.RULES:
            return AskRule(detail or None)
        case Kind.GUESS:
            return GuessCard(_first(found("card")))
        case Kind.CLUE:
            return GiveClue(_first(texts), _last(_wanted(clue_numbers(), words)))
        case Kind.OPTION | Kind.NUMBER:
            places = found("ordinal") if kind is Kind.OPTION else ()
            numbers = places or _wanted(clue_numbers(), words) or found("number")
            return (TakeOption if kind is Kind.OPTION else SetNumber)(numbers[-1]) if numbers else None
        case Kind.SPELL:
            return Spell(spelled_run(words) or (spell(names[0]) if names else None))
        case Kind.TIMER if detail:
            return _timer(words, detail)
        case Kind.LOUDER | Kind.QUIETER if quantities.count(words) or _amount_follows("by", words):
            return _setting(words, "volume", context, 1 if kind is Kind.LOUDER else -1)
        case Kind.SET:
            return _timed_turns(words, detail) or _setting(words, detail, context)
        case Kind.SHOW_KEY:
            return ShowKey(side, _first(found("player")))
        case Kind.CONCEDE:
            return GiveUp(side)
        case Kind.TEAMS:
            return AskTeams(side, None if job == "team" else job, _first(found("player")))
        case Kind.PARTY:
            return _party(words, detail)
        case Kind.MATCH:
            is_off = detail == "off" or slot("off", context).find(words)
            games = quantities.number(words) or (1 if is_off else None)
            return StartMatch(round(games)) if games else None
        case Kind.MEANT:
            return None  # `debrief` reads those that name a card
        case Kind.FREE_SEAT:
            return FreeSeat(side) if side else None
        case Kind.COMPUTER | Kind.PEOPLE:
            return (SeatComputer if kind is Kind.COMPUTER else SeatPeople)(side, job)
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
        case Kind.REMOVE_WORD:
            own = tuple(_wanted(_names(context.own_words), words))
            return RemoveWords(own or texts) if own or texts else None
        case Kind.SAVE_WORDS:
            return SaveWords(_first(texts))
        case Kind.KEEP_APART | Kind.KEEP_TOGETHER:
            players = tuple(dict.fromkeys((*found("player"), *people)))
            return (KeepApart if kind is Kind.KEEP_APART else KeepTogether)(players) if players[1:] else None
        case Kind.REMOVE_PLAYER:
            return RemovePlayers(players) if (players := found("player") or people) else None
        case Kind.ASSIGN:
            players = people or found("player")
            if players and detail == "both":
                return GuessForBoth(players)
            return Assign(players, side, None if job == "team" else job) if players else None
    return COMMANDS[kind]()


def _person(name: Words) -> str:
    """The name in "Carl's playing"."""
    owner = next((index for index, word in enumerate(name, 1) if is_possessive(word)), None)
    return join(name[:owner]).removesuffix(word_lists()["possessive"] if owner else "")


def split_list(words: Words, longest: int = 1) -> list[Words]:
    """The items of "Anna, Mary Jane and Ben".

    In a list with no capitals and no commas, an item of more than `longest` words is that many items.
    """
    prefixes = {
        index for each in listed("name_prefixes").find_all(words) for index in range(each.start, each.end)
    }
    joins = {index for match in listed("and").find_all(words) for index in range(match.start, match.end)}
    items: list[Words] = [[]]
    for index, word in enumerate(words):
        if index not in joins and (items[-1] or index not in prefixes):
            items[-1] = [*items[-1], word]
        if index in joins or word.ends_clause or "&" in word.after:
            items.append([])
    unmarked = not any(word.capital or word.ends_clause for word in words[:-1])
    if unmarked and (joins or len(words) > LONGEST_NAME):
        items = [part for item in items for part in ([[word] for word in item] if item[longest:] else [item])]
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
    return next((job for job in slot_lists()["jobs"] if job in jobs), None)


def named_cards(words: Words, context: Context) -> list[str]:
    return _wanted(cards(context), words)


def _named_card(words: Words, texts: Sequence[str], context: Context) -> str | None:
    """A card may be an everyday word, such as MEAN or CHANGE, so one in the open slot comes first."""
    found = named_cards(words, context) or [card.value for card in cards(context).find_all(words)]
    in_slot = [card for card in found if any(card in text for text in texts)]
    return _first(in_slot or found[::-1])


def _amount_follows(word: str, words: Words) -> bool:
    return any(quantities.parts().at(words, found.end) for found in listed(word).find_all(words))


def _direction(words: Words) -> int:
    """1 for "up" or "longer", -1 for "down" or "shorter", and 0 for neither. "Take it up" is up."""
    steps = _wanted(_fixed_slot("step"), words)
    return 0 if not steps else 1 if steps[-1] == "up" else -1


def _timer(words: Words, detail: str) -> Command:
    length = round(quantities.seconds(words) or 0)
    if detail == "start":
        return StartTimer(length or None)
    if detail == "extend":
        return ExtendTimer((length or slot_lists()["settings"]["timer"]["step"]) * (_direction(words) or 1))
    return {"stop": StopTimer(), "resume": ResumeTimer(), "left": AskTimeLeft()}[detail]


def _timed_turns(words: Words, setting: str) -> Command | None:
    """ "Two minutes per turn" needs a timer of that length, and one that starts by itself."""
    length = quantities.seconds(words) if setting in ("timer", "automatic-timer") else None
    if not length or _direction(words) or not (setting != "timer" or listed("every_turn").find(words)):
        return None
    return Several((ChangeSetting("timer", f"{length:g}"), ChangeSetting("automatic-timer", "on")))


def _party(words: Words, detail: str) -> Command | None:
    said = list(named(slot_lists()["party"]).find_all(words))
    traits = {detail, *(trait.value for trait in said)}
    # "A seven-year-old" and "two children" do not count the party.
    counts = [
        number.value
        for number in amounts().find_all(words)
        if not any(trait.start in (number.start, number.end) for trait in said)
    ]
    sizes = counts or [int(size) for size in _wanted(named(slot_lists()["party_sizes"]), words)]
    counted = detail in ("", "together") or listed("of_us").find(words)  # not "my son is six"
    size = sizes[0] if len(sizes) == 1 and counted else None
    party = DescribeParty(size, "child" in traits, "non_reader" in traits, "together" in traits)
    return None if party == DescribeParty() else party


def _setting(words: Words, likely: str, context: Context, direction: int = 0) -> Command | None:
    matches = [
        match for start in range(len(words)) for match in slot("setting", context).all_at(words, start)
    ]
    said = max(matches, key=lambda match: len(join(words[match.start : match.end])), default=None)
    name, opposite = said.value if said and likely in ("", said.value[0]) else (likely, False)
    if not name:
        return None
    rest = [*words[: said.start], *words[said.end :]] if said and said.value[0] == name else words
    setting = slot_lists()["settings"][name]
    value, choice = None, _last(_wanted(named(setting.get("choices", {})), rest))
    if setting.get("takes") == "switch":
        value = "off" if bool(slot("off", context).find(rest)) != opposite else "on"
    elif "takes" in setting:
        amount = (quantities.seconds if setting["takes"] == "seconds" else quantities.number)(rest)
        value = None if amount is None else f"{amount:g}"
        direction = direction or _direction(rest)
        if direction and not (_amount_follows("to", rest) or (choice and amount is None)):
            return AdjustSetting(name, direction * (amount or setting["step"]))
        if _amount_follows("by", rest):
            return None  # up or down?
    value = value or choice
    return ChangeSetting(name, value) if value else None


@language.cached(16)
def _names(names: tuple[str, ...]) -> Phrases[str]:
    joined = {
        name.replace(sign, f" {word} "): name
        for name in names
        for sign in "+&"
        for word in expand(word_lists()["and"])
    }
    return Phrases(inflected(names) | joined)


@language.cached(4)
def _missions(missions: tuple[str, ...]) -> Phrases[str]:
    by_name = {mission_name(mission).lower(): mission for mission in missions}
    return Phrases({form: by_name[name] for form, name in inflected(by_name).items()})


@language.cached()
def _fixed_slot(name: str) -> Phrases[Any]:
    settings = slot_lists()["settings"]
    match name:
        case "number":
            return clue_numbers() | misspelt_numbers()
        case "language":
            offered, names = language.available(), slot_lists()["languages"]
            return named({each.code: f"{each.name}, {names.get(each.code, each.name)}" for each in offered})
        case "ordinal":
            return ordinals()
        case "setting":
            return Phrases(
                {
                    wording: (setting, key == "opposites")
                    for setting, entry in settings.items()
                    for key in ("opposites", "title", "names")
                    for wording in expand(entry.get(key, ""))
                }
            )
        case "off":
            return named({"off": slot_lists()["switch"]["off"]})
        case "duration":
            return quantities.parts()
        case "value":
            choices = (each for entry in settings.values() for each in entry.get("choices", {}).values())
            return named({"": ",".join((*choices, *slot_lists()["switch"].values()))}) | quantities.parts()
    return named(slot_lists()[f"{name}s"])

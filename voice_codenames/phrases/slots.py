"""What can fill each slot of a phrasing, and the fields of the command that it sets."""

from typing import TypedDict

from voice_codenames.phrases.commands import Context, Number
from voice_codenames.phrases.templates import expand
from voice_codenames.phrases.text import NUMBER_NAMES, NUMBERS


class Fields(TypedDict, total=False):
    options: tuple[str, ...]
    number: Number
    side: str
    value: str


OPEN_SLOTS = ("name", "letters")  # these take any words, and end their sentence

MODE_NAMES = {
    "classic": "classic",
    "duet": "duet",
    "pictures": "pictures",
    "mixed": "(mixed|pictures and words|words and pictures)",
    "family": "family",
    "drawings": "(drawings|family pictures)",
    "coop": "(co-op|cooperative)",
    "three": "three (players|player)",
    "xxl": "(extra large|xxl)",
}
JOB_NAMES = {"spymaster": "spymaster", "operative": "(guesser|operative|operatives)", "team": "team"}

_SWITCH = {"on": "on", "off": "off"}
_SMALL = {str(number): f"({name}|{number})" for number, name in enumerate(NUMBER_NAMES[:11])}
SETTING_NAMES = {
    "compounds": ("compounds", _SWITCH),
    "names": ("names", _SWITCH),
    "acronyms": ("acronyms", _SWITCH),
    "strict-substrings": ("strict substrings", _SWITCH),
    "penalty": ("penalty", {"official": "official", "retry": "retry", "forfeit": "forfeit"}),
    "countdown": (
        "countdown",
        {value: f"{name} [seconds]" for value, name in _SMALL.items()} | {"auto": "auto"},
    ),
    "timer": (
        "timer",
        {
            "30": "(thirty|30) seconds",
            "60": "((one|1) minute|(sixty|60) seconds)",
            "90": "(ninety|90) seconds",
            "120": "(two|2) minutes",
            "180": "(three|3) minutes",
        },
    ),
    "automatic-timer": ("automatic timer", _SWITCH),
    "strict-timer": ("strict timer", _SWITCH),
    "tokens": ("tokens", {"9": "(nine|9)", "10": "(ten|10)", "11": "(eleven|11)"}),
    "risk": ("risk", {"cautious": "cautious", "bold": "bold"}),
    "volume": ("volume", _SMALL),
}


def fillers(slot: str, context: Context) -> dict[str, Fields]:
    match slot:
        case "side":
            return {name: Fields(side=side) for name, side in context.sides}
        case "job":
            return {name: Fields(value=job) for job, names in JOB_NAMES.items() for name in expand(names)}
        case "mode":
            return {
                name: Fields(options=(mode,)) for mode, names in MODE_NAMES.items() for name in expand(names)
            }
        case "number":
            return {name: Fields(number=number) for name, number in NUMBERS.items()}
        case "option":
            return {name: Fields(number=number) for name, number in NUMBERS.items() if number in (1, 2, 3)}
        case "setting":
            return {
                wording: Fields(options=(setting,), value=value)
                for setting, (name, values) in SETTING_NAMES.items()
                for value, said in values.items()
                for wording in expand(f"{name} [to] {said}")
            }
        case "card":
            cards = {card: Fields(options=(card,)) for card in context.uncovered}
            return cards | {name: Fields(options=(card,)) for name, card in numbered_cards(context).items()}
    names = {"pack": context.packs, "player": context.players, "mission": context.missions}[slot]
    return {name: Fields(options=(name,)) for name in names}


def numbered_cards(context: Context) -> dict[str, str]:
    if not context.numbered:
        return {}
    return {
        f"card {said}": card
        for number, card in enumerate(context.board, 1)
        for said in (NUMBER_NAMES[number], number)
    }

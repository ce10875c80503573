"""Commands put into words, for prompts, help and questions."""

from dataclasses import dataclass

from voice_codenames import language
from voice_codenames.phrases.commands import AdjustSetting, Command, Several
from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.summary import Summary, summarise
from voice_codenames.phrases.text import NUMBER_NAMES

_MOVES, _ORDERS, _SLOTS = (language.data(f"phrases/{name}") for name in ("moves", "orders", "slots"))
_ABOUT_PEOPLE = (
    *(Kind.ADD_PLAYER, Kind.ADD_EXPERT, Kind.REMOVE_PLAYER),
    *(Kind.ASSIGN, Kind.KEEP_APART, Kind.KEEP_TOGETHER),
)


@dataclass(frozen=True)
class Phrasing:
    example: str  # with {clue}, {guess} or {address} for a lead phrase
    meaning: str


PLAYS = {
    kind: Phrasing(entry["example"], entry["meaning"])
    for kind in (Kind.CLUE, Kind.GUESS, Kind.PASS, Kind.YES, Kind.NO)
    for entry in [_MOVES.get(kind) or _MOVES["answer"][kind]]
}
STOP = Phrasing(**_MOVES["answer"]["stop"])
ORDERS = {
    Kind(name): Phrasing(_ORDERS["example"].replace("{example}", order["example"]), order["meaning"])
    for name, order in _ORDERS["orders"].items()
}


def example(kind: Kind, leads: Leads) -> str:
    """A sentence that gives a command of this kind, with "…" for a card or a name."""
    return _capitalised((PLAYS | ORDERS)[kind].example.format_map(vars(leads)))


def hint(command: Command, leads: Leads) -> str:
    """The sentence that would make a clue, a guess or a pass."""
    return _capitalised(_MOVES[command.kind]["hint"].format_map(vars(leads) | _fields(summarise(command))))


def describe(command: Command) -> str:
    """An order as the end of "Did you mean: ...?"."""
    if isinstance(command, Several):
        return _listed([describe(order) for order in command.orders])
    summary = summarise(command)
    detail = "by" if isinstance(command, AdjustSetting) else summary.value or (summary.side and "side")
    order = _ORDERS["orders"][summary.kind]
    general = order.get("described", order["example"])
    wording: str = _ORDERS["described"].get(f"{summary.kind}.{detail}", general)
    return wording.format_map(_fields(summary))


def setting_titles() -> dict[str, str]:
    """The settings that can be changed by voice, each with a title that can be said as its name."""
    return {name: setting["title"] for name, setting in _SLOTS["settings"].items()}


def mode_name(mode: str) -> str:
    """What to say after "play"."""
    return str(_SLOTS["modes"][mode].partition(",")[0])


def reserved_words(leads: Leads) -> frozenset[str]:
    """Words that would be taken for a command if they were on a card."""
    phrases = (language.data("phrases/words")["reserved"], *vars(leads).values())
    return frozenset(word for phrase in phrases for word in phrase.split())


def _fields(order: Summary) -> dict[str, str]:
    word = _listed([word.title() if order.kind in _ABOUT_PEOPLE else word for word in order.words])
    if word and order.kind is Kind.MODE:
        word = mode_name(word)
    elif word and order.kind is Kind.SET:
        word = setting_titles()[word].lower()
    number = dict[object, str](enumerate(NUMBER_NAMES)).get(order.number, order.number)
    fields = {"word": word, "number": number, "side": _SLOTS["sides"].get(order.side), "value": order.value}
    return {name: str(value or _ORDERS["unnamed"]) for name, value in fields.items()}


def _listed(items: list[str]) -> str:
    return str(_ORDERS["and"].join(filter(None, (", ".join(items[:-1]), *items[-1:]))))


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]

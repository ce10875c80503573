"""Commands put into words, for prompts, help and questions."""

from dataclasses import dataclass

from voice_codenames import language
from voice_codenames.phrases.commands import AdjustSetting, Command, Several
from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.numbers import number_names
from voice_codenames.phrases.summary import Summary, summarise
from voice_codenames.phrases.templates import expand
from voice_codenames.phrases.vocabulary import mission_name, move_lists, order_lists, slot_lists

_ABOUT_PEOPLE = (
    *(Kind.ADD_PLAYER, Kind.ADD_EXPERT, Kind.REMOVE_PLAYER),
    *(Kind.ASSIGN, Kind.KEEP_APART, Kind.KEEP_TOGETHER),
)


@dataclass(frozen=True)
class Phrasing:
    example: str  # with {clue}, {guess} or {address} for a lead phrase
    meaning: str


def plays() -> dict[Kind, Phrasing]:
    return {
        kind: Phrasing(entry["example"], entry["meaning"])
        for kind in (Kind.CLUE, Kind.GUESS, Kind.PASS, Kind.YES, Kind.NO)
        for entry in [move_lists().get(kind) or move_lists()["answer"][kind]]
    }


def stop() -> Phrasing:
    return Phrasing(**move_lists()["answer"]["stop"])


@language.cached()
def orders() -> dict[Kind, Phrasing]:
    frame = order_lists()["example"]
    return {
        Kind(name): Phrasing(frame.replace("{example}", order["example"]), order["meaning"])
        for name, order in order_lists()["orders"].items()
    }


def example(kind: Kind, leads: Leads) -> str:
    """A sentence that gives a command of this kind, with "…" for a card or a name."""
    return _capitalised((plays() | orders())[kind].example.format_map(vars(leads)))


def hint(command: Command, leads: Leads) -> str:
    """The sentence that would make a clue, a guess or a pass."""
    return _capitalised(
        move_lists()[command.kind]["hint"].format_map(vars(leads) | _fields(summarise(command)))
    )


def describe(command: Command) -> str:
    """An order as the end of "Did you mean: ...?"."""
    if isinstance(command, Several):
        return language.listed([describe(order) for order in command.orders])
    summary = summarise(command)
    detail = "by" if isinstance(command, AdjustSetting) else summary.value or (summary.side and "side")
    order = order_lists()["orders"][summary.kind]
    general = order.get("described", order["example"])
    wording: str = order_lists()["described"].get(f"{summary.kind}.{detail}", general)
    return wording.format_map(_fields(summary))


def setting_titles() -> dict[str, str]:
    """The settings that can be changed by voice, each with a title that can be said as its name."""
    return {name: setting["title"] for name, setting in slot_lists()["settings"].items()}


def mode_name(mode: str) -> str:
    """What to say after "play"."""
    return str(slot_lists()["modes"][mode].partition(",")[0])


def reserved_words(leads: Leads) -> frozenset[str]:
    """Words that would be taken for a command if they were on a card."""
    phrases = (language.data("phrases/words")["reserved"], *vars(leads).values())
    return frozenset(word for phrase in phrases for word in phrase.lower().split())


def _fields(order: Summary) -> dict[str, str]:
    word = language.listed([_named(order.kind, word) for word in order.words])
    values = order_lists()["values"] | {
        code: expand(names)[0] for code, names in slot_lists()["languages"].items()
    }
    number = dict[object, str](enumerate(number_names())).get(order.number, order.number)
    fields = {
        "word": word,
        "number": number,
        "side": slot_lists()["sides"].get(order.side),
        "value": values.get(order.value, order.value),
    }
    return {name: str(value or order_lists()["unnamed"]) for name, value in fields.items()}


def _named(kind: Kind, word: str) -> str:
    match kind:
        case Kind.MODE:
            return mode_name(word)
        case Kind.SET:
            title = setting_titles()[word]
            return title if language.data("language")["capitalised_nouns"] else title.lower()
        case Kind.MISSION:
            return mission_name(word)
    return word.title() if kind in _ABOUT_PEOPLE else language.noun(word)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]

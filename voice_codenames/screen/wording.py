"""The few words that the TV and the terminal add to a scene."""

import unicodedata

from voice_codenames.phrases.commands import Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View
from voice_codenames.screen.indicators import Indicators, Microphone

LONGEST_TEXT = 400
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co", "Cn"}
_MICROPHONE = {
    Microphone.STARTING: "Starting",
    Microphone.LISTENING: "Listening",
    Microphone.MUTED: "Muted",
    Microphone.LOST: "Not hearing",
    Microphone.FAILED: "Not hearing",
}


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal or a font would obey."""
    line = " ".join(unicodedata.normalize("NFC", text[:LONGEST_TEXT]).split())
    return "".join(letter for letter in line if unicodedata.category(letter) not in _UNPRINTABLE)


def microphone_label(indicators: Indicators) -> str:
    return "Type to play" if indicators.typed_only else _MICROPHONE[indicators.microphone]


def open_sentence(indicators: Indicators) -> str | None:
    if indicators.open_sentence is None:
        return None
    leads = {
        Kind.CLUE: indicators.leads.clue,
        Kind.GUESS: indicators.leads.guess,
        Kind.PASS: indicators.leads.guess,
    }
    return f"{leads.get(indicators.open_sentence, indicators.leads.address).capitalize()} …"


def short_address(url: str) -> str:
    return url.removeprefix("http://").removesuffix("/")


def clue_number(clue: Clue) -> str:
    return "∞" if clue.number == "unlimited" else str(clue.number)


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def is_duet(view: View) -> bool:
    return view.tokens is not None


def acting_side(view: View) -> Side | None:
    """Who the room is waiting for. In Duet the turn is the clue giver's, and the other side guesses."""
    if view.phase in (Phase.OVER, Phase.SUDDEN_DEATH):
        return None
    return view.turn.other if is_duet(view) and view.phase is Phase.GUESS else view.turn

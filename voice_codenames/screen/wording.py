"""The few words that the TV and the terminal add to a scene."""

import re
import unicodedata

from voice_codenames.language import text
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View
from voice_codenames.screen.indicators import Indicators
from voice_codenames.table.display.scene import Scene, Team

LONGEST_TEXT = 400
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co", "Cn"}
_LONG_WORD = 16  # letters; a longer one is larger on two lines
_VOWELS = "aeiouyàáâäèéêëíîïóôöùúûüœ"
_SYLLABLE = re.compile(f"(?:sch|[cpst]h|ck|[bcfgp][lr]|[dt]r|[^{_VOWELS}])[{_VOWELS}]")
_BREAKING_SPACE = re.compile(r"[^\S\u00a0]+")


def printable(words: str) -> str:
    """One line, with nothing in it that a terminal or a font would obey."""
    line = _BREAKING_SPACE.sub(" ", unicodedata.normalize("NFC", words[:LONGEST_TEXT])).strip()
    return "".join(letter for letter in line if unicodedata.category(letter) not in _UNPRINTABLE)


def hyphenated(word: str) -> str:
    """A long word with a space where its line may break: at its own hyphen, or else between syllables."""
    if len(word) <= _LONG_WORD or " " in word:
        return word
    places = [each.end() for each in re.finditer("-", word)] or [
        each.start() for each in _SYLLABLE.finditer(word)
    ]
    middle = len(word) // 2
    at = min(
        (at for at in places if abs(at - middle) < middle / 2),
        key=lambda at: abs(at - middle),
        default=middle,
    )
    return f"{word[:at].removesuffix('-')}- {word[at:]}"


def quoted(words: str) -> str:
    return text("screen.quoted", words=words)


def microphone_label(indicators: Indicators) -> str:
    return text(f"screen.microphone.{'typed' if indicators.typed_only else indicators.microphone}")


def open_sentence(indicators: Indicators) -> str | None:
    if indicators.open_sentence is None:
        return None
    leads = indicators.leads
    lead = {Kind.CLUE: leads.clue, Kind.GUESS: leads.guess, Kind.PASS: leads.guess}
    return text("screen.open_sentence", lead=lead.get(indicators.open_sentence, leads.address).capitalize())


def countdown_subject(scene: Scene) -> str:
    if not scene.view or not scene.countdown or scene.countdown.card is None:
        return text("screen.passing")
    card, side = scene.view.cards[scene.countdown.card].name.upper(), scene.countdown.guesser
    return text("screen.guessed_by", card=card, side=side) if side else card


def key_holder(team: Team) -> str:
    if team.spymaster in team.offline:
        return text("screen.team.key_offline", name=team.spymaster)
    return (
        text("screen.team.has_key", name=team.key_holder) if team.key_holder else text("screen.team.no_key")
    )


def operatives(team: Team) -> tuple[str, ...]:
    return tuple(
        text("screen.team.offline", name=name) if name in team.offline else name for name in team.operatives
    )


def short_address(url: str) -> str:
    return url.removeprefix("http://").removesuffix("/")


def clue_number(clue: Clue) -> str:
    return text("screen.unlimited") if clue.number == "unlimited" else str(clue.number)


def whole_clue(clue: Clue) -> str:
    return text("screen.clue", word=clue.word.upper(), number=clue_number(clue))


def is_duet(view: View) -> bool:
    return view.tokens is not None


def acting_side(view: View) -> Side | None:
    """Who the room is waiting for. In Duet the turn is the clue giver's, and the other side guesses."""
    if view.phase in (Phase.OVER, Phase.SUDDEN_DEATH):
        return None
    return view.turn.other if is_duet(view) and view.phase is Phase.GUESS else view.turn

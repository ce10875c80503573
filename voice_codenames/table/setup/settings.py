"""Every setting, its default, and the values that it takes."""

import difflib
import math
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import astuple, dataclass, field, fields, replace
from typing import Any

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.language import ENGLISH, Language
from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.text import split
from voice_codenames.rules.game import MODES
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import Penalty
from voice_codenames.table.people.inputs import LONGEST_NAME
from voice_codenames.words.packs import main, split_names
from voice_codenames.words.referee import HouseRules

Reader = Callable[[str], Any]

TIMER_RANGE = (5, 600)  # seconds
LEADS = tuple(each.name for each in fields(Leads))


def _choice(*choices: str) -> Reader:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(language.text("lobby.wanted.choice", choices=", ".join(choices)))
        return text.lower()

    return read


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "off", "true", "false", "yes", "no"):
        raise ValueError(language.text("lobby.wanted.switch"))
    return text.lower() in ("on", "true", "yes")


def _decimal(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan


def _whole(least: int, most: int) -> Reader:
    def read(text: str) -> int:
        if _decimal(text) not in range(least, most + 1):
            raise ValueError(language.text("lobby.wanted.whole", least=least, most=most))
        return int(_decimal(text))

    return read


def _countdown(text: str) -> float | None:
    if text.lower() == "auto":
        return None
    if not 0 <= _decimal(text) <= 10:
        raise ValueError(language.text("lobby.wanted.countdown"))
    seconds = _decimal(text)
    return int(seconds) if seconds.is_integer() else seconds  # the settings file then says 3, as people do


def _text(longest: int) -> Reader:
    def read(text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        if len(text) > longest or not text.isprintable():
            raise ValueError(language.text("lobby.wanted.text", longest=longest))
        return text

    return read


def _language(text: str) -> str:
    if found := language.find(unicodedata.normalize("NFC", text)):
        return found.code
    codes = ", ".join(each.code for each in language.available())
    raise ValueError(language.text("lobby.wanted.choice", choices=codes))


def _phrase_language(text: str) -> str:
    return "auto" if text.lower() == "auto" else _language(text)


def _phrase(text: str) -> str:
    words = [word.text for word in split(text)]
    if not 1 <= len(words) <= 5 or len(text) > 40:
        raise ValueError(language.text("lobby.wanted.phrase"))
    return " ".join(words)


def _setting(default: Any, read: Reader) -> Any:
    return field(default=default, metadata={"read": read})


@dataclass(frozen=True)
class Settings:
    language: str = _setting(ENGLISH.code, _language)
    mode: str = _setting("classic", _choice(*MODES))
    pack: str = _setting("auto", _text(200))  # several are joined by "+"
    mission: str = _setting("none", _choice("none", *MISSIONS))
    tokens: int = _setting(9, _whole(1, 11))
    penalty: str = _setting("auto", _choice("auto", *Penalty))
    compounds: bool = _setting(False, _switch)
    names: bool = _setting(False, _switch)
    acronyms: bool = _setting(True, _switch)
    strict_substrings: bool = _setting(False, _switch)
    countdown: float | None = _setting(None, _countdown)
    timer: int = _setting(90, _whole(*TIMER_RANGE))
    automatic_timer: bool = _setting(False, _switch)
    strict_timer: bool = _setting(False, _switch)
    risk: str = _setting("cautious", _choice("cautious", "bold"))
    brief: bool = _setting(False, _switch)
    volume: int = _setting(8, _whole(0, 10))
    speed: int = _setting(3, _whole(1, 5))  # of the announcer's voice
    red_name: str = _setting("", _text(LONGEST_NAME))
    blue_name: str = _setting("", _text(LONGEST_NAME))
    clue: str = _setting("", _phrase)  # these three are empty unless the players have their own
    guess: str = _setting("", _phrase)
    address: str = _setting("", _phrase)
    phrase_language: str = _setting("auto", _phrase_language)  # the one language in which those count
    engine: str = _setting("auto", _choice("auto", "parakeet", "vosk", "whisper"))
    voice: str = _setting("system", _choice("system", "piper"))
    microphone: str = _setting("", _text(200))
    loudspeaker: str = _setting("", _text(200))

    @property
    def leads(self) -> Leads:
        own = {name: getattr(self, name) for name in LEADS if self._phrases_count and getattr(self, name)}
        return replace(Leads.of(Language(self.language)), **own)

    @property
    def _phrases_count(self) -> bool:
        return self.phrase_language in ("auto", self.language)

    @property
    def pace(self) -> float:
        """How many times as fast as usual the announcer talks."""
        return 1 + 0.15 * (self.speed - 3)

    @property
    def house(self) -> HouseRules:
        return HouseRules(self.compounds, self.names, self.acronyms, self.strict_substrings)

    def packs_among(self, known: Collection[str]) -> tuple[str, ...]:
        """The names of the chosen packs, which may not all be `known`. Empty for the default."""
        if self.pack.lower() == "auto" and "auto" not in known:
            return ()
        return split_names(self.pack, known) or (main(),)

    def countdown_in(self, mode: Mode) -> float:
        if self.countdown is None:
            return 4 if mode.for_children else 2
        return self.countdown

    def penalty_in(self, mode: Mode) -> Penalty:
        if self.penalty == "auto":
            return Penalty.RETRY if mode.for_children else Penalty.OFFICIAL
        return Penalty(self.penalty)

    def change(self, name: str, text: str) -> "Settings":
        name = name.strip().lower().replace("_", "-")
        if name not in _READERS:
            if near := difflib.get_close_matches(name, _READERS, 1):
                raise UserError(language.text("lobby.error.misspelled", name=name, near=near[0]))
            raise UserError(language.text("lobby.error.unknown", name=name, names=", ".join(_READERS)))
        try:
            value = _READERS[name](text.strip())
        except ValueError as wanted:
            raise UserError(
                language.text("lobby.error.value", name=name, wanted=wanted, value=text[:40])
            ) from None
        if name in LEADS and value == Settings(language=self.language).text(name):
            value = ""
        changed = replace(self._ready_for(name), **{name.replace("-", "_"): value})
        if len(set(astuple(changed.leads))) < 3:
            raise UserError(language.text("lobby.error.same_leads"))
        return changed

    def _ready_for(self, name: str) -> "Settings":
        """The players' phrases stay with the language that they were given in."""
        if (
            name == "language"
            and self.phrase_language == "auto"
            and (self.clue or self.guess or self.address)
        ):
            return replace(self, phrase_language=self.language)
        if name in LEADS and not self._phrases_count:
            return replace(self, clue="", guess="", address="", phrase_language="auto")
        return self

    def text(self, name: str) -> str:
        """The value as `change` takes it."""
        if name in LEADS:
            return str(getattr(self.leads, name))
        match value := getattr(self, name.replace("-", "_")):
            case None:
                return "auto"
            case bool():
                return "on" if value else "off"
            case float():
                return f"{value:g}"
        return str(value)


_READERS: dict[str, Reader] = {
    each.name.replace("_", "-"): each.metadata["read"] for each in fields(Settings)
}
NAMES = tuple(_READERS)

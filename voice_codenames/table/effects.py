"""What the table asks the rest of the program to do. None of it holds a secret."""

from dataclasses import dataclass

from voice_codenames.language import Language
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.rules.views import View
from voice_codenames.table.people.lineup import Squad
from voice_codenames.table.people.seats import Job
from voice_codenames.words.pack import Pack
from voice_codenames.words.review import Ruling


@dataclass(frozen=True)
class Heard:
    utterance: Utterance


@dataclass(frozen=True)
class Hinted:
    utterance: Utterance


@dataclass(frozen=True)
class Changed:
    view: View


@dataclass(frozen=True)
class Say:
    text: str
    sound: str | None = None


@dataclass(frozen=True)
class Seated:
    """The sides in play, each with its people and the jobs that the computer does for it."""

    teams: tuple[tuple[Side, Squad, tuple[Job, ...]], ...]


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Tell:
    phone: str
    text: str


@dataclass(frozen=True)
class Reviewed:
    """What became of each word that a phone sent."""

    phone: str
    rulings: tuple[Ruling, ...]


@dataclass(frozen=True)
class KeepPack:
    pack: Pack


@dataclass(frozen=True)
class KeepSetting:
    name: str


@dataclass(frozen=True)
class FetchLanguage:
    language: Language


@dataclass(frozen=True)
class CheckSound:
    pass


@dataclass(frozen=True)
class Quit:
    pass


Effect = (
    Heard
    | Hinted
    | Changed
    | Seated
    | Say
    | Hush
    | Tell
    | Reviewed
    | KeepPack
    | KeepSetting
    | FetchLanguage
    | CheckSound
    | Quit
)

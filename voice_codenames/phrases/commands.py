"""What a sentence can mean: one small class for each meaning.

A side is "red", "blue", "a" or "b", and None when the sentence names none. Cards and names are in lower case.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from voice_codenames.phrases.kinds import Kind

Number = int | Literal["unlimited"]

COMMANDS: dict[Kind, type["Command"]] = {}  # the first class of each kind


@dataclass(frozen=True)
class Command:
    kind: ClassVar[Kind]

    def __init_subclass__(cls, kind: Kind) -> None:
        cls.kind = kind
        COMMANDS.setdefault(kind, cls)


# Moves and answers, which need no address.


@dataclass(frozen=True)
class GiveClue(Command, kind=Kind.CLUE):
    word: str | None = None  # None when it was missed
    number: Number | None = None
    side: str | None = None
    spelled: bool = False  # letter by letter


@dataclass(frozen=True)
class GuessCard(Command, kind=Kind.GUESS):
    card: str | None = None  # None when it was missed
    side: str | None = None
    then: tuple[str, ...] = ()  # the later cards of "whale and ship"


@dataclass(frozen=True)
class EndTurn(Command, kind=Kind.PASS):
    side: str | None = None


class Yes(Command, kind=Kind.YES):
    """Agrees to the open question."""


class No(Command, kind=Kind.NO):
    """Also "cancel", "wait" and "stop"."""


@dataclass(frozen=True)
class Choose(Command, kind=Kind.CHOOSE):
    """One of a question's choices, named in one of these ways."""

    number: int | None = None
    card: str | None = None
    side: str | None = None
    both: bool = False


# Orders about the clue.


@dataclass(frozen=True)
class TakeOption(Command, kind=Kind.OPTION):
    """Another reading of a doubtful clue, or a question's choice."""

    number: Number


@dataclass(frozen=True)
class Spell(Command, kind=Kind.SPELL):
    word: str | None = None  # the clue, given letter by letter; None asks to hear it spelled


@dataclass(frozen=True)
class SetNumber(Command, kind=Kind.NUMBER):
    number: Number


class Challenge(Command, kind=Kind.CHALLENGE):
    """Disputes the clue."""


class Allow(Command, kind=Kind.ALLOW):
    """Overrules the referee, or withdraws a challenge."""


# Orders about the game.


@dataclass(frozen=True)
class Start(Command, kind=Kind.START):
    mode: str | None = None


class PlayAgain(Command, kind=Kind.PLAY_AGAIN):
    """Deals the next game."""


class NextMission(Command, kind=Kind.NEXT_MISSION):
    """Goes on with Duet's campaign."""


class GoToLobby(Command, kind=Kind.LOBBY):
    """Leaves the game, which is kept."""


class Undo(Command, kind=Kind.UNDO):
    """Takes the last move back."""


class Pause(Command, kind=Kind.PAUSE):
    """Stops the clocks and the computer."""


class Resume(Command, kind=Kind.RESUME):
    """Goes on with the game, or closes a page."""


class Exit(Command, kind=Kind.QUIT):
    """Closes the program."""


@dataclass(frozen=True)
class SwapCard(Command, kind=Kind.SWAP):
    card: str


@dataclass(frozen=True)
class GiveUp(Command, kind=Kind.CONCEDE):
    side: str | None = None


class ToggleTimer(Command, kind=Kind.TIMER):
    """Starts the timer, or stops one that is running."""


@dataclass(frozen=True)
class StartTimer(Command, kind=Kind.TIMER):
    seconds: int | None = None  # None for the usual length


@dataclass(frozen=True)
class ExtendTimer(Command, kind=Kind.TIMER):
    seconds: int  # negative to shorten it


class ResumeTimer(Command, kind=Kind.TIMER):
    """Lets a paused timer go on."""


class StopTimer(Command, kind=Kind.TIMER):
    """Puts the timer away."""


class AskTimeLeft(Command, kind=Kind.TIMER):
    """How long has the timer to run?"""


# Orders that only tell or show.


class AskStatus(Command, kind=Kind.STATUS):
    """Whose turn is it, and how many guesses are left?"""


class AskScore(Command, kind=Kind.SCORE):
    """The agents left, and the games won."""


class RepeatClue(Command, kind=Kind.REPEAT_CLUE):
    """Between turns, the last one."""


class RepeatLast(Command, kind=Kind.REPEAT):
    """Whatever the announcer said last."""


class ReadBoard(Command, kind=Kind.READ_BOARD):
    """Reads the uncovered cards aloud."""


@dataclass(frozen=True)
class AskRule(Command, kind=Kind.RULES):
    topic: str | None = None


@dataclass(frozen=True)
class Define(Command, kind=Kind.DEFINE):
    word: str | None = None  # None for the clue


@dataclass(frozen=True)
class ShowCard(Command, kind=Kind.SHOW_CARD):
    card: str


@dataclass(frozen=True)
class TellMeaning(Command, kind=Kind.MEANT):
    """After a game: the cards that a spymaster's clue was for."""

    cards: tuple[str, ...]
    clue: str | None = None
    player: str | None = None


class ShowHelp(Command, kind=Kind.HELP):
    """What can be said now."""


class ShowSettings(Command, kind=Kind.SETTINGS):
    """The settings and the house rules."""


class ShowModes(Command, kind=Kind.MODES):
    """The ways to play."""


class ShowPacks(Command, kind=Kind.PACKS):
    """The packs of words."""


class ShowLanguages(Command, kind=Kind.LANGUAGES):
    """The languages on offer."""


class ShowRecap(Command, kind=Kind.RECAP):
    """Every clue with its guesses."""


class ShowAwards(Command, kind=Kind.AWARDS):
    """The evening's awards so far."""


class StartLesson(Command, kind=Kind.LESSON):
    """How to play, on a practice board."""


class Next(Command, kind=Kind.NEXT):
    """The next page of a lesson or a list."""


class Skip(Command, kind=Kind.SKIP):
    """Leaves a lesson or a list."""


class SoundCheck(Command, kind=Kind.SOUND_CHECK):
    """How does the microphone sound?"""


# Orders about the key and the phones.


@dataclass(frozen=True)
class ShowKey(Command, kind=Kind.SHOW_KEY):
    side: str | None = None
    player: str | None = None  # whose key it is


class HideKey(Command, kind=Kind.HIDE_KEY):
    """Takes the key off the TV, or off the laptop."""


class UsePrivateScreen(Command, kind=Kind.PRIVATE_SCREEN):
    """Only the spymasters can see the laptop's own screen."""


class UseLaptopMicrophone(Command, kind=Kind.LAPTOP_MICROPHONE):
    """Stops listening through a phone."""


@dataclass(frozen=True)
class FreeSeat(Command, kind=Kind.FREE_SEAT):
    side: str


# Orders about the next game.


@dataclass(frozen=True)
class ChooseMode(Command, kind=Kind.MODE):
    mode: str


@dataclass(frozen=True)
class ChooseLanguage(Command, kind=Kind.LANGUAGE):
    code: str


@dataclass(frozen=True)
class ChooseMission(Command, kind=Kind.MISSION):
    mission: str


@dataclass(frozen=True)
class ChoosePacks(Command, kind=Kind.PACK):
    packs: tuple[str, ...]


@dataclass(frozen=True)
class MixInPacks(Command, kind=Kind.ADD_PACK):
    packs: tuple[str, ...]


@dataclass(frozen=True)
class AddWords(Command, kind=Kind.ADD_WORD):
    words: tuple[str, ...]


@dataclass(frozen=True)
class RemoveWords(Command, kind=Kind.REMOVE_WORD):
    words: tuple[str, ...]


class ListWords(Command, kind=Kind.LIST_WORDS):
    """The party's own words."""


@dataclass(frozen=True)
class SaveWords(Command, kind=Kind.SAVE_WORDS):
    name: str | None = None  # of the pack that they are to make


class DealWordsAgain(Command, kind=Kind.SAME_WORDS):
    """Puts the party's own words that have been dealt on the next board too."""


@dataclass(frozen=True)
class StartMatch(Command, kind=Kind.MATCH):
    games: int  # "best of three"; 1 calls a match off


@dataclass(frozen=True)
class ChangeSetting(Command, kind=Kind.SET):
    name: str
    value: str


@dataclass(frozen=True)
class AdjustSetting(Command, kind=Kind.SET):
    name: str
    by: float


class Louder(Command, kind=Kind.LOUDER):
    """Turns the sound up a step."""


class Quieter(Command, kind=Kind.QUIETER):
    """Turns the sound down a step."""


# Orders about the players. A job is "spymaster" or "operative".


@dataclass(frozen=True)
class AddPlayers(Command, kind=Kind.ADD_PLAYER):
    names: tuple[str, ...]
    side: str | None = None


@dataclass(frozen=True)
class AddExperts(Command, kind=Kind.ADD_EXPERT):
    names: tuple[str, ...]
    side: str | None = None


@dataclass(frozen=True)
class RemovePlayers(Command, kind=Kind.REMOVE_PLAYER):
    names: tuple[str, ...]


@dataclass(frozen=True)
class Assign(Command, kind=Kind.ASSIGN):
    """With neither a side nor a job, the players change teams."""

    names: tuple[str, ...]
    side: str | None = None
    job: str | None = None


@dataclass(frozen=True)
class GuessForBoth(Command, kind=Kind.ASSIGN):
    names: tuple[str, ...]


@dataclass(frozen=True)
class KeepApart(Command, kind=Kind.KEEP_APART):
    names: tuple[str, ...]


@dataclass(frozen=True)
class KeepTogether(Command, kind=Kind.KEEP_TOGETHER):
    names: tuple[str, ...]


@dataclass(frozen=True)
class DescribeParty(Command, kind=Kind.PARTY):
    size: int | None = None
    child: bool = False
    non_reader: bool = False
    together: bool = False  # they want to play on one side


@dataclass(frozen=True)
class AskTeams(Command, kind=Kind.TEAMS):
    side: str | None = None
    job: str | None = None
    player: str | None = None


class DealTeams(Command, kind=Kind.DEAL_TEAMS):
    """Makes new teams."""


@dataclass(frozen=True)
class NameTeam(Command, kind=Kind.NAME_TEAM):
    name: str
    side: str


@dataclass(frozen=True)
class SeatComputer(Command, kind=Kind.COMPUTER):
    side: str | None = None
    job: str | None = None  # or "team"


@dataclass(frozen=True)
class SeatPeople(Command, kind=Kind.PEOPLE):
    """Takes a seat back from the computer; without a side, all of them."""

    side: str | None = None
    job: str | None = None  # or "team"


@dataclass(frozen=True)
class Several(Command, kind=Kind.UNCLEAR):
    """Orders that were given in one sentence. They are obeyed together or not at all."""

    orders: tuple[Command, ...]


def orders_in(command: Command) -> tuple[Command, ...]:
    return command.orders if isinstance(command, Several) else (command,)


# What cannot be obeyed.


@dataclass(frozen=True)
class Unclear(Command, kind=Kind.UNCLEAR):
    """The address, followed by nothing that the game knows."""

    nearest: tuple[Kind, ...] = ()  # only orders that come close


@dataclass(frozen=True)
class Incomplete(Command, kind=Kind.UNCLEAR):
    """An order that lacks something that it needs, as "swap" lacks a card."""

    order: Kind

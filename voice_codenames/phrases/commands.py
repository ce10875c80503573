"""What a sentence can mean, and what a listener may know while it decides."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from voice_codenames import language

Number = int | Literal["unlimited"]


class Verdict(StrEnum):
    """The fourth verdict, to ignore, is the absence of a command."""

    ACT = "act"
    ASK = "ask"
    HINT = "hint"  # a move without its lead phrase: shown in silence, and never made


class Kind(StrEnum):
    CLUE = "clue"
    GUESS = "guess"
    PASS = "pass"
    YES = "yes"
    NO = "no"  # also "cancel", "wait" and "stop"
    CHOOSE = "choose"  # "one", "two" or "three", while options are lit

    # Everything below follows the address.
    START = "start"
    PLAY_AGAIN = "play_again"
    LOBBY = "lobby"
    UNDO = "undo"
    REPEAT_CLUE = "repeat_clue"
    READ_BOARD = "read_board"
    SCORE = "score"
    RECAP = "recap"
    HELP = "help"
    LESSON = "lesson"
    PAUSE = "pause"
    RESUME = "resume"
    TIMER = "timer"
    SHOW_KEY = "show_key"
    HIDE_KEY = "hide_key"
    PRIVATE_SCREEN = "private_screen"
    FREE_SEAT = "free_seat"
    OPTION = "option"
    SPELL = "spell"
    NUMBER = "number"
    CHALLENGE = "challenge"
    ALLOW = "allow"
    SWAP = "swap"
    MODE = "mode"
    MISSION = "mission"
    PACK = "pack"
    ADD_PACK = "add_pack"
    SET = "set"
    SETTINGS = "settings"
    LOUDER = "louder"
    QUIETER = "quieter"
    NAME_TEAM = "name_team"
    ADD_PLAYER = "add_player"
    ADD_EXPERT = "add_expert"
    REMOVE_PLAYER = "remove_player"
    DEAL_TEAMS = "deal_teams"
    COMPUTER = "computer"
    PEOPLE = "people"
    SOUND_CHECK = "sound_check"
    QUIT = "quit"
    STATUS = "status"
    RULES = "rules"  # `value` is the topic
    DEFINE = "define"
    MODES = "modes"
    PACKS = "packs"
    ASSIGN = "assign"  # `side`, or `value` "spymaster" or "operative", or both
    ADD_WORD = "add_word"
    CONCEDE = "concede"
    SHOW_CARD = "show_card"
    NEXT_MISSION = "next_mission"
    NEXT = "next"  # the next page of a lesson or a list
    SKIP = "skip"
    AWARDS = "awards"
    LAPTOP_MICROPHONE = "laptop_microphone"  # stop listening through a phone
    UNCLEAR = "unclear"  # the address, followed by nothing that we know


@dataclass(frozen=True)
class Command:
    kind: Kind
    verdict: Verdict = Verdict.ACT
    options: tuple[str, ...] = ()  # readings of the card, clue or name, best first, at most three
    number: Number | None = None
    side: str | None = None  # "red", "blue", "a" or "b", when the sentence names one
    value: str | None = None  # a setting's new value, or a seat
    also: tuple[str, ...] = ()  # the later cards of "whale and ship", or the later players or words of a list
    spelled: bool = False  # typed or spelled out, so the spelling is final
    nearest: tuple[Kind, ...] = ()  # for UNCLEAR: what the game can do that comes closest
    unfinished: bool = False  # more words could complete it, as after "Final answer" or "My clue is ocean"
    text: str = ""  # the words that were heard; only for a sentence with a lead phrase or the address
    began: float = 0.0  # the span of audio it was heard in
    ended: float = 0.0

    @property
    def word(self) -> str | None:
        return self.options[0] if self.options else None


@dataclass(frozen=True)
class Leads:
    """The three phrases that users may replace."""

    clue: str = language.text("phrases/moves.leads.clue")
    guess: str = language.text("phrases/moves.leads.guess")
    address: str = language.text("phrases/moves.leads.address")


class Awaiting(StrEnum):
    NOTHING = "nothing"
    CLUE = "clue"
    GUESS = "guess"


class Situation(StrEnum):
    """Where the evening stands, which makes some orders likelier than others."""

    LOBBY = "lobby"
    LESSON = "lesson"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Context:
    """Public facts only, so that recognition cannot leak the key."""

    awaiting: Awaiting = Awaiting.NOTHING
    board: tuple[str, ...] = ()  # every card's spoken name in lower case, row by row
    covered: frozenset[str] = frozenset()
    question: bool = False  # "yes" and "no" count
    choices: int = 0  # "one" up to this number count
    countdown: bool = False  # "wait" and "stop" count
    which_card: bool = False  # "Which card?" is open, so a card's bare name counts
    how_many: bool = False  # a clue lacks its number, so a bare number counts
    numbered: bool = False  # "card twelve" counts
    long_clues: bool = False  # a house rule allows clues of several words
    leads: Leads = field(default_factory=Leads)
    sides: tuple[tuple[str, str], ...] = (("red", "red"), ("blue", "blue"))  # (spoken name, side)
    packs: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()
    situation: Situation = Situation.PLAYING
    has_clue: bool = False  # a clue stands, and may still be corrected
    clue: tuple[str, Number] | None = None  # the clue being guessed, which players repeat to each other
    offered: tuple[str, ...] = ()  # the cards or words that the open question names, in its order
    paging: bool = False  # a lesson or a list is on show, so "next" and "skip" count without the address

    @property
    def uncovered(self) -> tuple[str, ...]:
        return tuple(card for card in self.board if card not in self.covered)

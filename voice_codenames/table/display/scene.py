"""What the table shows. Times are on the clock that the table is given."""

from dataclasses import dataclass
from enum import StrEnum

from voice_codenames.language import ENGLISH, Language
from voice_codenames.rules.cards import Side
from voice_codenames.rules.position import Turn
from voice_codenames.rules.views import View


class Stage(StrEnum):
    LOBBY = "lobby"
    LESSON = "lesson"  # a small practice board, with the lesson's text as the panel
    BRIEFING = "briefing"  # the board is dealt and the spymasters are getting the key
    PLAYING = "playing"  # to the end of the game, and after it


@dataclass(frozen=True)
class Span:
    began: float
    ends: float

    def later(self, seconds: float) -> "Span":
        return Span(self.began + seconds, self.ends + seconds)


@dataclass(frozen=True)
class Team:
    side: Side
    name: str
    colour: str | None  # "#rrggbb" from a themed pack
    spymaster: str | None
    operatives: tuple[str, ...]
    key_holder: str | None  # the name on the phone that holds the key seat
    wins: int
    offline: tuple[str, ...] = ()  # its players whose phones are not answering


@dataclass(frozen=True)
class Prompt:
    """Something worth saying next."""

    text: str
    complete: bool = True  # False for a pattern such as "Final answer, …", which a click only starts


@dataclass(frozen=True)
class Asking:
    text: str
    cards: tuple[int, ...]  # to light; with choices, in the order of the choices
    choices: tuple[str, ...]  # taken by "one", "two", "three"
    yes_or_no: bool
    span: Span


@dataclass(frozen=True)
class Countdown:
    card: int | None  # None for a pass
    span: Span
    guesser: str = ""  # the side whose guess it is, in sudden death


@dataclass(frozen=True)
class Pointer:
    """An operative points at a card, without guessing it."""

    card: int
    name: str
    initials: str  # no other player has the same


@dataclass(frozen=True)
class Tile:
    """One of a page's entries: a mode, a pack, a setting or an award."""

    label: str  # in small print above the title
    title: str
    text: str
    picture: str | None = None
    say: str = ""  # the sentence that chooses it
    chosen: bool = False


@dataclass(frozen=True)
class Panel:
    """A page. A row is a label and its value, or a paragraph and an empty string."""

    title: str
    rows: tuple[tuple[str, str], ...]
    note: str = ""
    tiles: tuple[Tile, ...] = ()  # the TV draws these in place of the rows
    aside: bool = False  # goes beside the board, and leaves the cards in view


@dataclass(frozen=True)
class ReviewedTurn:
    turn: Turn
    remark: str  # what the computer meant by its clue, or that the clue was illegal


@dataclass(frozen=True)
class Recap:
    """The clues with their guesses. After a game it is the debrief, and has highlights."""

    title: str
    turns: tuple[ReviewedTurn, ...]
    highlights: tuple[Tile, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class MapStop:
    name: str
    title: str  # as the players say it
    tokens: int
    mistakes: int
    leads_to: tuple[str, ...]
    open: bool
    won: bool
    chosen: bool


@dataclass(frozen=True)
class LookAway:
    """First a countdown with no view, then the one time that a key is on the TV."""

    text: str
    span: Span
    view: View | None


@dataclass(frozen=True)
class Scene:
    """Public: the same for every key, apart from `look_away.view`."""

    stage: Stage
    version: int  # grows with every change to the game
    view: View | None  # None in the lobby
    teams: tuple[Team, ...]
    headline: str
    caption: str
    prompts: tuple[Prompt, ...]  # at most three
    language: Language = ENGLISH
    way_back: Prompt | None = None  # to the language that the room came from; always on the screen
    # The lobby
    chosen: Tile | None = None  # the next game's mode, or its mission
    setup: tuple[tuple[str, str], ...] = ()  # its words, timer and house rules
    added_words: tuple[str, ...] = ()  # the party's own
    suggested: Panel | None = None  # modes that suit the number of players
    missing: str = ""  # why the party cannot play this mode yet
    menu: tuple[Prompt, ...] = ()  # the pages that there are
    players: tuple[str, ...] = ()  # people who have joined, and are on no team that plays
    phoneless: tuple[str, ...] = ()  # people named by voice, whose names a phone may take
    missions: tuple[MapStop, ...] = ()  # Duet's map
    # The board
    asking: Asking | None = None
    countdown: Countdown | None = None
    clue_options: tuple[str, ...] = ()  # readings of a doubtful clue: option one, two, three
    numbered: bool = False  # cards show their numbers, from 1
    timer: Span | None = None
    paused: bool = False
    glowing: int | None = None  # the card of a hint
    demonstrated: tuple[int, ...] = ()  # the cards that a step of the lesson is about
    pointers: tuple[Pointer, ...] = ()
    thinking: bool = False  # the computer is choosing its move
    practice_key: View | None = None  # the lesson's own key, which is no secret
    # After a game
    next_teams: tuple[Team, ...] = ()  # `teams` are still those that played it
    meant: tuple[tuple[int, tuple[str, ...]], ...] = ()  # (turn, the cards that its clue was for)
    # Over either
    panel: Panel | None = None
    recap: Recap | None = None
    close_up: int | None = None  # a card that fills the screen
    look_away: LookAway | None = None
    # Hearing
    hint: str = ""  # the sentence that would make the move that was just talked about
    suggesting: bool = False  # the prompts are the nearest orders to one that meant nothing
    heard: str = ""  # the words of the last command, for a few seconds
    microphone: str | None = None  # the player whose phone the room is heard through

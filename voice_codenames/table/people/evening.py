"""What outlives a run of the program."""

import re
from dataclasses import dataclass, replace

from voice_codenames.language import ENGLISH
from voice_codenames.rules.game import Game
from voice_codenames.rules.position import Winner
from voice_codenames.table.people.lineup import EMPTY, Lineup, renamed
from voice_codenames.table.people.party import Party, Player, TeamIndex
from voice_codenames.table.people.seats import Job

MOST_EARLIER_GAMES = 30  # the journal is rewritten at every move, so it must stay small


@dataclass(frozen=True)
class Theme:
    names: tuple[str, str] = ("red", "blue")
    colours: tuple[str, str] | None = None

    def __post_init__(self) -> None:
        if not all(re.fullmatch("#[0-9a-fA-F]{6}", colour) for colour in self.colours or ()):
            raise ValueError("a colour is not of the form #rrggbb")


@dataclass(frozen=True)
class PlayedGame:
    game: Game
    lineup: Lineup
    computers: frozenset[tuple[TeamIndex, Job]] = frozenset()


@dataclass(frozen=True)
class BestOf:
    """A match."""

    games: int
    wins_before: tuple[int, int]  # the evening's score when it began


@dataclass(frozen=True)
class Evening:
    game: Game | None = None
    language: str = ENGLISH.code  # that the game was dealt in
    language_left: bool = False  # the room has since chosen another
    theme: Theme = Theme()
    mission: str | None = None
    party: Party = Party()
    added_words: tuple[str, ...] = ()  # the party's own, waiting for a board
    dealt_words: tuple[str, ...] = ()  # and those that have been on one
    earlier: tuple[PlayedGame, ...] = ()  # the games that were finished before this one, oldest first
    earlier_wins: tuple[int, int] = (0, 0)  # without this game's, which an undo may yet take back
    match: BestOf | None = None
    absent: Party | None = None  # those who left the game unfinished on another day
    benched: frozenset[tuple[TeamIndex, Job]] = frozenset()  # the computer's seats, in a language without it

    # These belong to one deal.
    lineup: Lineup = EMPTY
    saw_key: frozenset[tuple[str, TeamIndex]] = frozenset()  # (phone, team)
    freed: frozenset[str] = frozenset()  # phones that lost a key seat; their owners may know the key
    meant: tuple[tuple[int, tuple[str, ...]], ...] = ()  # (turn, the cards that its clue was meant for)
    counted: bool = False  # the game has ended, and is in each player's count of games

    @property
    def roster(self) -> tuple[Player, ...]:
        return self.party.players

    @property
    def unfinished(self) -> bool:
        return self.game is not None and self.game.position.outcome is None

    @property
    def finished(self) -> tuple[PlayedGame, ...]:
        """The earlier games, and this one if it is over."""
        if self.game is None or self.unfinished:
            return self.earlier
        return (*self.earlier, PlayedGame(self.game, self.lineup, self.party.computers | self.benched))

    @property
    def wins(self) -> tuple[int, int]:
        """Each team's wins over the other. A cooperative game counts for neither."""
        outcome = self.game.position.outcome if self.game else None
        winner = outcome.winner if outcome else None
        first, second = self.earlier_wins
        return first + (winner is Winner.RED), second + (winner is Winner.BLUE)

    @property
    def match_score(self) -> tuple[int, int]:
        before = self.match.wins_before if self.match else self.wins
        return self.wins[0] - before[0], self.wins[1] - before[1]

    @property
    def match_won(self) -> bool:
        return self.match is not None and max(self.match_score) > self.match.games // 2

    def before_deal(self) -> "Evening":
        """Files this game with the earlier ones, and forgets what belonged to its deal."""
        return replace(
            self,
            earlier=self.finished[-MOST_EARLIER_GAMES:],
            earlier_wins=self.wins,
            match=None if self.match_won else self.match,
            absent=None,
            benched=frozenset(),
            language_left=False,
            saw_key=frozenset(),
            freed=frozenset(),
            meant=(),
            counted=False,
        )

    def on_another_day(self) -> "Evening":
        """What is left hours later: the party's words, and an unfinished game with its players."""
        if not self.unfinished:
            return Evening(added_words=self.added_words, dealt_words=self.dealt_words)
        absent = self.absent or replace(self.party, computers=self.party.computers | self.benched)
        return replace(
            self,
            earlier=(),
            earlier_wins=(0, 0),
            match=None,
            party=Party(),
            absent=absent,
            benched=frozenset(),
        )

    def renamed(self, old: str, new: str) -> "Evening":
        """With a player's new name in the party and in the record of every game."""
        earlier = tuple(replace(each, lineup=renamed(each.lineup, old, new)) for each in self.earlier)
        party, lineup = self.party.renamed(old, new), renamed(self.lineup, old, new)
        return replace(self, party=party, earlier=earlier, lineup=lineup)


@dataclass(frozen=True)
class History:
    used: tuple[str, ...] = ()  # words and pictures, oldest first
    missions_won: frozenset[str] = frozenset()

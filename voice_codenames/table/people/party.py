"""Who is here, and what they wished. Where they sit is the line-up's business."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from voice_codenames.table.people.seats import Job
from voice_codenames.words.text import plain

MOST_PLAYERS = 28

TeamIndex = Literal[0, 1]  # into a mode's sides, so that teams outlast a change of mode
TEAMS: tuple[TeamIndex, ...] = (0, 1)


@dataclass(frozen=True)
class Wish:
    team: TeamIndex | None = None
    job: Job | None = None  # for the next game only
    both: bool = False  # to guess for both teams


@dataclass(frozen=True)
class Player:
    name: str
    team: TeamIndex | None = None  # in the last game between two teams of people
    expert: bool = False
    spymaster: bool = False  # until a game is played to its end
    games: int = 0
    games_as_spymaster: int = 0
    phone: str | None = None
    wish: Wish = Wish()


@dataclass(frozen=True)
class Party:
    players: tuple[Player, ...] = ()
    computers: frozenset[tuple[TeamIndex, Job]] = frozenset()
    apart: frozenset[tuple[str, str]] = frozenset()  # pairs of names
    together: frozenset[tuple[str, str]] = frozenset()
    share_guesser: bool = False  # whenever there are too few for a guesser each
    shuffle: int = 0  # seeds the split of those who have no team yet

    # What the room has said of itself.
    size: int | None = None
    unlisted: bool = False  # some are playing without having given a name
    child: bool = False
    non_reader: bool = False
    cooperative: bool = False

    def named(self, name: str) -> Player | None:
        return next((player for player in self.players if plain(player.name) == plain(name)), None)

    def on_phone(self, phone: str) -> Player | None:
        return next((player for player in self.players if player.phone == phone), None)

    def changed(self, name: str, /, **changes: Any) -> "Party":
        players = (replace(player, **changes) if player.name == name else player for player in self.players)
        return replace(self, players=tuple(players))

    def renamed(self, old: str, new: str) -> "Party":
        def rename(pairs: frozenset[tuple[str, str]]) -> frozenset[tuple[str, str]]:
            return frozenset((new if one == old else one, new if two == old else two) for one, two in pairs)

        return replace(self.changed(old, name=new), apart=rename(self.apart), together=rename(self.together))

    def without(self, name: str) -> "Party":
        return replace(
            self,
            players=tuple(player for player in self.players if player.name != name),
            apart=frozenset(pair for pair in self.apart if name not in pair),
            together=frozenset(pair for pair in self.together if name not in pair),
        )

    def forgetting(self, **parts: Any) -> "Party":
        """With these parts of every player's wish set as given."""
        players = (replace(player, wish=replace(player.wish, **parts)) for player in self.players)
        return replace(self, players=tuple(players))

"""The flow that every mode shares. A mode fills in what a guess, a pass and a penalty lead to."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random

from voice_codenames.rules.cards import Card, Deal, InvalidDeal, Side
from voice_codenames.rules.moves import (
    Amend,
    Clue,
    Guess,
    IllegalMove,
    Move,
    Pass,
    Penalise,
    Penalty,
    Swap,
    TimeUp,
)
from voice_codenames.rules.position import Phase, Position, Turn


@dataclass(frozen=True, kw_only=True)
class Mode(ABC):
    name: str
    columns: int = 5
    rows: int = 5
    sides: tuple[Side, Side] = (Side.RED, Side.BLUE)
    pictures: int = 0  # how many of the cards are pictures
    for_children: bool = False
    one_team: bool = False
    shared_guesser: bool = False
    large_print: bool = False

    @property
    def size(self) -> int:
        return self.columns * self.rows

    @abstractmethod
    def deal(self, cards: tuple[Card, ...], rng: Random) -> Deal: ...

    @abstractmethod
    def check_keys(self, deal: Deal) -> None: ...

    @abstractmethod
    def agents_left(self, deal: Deal, position: Position, side: Side) -> int: ...

    @abstractmethod
    def guesses_left(self, position: Position) -> int | None: ...

    @abstractmethod
    def reveal(self, deal: Deal, position: Position, guess: Guess) -> Position: ...

    @abstractmethod
    def end_turn(self, position: Position) -> Position: ...

    @abstractmethod
    def penalise(self, position: Position, penalty: Penalty) -> Position: ...

    def playing(self, deal: Deal) -> tuple[Side, ...]:
        """The sides that have players."""
        return (deal.first,) if self.one_team else self.sides

    def start(self, deal: Deal) -> Position:
        if len(deal.cards) != self.size:
            raise InvalidDeal(f"{self.name} needs {self.size} words, not {len(deal.cards)}")
        names = [card.name for card in deal.cards]
        for name in names:
            if names.count(name) > 1:
                raise InvalidDeal(f"the word {name!r} is on the board twice")
        for key in deal.keys:
            if len(key) != self.size:
                raise InvalidDeal(f"a key needs {self.size} letters, not {len(key)}")
        self.check_keys(deal)
        covered = (None,) * self.size
        return Position(deal.cards, covered, deal.first, tokens=deal.tokens, mistakes=deal.mistakes)

    def check(self, position: Position, move: Move) -> None:
        """Refuse what is illegal whatever the key, so that asking gives nothing away."""
        phase = position.phase
        guessed = phase is Phase.GUESS and bool(position.turns[-1].guesses)
        match move:
            case _ if phase is Phase.OVER:
                raise IllegalMove("The game is over.")
            case Swap() if position.turns:
                raise IllegalMove("Cards are swapped only before the first clue.")
            case Swap(replacement=card) if card in position.cards:
                raise IllegalMove("That card is on the board already.")
            case Clue() | Amend() | Penalise() | Pass() | TimeUp() if phase is Phase.SUDDEN_DEATH:
                raise IllegalMove("In sudden death there are only guesses.")
            case Clue() | Amend() | Penalise() if phase is Phase.COVER:
                raise IllegalMove("A card is to be covered first.")
            case Clue() if phase is Phase.GUESS:
                raise IllegalMove("This turn has its clue.")
            case Guess() | Pass() | Amend() if phase is Phase.CLUE:
                raise IllegalMove("The clue comes first.")
            case Amend(clue) if guessed and clue.word != position.turns[-1].clue.word:
                raise IllegalMove("The guessing has begun, so the word stands.")
            case Penalise() if guessed:
                raise IllegalMove("The guessing has begun, so the clue stands.")
            case Penalise() if phase is Phase.GUESS and position.turns[-1].penalised:
                raise IllegalMove("That clue has been paid for.")
            case Pass() if phase is Phase.GUESS and not guessed:
                raise IllegalMove("You must guess at least once.")
            case Guess(card) | Swap(card) if not 0 <= card < self.size:
                raise IllegalMove("There is no such card.")
            case Guess(card) if position.covered[card]:
                raise IllegalMove(f"{position.cards[card].name.capitalize()} is already covered.")

    def apply(self, deal: Deal, position: Position, move: Move) -> Position:
        self.check(position, move)
        match move:
            case Clue():
                return _open_turn(position, move)
            case Amend(clue):
                position = position.with_last_turn(replace(position.turns[-1], clue=clue))
                return self.end_turn(position) if self.guesses_left(position) == 0 else position
            case Guess():
                return self.reveal(deal, position, move)
            case Pass() | TimeUp() if position.phase is Phase.COVER:
                return position.to(Phase.CLUE, position.turn)
            case Pass() | TimeUp():
                return self.end_turn(position)
            case Penalise(clue, penalty):
                if position.phase is Phase.CLUE:
                    position = _open_turn(position, clue)
                position = position.with_last_turn(replace(position.turns[-1], penalised=True))
                if penalty is Penalty.RETRY:
                    return position.to(Phase.CLUE, position.turn)
                return self.penalise(position, penalty)
            case Swap(card, replacement):
                return replace(
                    position, cards=(*position.cards[:card], replacement, *position.cards[card + 1 :])
                )


def _open_turn(position: Position, clue: Clue) -> Position:
    return replace(position, phase=Phase.GUESS, turns=(*position.turns, Turn(position.turn, clue)))

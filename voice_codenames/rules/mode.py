"""The flow that every mode shares. A mode fills in what a guess, a pass and a penalty lead to."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random

from voice_codenames.language import text
from voice_codenames.rules.cards import Card, Deal, InvalidDeal, Side
from voice_codenames.rules.moves import (
    Amend,
    Clue,
    Concede,
    Guess,
    IllegalMove,
    Move,
    Pass,
    Penalise,
    Penalty,
    Swap,
    TimeUp,
)
from voice_codenames.rules.position import Ending, Phase, Position, Turn, Winner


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
    def penalise(self, position: Position) -> Position:
        """The official penalty for an illegal clue."""

    @property
    def cooperative(self) -> bool:
        """Everybody wins or loses together."""
        return self.one_team or Side.SUN in self.sides

    def lose(self, position: Position, side: Side, reason: Ending) -> Position:
        return position.end(Winner.GAME if self.cooperative else Winner(side.other.value), reason)

    def playing(self, deal: Deal) -> tuple[Side, ...]:
        """The sides that have players."""
        return (deal.first,) if self.one_team else self.sides

    def start(self, deal: Deal) -> Position:
        if len(deal.cards) != self.size:
            raise InvalidDeal(text("rules.deal.size", mode=self.name, size=self.size, count=len(deal.cards)))
        names = [card.name for card in deal.cards]
        for name in names:
            if names.count(name) > 1:
                raise InvalidDeal(text("rules.deal.twice", word=name))
        for key in deal.keys:
            if len(key) != self.size:
                raise InvalidDeal(text("rules.deal.key_size", size=self.size, count=len(key)))
        self.check_keys(deal)
        covered = (None,) * self.size
        return Position(deal.cards, covered, deal.first, tokens=deal.tokens, mistakes=deal.mistakes)

    def check(self, position: Position, move: Move) -> None:
        """Refuse what is illegal whatever the key, so that asking gives nothing away."""
        phase = position.phase
        guessed = phase is Phase.GUESS and bool(position.turns[-1].guesses)
        match move:
            case _ if phase is Phase.OVER:
                raise IllegalMove(text("rules.illegal.over"))
            case Swap() if position.turns:
                raise IllegalMove(text("rules.illegal.late_swap"))
            case Swap(replacement=card) if card in position.cards:
                raise IllegalMove(text("rules.illegal.duplicate"))
            case Clue() | Amend() | Penalise() | Pass() | TimeUp() if phase is Phase.SUDDEN_DEATH:
                raise IllegalMove(text("rules.illegal.sudden_death"))
            case Clue() | Amend() | Penalise() if phase is Phase.COVER:
                raise IllegalMove(text("rules.illegal.cover_first"))
            case Clue() if phase is Phase.GUESS:
                raise IllegalMove(text("rules.illegal.has_clue"))
            case Guess() | Pass() | Amend() if phase is Phase.CLUE:
                raise IllegalMove(text("rules.illegal.clue_first"))
            case Amend(clue) if guessed and clue.word != position.turns[-1].clue.word:
                raise IllegalMove(text("rules.illegal.word_stands"))
            case Penalise() if guessed:
                raise IllegalMove(text("rules.illegal.clue_stands"))
            case Penalise() if phase is Phase.GUESS and position.turns[-1].penalised:
                raise IllegalMove(text("rules.illegal.paid"))
            case Pass() if phase is Phase.GUESS and not guessed:
                raise IllegalMove(text("rules.illegal.guess_first"))
            case Guess(card) | Swap(card) if not 0 <= card < self.size:
                raise IllegalMove(text("rules.illegal.unknown_card"))
            case Guess(card) if position.covered[card]:
                raise IllegalMove(text("rules.illegal.covered", card=position.cards[card].name.capitalize()))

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
                if penalty is Penalty.FORFEIT:
                    return self.lose(position, position.turn, Ending.FORFEIT)
                return self.penalise(position)
            case Concede(side):
                return self.lose(position, side, Ending.CONCEDED)
            case Swap(card, replacement):
                return replace(
                    position, cards=(*position.cards[:card], replacement, *position.cards[card + 1 :])
                )


def _open_turn(position: Position, clue: Clue) -> Position:
    return replace(position, phase=Phase.GUESS, turns=(*position.turns, Turn(position.turn, clue)))

"""A game is a deal and a stack of moves."""

from collections.abc import Iterable
from dataclasses import dataclass

from voice_codenames.language import text
from voice_codenames.rules.cards import Deal, InvalidDeal
from voice_codenames.rules.classic import CLASSIC, THREE, XXL
from voice_codenames.rules.coop import COOP
from voice_codenames.rules.duet import DUET
from voice_codenames.rules.family import DRAWINGS, DRAWINGS_COOP, FAMILY, FAMILY_COOP
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import IllegalMove, Move
from voice_codenames.rules.pictures import MIXED, PICTURES
from voice_codenames.rules.position import Position

MODES: dict[str, Mode] = {
    mode.name: mode
    for mode in (
        CLASSIC,
        DUET,
        PICTURES,
        MIXED,
        FAMILY,
        DRAWINGS,
        COOP,
        THREE,
        XXL,
        FAMILY_COOP,
        DRAWINGS_COOP,
    )
}


@dataclass(frozen=True)
class Game:
    deal: Deal
    moves: tuple[Move, ...]
    position: Position

    @classmethod
    def start(cls, deal: Deal, moves: Iterable[Move] = ()) -> "Game":
        if deal.mode not in MODES:
            raise InvalidDeal(text("rules.deal.mode", modes=", ".join(MODES), mode=deal.mode))
        game = cls(deal, (), MODES[deal.mode].start(deal))
        for move in moves:
            game = game.play(move)
        return game

    @property
    def mode(self) -> Mode:
        return MODES[self.deal.mode]

    def refusal(self, move: Move) -> str | None:
        """Why anyone at the table could tell that the move is illegal."""
        try:
            self.mode.check(self.position, move)
        except IllegalMove as reason:
            return str(reason)
        return None

    def play(self, move: Move) -> "Game":
        return Game(self.deal, (*self.moves, move), self.mode.apply(self.deal, self.position, move))

    def undo(self) -> "Game":
        if not self.moves:
            raise IllegalMove(text("rules.illegal.nothing_to_undo"))
        return Game.start(self.deal, self.moves[:-1])

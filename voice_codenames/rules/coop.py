"""One team against an absent opponent, whose turn is to have one agent covered."""

from dataclasses import dataclass
from random import Random

from voice_codenames.rules.cards import Deal, Role, Side
from voice_codenames.rules.classic import Classic
from voice_codenames.rules.moves import IllegalMove, Move, Pass, Penalty, TimeUp
from voice_codenames.rules.position import Ending, Phase, Position, Winner


@dataclass(frozen=True, kw_only=True)
class Coop(Classic):
    def starter(self, rng: Random) -> Side:
        return Side.RED  # the players keep their seats from game to game

    def check(self, position: Position, move: Move) -> None:
        super().check(position, move)
        if position.phase is Phase.COVER and isinstance(move, Pass | TimeUp):
            raise IllegalMove("The opponent never passes. Cover one of its agents.")

    def check_cover(self, team: Side, role: Role) -> None:
        if role is not team.other.agent:
            raise IllegalMove("Cover one of the opponent's agents.")

    def win(self, deal: Deal, position: Position, side: Side, reason: Ending) -> Position:
        if side is deal.first:
            return position.end(Winner.PLAYERS, reason, self.agents_left(deal, position, side.other))
        return position.end(Winner.GAME, reason)

    def end_turn(self, position: Position) -> Position:
        return position.to(Phase.COVER, position.turn)

    def penalise(self, position: Position, penalty: Penalty) -> Position:
        if penalty is Penalty.FORFEIT:
            return position.end(Winner.GAME, Ending.FORFEIT)
        return self.end_turn(position)


COOP = Coop(name="coop", one_team=True)

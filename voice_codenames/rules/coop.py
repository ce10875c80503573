"""One team against an absent opponent, whose turn is to have one agent covered."""

from dataclasses import dataclass
from random import Random

from voice_codenames.language import text
from voice_codenames.rules.cards import Deal, Role, Side
from voice_codenames.rules.classic import Classic
from voice_codenames.rules.moves import Guess, IllegalMove, Move, Pass, TimeUp
from voice_codenames.rules.position import Ending, Phase, Position, Winner


@dataclass(frozen=True, kw_only=True)
class Coop(Classic):
    def starter(self, rng: Random) -> Side:
        return Side.RED  # the players keep their seats from game to game

    def check(self, position: Position, move: Move) -> None:
        super().check(position, move)
        if position.phase is Phase.COVER and isinstance(move, Pass | TimeUp):
            raise IllegalMove(text("rules.illegal.opponent_moves"))

    def role_to_cover(self, team: Side) -> Role:
        return team.other.agent

    def waste_cover(self, deal: Deal, position: Position) -> Position:
        """The opponent chooses at random: its first agent in reading order would clear those before it."""
        key, role = deal.keys[0], self.role_to_cover(position.turn)
        agents = [card for card in range(self.size) if key[card] is role and not position.covered[card]]
        return self.reveal(deal, position, Guess(Random(" ".join(key)).choice(agents)))

    def win(self, deal: Deal, position: Position, side: Side, reason: Ending) -> Position:
        if side is deal.first:
            return position.end(Winner.PLAYERS, reason, self.agents_left(deal, position, side.other))
        return position.end(Winner.GAME, reason)

    def end_turn(self, position: Position) -> Position:
        return position.to(Phase.COVER, position.turn)

    def penalise(self, position: Position) -> Position:
        return self.end_turn(position)


COOP = Coop(name="coop", one_team=True)

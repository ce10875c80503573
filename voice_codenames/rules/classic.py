"""Two teams race to find their agents."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from voice_codenames.language import text
from voice_codenames.rules.cards import Card, Deal, InvalidDeal, Role, Side
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.position import Ending, Phase, Position, Reveal, Winner


@dataclass(frozen=True, kw_only=True)
class Classic(Mode):
    agents: int = 9  # the starter's; the other team has one fewer
    assassins: int = 1

    def roles(self, first: Side) -> Counter[Role]:
        roles = Counter({first.agent: self.agents, first.other.agent: self.agents - 1})
        roles[Role.BYSTANDER] = self.size - roles.total() - self.assassins
        roles[Role.ASSASSIN] = self.assassins
        return roles

    def starter(self, rng: Random) -> Side:
        return rng.choice(self.sides)

    def deal(self, cards: tuple[Card, ...], rng: Random) -> Deal:
        first = self.starter(rng)
        key = rng.sample(list(self.roles(first).elements()), self.size)
        return Deal(self.name, cards, (tuple(key),), first)

    def check_keys(self, deal: Deal) -> None:
        roles = self.roles(deal.first)
        if len(deal.keys) != 1 or Counter(deal.keys[0]) != roles:
            counts = {"first": self.agents, "second": self.agents - 1, "bystanders": roles[Role.BYSTANDER]}
            raise InvalidDeal(text("rules.deal.key", mode=self.name, count=self.assassins, **counts))

    def agents_left(self, deal: Deal, position: Position, side: Side) -> int:
        return self.roles(deal.first)[side.agent] - position.covered.count(side.agent)

    def guesses_left(self, position: Position) -> int | None:
        if position.phase is not Phase.GUESS:
            return None
        turn = position.turns[-1]
        return None if turn.clue.cap is None else max(0, turn.clue.cap - len(turn.guesses))

    def reveal(self, deal: Deal, position: Position, guess: Guess) -> Position:
        team, role = position.turn, deal.keys[0][guess.card]
        if position.phase is Phase.COVER and role is not self.role_to_cover(team):
            return self.waste_cover(deal, position)
        position = position.cover(guess.card, role).record(Reveal(guess.card, role))
        if role is Role.ASSASSIN:
            return self.win(deal, position, team.other, Ending.ASSASSIN)
        for side in self.sides:
            if self.agents_left(deal, position, side) == 0:
                return self.win(deal, position, side, Ending.AGENTS)
        if position.phase is Phase.COVER:
            return position.to(Phase.CLUE, team)
        if role is team.agent and self.guesses_left(position) != 0:
            return position
        return self.end_turn(position)

    def role_to_cover(self, team: Side) -> Role:
        return team.agent

    def waste_cover(self, deal: Deal, position: Position) -> Position:
        """A wrong card uses the choice up, or a spymaster could test the key aloud, card by card."""
        return position.to(Phase.CLUE, position.turn)

    def win(self, deal: Deal, position: Position, side: Side, reason: Ending) -> Position:
        return position.end(Winner(side.value), reason)

    def end_turn(self, position: Position) -> Position:
        return position.to(Phase.CLUE, position.turn.other)

    def penalise(self, position: Position) -> Position:
        return position.to(Phase.COVER, position.turn.other)


CLASSIC = Classic(name="classic")
THREE = Classic(name="three", shared_guesser=True)
XXL = Classic(name="xxl", large_print=True)

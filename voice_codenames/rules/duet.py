"""Two sides, each with its own key, look for fifteen agents together."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from voice_codenames.language import text
from voice_codenames.rules.cards import Card, Deal, InvalidDeal, Role, Side
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import Guess, IllegalMove, Move
from voice_codenames.rules.position import Ending, Phase, Position, Reveal, Winner

# How many cards have each pair of roles, on Sun's key and on Moon's.
STRUCTURE = Counter(
    {
        (Role.AGENT, Role.AGENT): 3,
        (Role.AGENT, Role.BYSTANDER): 5,
        (Role.AGENT, Role.ASSASSIN): 1,
        (Role.BYSTANDER, Role.AGENT): 5,
        (Role.BYSTANDER, Role.BYSTANDER): 7,
        (Role.BYSTANDER, Role.ASSASSIN): 1,
        (Role.ASSASSIN, Role.AGENT): 1,
        (Role.ASSASSIN, Role.BYSTANDER): 1,
        (Role.ASSASSIN, Role.ASSASSIN): 1,
    }
)
AGENTS = 15
USUAL_TOKENS = 9
MOST_TOKENS = 11
POINTS_PER_TOKEN = 3


@dataclass(frozen=True, kw_only=True)
class Duet(Mode):
    def deal(self, cards: tuple[Card, ...], rng: Random) -> Deal:
        sun, moon = zip(*rng.sample(list(STRUCTURE.elements()), self.size), strict=True)
        return Deal(self.name, cards, (sun, moon), rng.choice(self.sides), USUAL_TOKENS, USUAL_TOKENS)

    def check_keys(self, deal: Deal) -> None:
        if len(deal.keys) != 2 or Counter(zip(*deal.keys, strict=True)) != STRUCTURE:
            raise InvalidDeal(text("rules.deal.duet_keys"))
        if deal.tokens is None or not 1 <= deal.tokens <= MOST_TOKENS:
            raise InvalidDeal(text("rules.deal.tokens", most=MOST_TOKENS))
        if deal.mistakes is None or not 0 <= deal.mistakes <= MOST_TOKENS:
            raise InvalidDeal(text("rules.deal.mistakes", most=MOST_TOKENS))

    def agents_left(self, deal: Deal, position: Position, side: Side) -> int:
        # Counting for one side would tell the other which agents they share.
        return AGENTS - position.covered.count(Role.AGENT)

    def guesses_left(self, position: Position) -> int | None:
        return None

    def check(self, position: Position, move: Move) -> None:
        super().check(position, move)
        if isinstance(move, Guess) and (move.card, _judge(position, move)) in position.marks:
            raise IllegalMove(text("rules.illegal.marked", card=position.cards[move.card].name.capitalize()))

    def reveal(self, deal: Deal, position: Position, guess: Guess) -> Position:
        judge = _judge(position, guess)
        role = deal.key_of(judge)[guess.card]
        position = position.record(Reveal(guess.card, role))
        if role is Role.AGENT:
            return self._find(deal, position.cover(guess.card, role))
        if role is Role.ASSASSIN:
            return position.cover(guess.card, role).end(Winner.GAME, Ending.ASSASSIN)
        position = replace(position, marks=position.marks | {(guess.card, judge)})
        if (guess.card, judge.other) in position.marks:
            position = position.cover(guess.card, role)
        cost = 1 if position.mistakes else 2
        if position.phase is Phase.SUDDEN_DEATH or (cost > 1 and (position.tokens or 0) < cost):
            return position.end(Winner.GAME, Ending.OUT_OF_TIME)
        return _next_turn(_pay(replace(position, mistakes=max(0, (position.mistakes or 0) - 1)), cost))

    def _find(self, deal: Deal, position: Position) -> Position:
        before = position.finished
        finished = frozenset(side for side in self.sides if _all_found(deal, position, side))
        position = replace(position, finished=finished)
        sudden_death = position.phase is Phase.SUDDEN_DEATH
        if len(finished) == len(self.sides):
            position = position if sudden_death else _close_turn(position)
            score = POINTS_PER_TOKEN * (position.tokens or 0) + position.clean_turns - sudden_death
            return position.end(Winner.PLAYERS, Ending.AGENTS, score)
        return position if sudden_death or finished == before else self.end_turn(position)

    def end_turn(self, position: Position) -> Position:
        return _next_turn(_close_turn(position))

    def penalise(self, position: Position) -> Position:
        return _pay(position, 1)


def _judge(position: Position, guess: Guess) -> Side:
    """The side whose key decides this guess."""
    if position.phase is not Phase.SUDDEN_DEATH:
        return position.turn
    guesser = guess.side or next(iter(position.finished), None)
    if guesser not in (Side.SUN, Side.MOON):
        raise IllegalMove(text("rules.illegal.name_side"))
    if guesser.other in position.finished:
        raise IllegalMove(text("rules.illegal.side_finished"))
    return guesser.other


def _all_found(deal: Deal, position: Position, side: Side) -> bool:
    return all(position.covered[card] for card, role in enumerate(deal.key_of(side)) if role is Role.AGENT)


def _pay(position: Position, cost: int) -> Position:
    return replace(position, tokens=max(0, (position.tokens or 0) - cost))


def _close_turn(position: Position) -> Position:
    clean = position.phase is Phase.GUESS and bool(position.turns[-1].guesses)
    return _pay(replace(position, clean_turns=position.clean_turns + clean), 1)


def _next_turn(position: Position) -> Position:
    giver = position.turn if position.turn.other in position.finished else position.turn.other
    return position.to(Phase.CLUE if position.tokens else Phase.SUDDEN_DEATH, giver)


DUET = Duet(name="duet", sides=(Side.SUN, Side.MOON))

"""Games of every mode, played at random."""

from contextlib import suppress
from random import Random

from voice_codenames.rules.cards import Card, Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.moves import Amend, Clue, Guess, IllegalMove, Pass, Penalise, Penalty, Swap, TimeUp

WORDS = [
    "otter",
    "banjo",
    "glacier",
    "walrus",
    "tulip",
    "compass",
    "barrel",
    "falcon",
    "helmet",
    "island",
    "kettle",
    "lantern",
    "meadow",
    "napkin",
    "oyster",
    "pepper",
    "quilt",
    "rabbit",
    "saddle",
    "temple",
    "violin",
    "wagon",
    "yogurt",
    "zebra",
    "anchor",
]


def new_game(mode, seed=0):
    rules = MODES[mode]
    return Game.start(rules.deal(tuple(map(Card, WORDS[: rules.size])), Random(seed)))


def random_move(game, rng):
    clue = Clue("hint", rng.choice([0, 1, 2, 3, "unlimited"]))
    side = rng.choice([None, Side.SUN, Side.MOON])
    # Mostly good guesses, or few games would get past the assassin.
    key = game.deal.key_of(game.position.turn)
    safe = [card for card, role in enumerate(key) if role is not Role.ASSASSIN]
    agents = [card for card, role in enumerate(key) if role is game.position.turn.agent]
    return rng.choice(
        [clue, clue, Pass(), Amend(clue), Swap(0, Card("swapped"))]
        + [Guess(rng.choice(agents), side)] * 6
        + [Guess(rng.choice(safe), side)] * 2
        + [
            rng.choice(
                [TimeUp(), Penalise(clue, rng.choice(list(Penalty))), Guess(rng.randrange(-1, 26), side)]
            )
        ]
    )


def positions(mode, seed):
    """Every game from the deal to the end."""
    rng, game = Random(seed), new_game(mode, seed)
    yield game
    while not game.position.outcome:
        with suppress(IllegalMove):
            move = (
                random_move(game, rng)
                if rng.random() < 0.95
                else Guess(rng.randrange(25), rng.choice(list(Side)))
            )
            game = game.play(move)
            yield game

"""Classic games of the computer spymasters with a guesser built on different models.

The guesser shares only the rule for stopping with the computer's own.

python -m benchmarks.computer_games [--games 200] [--seed 0] [--show]
"""

import argparse
import statistics
from dataclasses import dataclass, field
from random import Random

from benchmarks.other_guesser import OtherAssociations
from voice_codenames.bots import associations
from voice_codenames.bots.guesser import choose_card
from voice_codenames.bots.players import decide
from voice_codenames.rules.cards import Card
from voice_codenames.rules.classic import CLASSIC
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.position import Ending, Phase
from voice_codenames.rules.views import view
from voice_codenames.words import dealer, packs
from voice_codenames.words.referee import HouseRules

RISKS = ("cautious", "bold")


@dataclass
class Record:
    games: list = field(default_factory=list)
    clues: list = field(default_factory=list)


def play(words, rng, strengths, record, *, bold, bold_guesser):
    game = Game.start(CLASSIC.deal(tuple(map(Card, words)), rng))
    while game.position.phase is not Phase.OVER:
        if game.position.phase is Phase.CLUE:
            decision = decide(view(game, game.position.turn), bold=bold, house=HouseRules(), gentle=False)
            record.clues.append(f"{decision.command.word}: {', '.join(decision.targets)}")
            game = game.play(Clue(decision.command.word, decision.command.number))
        else:
            card = choose_card(view(game), strengths, bold=bold_guesser)
            game = game.play(Pass() if card is None else Guess(card))
    record.games.append(game)


def report(record):
    turns = [turn for game in record.games for turn in game.position.turns]
    agents = statistics.mean(sum(guess.role is turn.side.agent for guess in turn.guesses) for turn in turns)
    assassins = statistics.mean(game.position.outcome.reason is Ending.ASSASSIN for game in record.games)
    print(
        f"{len(record.games)} games: mean number {statistics.mean(turn.clue.number for turn in turns):.2f}, "
        f"{agents:.2f} agents a turn, the assassin in {assassins:.1%}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each clue beside its targets")
    options = parser.parse_args()
    deck = packs.find(packs.MAIN).words
    other = OtherAssociations(background=deck[::4])
    other.read([*deck, *associations.load().vocabulary])  # reading in bulk is quicker
    for bold, bold_guesser in ((False, False), (False, True), (True, True)):
        rng, record = Random(options.seed), Record()
        for _ in range(options.games):
            words = dealer.choose_words(deck, CLASSIC.size, rng)
            play(words, rng, other.strengths, record, bold=bold, bold_guesser=bold_guesser)
        print(f"{RISKS[bold]} spymaster, {RISKS[bold_guesser]} guesser")
        if options.show:
            print(*record.clues, sep="\n")
        report(record)


if __name__ == "__main__":
    main()

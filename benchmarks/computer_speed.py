"""How long the computer players take through their child process, and its memory (on Linux).

python -m benchmarks.computer_speed
"""

import re
import statistics
import time
from contextlib import closing
from pathlib import Path
from random import Random

from voice_codenames.bots.worker import Question, Thinker
from voice_codenames.rules.cards import Card
from voice_codenames.rules.classic import CLASSIC
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.views import view
from voice_codenames.words import packs
from voice_codenames.words.referee import HouseRules

BOARDS = 15


def seconds_to_decide(thinker, seen):
    began = time.perf_counter()
    question = Question(seen, bold=False, house=HouseRules())
    while (reply := thinker.poll(question)) is None:
        time.sleep(0.01)
    if isinstance(reply, str):
        raise SystemExit(reply)
    return time.perf_counter() - began


def main():
    rng, deck = Random(0), packs.find("double meanings").words
    clues, guesses = [], []
    with closing(Thinker()) as thinker:
        for number in range(BOARDS):
            words = rng.sample(deck, CLASSIC.size)
            game = Game.start(CLASSIC.deal(tuple(map(Card, words)), rng))
            clues.append(seconds_to_decide(thinker, view(game, game.position.turn)))
            guesses.append(seconds_to_decide(thinker, view(game.play(Clue(f"unheard{number}", 1)))))
        status = Path(f"/proc/{thinker.supervisor.child.pid}/status").read_text()
    print(f"first clue of the evening, with loading: {clues.pop(0):.2f} s")
    for name, times in (("first clue on a board", clues), ("guess on a new word", guesses)):
        print(f"{name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1])
    print(f"memory: {peak / 1024:.0f} MB at its peak")


if __name__ == "__main__":
    main()

"""The computer's clues, guessed by a person or a language model that has no key.

python -m benchmarks.computer_clues SEED            prints a sheet of clues and boards for the reader
python -m benchmarks.computer_clues SEED GUESSES    scores a file of lines such as "7: whale, ship"
"""

import sys
from itertools import takewhile
from pathlib import Path
from random import Random
from statistics import mean

from voice_codenames.bots.spymaster import give_clue
from voice_codenames.words import packs

TURNS = 80
KEYS = ("R" * 9 + "B" * 8 + "N" * 7 + "X", "R" * 5 + "B" * 5 + "N" * 5 + "X")  # an opening; a middle game


def turns(seed):
    deck, rng = packs.find("double meanings").words, Random(seed)
    for number in range(TURNS):
        roles = KEYS[number % 2]
        key = dict(zip(rng.sample(deck, len(roles)), rng.sample(roles, len(roles)), strict=True))
        yield key, give_clue(*([word for word in key if key[word] == role] for role in "RBNX"))


def score(seed, file):
    answers = [
        line.partition(":")[2] for line in file.read_text(encoding="utf-8").lower().splitlines() if line
    ]
    found, whole, assassins = [], [], 0
    for (key, hint), answer in zip(turns(seed), answers, strict=True):
        roles = "".join(key[card.strip()] for card in answer.split(",")[: hint.number])
        found.append(len(list(takewhile("R".__eq__, roles))))
        whole.append(found[-1] == hint.number)
        assassins += roles[found[-1] :].startswith("X")
    print(f"{mean(found):.2f} agents a turn; {mean(whole):.0%} of clues wholly found; {assassins} assassins")


def main(seed, guesses=None):
    if guesses:
        score(seed, Path(guesses))
        return
    for number, (key, hint) in enumerate(turns(seed), 1):
        print(f"{number}: {hint.word.upper()} {hint.number} | {', '.join(key)}")


if __name__ == "__main__":
    main(*sys.argv[1:])

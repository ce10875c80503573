"""How often the referee agrees with rulings it was not tuned on, and how long it takes.

python -m benchmarks.referee [--language CODE] [--links]

--links lists each word with the common ones that the rules make from it, to be checked for lookalikes.toml.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from tests.words.referee.cases import read_cases
from voice_codenames import language
from voice_codenames.words import forms, frequency, packs
from voice_codenames.words.referee import HouseRules, by_rule, judge, warm_up
from voice_codenames.words.text import plain

BOARD_SIZE = 25
CLUES_A_BOARD = 10
COMMON_WORDS = slice(200, 10_000)  # the commonest are grammar
SHOWN = 40
LINKED_WORDS = 75_000


def wrong_rulings(cases):
    return [case for case in cases if judge(case.clue, [case.card], case.house).legal != case.legal]


def report_agreement(cases):
    wrong = wrong_rulings(cases)
    for case in wrong:
        print(f"{'refused' if case.legal else 'passed'} {case.clue} with {case.card.upper()}")
    for legal, fault in ((True, "fair clues refused"), (False, "illegal clues passed")):
        print(f"{sum(c.legal == legal for c in wrong)} of {sum(c.legal == legal for c in cases)} {fault}")
    print(f"{1 - len(wrong) / len(cases):.1%} of {len(cases)} rulings right")


def milliseconds(function, *arguments):
    """Of processor time."""
    began = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - began)


def boards():
    deck = list(packs.find(packs.main()).words)
    Random(0).shuffle(deck)
    return [deck[start : start + BOARD_SIZE] for start in range(0, len(deck) - BOARD_SIZE, BOARD_SIZE)]


def report_speed(clues):
    rng, lookups, rulings = Random(0), [], []
    for board in boards():
        lookups.append(milliseconds(warm_up, board))
        rulings += [
            milliseconds(judge, clue, board, HouseRules()) for clue in rng.sample(clues, CLUES_A_BOARD)
        ]
    for name, times in (("looking up a new board", lookups), ("a ruling", rulings)):
        print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def report_common_words():
    """Many of these refusals are right, so a sample is shown to be read."""
    common = frequency.commonest(COMMON_WORDS.stop)[COMMON_WORDS]
    words = [word for word in common if word.isalpha() and forms.entries(plain(word))]
    rulings = [judge(word, board, HouseRules()) for board in boards()[:16] for word in words]
    refused = [ruling.reason for ruling in rulings if not ruling.legal and not ruling.itself]
    print(*Random(0).sample(refused, SHOWN), sep="\n")
    print(f"{len(refused) / len(rulings):.2%} of {len(rulings)} common words refused on a full board")


def report_links():
    made = defaultdict(list)
    for word in dict.fromkeys(map(plain, frequency.commonest(LINKED_WORDS))):
        if forms.entries(word) and frequency.zipf(word) >= by_rule.REVIEWED_ZIPF:
            for stem in {*by_rule.roots(word), *by_rule.halves(word)} - {word}:
                made[stem].append(word)
    for stem, words in sorted(made.items()):
        print(f"{stem}:", *words)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--links", action="store_true")
    options = parser.parse_args()
    with language.using(language.Language(options.language)):
        if options.links:
            return report_links()
        print(f"loading: {milliseconds(warm_up):.0f} ms")
        cases = read_cases(Path(__file__).with_name("rulings") / f"{options.language}.txt")
        report_speed([case.clue for case in cases])
        report_common_words()
        return report_agreement(cases)


if __name__ == "__main__":
    main()

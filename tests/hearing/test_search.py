"""The search, on a model small enough to work out by hand."""

import numpy as np
import pytest

from voice_codenames.hearing.recogniser import Slot
from voice_codenames.hearing.search import Search, Vocabulary

PIECES = [" cat", " Cat", " ca", "t", " car", " some", "one", " one", ".", "s"]
SENTENCES = {
    (" cat", "."): 0.3,
    (" Cat",): 0.2,
    (" ca", "t"): 0.1,
    (" car",): 0.15,
    (" cat", "s"): 0.05,
    (" some", "one"): 0.15,
    (" some", " one"): 0.05,
}


def chance(pieces):
    return sum(each for sentence, each in SENTENCES.items() if sentence[: len(pieces)] == pieces)


class Decoder:
    def __init__(self):
        self.scores = {}

    def extend(self, prefixes):
        for tokens in prefixes:
            text = tuple(PIECES[token] for token in tokens)
            row = [*(chance((*text, piece)) for piece in PIECES), SENTENCES.get(text, 0)]
            self.scores[tokens] = np.log(np.array(row) / sum(row) + 1e-30)


def search(*slots, floor=-10, whole=True):
    engine = Search(Vocabulary(PIECES), beam=9, batch=4, spread=2, rounds=20)
    found = engine(Decoder(), [*map(Slot, slots)], floor, whole)
    return [(match.texts, round(float(np.exp(match.score)), 3)) for match in found]


def test_a_text_is_summed_over_its_tokens_capitals_and_punctuation():
    # Merged sequences go on as the best of them, so the sum is close to 0.6 but not exact.
    assert search(["car", "cat", "dog"]) == [(("cat",), pytest.approx(0.6, abs=0.04)), (("car",), 0.15)]


def test_a_prefix_counts_whatever_follows_it():
    assert search(["cat"], whole=False) == [(("cat",), 0.65)]


def test_a_slot_begins_with_a_new_word():
    assert search(["some"], ["one"]) == [(("some", "one"), 0.05)]


def test_nothing_below_the_floor_is_found():
    assert search(["car", "cat"], floor=np.log(0.19)) == [(("cat",), pytest.approx(0.5, abs=0.11))]

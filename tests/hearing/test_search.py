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


def next_scores(prefixes):
    texts = [tuple(PIECES[token] for token in tokens) for tokens in prefixes]
    rows = [[*(chance((*text, piece)) for piece in PIECES), SENTENCES.get(text, 0)] for text in texts]
    return [np.log(np.array(row) / sum(row) + 1e-30) for row in rows]


def search(*slots, floor=-10, whole=True):
    found = Search(Vocabulary(PIECES), beam=9, batch=4, budget=50)(next_scores, [*map(Slot, slots)], floor, whole)
    return [(match.texts, round(float(np.exp(match.score)), 3)) for match in found]


def test_a_text_is_summed_over_its_tokens_capitals_and_punctuation():
    assert search(["car", "cat", "dog"]) == [(("cat",), 0.6), (("car",), 0.15)]


def test_a_prefix_counts_whatever_follows_it():
    assert search(["cat"], whole=False) == [(("cat",), 0.65)]


def test_a_slot_begins_with_a_new_word():
    assert search(["some"], ["one"]) == [(("some", "one"), 0.05)]


def test_nothing_below_the_floor_is_found():
    assert search(["car", "cat"], floor=np.log(0.19)) == [(("cat",), pytest.approx(0.5, abs=0.11))]

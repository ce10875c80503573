import numpy as np

from voice_codenames.bots import entries, expectations


def test_related_words_expect_each_other_in_either_order():
    words, others = ["bee", "pharaohs"], ["honey", "egypt", "bicycle"]
    between = expectations.load().between(words, others)
    assert between.argmax(axis=1).tolist() == [0, 1]
    assert between.max(axis=1).min() > 0.5 > between[:, 2].max()
    np.testing.assert_array_equal(expectations.load().between(others, words), between.T)


def test_an_unknown_word_expects_nothing():
    assert not expectations.load().between(["qwzzk"], ["honey", "qwzzk"]).any()


def test_the_file_has_kept_up_with_the_table():
    """If this fails, run scripts/build_expectations.py."""
    assert len(entries.load().keys() - expectations.load().words) < 0.02 * len(entries.load())

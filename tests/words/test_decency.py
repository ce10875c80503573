import pytest

from voice_codenames.words.decency import fit_for_children, is_offensive


@pytest.mark.parametrize(
    "word", ["fuck", "Fucking", "BULLSHIT", "wankers", "piece of shit", "f***", "sh*t", "retards"]
)
def test_obscenities_and_slurs_are_offensive(word):
    assert is_offensive(word)
    assert not fit_for_children(word)


@pytest.mark.parametrize(
    "word",
    [
        *("Scunthorpe", "cocktail", "assassin", "assess", "spices", "shiitake", "raccoon", "Japan", "cumin"),
        *("analysis", "snigger", "Dickens", "Moby Dick", "pussy willow", "kill", "bomb", "death", "gay", ""),
    ],
)
def test_innocent_words_raise_no_alarm(word):
    assert not is_offensive(word)


@pytest.mark.parametrize("word", ["sex", "Vodka", "strip club", "orgies", "cocaine"])
def test_grown_up_words_are_kept_only_from_children(word):
    assert not is_offensive(word)
    assert not fit_for_children(word)


@pytest.mark.parametrize(
    "word", ["Essex", "grape", "heroine", "root beer", "sperm whale", "peacock", "sword"]
)
def test_children_keep_their_words(word):
    assert fit_for_children(word)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_codenames.words.sounds import (
    distance,
    homophones,
    in_dictionary,
    pronunciations,
    same_sound,
    sound_alike,
)


def test_a_word_has_each_of_its_readings():
    assert set(pronunciations("Read")) == {("R", "EH", "D"), ("R", "IY", "D")}


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("café", "cafe"),
        ("ice-cream", "ice cream"),
        ("R2D2", "are two dee two"),
        ("area 51", "area fifty one"),
        ("rock & roll", "rock and roll"),
        ("moonfrog", "moon frog"),
        ("phlite", "flight"),
        ("kwoat", "quote"),
    ],
)
def test_phrases_accents_digits_and_coinages_are_pronounced(written, said):
    assert same_sound(written, said)


def test_a_guess_is_not_passed_off_as_known():
    assert in_dictionary("polar bear")
    assert not in_dictionary("zorblax")
    assert not in_dictionary("")


def test_homophones_are_common_words_commonest_first():
    assert homophones("night") == ("knight",)
    assert homophones("two") == ("to", "too")
    assert homophones("green") == ()  # the dictionary also has the surname Greene


@pytest.mark.parametrize(
    "pair", ["flour flower", "mouse mouth", "pin pen", "cap cat", "heel eel", "desert dessert"]
)
def test_confusable_words_sound_alike(pair):
    assert sound_alike(*pair.split())


@pytest.mark.parametrize("pair", ["mouse house", "whale ship", "dragon wagon", "cat dog", "日本 中国"])
def test_distinct_words_do_not(pair):
    assert not sound_alike(*pair.split())


def test_distance_grows_with_the_difference():
    assert [distance("mouse", other) for other in ("mouse", "mouth", "house")] == [0, 0.5, 1]


@given(st.text(max_size=20), st.text("abcdeghiostuwxyé 19'-", max_size=20))
def test_any_two_texts_compare_the_same_both_ways(a, b):
    assert distance(a, b) == distance(b, a)
    assert sound_alike(a, b) == sound_alike(b, a)
    assert sound_alike(a, a)

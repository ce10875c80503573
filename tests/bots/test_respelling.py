import pytest

from voice_codenames.bots.respelling import respell


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("elephent", "elephant"), ("icecube", "ice cube"), ("harrypotter", "harry potter"), ("ro-bot", "robot")],
)
def test_a_slip_is_mended(typed, meant):
    assert respell(typed) == meant


@pytest.mark.parametrize("word", ["aardvark", "walruses", "pikachu", "zorblax", "polar bear", "寿司", ""])
def test_real_words_and_words_like_no_other_are_left_alone(word):
    assert respell(word) == word

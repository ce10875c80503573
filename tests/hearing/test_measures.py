import pytest

from voice_codenames.hearing.measures import likeness


@pytest.mark.parametrize(
    ("word", "transcript"),
    [("pizza", "Mike Lewis-Pizza, two."), ("yo-yo", "A yo-yo."), ("x-ray", "An X ray.")],
)
def test_a_hyphen_hides_no_word_of_a_second_opinion(word, transcript):
    assert likeness(word, transcript) == 1

import unicodedata

import pytest

from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.understanding import understand
from voice_codenames.words.referee.house import HouseRules
from voice_codenames.words.referee.shape import fault
from voice_codenames.words.text import letters, plain

WHOLE = ["किताब", "собака", "чай", "น้ำ", "كِتَاب", "ねずみ", "고양이"]


@pytest.mark.parametrize("word", WHOLE)
def test_a_clue_in_any_script_is_one_legal_word(word):
    typed = unicodedata.normalize("NFD", word)
    assert understand(f"My clue is {typed}, two", Context(Awaiting.CLUE))[0].word == word
    assert fault(word, HouseRules()) is None


def test_words_that_differ_by_a_mark_stay_apart():
    assert letters("काम") != letters("कम")
    guess = understand("Final answer, कम", Context(Awaiting.GUESS, ("कम", "काम")))[0]
    assert guess.word == "कम"


def test_latin_accents_case_and_punctuation_do_not_count():
    assert plain("Café-Noir & Łódź ❤️") == "cafe noir and lodz"
    assert letters("Zoë O’Neil") == "zoeoneil"

import pytest

from voice_codenames import language
from voice_codenames.words import packs
from voice_codenames.words.definitions import MOST_WORDS, senses


def test_every_shipped_card_is_explained_briefly():
    for pack in packs.available().values():
        spoken = {word: len(" ".join(senses(word, pack.name == packs.easy())).split()) for word in pack.words}
        assert [word for word, length in spoken.items() if not 0 < length <= MOST_WORDS] == []


def test_every_double_meaning_has_two_written_senses():
    written = language.data("definitions")
    assert [word for word in packs.find(packs.default()).words if ";" not in written.get(word, "")] == []


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("Bat", ["flying mammal", "hitting a ball"]),
        ("badgers", ["animal", "pester"]),
        ("cursor", ["indicator"]),
        ("chameleon", ["lizard"]),
        ("glasgow", ["Scotland"]),
    ],
)
def test_the_everyday_senses_come_first(word, parts):
    assert all(part in sense for part, sense in zip(parts, senses(word)[: len(parts)], strict=True))


@pytest.mark.parametrize(
    ("word", "obscure"), [("vulture", "someone"), ("thunder", "heroin"), ("butler", "poet")]
)
def test_an_obscure_sense_is_not_read_out(word, obscure):
    assert senses(word)
    assert obscure not in " ".join(senses(word))


@pytest.mark.parametrize("word", ["", "🎉", "gran's zorbl"])
def test_an_unknown_word_has_no_senses(word):
    assert senses(word) == ()

from concurrent.futures import ThreadPoolExecutor

from voice_codenames.words import wordnet
from voice_codenames.words.wordnet import Part, Relation


def test_the_commonest_sense_comes_first():
    dog = wordnet.senses("dog")[0].synset
    assert (dog.part, dog.words[:2]) == (Part.NOUN, ("dog", "domestic dog"))
    assert "canine" in [parent.words[0] for parent in dog.related(Relation.KIND_OF)]
    assert dog.definition.endswith("occurs in many breeds")


def test_phrases_and_names_are_known():
    assert all(map(wordnet.knows, ["polar bear", "Egypt", "'hood", "zyrian"]))
    assert not any(map(wordnet.knows, ["", "polar b", "zzzz", "寿司"]))


def test_irregular_forms():
    assert wordnet.irregular_bases("geese") == {"goose"}
    assert wordnet.irregular_bases("goose") == set()


def test_threads_may_look_words_up_at_once():
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(wordnet.irregular_bases, ["geese"] * 200)) == [{"goose"}] * 200

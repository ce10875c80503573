from hypothesis import given
from hypothesis import strategies as st

from voice_codenames.words import wordnet
from voice_codenames.words.datafiles import lines_from
from voice_codenames.words.wordnet import Part, Relation


def test_the_commonest_sense_comes_first():
    dog = wordnet.senses("dog")[0].synset
    assert (dog.part, dog.words[:2]) == (Part.NOUN, ("dog", "domestic dog"))
    assert "canine" in [parent.words[0] for parent in dog.related(Relation.KIND_OF)]
    assert '"' in dog.gloss and '"' not in dog.definition


def test_phrases_names_and_the_ends_of_the_file():
    assert all(map(wordnet.knows, ["polar bear", "Egypt", "'hood", "zyrian"]))
    assert not any(map(wordnet.knows, ["", "polar b", "zzzz", "寿司"]))


def test_irregular_forms():
    assert wordnet.irregular_bases("geese") == {"goose"}
    assert wordnet.irregular_bases("goose") == set()


@given(
    st.lists(st.text("abc", min_size=1, max_size=4)), st.text("abc", min_size=1, max_size=2), st.booleans()
)
def test_binary_search_finds_what_a_scan_finds(lines, prefix, closing_newline):
    text = "\n".join(sorted(lines)) + "\n" * closing_newline
    found = [line.strip() for line in lines_from(text.encode(), prefix)]
    assert found == [line for line in sorted(lines) if line.startswith(prefix)]

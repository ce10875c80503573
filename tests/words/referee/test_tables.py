"""The files that we read for ourselves say what their own libraries say."""

import pytest
from lemminflect import getAllLemmas
from wordfreq import zipf_frequency

from voice_codenames.words.referee import tables


@pytest.mark.parametrize("word", ["the", "otter", "leaves", "better", "zygote", "qqzzqq"])
def test_frequencies(word):
    assert tables.zipf(word) == pytest.approx(zipf_frequency(word, "en"), abs=0.011)


@pytest.mark.parametrize("word", ["aardvarks", "otter", "leaves", "better", "zooms", "qqzzqq"])
def test_lemmas(word):
    assert tables.listed_lemmas(word) == {lemma for group in getAllLemmas(word).values() for lemma in group}

"""How common a word is."""

from voice_codenames import language
from voice_codenames.words.forms import written


@language.cached(16384)
def zipf(word: str) -> float:
    """Frequency on a logarithmic scale: 6 is once in a thousand words, 3 once in a million, 0 unknown."""
    from wordfreq import zipf_frequency  # late: loading takes 0.4 s, and dealing does not need it

    return zipf_frequency(word, language.current().code)


def commonest(count: int) -> list[str]:
    """In lower case, and well spelled: the counts have "strasse" for "straße", and "ocean" for "océan"."""
    from wordfreq import top_n_list

    counted = top_n_list(language.current().code, count)
    return list(dict.fromkeys(map(written, counted)))

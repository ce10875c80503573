"""How common a word is."""

from functools import lru_cache


@lru_cache(maxsize=16384)
def zipf(word: str) -> float:
    """Frequency on a logarithmic scale: 6 is once in a thousand words, 3 once in a million, 0 unknown."""
    from wordfreq import zipf_frequency  # late: loading takes 0.4 s, and dealing does not need it

    return zipf_frequency(word, "en")

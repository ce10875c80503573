"""Word lists for the computer players."""

from functools import cache

from voice_codenames.words.dictionary import lookup
from voice_codenames.words.frequency import zipf

__all__ = ["zipf"]


@cache
def frequencies() -> dict[str, float]:
    from wordfreq import top_n_list

    return {word: zipf(word) for word in top_n_list("en", 60_000)}


def listed_lemmas(word: str) -> set[str]:
    return set(lookup("inflections", word))

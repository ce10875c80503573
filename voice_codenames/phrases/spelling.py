"""Words spelled out by letter names or in the NATO alphabet."""

from itertools import groupby

from voice_codenames import language
from voice_codenames.phrases.templates import Phrases, expand, named
from voice_codenames.phrases.text import Word, Words
from voice_codenames.phrases.vocabulary import word_lists

SHORTEST_RUN = 3  # letters; "I" and "a" are also words


def spell(words: Words) -> str:
    """A run that is no letter's name counts as written: recognisers often join the letters up."""
    spelled, doubled = "", False
    for part in (part for word in _with_long_names(words) for part in _parts(word)):
        doubles = part in expand(word_lists()["spelling"]["double"])
        if doubled or not doubles:
            spelled += _letters().get(part, part) * (2 if doubled else 1)
        doubled = doubles
    return spelled


def spelled_run(words: Words) -> str:
    """The longest run of letters in a sentence, as a word."""
    known = {*_letters(), *expand(word_lists()["spelling"]["double"])}
    runs = groupby(_with_long_names(words), lambda word: known.issuperset(_parts(word)))
    longest = max((spell(list(run)) for is_letters, run in runs if is_letters), key=len, default="")
    return longest if len(longest) >= SHORTEST_RUN else ""


def _with_long_names(words: Words) -> Words:
    """With a letter in place of each name of several words: "double you", "e accent aigu"."""
    words = list(words)
    for name in reversed(list(_long_names().find_all(words))):
        words[name.start : name.end] = [Word(name.value, "")]
    return words


def _parts(word: Word) -> list[str]:
    whole = next((each for each in (word.text, word.plain) if each in _letters()), None)
    return [whole] if whole and not word.is_elided else word.text.replace(".", "-").split("-")


@language.cached()
def _letters() -> dict[str, str]:
    lists = word_lists()["spelling"]
    groups = (*lists["letters"].split(","), *lists["long_names"])
    return {name: names.split()[0] for names in groups for name in names.split()}


@language.cached()
def _long_names() -> Phrases[str]:
    return named(word_lists()["spelling"]["long_names"])

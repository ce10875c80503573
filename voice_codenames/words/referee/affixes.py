"""What a word would be without its prefix or suffix, going by the spelling alone."""

import re
from collections.abc import Iterator

INFLECTIONS = ("s", "es", "ed", "ing")
# These are hardly ever on a word by accident.
PLAIN_SUFFIXES = ("ness", "less", "ful", "like", "hood", "ship", "proof", "wise")
ADJECTIVE_SUFFIXES = ("y", "ly", "ish", "ern", "en", "ous")
FEMININE_SUFFIXES = ("ess", "ress")
SUFFIXES = (
    *PLAIN_SUFFIXES,
    *ADJECTIVE_SUFFIXES,
    *FEMININE_SUFFIXES,
    *("er", "or", "ar", "ier", "eer", "ee", "ist", "ian", "ician", "an", "n", "ant", "ent"),
    *("ster", "aire", "ese", "ite", "ling", "let", "ette", "ie", "ey", "ing", "ed", "th", "dom"),
    *("age", "al", "ial", "ual", "ical", "ic", "tic", "atic", "ious", "eous", "ive", "ative"),
    *("ally", "able", "ible", "some", "ward", "wards", "ary", "ory", "ery", "ry", "ity", "ty", "cy"),
    *(
        "ion",
        "ation",
        "ition",
        "ment",
        "mental",
        "ance",
        "ence",
        "ure",
        "ism",
        "ize",
        "ise",
        "ify",
        "ate",
        "ine",
    ),
)
PLAIN_PREFIXES = ("un", "non", "anti", "mini", "semi", "multi", "mega", "ultra", "fore")
PREFIXES = (
    *PLAIN_PREFIXES,
    *("re", "dis", "mis", "pre", "sub", "inter", "micro", "tele", "ex", "co", "de", "en", "em", "in", "im"),
    *("il", "ir", "uni", "bi", "tri", "mid", "be", "a", "e", "hyper", "trans", "bio", "eco", "cyber"),
)
# Words in their own right, but not at the head of "contest" or "support".
LATIN_PREFIXES = ("con", "pro", "sup", "col", "comp", "para", "temp", "dec", "per", "sur")
NAME_ENDINGS = ("son", "ton", "ham", "tin", "win")
SHORTEST_STEM = 3


def without_suffix(word: str, suffixes: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each (stem, suffix) that could be spelled so: "hoping" from "hope", "sunny" from "sun"."""
    for suffix in suffixes:
        if word.endswith(suffix):
            stems = _respellings(word.removesuffix(suffix), before_vowel=suffix[0] in "aeiouy")
            yield from ((stem, suffix) for stem in stems if len(stem) >= SHORTEST_STEM and stem != word)


def _respellings(stem: str, *, before_vowel: bool) -> Iterator[str]:
    # A short stem would have doubled its consonant: "caring" is not from "car".
    if not (before_vowel and re.fullmatch("[^aeiou]*[aeiou][bdglmnprt]", stem)):
        yield stem
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if before_vowel:
        yield from (stem + "e", stem + "y")
        if re.search(r"(^|[^aeiou]|qu)[aeiou]([^aeiou])\2$", stem):
            yield stem[:-1]


def without_prefix(word: str) -> Iterator[tuple[str, str]]:
    for prefix in PREFIXES:
        if word.startswith(prefix) and len(word) - len(prefix) >= SHORTEST_STEM:
            yield word.removeprefix(prefix), prefix

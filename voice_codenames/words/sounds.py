"""How words sound, and which ones the ear mixes up."""

import re
from itertools import chain, islice, permutations, product

from voice_codenames import language
from voice_codenames.words import forms
from voice_codenames.words.dictionary import lookup
from voice_codenames.words.frequency import zipf
from voice_codenames.words.spelling import say_digits, sound_out
from voice_codenames.words.text import accented_letters, plain, tidy

Phones = tuple[str, ...]

NEAR = 0.5  # the cost of a sound that is easily taken for another, or easily lost
_ALIKE_PER_PHONE = 0.17  # longer words stay alike through a larger difference
_MOST_READINGS = 4
_SHORTEST_PART = 4  # of a compound that the dictionary lacks
COMMON_ZIPF = 2.5  # about once in three million words
_REMEMBERED = 8192


def _listed(word: str) -> tuple[Phones, ...]:
    """The word's readings in the pronouncing dictionary, which only English has."""
    return tuple(tuple(reading.split()) for reading in lookup("pronunciations", word)[:_MOST_READINGS])


def _unlisted(word: str) -> Phones:
    for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
        if (head := _listed(word[:cut])) and (tail := _listed(word[cut:])):
            return head[0] + tail[0]
    if word.endswith("s") and (singular := _listed(word[:-1])):
        return (*singular[0], "S" if singular[0][-1] in {"P", "T", "K", "F", "TH"} else "Z")
    return sound_out(forms.respelled(word)[0])


def _spoken_parts(word: str) -> list[str]:
    runs = re.findall(f"[a-z{accented_letters()}]+|[0-9]+", plain(word))
    return [part for run in runs for part in (say_digits(run) if run.isdigit() else [run])]


def in_dictionary(word: str) -> bool:
    """Whether the pronunciation is known rather than guessed."""
    parts = _spoken_parts(word)
    return bool(_listed(tidy(word))) or (bool(parts) and all(map(_listed, parts)))


@language.cached(_REMEMBERED)
def pronunciations(word: str) -> tuple[Phones, ...]:
    """Readings in the language's own phones, the usual one first. Empty for a word in another script."""
    if listed := _listed(tidy(word)):
        return listed
    parts = [_listed(part) or (_unlisted(part),) for part in _spoken_parts(word)]
    readings = (tuple(chain.from_iterable(choice)) for choice in product(*parts))
    return tuple(filter(None, islice(readings, _MOST_READINGS)))


@language.cached(_REMEMBERED)
def homophones(word: str) -> tuple[str, ...]:
    """Other common words with the same sound, commonest first. Names do not count."""
    spellings = {
        each for phones in pronunciations(word) for each in lookup("words_by_sound", " ".join(phones))
    }
    common = {other for other in spellings if plain(other) != plain(word) and zipf(other) >= COMMON_ZIPF}
    # A silent ending makes no other word: "verre" has "vert", and neither "verres" nor "verts".
    alike = set(map(plain, (word, *common)))
    common = {
        other
        for other in common
        if forms.is_base_form(plain(other)) or alike.isdisjoint(forms.lemmas(plain(other)))
    }
    return tuple(sorted(common, key=lambda other: (-zipf(other), other)))


def same_sound(a: str, b: str) -> bool:
    return tidy(a) == tidy(b) or not set(pronunciations(a)).isdisjoint(pronunciations(b))


def sound_alike(a: str, b: str) -> bool:
    """The same, or near enough to be mixed up across a room: mouse and mouth, but not mouse and house."""
    return tidy(a) == tidy(b) or any(_alike(x, y) for x, y in product(pronunciations(a), pronunciations(b)))


def distance(a: str, b: str) -> float:
    """Phones to change between the closest readings; a near sound counts as half."""
    if tidy(a) == tidy(b):
        return 0.0
    # A word in another script has no phones, so its letters stand in.
    readings = (pronunciations(word) or (tuple(tidy(word)),) for word in (a, b))
    return min(_edit_cost(x, y) for x, y in product(*readings))


def _alike(a: Phones, b: Phones) -> bool:
    limit = max(NEAR, _ALIKE_PER_PHONE * min(len(a), len(b)))
    # Each phone that only one of them has costs at least NEAR, which settles most pairs at once.
    fewest_edits = max(abs(len(a) - len(b)), len(set(a).difference(b)), len(set(b).difference(a)))
    return fewest_edits * NEAR <= limit and _edit_cost(a, b) <= limit


def _edit_cost(a: Phones, b: Phones) -> float:
    near, easily_lost = _confusions()
    gaps = [NEAR if phone in easily_lost else 1.0 for phone in b]
    row = [0.0]
    for gap in gaps:
        row.append(row[-1] + gap)
    for x in a:
        lost = NEAR if x in easily_lost else 1.0
        above, row = row, [row[0] + lost]
        for column, y in enumerate(b):
            swap = 0.0 if x == y else NEAR if (x, y) in near else 1.0
            row.append(min(above[column] + swap, above[column + 1] + lost, row[-1] + gaps[column]))
    return row[-1]


@language.cached()
def _confusions() -> tuple[set[tuple[str, str]], set[str]]:
    """The pairs of phones that are taken for each other, and the phones that are easily lost."""
    table = language.data("grammar")["sounds"]
    pairs = {pair for group in table["confused"] for pair in permutations(group.split(), 2)}
    return pairs, set(table["easily_lost"].split())

"""Build the dictionary.sqlite of a language other than English. Run it again after a change to its sounds.

    uv run --with simplemma==2.0.0 scripts/build_word_forms.py CODE [DIC]

DIC is a Hunspell word list, for the headwords that Simplemma lacks. French needs one: fr.dic, from Debian's
hunspell-fr-classical.

Every table has a key and its values, joined by "|":

    headwords       essen    Essen|essen           as they are written
    inflections     chevaux  cheval
    spellings       peche    pêche|péché           for a key that is not how any word is written
    words_by_sound  v e r    vers|verre|vert|ver
"""

import re
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import iter_wordlist

from voice_codenames import language
from voice_codenames.words import forms, sounds
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee.lexicon import is_ordinary
from voice_codenames.words.text import plain, unaccented

COMMON_PARTS = 3.3  # a hyphenated word is counted only by its parts

Pairs = list[tuple[str, str]]


def write(target: Path, tables: dict[str, Pairs]) -> None:
    target.unlink(missing_ok=True)
    with closing(sqlite3.connect(target)) as database:
        database.execute("PRAGMA user_version = 1")
        for name, pairs in tables.items():
            values: defaultdict[str, dict[str, None]] = defaultdict(dict)
            for key, value in pairs:
                values[key][value] = None
            database.execute(f"CREATE TABLE {name} (key PRIMARY KEY, words) WITHOUT ROWID")
            rows = sorted((key, "|".join(found)) for key, found in values.items())
            database.executemany(f"INSERT INTO {name} VALUES (?, ?)", rows)
        database.commit()
        database.execute("VACUUM")


def common_words() -> list[str]:
    counted = takewhile(lambda word: zipf(word) >= sounds.COMMON_ZIPF, iter_wordlist(language.current().code))
    return [word for word in counted if len(word) > 1 and word.isalpha() and plain(word) == word]


def listed_tables(hunspell: Iterable[Path]) -> dict[str, Pairs]:
    rank = {word: place for place, word in enumerate(common_words())}
    every = DefaultDictionaryFactory().get_dictionary(language.current().code)
    lemma_of = {form: lemma for form, lemma in every.items() if plain(form) in rank and lemma.isalpha()}
    lines = [line for file in hunspell for line in file.read_text(encoding="utf-8").splitlines()[1:]]
    more = [line.split()[0].partition("/")[0] for line in lines if " st:" not in line and "is:pl" not in line]
    headwords = {*lemma_of.values(), *(word for word in more if plain(word) in rank)}
    headwords |= {form for form, lemma in lemma_of.items() if is_a_word_too(form, lemma)}
    hyphenated = {
        word for word in (*every.values(), *more) if "-" in word.strip("-") and zipf(word) >= COMMON_PARTS
    }
    written = sorted({*lemma_of, *headwords}, key=lambda word: (rank.get(plain(word), len(rank)), word))
    return {
        "headwords": [(plain(word), word) for word in sorted({*filter(str.isalpha, headwords), *hyphenated})],
        "inflections": sorted((plain(a), plain(b)) for a, b in lemma_of.items() if plain(a) != plain(b)),
        "spellings": list(spellings([word.lower() for word in written if word.isalpha()])),
    }


def is_a_word_too(form: str, lemma: str) -> bool:
    """Simplemma gives each form one lemma, so it has "Igel" only under "igeln", and "tinta" under "tinto"."""
    alike = form.lower() == lemma[:-1] if form.istitle() else form[:-1] == lemma[:-1] and form[-1] in "ao"
    return alike and zipf(form) > zipf(lemma)


def spellings(words: list[str]) -> Iterator[tuple[str, str]]:
    """How a word is typed on a keyboard without its letters, unless that is another or a commoner word."""
    table = language.data("grammar")["letters"]
    typed_as, preferred = str.maketrans(table["typed_as"]), table["preferred"] or "(?!)"
    known = set(words) - {plain(word) for word in words if re.search(preferred, word)}
    for word in filter(known.__contains__, words):
        for typed in {plain(word), unaccented(word), unaccented(word.translate(typed_as))} - known:
            if zipf(typed) <= zipf(word):
                yield typed, word


def words_by_sound(code: str) -> Pairs:
    """Names are left out."""
    with language.using(language.Language(code)):
        words = (word for word in common_words() if any(map(is_ordinary, (word, *forms.lemmas(word)))))
        written = dict.fromkeys(map(forms.written, words))
        return [(" ".join(phones), word) for word in written for phones in sounds.pronunciations(word)]


def main(code: str, *hunspell: str) -> None:
    target = language.Language(code).folder / "dictionary.sqlite"
    with language.using(language.Language(code)):
        tables = listed_tables(map(Path, hunspell))
    write(target, tables)
    with ProcessPoolExecutor(1) as apart:  # it holds the file open
        tables["words_by_sound"] = apart.submit(words_by_sound, code).result()
    write(target, tables)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])

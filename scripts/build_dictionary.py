# /// script
# dependencies = ["breame==0.1.2", "lemminflect==0.2.3", "wordfreq==3.1.1"]
# ///
"""Build assets/languages/en/dictionary.sqlite from the original dictionaries.

    uv run scripts/build_dictionary.py WORDNET_FOLDER CMUDICT_FILE

WORDNET_FOLDER holds WordNet 3.0's data.*, *.exc and index.sense: /usr/share/wordnet, from Debian's
wordnet-base and wordnet-sense-index. CMUDICT_FILE is cmudict.dict, from github.com/cmusphinx/cmudict.
"""

import re
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from breame.spelling import get_american_spelling
from lemminflect import getAllLemmas
from wordfreq import iter_wordlist

TARGET = Path(__file__).resolve().parents[1] / "assets" / "languages" / "en" / "dictionary.sqlite"
SCHEMA = """
PRAGMA user_version = 1;
-- words: "dog|domestic dog". links: "RELATION SYNSET SOURCE TARGET|...", less SOURCE and TARGET when zero.
CREATE TABLE synsets (id INTEGER PRIMARY KEY, part, category, words, links, definition);
-- senses: "SYNSET RANK COUNT|...", commonest first.
CREATE TABLE senses (key PRIMARY KEY, senses) WITHOUT ROWID;
-- readings: "R EH D|R IY D", the usual one first.
CREATE TABLE pronunciations (key PRIMARY KEY, readings) WITHOUT ROWID;
-- words: "knight|night", for the key "N AY T". Names are left out.
CREATE TABLE words_by_sound (key PRIMARY KEY, words) WITHOUT ROWID;
-- lemmas: "leaf|leave". Both tables give the dictionary forms of a word.
CREATE TABLE inflections (key PRIMARY KEY, lemmas) WITHOUT ROWID;
CREATE TABLE irregular_forms (key PRIMARY KEY, lemmas) WITHOUT ROWID;
CREATE TABLE american_spellings (key PRIMARY KEY, spellings) WITHOUT ROWID;
"""
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_SENSE_TYPE = dict(zip("12345", "nvara", strict=True))
POINTER = re.compile(r"(\S+) (\d{8}) ([nvar]) (\w\w)(\w\w)")

Ids = dict[tuple[str, str], int]  # a synset's id, by its part of speech and its offset in WordNet's file


def lines(path: Path) -> list[str]:
    """Without WordNet's licence header, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def grouped(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """A row for each word, with its values in their order and without repeats."""
    values: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for word, value in pairs:
        values[word][value] = None
    return sorted((word, "|".join(found)) for word, found in values.items())


def synset_row(part: str, line: str, ids: Ids) -> tuple[int, str, int, str, str, str]:
    head, _, gloss = line.partition("|")
    offset, category, _, word_count, rest = head.split(maxsplit=4)
    *names, pointers = rest.split(maxsplit=2 * int(word_count, 16))
    words = "|".join(name.partition("(")[0].replace("_", " ") for name in names[::2])
    links = "|".join(
        f"{relation} {ids[other_part, other]} {int(source, 16)} {int(target, 16)}".removesuffix(" 0 0")
        for relation, other, other_part, source, target in POINTER.findall(pointers)
    )
    return ids[part, offset], PARTS[part], int(category), words, links, gloss.partition('; "')[0].strip()


def senses(folder: Path, ids: Ids) -> Iterator[tuple[str, str]]:
    entries = [line.split() for line in lines(folder / "index.sense")]
    for key, offset, rank, count in sorted(entries, key=lambda entry: (-int(entry[3]), int(entry[2]))):
        word, _, sense_type = key.partition("%")
        yield word.replace("_", " "), f"{ids[PART_OF_SENSE_TYPE[sense_type[0]], offset]} {rank} {count}"


def irregular_forms(folder: Path) -> Iterator[tuple[str, str]]:
    for part in PARTS.values():
        for word, *lemmas in map(str.split, lines(folder / f"{part}.exc")):
            yield from ((word, lemma) for lemma in lemmas)


def pronunciations(file: Path) -> Iterator[tuple[str, str]]:
    for line in lines(file):
        word, phones = line.partition(" #")[0].split(" ", 1)
        yield word.partition("(")[0], re.sub(r"\d", "", phones)


def words_by_sound(file: Path) -> Iterator[tuple[str, str]]:
    """The pronouncing dictionary is full of surnames; a lexicon of inflections is not."""
    return ((phones, word) for word, phones in pronunciations(file) if word.isalpha() and getAllLemmas(word))


def inflections() -> Iterator[tuple[str, str]]:
    for word in iter_wordlist("en"):
        yield from ((word, lemma) for group in getAllLemmas(word).values() for lemma in group)


def american_spellings() -> Iterator[tuple[str, str]]:
    for word in filter(str.isalpha, iter_wordlist("en")):
        if (american := get_american_spelling(word)) != word:
            yield word, american


def main(wordnet: Path, cmudict: Path) -> None:
    synsets = [(part, line) for part, name in PARTS.items() for line in lines(wordnet / f"data.{name}")]
    ids = {(part, line.split()[0]): number for number, (part, line) in enumerate(synsets)}
    tables = {
        "synsets": [synset_row(part, line, ids) for part, line in synsets],
        "senses": grouped(senses(wordnet, ids)),
        "pronunciations": grouped(pronunciations(cmudict)),
        "words_by_sound": grouped(words_by_sound(cmudict)),
        "inflections": grouped(inflections()),
        "irregular_forms": grouped(irregular_forms(wordnet)),
        "american_spellings": grouped(american_spellings()),
    }
    TARGET.unlink(missing_ok=True)
    with closing(sqlite3.connect(TARGET)) as database:
        database.executescript(SCHEMA)
        for name, rows in tables.items():
            database.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        database.commit()
        database.execute("VACUUM")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))

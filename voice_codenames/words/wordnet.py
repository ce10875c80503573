"""Princeton WordNet 3.0: the senses of words, and the links between them."""

from dataclasses import dataclass
from enum import StrEnum

from voice_codenames import language
from voice_codenames.words.dictionary import has, lookup, query


class Part(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adj"
    ADVERB = "adv"


class Relation(StrEnum):
    """The pointers that we ask for by name."""

    KIND_OF = "@"
    INSTANCE_OF = "@i"
    DERIVATION = "+"
    PERTAINS_TO = "\\"
    ATTRIBUTE = "="
    OPPOSITE = "!"
    USAGE = ";u"


@dataclass(frozen=True)
class Link:
    relation: str
    synset_id: int
    source: int = 0  # which of the synset's words, counting from one; zero means all of them
    target: int = 0

    @property
    def synset(self) -> "Synset":
        return _synset(self.synset_id)


@dataclass(frozen=True)
class Synset:
    id: int
    part: Part
    category: int  # the lexicographer's file: 5 is animals, 6 artefacts, 13 food, ...
    words: tuple[str, ...]  # with their capitals and spaces
    pointers: str  # parsed on demand, since "city" has hundreds
    definition: str

    def links(self, *relations: str) -> list[Link]:
        """Those of the given relations, or all of them."""
        found = (pointer.split() for pointer in self.pointers.split("|") if pointer)
        return [Link(kind, *map(int, ends)) for kind, *ends in found if not relations or kind in relations]

    def related(self, *relations: str) -> list["Synset"]:
        return [link.synset for link in self.links(*relations)]


@dataclass(frozen=True)
class Sense:
    synset: Synset
    rank: int  # among the word's senses with this part of speech, from one
    count: int  # occurrences in the sense-tagged corpus


def available() -> bool:
    """Only English has it. In another language no word has a sense."""
    return has("senses")


@language.cached(4096)
def senses(word: str) -> tuple[Sense, ...]:
    """The meanings of a dictionary form, commonest first."""
    found = (map(int, sense.split()) for sense in lookup("senses", word.lower()))
    return tuple(Sense(_synset(id), rank, count) for id, rank, count in found)


@language.cached(16384)
def knows(word: str) -> bool:
    return bool(lookup("senses", word.lower()))


def irregular_bases(word: str) -> set[str]:
    """The dictionary forms of an irregular inflection: "geese" gives "goose"."""
    return set(lookup("irregular_forms", word))


def entries(part: Part) -> list[str]:
    """Every word and phrase, in lower case."""
    rows = query("SELECT words FROM synsets WHERE part = ?", part)
    return sorted({word for (words,) in rows for word in words.lower().split("|")})


@language.cached(16384)
def _synset(id: int) -> Synset:
    ((_, part, category, words, pointers, definition),) = query("SELECT * FROM synsets WHERE id = ?", id)
    return Synset(id, Part(part), category, tuple(words.split("|")), pointers, definition)

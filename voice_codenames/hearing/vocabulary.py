"""The words that may fill a guess or a clue, and how likely each is before any sound is heard."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

import numpy as np
from wordfreq import top_n_list

from voice_codenames import embeddings
from voice_codenames.hearing.decision import Measures
from voice_codenames.hearing.recogniser import Slot
from voice_codenames.phrases import expected, understanding
from voice_codenames.phrases.commands import GiveClue
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.words import sounds, wordnet
from voice_codenames.words.forms import lemmas
from voice_codenames.words.frequency import zipf
from voice_codenames.words.text import letters

LEXICON = 30_000  # of the commonest words
COMMON_ZIPF = 5.0  # commoner words are mostly grammar, and make poor clues
SHORT_WORD, LONG_WORD = 3, 8  # letters
SHORT_NAME, KNOWN_ZIPF = 5, 2.5


class Spellings:
    """Words, under each spelling that a model may give them."""

    def __init__(self, words: Iterable[str], homophones: Mapping[str, Sequence[str]] | None = None) -> None:
        self._meant: dict[str, list[str]] = {}
        for word, others in (homophones or {}).items():
            for spelling in (word, *others):
                self._meant.setdefault(letters(spelling), []).append(word)
        self.slot = Slot((*words, *self._meant))

    def meanings(self, spelling: str) -> Sequence[str]:
        return self._meant.get(letters(spelling), [spelling])


@lru_cache(maxsize=2)
def card_spellings(board: tuple[str, ...], pass_word: str) -> Spellings:
    """Covered cards compete too, or a repeated guess would pick its neighbour."""
    cards = [card for card in board if letters(card)]
    return Spellings([*cards, pass_word], {card: sounds.homophones(card) for card in cards})


@lru_cache(maxsize=2)
def order_words(board: tuple[str, ...]) -> Spellings:
    return Spellings([*filter(letters, board), *expected.slot_words()])


@cache
def lexicon() -> Spellings:
    common = top_n_list("en", LEXICON)
    return Spellings(word for word in common if word.isascii() and word.isalpha() and len(word) >= SHORT_WORD)


def is_a_word(text: str) -> bool:
    """Whether the dictionary has it, or it is a name that people know, and no fragment such as "lok"."""
    listed = any(map(wordnet.knows, (text, *lemmas(text)))) and (
        len(text) > SHORT_WORD or sounds.in_dictionary(text)
    )
    return listed or (len(text) >= SHORT_NAME and zipf(text) >= KNOWN_ZIPF and not expected.is_filler(text))


def as_heard(words: Iterable[str]) -> Spellings:
    """Each word, and those that sound the same: a model writes "Jim" for "gym"."""
    heard = [word.lower() for word in words]
    return Spellings((), {x: (word,) for word in heard for x in (word, *sounds.homophones(word))})


def words_in(transcript: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d]+", transcript.lower()) if len(word) >= SHORT_WORD]


@cache
def numbers() -> Slot:
    """The number may be yet to come."""
    words = expected.number_words()
    return Slot(("", *words, *map(str, words.values())))


def warm_up() -> None:
    """Load what the first clue or order would otherwise wait for."""
    understanding.warm_up()
    word_measures(Utterance(GiveClue(next(iter(lexicon().slot.texts)))), Context(board=("a", "b")))


def word_measures(command: Utterance, context: Context) -> Measures:
    """It knows the visible cards but not the key, so the order of the options gives nothing away."""
    word = (command.word or "").lower()
    frequency = zipf(word)
    if command.kind is Kind.GUESS:
        return {"frequency": frequency, "length": min(len(word), LONG_WORD)}
    senses = wordnet.senses(word)
    return {
        "frequency": min(frequency, COMMON_ZIPF),
        "length": min(len(word), LONG_WORD),
        "too_common": max(frequency - COMMON_ZIPF, 0.0),
        "headword": float(any(word in sense.synset.words for sense in senses)),
        "inflected": float(bool(lemmas(word)) and not word.endswith("s")),
        "plural": float(bool(lemmas(word)) and word.endswith("s")),
        "several_words": float(" " in word and not context.long_clues),
        "relatedness": 10 * _relatedness(word, context.uncovered),
    }


def _relatedness(word: str, cards: Sequence[str]) -> float:
    """To the closest card, other than one that it could not be a clue for."""
    others = [card for card in cards if card not in word and word not in card]
    if not (others and embeddings.installed()):
        return 0.0
    return max(float(_vector(word) @ _vector(card)) for card in others)


@lru_cache(maxsize=512)
def _vector(word: str) -> np.typing.NDArray[np.float32]:
    return np.asarray(embeddings.embed([word])[0])

"""The words that may fill a guess or a clue, and how likely each is before any sound is heard."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from voice_codenames import embeddings, language
from voice_codenames.hearing.decision import Measures
from voice_codenames.hearing.recogniser import Slot
from voice_codenames.hearing.tokens import alphabet
from voice_codenames.phrases import expected, understanding
from voice_codenames.phrases.commands import GiveClue
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.examples import examples
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.words import forms, sounds
from voice_codenames.words.dictionary import lookup
from voice_codenames.words.frequency import commonest, zipf
from voice_codenames.words.referee.lexicon import usual_part
from voice_codenames.words.text import letters
from voice_codenames.words.wordnet import Part

LEXICON = 30_000  # of the commonest words
COMMON_ZIPF = 5.0  # commoner words are mostly grammar, and make poor clues
SHORT_WORD, LONG_WORD = 3, 8  # letters
SHORT_NAME, KNOWN_ZIPF = 5, 2.5
USUAL_RELATEDNESS = 0.4  # of a clue to a card; a language without the sentence model gives it to every word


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


@language.cached(2)
def card_spellings(board: tuple[str, ...], pass_word: str) -> Spellings:
    """Covered cards compete too, or a repeated guess would pick its neighbour."""
    cards = [card for card in board if letters(card)]
    return Spellings([*cards, pass_word], {card: sounds.homophones(card) for card in cards})


@language.cached(2)
def order_words(board: tuple[str, ...]) -> Slot:
    """The cards, and every word of the examples of orders."""
    sentences = " ".join(line for lines in examples().values() for line in lines)
    words = re.findall(r"(?<![{\w])[^\W\d_]+(?:'[^\W\d_]+)?", sentences.lower())
    return Slot(
        sorted({*filter(letters, board), *words, *expected.slot_words()}, key=lambda x: ("'" not in x, x))
    )


@language.cached()
def lexicon() -> Spellings:
    own = set(alphabet(language.current()))
    return Spellings(word for word in commonest(LEXICON) if own.issuperset(word) and len(word) >= SHORT_WORD)


@language.cached()
def articles() -> Slot:
    """Those that may stand before a card or a clue, and be misheard with it."""
    return Slot(("", *language.data("language")["articles"].split()))


def without_article(text: str) -> str:
    """ "L'arbre" and "le chat" give "arbre" and "chat"."""
    openings = (each if each.endswith("'") else f"{each} " for each in articles().texts.values() if each)
    return text[max((len(each) for each in openings if text.lower().startswith(each)), default=0) :]


def is_known(word: str) -> bool:
    return zipf(word.lower()) >= KNOWN_ZIPF


def is_a_word(text: str) -> bool:
    """Whether it is listed, a known name, or long as compounds are, and no fragment such as "lok"."""
    if len(text) <= SHORT_WORD:  # many of these are only abbreviations
        return any(each.islower() or each.istitle() for each in forms.entries(text)) and is_known(text)
    is_name = len(text) >= SHORT_NAME and is_known(text) and not expected.is_filler(text)
    return forms.is_listed(text) or is_name or len(text) >= LONG_WORD


def is_acronym(text: str, written: Sequence[str]) -> bool:
    """Whether it is well known, and was written in capitals: "UFO", "DNA"."""
    return len(text) > 1 and text.upper() in written and is_known(text)


def as_heard(words: Iterable[str]) -> Spellings:
    """Each word, and those that sound the same: "gym" is written "Jim", and "wakeup" "wake up"."""
    heard = [each.lower() for word in words for each in (word, word.split()[-1])]
    joined = {x: (word,) for word in heard if is_known(x := word.replace(" ", ""))}
    return Spellings((), {x: (word,) for word in heard for x in (word, *sounds.homophones(word))} | joined)


@language.cached()
def numbers() -> Slot:
    """The number may be yet to come."""
    words = expected.number_words()
    return Slot(("", *words, *map(str, words.values())))


def warm_up() -> None:
    """Load what the first clue or order would otherwise wait for."""
    understanding.warm_up()
    word_measures(Utterance(GiveClue(next(iter(lexicon().slot.texts)))), "", Context(board=("a", "b")))


def word_measures(command: Utterance, spelling: str, context: Context) -> Measures:
    """`spelling` is how the model wrote the word. Not knowing the key, these can give nothing away."""
    word = (command.word or "").lower()
    frequency = zipf(word)
    if command.kind is Kind.GUESS:  # a model leans towards common spellings, and "oar" is scored as "or" too
        return {"frequency": max(frequency, zipf(spelling)), "length": min(len(word), LONG_WORD)}
    found = {
        "frequency": min(frequency, COMMON_ZIPF),
        "length": min(len(word), LONG_WORD),
        "commoner": frequency - zipf(spelling) if spelling else 0.0,  # than the homophone that was scored
        "too_common": max(frequency - COMMON_ZIPF, 0.0),
        "unlisted": float(not forms.is_listed(word)),
        "inflected": float(_is_inflected(word)),
        "plural": float(_is_plural(word)),
        "several_words": float(" " in word and not context.long_clues),
    }
    return found | (_meaning_measures(word, context.uncovered) if embeddings.knows_language() else {})


def in_one_spelling(utterance: Utterance) -> Utterance:
    """The clues "harbour" and "harbor" are one, and must not share its probability."""
    if utterance.kind is not Kind.CLUE or not utterance.word:
        return utterance
    return utterance.offering(lookup("american_spellings", utterance.word.lower()) or [utterance.word])


def describes(word: str) -> bool:
    """Whether "my clue is" with this word may be a remark: "sticky too", "pointing to"."""
    return usual_part(word) is Part.ADJECTIVE or _is_inflected(word)


def _is_plural(word: str) -> bool:
    return word.endswith("s") and any(word.startswith(each[:-1]) for each in forms.lemmas(word))


def _is_inflected(word: str) -> bool:
    return not (forms.is_base_form(word) or _is_plural(word))


def _meaning_measures(word: str, cards: Sequence[str]) -> Measures:
    """Relatedness is to the closest card that it could be a clue for. "Changed" is listed, but derived."""
    cards = cards if embeddings.installed() else ()
    others = [card for card in cards if card not in word and word not in card]
    closest = max((float(_vector(word) @ _vector(card)) for card in others), default=USUAL_RELATEDNESS)
    return {
        "derived": float(bool(forms.lemmas(word)) and usual_part(word) not in (None, Part.NOUN)),
        "relatedness": 10 * (closest - USUAL_RELATEDNESS),
    }


@lru_cache(maxsize=512)
def _vector(word: str) -> np.typing.NDArray[np.float32]:
    return np.asarray(embeddings.embed([word])[0])

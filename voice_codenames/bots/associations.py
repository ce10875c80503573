"""How strongly a clue brings a card to mind, and in which sense.

A strength is a log-odds: unrelated words score about 0, and of two cards a person is e times as likely
to mean the one that scores 1 more.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from voice_codenames import embeddings
from voice_codenames.bots import dictionary, entries, expectations, models, respelling
from voice_codenames.bots.entries import Sense
from voice_codenames.bots.models import Floats
from voice_codenames.words.referee.formation import inflected_from
from voice_codenames.words.referee.rulings import LONGEST_CLUE
from voice_codenames.words.text import tidy

Names = tuple[str, ...]  # a card's word, or the things in its picture

# What each kind of evidence counts for. Fitted by `python -m benchmarks.guesser --fit`.
WEIGHTS = {
    "shared": 2.32,  # they have associates in common
    "meaning": 2.25,  # the sentence model finds the two words alike
    "sense": 1.43,  # it finds the associates of their closest senses alike
    "near_card": 4.23,  # the clue is one of the card's associates, or like one
    "near_clue": 2.27,  # the card is one of the clue's associates, or like one
    "defined": 1.95,  # WordNet ties one word to the other
    "expected": 3.9,  # a language model expects one word after the other
}

_DICTIONARY_STRENGTH = 0.5  # of a neighbour in WordNet, beside the table's strengths
_NEAREST = 30  # words of the vocabulary that stand in for the associates of a word without an entry
_WORD_SHARE = 0.3  # of a sense's vector; the rest is its associates'
_UNRELATED = 0.3  # the likeness that any word has to the nearest of a few dozen others


@dataclass(frozen=True)
class _Word:
    """All that is known of one word."""

    form: str  # as the table has it
    vector: Floats
    senses: Floats  # a vector for each sense, and one for the whole word
    rows: list[int]  # of its associates, in the vocabulary
    strengths: Floats  # of those associates


class Associations:
    def __init__(self) -> None:
        self._entries = entries.load()
        self._rows = {word: row for row, word in enumerate(entries.vocabulary())}
        vectors = models.word_vectors()
        # Without the average word taken off, bland cards would seem close to every clue.
        self._average = vectors.mean(axis=0)
        self._vectors = _unit(vectors - self._average)
        self._links: dict[str, dict[str, float]] = defaultdict(dict)
        for headword, senses in self._entries.items():
            for sense in senses:
                for associate, strength in sense.associates.items():
                    self._link(headword, self._singular(associate), strength)
        # An associate of hundreds of words, such as "food", says little about any two of them.
        counts = np.array([len(self._links.get(word, ())) for word in self._rows], np.float32)
        self._rarity = np.log(len(self._entries) / (counts + 5))
        self._word = lru_cache(maxsize=4096)(self._look_up)

    def strengths(self, clues: Sequence[str], cards: Sequence[Names]) -> Floats:
        """An array of (clue, card). A picture is as strong as the strongest thing in it."""
        evidence = self.evidence(clues, [name for card in cards for name in card])
        by_name = evidence @ np.array(list(WEIGHTS.values()), np.float32)
        return np.maximum.reduceat(by_name, np.cumsum([0, *map(len, cards[:-1])]), axis=1)

    def evidence(self, clues: Sequence[str], names: Sequence[str]) -> Floats:
        """An array of (clue, name, kind of evidence), the kinds in the order of WEIGHTS."""
        said, shown = [self._word(clue) for clue in clues], [self._word(name) for name in names]
        kinds = {
            "shared": np.sqrt(self._profiles(said) @ self._profiles(shown).T),
            "meaning": np.stack([a.vector for a in said]) @ np.stack([b.vector for b in shown]).T,
            "sense": _closest_senses(said, shown),
            "near_card": self._nearness(said, shown),
            "near_clue": self._nearness(shown, said).T,
            "defined": [[_defined(a.form, b.form) for b in shown] for a in said],
            "expected": expectations.load().between([a.form for a in said], [b.form for b in shown]),
        }
        return np.stack([np.asarray(kinds[kind], np.float32) for kind in WEIGHTS], axis=-1)

    def associates(self, name: str) -> dict[str, float]:
        """The words with a plain link to the name, each with its strength up to 1.

        For a word that the table lacks, they are its neighbours in WordNet and in the sentence model.
        """
        word = self._word(name)
        found = {word.form: 1.0} if word.form in self._rows else {}
        rows = dict(zip(word.rows, word.strengths.tolist(), strict=True))
        if word.form not in self._entries:
            nearest = np.argsort(-(self._vectors @ word.senses[-1]))[:_NEAREST]
            rows = dict.fromkeys(nearest.tolist(), _DICTIONARY_STRENGTH) | rows
        return found | {entries.vocabulary()[row]: strength for row, strength in rows.items()}

    def sense(self, clue: str, name: str) -> Sense | None:
        """The sense of the name that the clue points at, if the table has the name."""
        said, senses = self._word(clue), self._entries.get(self._word(name).form, ())

        def fit(sense: Sense) -> tuple[float, float]:
            listed = {self._singular(word): strength for word, strength in sense.associates.items()}
            likeness = -1.0 if sense.is_phrase else float((said.senses @ self._mean(listed)).max())
            return listed.get(said.form, 0), likeness

        return max(senses, key=fit, default=None)

    def _link(self, a: str, b: str, strength: float) -> None:
        self._links[a][b] = self._links[b][a] = max(strength, self._links[a].get(b, 0))

    def _singular(self, word: str) -> str:
        """The table has both "egg" and "eggs". A plural with an entry of its own is another word."""
        return (
            word[:-1]
            if word.endswith("s") and word[:-1] in self._entries and word not in self._entries
            else word
        )

    def _look_up(self, text: str) -> _Word:
        form = self._singular(respelling.respell(tidy(text[:LONGEST_CLUE])))
        if form not in self._rows:
            forms = (form.replace(" ", ""), *sorted(inflected_from(form)), f"{form}s")
            form = next((each for each in forms if each in self._rows), form)
        if form in self._rows:
            vector = self._vectors[self._rows[form]]
        else:
            vector = _unit(embeddings.embed([form])[0] - self._average)
        links = self._links.get(form, {})
        if form not in self._entries:
            defined = dictionary.neighbours(form) | dict.fromkeys(form.split(), 1.0)
            links = {
                word: _DICTIONARY_STRENGTH * defined[word] for word in defined if word in self._rows
            } | links
        groups = [sense.associates for sense in self._entries.get(form, ()) if not sense.is_phrase]
        means = np.stack([self._mean(group) for group in (*groups, links)])
        senses = _unit(_WORD_SHARE * vector + (1 - _WORD_SHARE) * means)
        return _Word(form, vector, senses, [self._rows[word] for word in links], _floats(links))

    def _mean(self, associates: Mapping[str, float]) -> Floats:
        return _unit(_floats(associates) ** 2 @ self._vectors[[self._rows[word] for word in associates]])

    def _profiles(self, words: Sequence[_Word]) -> Floats:
        """An array of (word, associate), in unit rows."""
        profiles = np.zeros((len(words), len(self._rows)), np.float32)
        for profile, word in zip(profiles, words, strict=True):
            profile[word.rows] = word.strengths * self._rarity[word.rows]
        return _unit(profiles)

    def _nearness(self, words: Sequence[_Word], others: Sequence[_Word]) -> Floats:
        """An array of (word, other): how like the word is to the nearest of the other's associates."""
        vectors = np.stack([word.vector for word in words])
        likenesses = (
            (vectors @ self._vectors[other.rows].T - _UNRELATED) * other.strengths for other in others
        )
        return np.stack([each.max(axis=1, initial=0) for each in likenesses], axis=1)


def _closest_senses(said: Sequence[_Word], shown: Sequence[_Word]) -> Floats:
    likeness: Floats = np.concatenate([a.senses for a in said]) @ np.concatenate([b.senses for b in shown]).T
    for axis, words in enumerate((said, shown)):
        starts = np.cumsum([0, *(len(word.senses) for word in words[:-1])])
        likeness = np.maximum.reduceat(likeness, starts, axis=axis)
    return likeness


def _defined(a: str, b: str) -> float:
    tied = max(dictionary.neighbours(a).get(b, 0), dictionary.neighbours(b).get(a, 0))
    return 1.0 if dictionary.make_a_phrase(a, b) else tied


def _floats(associates: Mapping[str, float]) -> Floats:
    return np.array(list(associates.values()), np.float32)


def _unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


@cache
def load() -> Associations:
    return Associations()

"""Turns words into the vectors that the computer players compare."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from voice_codenames.bots.networks.language import LanguageModel
from voice_codenames.bots.networks.sentences import SentenceModel
from voice_codenames.bots.networks.weights import Floats
from voice_codenames.words.referee import lexicon

# Changing the prompt changes the index: raise models.INDEX_VERSION, and fit the weights again.
PROMPT = """\
Words related to bread: butter, loaf, toast, baker
Words related to hospital: nurse, bed, ill, ward
Words related to fast: quick, food, speed, car
Words related to Egypt: pyramid, desert, country, mummy
Words related to"""
WIDTH = 576  # the language model's; the sentence model's vectors are padded to it
_BATCH = 64
_MOST_THREADS = 4


class Facet(IntEnum):
    MEANING = 0  # the sentence embedding
    LISTS = 1  # the language model's state when it is about to list related words
    CONTINUES = 2  # its state just after the word, which expects the rest of a phrase
    TOKEN = 3  # what those states point at when they expect this word


class Reader:
    def __init__(self, sentence_folder: Path, language_folder: Path) -> None:
        self._sentences = SentenceModel(sentence_folder)
        with threadpool_limits(1):
            self._language = LanguageModel(language_folder, PROMPT)

    def read(self, words: Sequence[str]) -> Iterator[Floats]:
        """Arrays of (word, facet, feature), a batch at a time."""
        batches = (words[start : start + _BATCH] for start in range(0, len(words), _BATCH))
        # BLAS's own threads gain little on matrices this small, and crawl on a busy machine.
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        with threadpool_limits(1):
            try:
                yield from pool.map(self._read_batch, batches)
            finally:
                pool.shutdown(cancel_futures=True)

    def _read_batch(self, words: Sequence[str]) -> Floats:
        written = [self._as_written(word) for word in words]
        vectors = np.zeros((len(words), len(Facet), WIDTH), np.float32)
        meanings = self._sentences.embed(written)
        vectors[:, Facet.MEANING, : meanings.shape[1]] = meanings
        states = self._language.last_two_states([f" {word}:" for word in written])
        vectors[:, Facet.CONTINUES], vectors[:, Facet.LISTS] = states
        for row, word in zip(vectors, written, strict=True):
            row[Facet.TOKEN] = self._language.token_vectors(self._language.tokens(f" {word}")).mean(axis=0)
        return vectors

    def _as_written(self, word: str) -> str:
        """The language model knows "Egypt" far better than "egypt"."""
        if lexicon.is_ordinary(word):
            return word
        return min(word, word.title(), key=lambda form: len(self._language.tokens(f" {form}")))

"""The sentences that a window may hold.

The free reading is often wrong in the one word that matters. So every card, or every word of the lexicon,
is tried in its place, the model scores each sentence, and `understand` says what each would mean.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from voice_codenames import language
from voice_codenames.hearing import vocabulary
from voice_codenames.hearing.decision import meaning
from voice_codenames.hearing.measures import WORST_GAP
from voice_codenames.hearing.reading import MARKS, HeardWord, Reading, in_place_of, spoken, written
from voice_codenames.hearing.recogniser import Decoding, Match, Slot, score_of
from voice_codenames.phrases import expected
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.text import letters, plain_words

FLOOR = -40.0
SAME_READING, CLOSE_READING = -1.0, -3.0  # below the free reading
CLEAR = -0.35  # a reading above this score leaves no room for another
MOST_MATCHES = 24
LONGEST_ANSWER, LONGEST_CALL = 3, 5  # words
FARTHEST_CLUE = 3  # words after the lead phrase
SHORTEST_WORD = 0.3  # seconds


class Candidate(NamedTuple):
    utterance: Utterance
    text: str
    score: float  # of the whole sentence
    tried: str  # the words that were put in
    spelling: str  # how the model would write them
    content: float  # their score
    heard: Sequence[HeardWord]  # the words that they replace


@dataclass(frozen=True)
class Candidates:
    decoding: Decoding
    reading: Reading
    unread: float  # seconds of speech after the last word of the reading
    context: Context
    _meanings: dict[str, Utterance | None] = field(default_factory=dict)

    @cached_property
    def plain(self) -> Utterance | None:
        """What the reading means as it stands."""
        return self.meaning_of(spoken(self.reading.words))

    @cached_property
    def score(self) -> float:
        return self.score_of(written(self.reading.words))

    @cached_property
    def found(self) -> list[Candidate]:
        found, plain, words = list(self._substitutions()), self.plain, self.reading.words
        if plain and _is_whole(plain) and not any(self._supersedes(each, plain) for each in found):
            said = [each for each in words if not each.foreign]
            word = plain.word if plain.kind is not Kind.SPELL else None  # only its letters were said
            tried = word or written(said[-LONGEST_ANSWER:])
            found.append(
                Candidate(plain, spoken(words), self.score, tried, "", self.score / len(words), said)
            )
        stops = (Kind.NO,) if self.context.countdown else ()  # which have evidence of their own
        return [x for x in found if self.is_plausible(x.utterance) and x.utterance.kind not in stops]

    def clues_in(self, transcript: str) -> list[Candidate]:
        """With the words of another model's transcript, which the search may have passed over."""
        lead = self.reading.lead
        if not (lead and (self.plain or lead).kind is Kind.CLUE):
            return []
        phrase = plain_words(self.reading.words[lead.index].text)
        words = [word for word in plain_words(transcript) if len(word) > 2 and word not in phrase]
        return [x for x in self._clues(vocabulary.Spellings(words)) if self.is_plausible(x.utterance)]

    def is_plausible(self, utterance: Utterance) -> bool:
        """A fragment, an obscenity or a filler with no number is likelier a mishearing than a clue."""
        word, plain = (utterance.word or "").lower(), self.plain
        if utterance.kind is not Kind.CLUE or not word or utterance.spelling_is_final:
            return True
        as_read = plain and plain.number and meaning(plain) == meaning(utterance)
        is_filler = (expected.is_filler(word) or word in expected.number_words()) and not as_read
        is_acronym = vocabulary.is_acronym(word, [each.text.strip(MARKS) for each in self.reading.words])
        is_a_word = is_acronym or vocabulary.is_a_word(word.split()[-1])
        return is_a_word and not (is_filler or is_offensive(word))

    def meaning_of(self, text: str) -> Utterance | None:
        if text not in self._meanings:
            self._meanings[text] = next(iter(understand(text.strip(), self.context, spoken=True)), None)
        return self._meanings[text]

    def score_of(self, text: str) -> float:
        return score_of(self.decoding, text, FLOOR)

    def _supersedes(self, other: Candidate, plain: Utterance) -> bool:
        """A clear order that sounds nearly as likely beats one that only resembles the reading."""
        if meaning(other.utterance) == meaning(plain):
            return other.score - self.score > SAME_READING
        is_order = self.reading.lead and self.reading.lead.kind is Kind.UNCLEAR and not plain.word
        acts = other.utterance.verdict is Verdict.ACT
        return bool(is_order and acts and other.score - self.score > CLOSE_READING)

    def _substitutions(self) -> Iterator[Candidate]:
        lead, plain, count = self.reading.lead, self.plain, len(self.reading.words)
        if lead is None:
            if sum(not word.foreign for word in self.reading.words) <= LONGEST_ANSWER:
                yield from self._sentences(0, expected.short_answers(self.context))
            if count <= LONGEST_CALL:
                yield from self._sentences(0, expected.language_calls(self.context))
            return
        kind, after = (plain or lead).kind, lead.index + 1
        more_was_said = after < count or self.unread > SHORTEST_WORD
        if lead.kind is Kind.UNCLEAR and more_was_said:
            if not (plain and plain.verdict is Verdict.ACT):
                names = (each.name for each in language.available())
                yield from self._sentences(after, (*expected.plain_orders(self.context), *names))
                yield from self._reworded(range(after, count))
            else:  # in an order that is whole, only a word that nobody knows can be wrong
                places = range(after, count)
                yield from self._reworded([at for at in places if not is_known(self.reading.words[at])])
        if kind is Kind.GUESS:
            cards = vocabulary.card_spellings(self.context.board, expected.pass_word())
            if more_was_said:
                yield from self._words(range(after, count + 1), range(after, count + 1), cards)
            if (lead.index or lead.spotted) and not (plain and plain.word and after < count):
                places = range(max(lead.index - 2, 0), lead.index + 1)
                yield from self._words(places, places[-1:], cards)
        elif kind is Kind.CLUE and more_was_said:
            yield from self._clues(vocabulary.lexicon())
            # Any word is a legal clue, so one that was heard counts even if it is not in the lexicon.
            yield from self._clues(vocabulary.as_heard(plain.options[:1] if plain else ()))

    def _clues(self, words: vocabulary.Spellings) -> Iterator[Candidate]:
        assert self.reading.lead
        places = range(self.reading.lead.index + 1, len(self.reading.words) + 1)
        return self._words(places[:FARTHEST_CLUE], places, words, vocabulary.numbers())

    def _words(
        self, starts: range, ends: range, fillers: vocabulary.Spellings, *number: Slot
    ) -> Iterator[Candidate]:
        """Tries each card or clue in place of the words from one of the starts to one of the ends."""
        words = self.reading.words
        heads = {written(words[:start]): start for start in starts}
        tails = {written(words[end:]): end for end in ends}
        for match in self._search(Slot(heads), vocabulary.articles(), fillers.slot, *number, Slot(tails)):
            head, _, spelling, *others, tail = match.texts
            start, end = heads[head], tails[tail]
            for filler in fillers.meanings(spelling):
                text = self._with(start, end, ", ".join(filter(None, (filler, *others))))
                if (utterance := self.meaning_of(text)) and _depends_on(utterance, filler):
                    content = sum(match.scores[1:3])
                    yield Candidate(utterance, text, match.score, filler, spelling, content, words[start:end])

    def _reworded(self, places: Sequence[int]) -> Iterator[Candidate]:
        """Tries the words that orders are made of, in place of any one word or two."""
        words = self.reading.words
        heads = {written(words[:at]): at for at in places}
        tails = {written(words[at + 1 :]): at + 1 for at in places}
        known, plain = vocabulary.order_words(self.context.board), self.plain and meaning(self.plain)
        for match in self._search(Slot(heads), known, Slot(tails), most=2 * MOST_MATCHES):
            head, word, tail = match.texts
            start, end = heads[head], tails[tail]
            if 0 < end - start <= 2 and word != written(words[start:end]).strip(MARKS).lower():
                found = self.meaning_of(text := self._with(start, end, word))
                if found and _is_whole(found) and meaning(found) != plain:
                    # A word may score well by itself and still spoil what follows it.
                    content = min(match.scores[1], match.score - self.score)
                    yield Candidate(found, text, match.score, word, word, content, words[start:end])

    def _sentences(self, start: int, texts: Sequence[str]) -> Iterator[Candidate]:
        """Tries each text in place of all the words from `start` on."""
        words = self.reading.words
        for match in self._search(Slot([written(words[:start])]), Slot(texts)):
            tried = match.texts[1]
            found = self.meaning_of(text := f"{spoken(words[:start])} {tried}")
            if found and _is_whole(found):
                yield Candidate(found, text, match.score, tried, tried, match.scores[1], words[start:])

    def _with(self, start: int, end: int, middle: str) -> str:
        words = self.reading.words
        return f"{spoken(words[:start])} {in_place_of(words[start:end], middle)} {spoken(words[end:])}"

    def _search(self, *slots: Slot, most: int = MOST_MATCHES) -> list[Match]:
        if not all(slot.texts for slot in slots):
            return []
        return self.decoding.search(slots, self.score + WORST_GAP)[:most]


def is_known(word: HeardWord) -> bool:
    return vocabulary.is_known(word.text.strip(MARKS))


def _is_whole(utterance: Utterance) -> bool:
    """Not just a lead phrase."""
    needs_word = utterance.kind in (Kind.GUESS, Kind.CLUE)
    return utterance.kind is not Kind.UNCLEAR and bool(utterance.word or not needs_word)


def _depends_on(utterance: Utterance, filler: str) -> bool:
    if utterance.kind is Kind.PASS:
        return filler == expected.pass_word()
    return utterance.kind in (Kind.GUESS, Kind.CLUE) and letters(utterance.word or "") == letters(filler)

"""What a window may mean, with the measures that speak for each meaning.

The free reading is often wrong in the one word that matters. So every card, or every word of the lexicon,
is tried in its place, the model scores each sentence, and `understand` says what each would mean.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from voice_codenames.hearing import measures, vocabulary
from voice_codenames.hearing.decision import Evidence, Hypothesis, Measures, meaning
from voice_codenames.hearing.measures import WORST_GAP, Surroundings
from voice_codenames.hearing.reading import MARKS, HeardWord, Reading, spoken, written
from voice_codenames.hearing.recogniser import Decoding, Match, Slot, letters
from voice_codenames.phrases import expected
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.words.decency import is_offensive

FLOOR = -40.0
SAME_READING, CLOSE_READING = -1.0, -3.0  # below the free reading
MOST_MATCHES = 24
LONGEST_ANSWER = 3  # words
FARTHEST_CLUE = 3  # words after the lead phrase
SHORTEST_WORD, LONGEST_WORD = 0.3, 0.8  # seconds


class Candidate(NamedTuple):
    command: Utterance
    measures: Measures
    score: float  # of the whole sentence
    tried: tuple[str, ...]  # the words that were put in, which another transcript may bear out
    rival: str  # the word that the model wrote instead, if it sounds different


@dataclass(frozen=True)
class Gatherer:
    decoding: Decoding
    reading: Reading
    around: Surroundings
    context: Context
    _meanings: dict[str, Utterance | None] = field(default_factory=dict)

    def evidence(self, second: str | None = None) -> Evidence:
        """`second` is another model's transcript of the window."""
        lead, plain, candidates = self.reading.lead, self._plain, self._candidates
        if second and lead and (plain or lead).kind is Kind.CLUE:
            candidates = [*candidates, *self._clues(vocabulary.Spellings(vocabulary.words_in(second)))]
        best: dict[object, Candidate] = {}
        for each in sorted(candidates, key=lambda each: -each.score):
            best.setdefault((meaning(each.command), each.command.verdict), each)
        if not (candidates or lead):
            return Evidence()
        top = max((each.score for each in candidates), default=0.0)
        word_score = self._free_score / max(len(self.decoding.words), 1)
        shared = measures.of_window(self.reading, self.around, word_score, second)
        hypotheses = tuple(
            Hypothesis(
                each.command,
                {"behind": each.score - top, **shared, **each.measures}
                | (measures.of_agreement(each.tried, each.rival, second) if second else {}),
            )
            for each in best.values()
        )
        if lead is None or lead.kind is Kind.NO:
            return Evidence(hypotheses)
        phrase, gap = self.reading.words[lead.index].text, self._score - self._free_score
        return Evidence(hypotheses, shared | measures.of_lead(lead, phrase, gap, word_score, second), plain)

    @cached_property
    def _plain(self) -> Utterance | None:
        return self._meaning(spoken(self.reading.words))

    @cached_property
    def _candidates(self) -> list[Candidate]:
        found, plain, words = list(self._substitutions()), self._plain, self.reading.words
        if plain and _is_whole(plain) and not any(self._supersedes(each, plain) for each in found):
            said = [word for word in words if not word.foreign]
            tried = (plain.word or written(said[-LONGEST_ANSWER:]),)
            found.append(self._candidate(plain, self._score / len(words), self._score, tried, said))
        return found

    def _may_be_talk(self, kind: Kind) -> bool:
        """A pass that runs on may be a misheard question. "My crew is hungry too" is a clue twice mended."""
        lead, rest = self.reading.lead, spoken(self.reading.after_lead).split()
        if not lead or lead.kind is not kind:
            return False
        if kind is Kind.CLUE:
            return bool(lead.distance and rest and expected.is_doubtful_number(letters(rest[-1])))
        return kind is Kind.PASS and len(rest) > 1

    def _supersedes(self, other: Candidate, plain: Utterance) -> bool:
        """A clear order that sounds nearly as likely beats one that only resembles the reading."""
        if meaning(other.command) == meaning(plain):
            return other.measures["gap"] > SAME_READING
        is_order = self.reading.lead and self.reading.lead.kind is Kind.UNCLEAR and not plain.word
        return bool(
            is_order and other.command.verdict is Verdict.ACT and other.measures["gap"] > CLOSE_READING
        )

    def _substitutions(self) -> Iterator[Candidate]:
        lead, plain, count = self.reading.lead, self._plain, len(self.reading.words)
        if lead is None or lead.kind is Kind.NO:
            if sum(not word.foreign for word in self.reading.words) <= LONGEST_ANSWER:
                yield from self._sentences(0, expected.short_answers(self.context))
            return
        kind, after = (plain or lead).kind, lead.index + 1
        more_was_said = after < count or self.around.unread > SHORTEST_WORD
        if kind is Kind.GUESS:
            cards = vocabulary.card_spellings(self.context.board, expected.pass_word())
            if more_was_said:
                yield from self._words(range(after, count + 1), range(after, count + 1), cards)
            has_room = (lead.index or lead.spotted) and not self.reading.words[0].carried
            if has_room and not (plain and plain.word and after < count):
                places = range(max(lead.index - 2, 0), lead.index + 1)
                yield from self._words(places, places[-1:], cards)
        elif kind is Kind.CLUE and more_was_said:
            yield from self._clues(vocabulary.lexicon())
            # Any word is a legal clue, so one that was heard counts even if it is not in the lexicon.
            heard = [*(plain.options[:1] if plain else ()), *vocabulary.words_in(self.around.earlier)]
            yield from self._clues(vocabulary.Spellings(map(str.lower, heard)))
        elif lead.kind is Kind.UNCLEAR and more_was_said:
            if not (plain and plain.verdict is Verdict.ACT):
                yield from self._sentences(after, expected.plain_orders(self.context))
            for at in range(after, count):  # a word that is not English may be one of the game's
                if letters(self.reading.words[at].text) not in vocabulary.lexicon().slot.texts:
                    known = vocabulary.order_words(self.context.board)
                    yield from self._words(range(at, at + 1), range(at + 1, at + 2), known)

    def _clues(self, words: vocabulary.Spellings) -> Iterator[Candidate]:
        assert self.reading.lead
        places = range(self.reading.lead.index + 1, len(self.reading.words) + 1)
        return self._words(places[:FARTHEST_CLUE], places, words, vocabulary.numbers())

    def _words(
        self, starts: range, ends: range, fillers: vocabulary.Spellings, *number: Slot
    ) -> Iterator[Candidate]:
        """Tries each filler in place of the words from one of the starts to one of the ends."""
        words = self.reading.words
        heads = {written(words[:start]): start for start in starts}
        tails = {written(words[end:]): end for end in ends}
        for match in self._search(Slot(heads), fillers.slot, *number, Slot(tails)):
            head, spelling, *others, tail = match.texts
            start, end = heads[head], tails[tail]
            replaced = words[start:end]
            last = replaced[-1].text if replaced else ""
            for filler in fillers.meanings(spelling):
                tried = tuple(filter(None, (filler, *others)))
                middle = ", ".join(tried) + last[len(last.rstrip(MARKS)) :]
                command = self._meaning(f"{spoken(words[:start])} {middle} {spoken(words[end:])}")
                if command and _depends_on(command, filler):
                    found = self._candidate(command, match.scores[1], match.score, tried, replaced)
                    found.measures.update(measures.of_place(self.reading, start, end))
                    yield found

    def _sentences(self, start: int, texts: Sequence[str]) -> Iterator[Candidate]:
        """Tries each text in place of all the words from `start` on."""
        words = self.reading.words
        for match in self._search(Slot([written(words[:start])]), Slot(texts)):
            if command := self._meaning(f"{spoken(words[:start])} {match.texts[1]}"):
                yield self._candidate(command, match.scores[1], match.score, match.texts[1:], words[start:])

    def _search(self, *slots: Slot) -> list[Match]:
        if not all(slot.texts for slot in slots):
            return []
        return self.decoding.search(slots, self._score + WORST_GAP)[:MOST_MATCHES]

    @cached_property
    def _score(self) -> float:
        """Of the reading itself."""
        return self._score_of(written(self.reading.words))

    @cached_property
    def _free_score(self) -> float:
        """Of the reading as the model wrote it, before its lead phrase was put right."""
        return self._score_of(" ".join(word.text for word in self.decoding.words))

    def _score_of(self, text: str) -> float:
        matches = self.decoding.search([Slot([text])], FLOOR)
        return matches[0].score if matches else FLOOR

    def _meaning(self, text: str) -> Utterance | None:
        if text not in self._meanings:
            alone = _first(text, self.context)
            if alone and alone.verdict is Verdict.ACT and self.reading.lead and self.around.before:
                # The talk before the window may be another's, so it can raise a doubt but not silence a move.
                whole = _first(expected.joined(self.around.before, text), self.context)
                if not (whole and whole.verdict is Verdict.ACT and meaning(whole) == meaning(alone)):
                    alone = alone if alone.kind is Kind.NO else replace(alone, verdict=Verdict.ASK)
            self._meanings[text] = alone
        return self._meanings[text]

    def _candidate(
        self,
        command: Utterance,
        content: float,
        score: float,
        tried: tuple[str, ...],
        heard: Sequence[HeardWord],
    ) -> Candidate:
        found = measures.of_fit(tried[0], content, score - self._score, heard)
        if found["distance"] and tried == (expected.pass_word(),):
            command = replace(command, verdict=Verdict.ASK)  # "path" may be a slip of the tongue, for a card
        if command.verdict is Verdict.ACT and self._may_be_talk(command.kind):
            command = replace(command, verdict=Verdict.ASK)
        if command.word and command.kind in (Kind.GUESS, Kind.CLUE):
            found |= vocabulary.word_measures(command, self.context)
        if command.unfinished:
            found |= {"unfinished": 1.0, "unfinished_unread": min(self.around.unread, LONGEST_WORD)}
        return Candidate(command, found, score, tried, written(heard[:1]) if found["distance"] else "")


def _first(text: str, context: Context) -> Utterance | None:
    """A clue loses an obscene word, since it may be a mishearing. It can still be spelled."""
    command = next(iter(understand(text.strip(), context, spoken=True)), None)
    if command and command.kind is Kind.CLUE and is_offensive(command.word or ""):
        return replace(command.offering(()).revised(number=None), verdict=Verdict.ASK)
    return command


def _is_whole(command: Utterance) -> bool:
    """Not just a lead phrase."""
    needs_word = command.kind in (Kind.GUESS, Kind.CLUE)
    return command.kind is not Kind.UNCLEAR and bool(command.word or not needs_word)


def _depends_on(command: Utterance, filler: str) -> bool:
    if command.kind is Kind.PASS:
        return filler == expected.pass_word()
    if command.kind in (Kind.GUESS, Kind.CLUE):
        return letters(command.word or "") == letters(filler)
    return command.kind is not Kind.UNCLEAR and letters(filler) in letters(
        f"{command.word} {command.summary.value}"
    )

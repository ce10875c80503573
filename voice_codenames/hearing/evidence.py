"""What a window may mean, with the measures that speak for each meaning.

The free reading is often wrong in the one word that matters. So every card, or every word of the lexicon,
is tried in its place, the model scores each sentence, and `understand` says what each would mean.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from voice_codenames.hearing import vocabulary
from voice_codenames.hearing.decision import Evidence, Hypothesis, Measures, meaning
from voice_codenames.hearing.reading import MARKS, HeardWord, Reading, spoken, written
from voice_codenames.hearing.recogniser import Decoding, Match, Slot, letters
from voice_codenames.phrases import expected
from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.understanding import understand
from voice_codenames.words import sounds

FLOOR = -40.0
WORST_GAP = -18.0
MOST_MATCHES = 24
LONGEST_ANSWER = 3  # words
FARTHEST_CLUE = 4  # words after the lead phrase
MOST_PHONES = 4.0
PROMINENT = 20.0  # decibels; anything louder is as surely meant for the room


@dataclass(frozen=True)
class Gatherer:
    decoding: Decoding
    reading: Reading
    earlier: str  # what was said just before the window
    prominence: float  # decibels from the room's usual level up to the window's loudest moment
    context: Context
    _meanings: dict[str, Command | None] = field(default_factory=dict)

    def evidence(self) -> Evidence:
        plain, lead = self._meaning(spoken(self.reading.words)), self.reading.lead
        best: dict[object, Hypothesis] = {}
        for each in self._substitutions(plain):
            best.setdefault((meaning(each.command), each.command.verdict), each)
        hypotheses = list(best.values())
        if plain and _is_whole(plain) and all(_differ(plain, each.command) for each in hypotheses):
            hypotheses.append(self._hypothesis(plain, self._score / len(self.reading.words), self._score))
        top = max((each.measures["score"] for each in hypotheses), default=0.0)
        for each in hypotheses:
            each.measures["behind"] = each.measures.pop("score") - top
        opening = Hypothesis(plain, self._lead_measures) if plain and lead else None
        return Evidence(tuple(hypotheses), opening)

    def _substitutions(self, plain: Command | None) -> Iterator[Hypothesis]:
        lead, count = self.reading.lead, len(self.reading.words)
        if lead is None or lead.kind is Kind.NO:
            if sum(not word.foreign for word in self.reading.words) <= LONGEST_ANSWER:
                yield from self._sentences(0, expected.short_answers(self.context))
            return
        kind, after = plain.kind if plain else lead.kind, lead.index + 1
        if kind is Kind.GUESS:
            cards = vocabulary.card_spellings(self.context.board)
            yield from self._words(kind, range(after, count + 1), range(after, count + 1), cards)
            if lead.index and not (plain and plain.word and lead.index + 1 < count):
                places = range(max(lead.index - 2, 0), lead.index + 1)
                yield from self._words(kind, places, places[-1:], cards)
        elif kind is Kind.CLUE:
            places = range(after, min(after + FARTHEST_CLUE, count) + 1)
            for words in vocabulary.clue_words(plain.word if plain else None):
                yield from self._words(kind, places, range(after, count + 1), words, vocabulary.numbers())
        elif lead.kind is Kind.UNCLEAR and plain and plain.verdict is Verdict.ASK and not plain.unfinished:
            yield from self._sentences(after, expected.plain_orders(self.context))

    def _words(
        self, kind: Kind, starts: range, ends: range, fillers: vocabulary.Spellings, *more: Slot
    ) -> Iterator[Hypothesis]:
        """Tries each filler in place of the words from one of the starts to one of the ends."""
        words = self.reading.words
        heads = {written(words[:start]): start for start in starts}
        tails = {written(words[end:]): end for end in ends}
        for match in self._search(Slot(heads), fillers.slot, *more, Slot(tails)):
            head, spelling, *others, tail = match.texts
            start, end = heads[head], tails[tail]
            replaced = words[start:end]
            last = replaced[-1].text if replaced else ""
            for filler in fillers.meanings(spelling):
                middle = ", ".join(filter(None, (filler, *others))) + last[len(last.rstrip(MARKS)) :]
                command = self._meaning(f"{spoken(words[:start])} {middle} {spoken(words[end:])}")
                if command and command.kind is kind and letters(command.word or "") == letters(filler):
                    found = self._hypothesis(command, match.scores[1], match.score, replaced)
                    found.measures.update(self._place_measures(start, end))
                    if more:
                        found.measures["number"] = match.scores[2]
                    yield found

    def _sentences(self, start: int, texts: Sequence[str]) -> Iterator[Hypothesis]:
        """Tries each text in place of all the words from `start` on."""
        words = self.reading.words
        for match in self._search(Slot([written(words[:start])]), Slot(texts)) if texts else ():
            if command := self._meaning(f"{spoken(words[:start])} {match.texts[1]}"):
                yield self._hypothesis(command, match.scores[1], match.score)

    def _search(self, *slots: Slot) -> list[Match]:
        return self.decoding.search(slots, self._score + WORST_GAP)[:MOST_MATCHES]

    @cached_property
    def _score(self) -> float:
        """Of the reading itself."""
        matches = self.decoding.search([Slot([written(self.reading.words)])], FLOOR)
        return matches[0].score if matches else FLOOR

    def _meaning(self, text: str) -> Command | None:
        if text not in self._meanings:
            sentence = f"{self.earlier} {text}" if self.reading.lead else text
            self._meanings[text] = next(iter(understand(sentence.strip(), self.context, spoken=True)), None)
        return self._meanings[text]

    def _hypothesis(
        self, command: Command, content: float, score: float, replaced: Sequence[HeardWord] = ()
    ) -> Hypothesis:
        measures = self._lead_measures | {
            "score": score,
            "content": max(content, WORST_GAP),
            "gap": min(score - self._score, 0.0),
        }
        if command.word and command.kind in (Kind.GUESS, Kind.CLUE):
            heard = [word.text.strip(MARKS) for word in replaced]
            runs = [" ".join(heard[:end]) for end in range(1, len(heard) + 1)]
            distance = min((sounds.distance(command.word, run) for run in runs), default=MOST_PHONES)
            measures |= vocabulary.word_measures(command, self.context) | {
                "distance": min(distance, MOST_PHONES),
                "same_sound": float(distance == 0),
                "unfinished": float(command.unfinished),
            }
        return Hypothesis(command, measures)

    @cached_property
    def _lead_measures(self) -> Measures:
        measures = {"quietness": max(PROMINENT - self.prominence, 0.0)}
        if lead := self.reading.lead:
            total = lead.score * len(letters(self.reading.words[lead.index].text))
            measures |= {"lead": lead.score, "lead_total": total, "lead_distance": lead.distance}
        return measures

    def _place_measures(self, start: int, end: int) -> Measures:
        """Of a word that stands in for those from `start` to `end`."""
        words, lead = self.reading.words, self.reading.lead
        assert lead
        faintness = min((words[lead.index].level - word.level for word in words[start:end]), default=0.0)
        return {
            "inserted": float(start >= end),
            "before_lead": float(start <= lead.index),
            "skipped": float(start > lead.index + 1),
            "faintness": max(faintness, 0.0),
        }


def _is_whole(command: Command) -> bool:
    """Not just a lead phrase."""
    needs_word = command.kind in (Kind.GUESS, Kind.CLUE)
    return command.kind is not Kind.UNCLEAR and bool(command.word or not needs_word)


def _differ(one: Command, other: Command) -> bool:
    return (one.kind, letters(one.word or ""), one.number) != (
        other.kind,
        letters(other.word or ""),
        other.number,
    )

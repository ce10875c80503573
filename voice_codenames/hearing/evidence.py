"""What a window may mean, with the measures that speak for each meaning.

The free reading is often wrong in the one word that matters. So every card, or every word of the lexicon,
is tried in its place, the model scores each sentence, and `understand` says what each would mean.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from voice_codenames.hearing import measures, vocabulary
from voice_codenames.hearing.decision import Evidence, Hypothesis, Measures, meaning
from voice_codenames.hearing.measures import WORST_GAP, Surroundings
from voice_codenames.hearing.own_voice import says
from voice_codenames.hearing.reading import MARKS, HeardWord, Reading, perhaps_spoken, spoken, written
from voice_codenames.hearing.recogniser import Decoding, Match, Slot
from voice_codenames.phrases import expected
from voice_codenames.phrases.commands import Choose, EndTurn, GiveClue, GuessCard, No, Yes
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.words import sounds
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.referee.lexicon import usual_part
from voice_codenames.words.text import letters
from voice_codenames.words.text import plain as plain_text
from voice_codenames.words.wordnet import Part

FLOOR = -40.0
SAME_READING, CLOSE_READING = -1.0, -3.0  # below the free reading
MOST_MATCHES = 24
LONGEST_ANSWER = 3  # words
FARTHEST_CLUE = 3  # words after the lead phrase
SHORTEST_WORD, LONGEST_WORD = 0.3, 0.8  # seconds
TWIN = 6.0  # of score
SURE = 0.8  # probability
ALL_READ = 0.45  # seconds of speech after the last word, which may be only its echo
CLEAR, HOPELESS = -0.35, -8.0  # scores beyond which a second opinion changes nothing
CLEAR_ANSWER = -0.1  # a lone word has no lead phrase to vouch for it

INTENTS = {Kind.GUESS: "guess", Kind.PASS: "pass", Kind.CLUE: "clue", Kind.NO: "no"}
INTENTS |= dict.fromkeys((Kind.YES, Kind.CHOOSE), "yes")


class Candidate(NamedTuple):
    utterance: Utterance
    measures: Measures
    score: float  # of the whole sentence
    tried: str  # the words that were put in, which another transcript may bear out
    rival: str  # the word that the model wrote instead, if it sounds different


@dataclass(frozen=True)
class Gatherer:
    decoding: Decoding
    reading: Reading
    around: Surroundings
    context: Context
    _meanings: dict[str, Utterance | None] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        """Whether the reading is a command as it stands, and leaves no speech over."""
        return bool(self._plain and self._plain.verdict is Verdict.ACT) and self.around.unread < ALL_READ

    @property
    def is_half_said(self) -> bool:
        return bool(self._plain and self._plain.unfinished) and self.around.unread < SHORTEST_WORD

    @cached_property
    def is_settled(self) -> bool:
        """Whether it is plainly a command, or plainly talk."""
        lead = self.reading.lead
        if lead and lead.spotted:
            return False
        if self.is_whole and self._score > (CLEAR if lead else CLEAR_ANSWER) and not (lead and lead.distance):
            return True
        aloud = [each for each in self._candidates if each.utterance.verdict is not Verdict.HINT]
        return not (self._opening or any(lead or each.score > HOPELESS for each in aloud))

    def evidence(self, second: str | None) -> Evidence:
        """`second` is another model's transcript of the window."""
        lead, candidates = self.reading.lead, self._candidates
        if second and lead and (self._plain or lead).kind is Kind.CLUE:
            candidates = [*candidates, *self._clues(vocabulary.Spellings(vocabulary.words_in(second)))]
        best: dict[object, Candidate] = {}
        for each in sorted(candidates, key=lambda each: -each.score):
            best.setdefault(meaning(each.utterance), each)  # with the verdict of its likeliest wording
        if not (candidates or self._opening):
            return Evidence()
        top = max((each.score for each in candidates), default=0.0)
        word_score = self._free_score / max(len(self.decoding.words), 1)
        shared = measures.of_window(self.around, word_score, second)
        # "Two" may be "too", so a clue whose lead phrase was put right needs a second opinion.
        unconfirmed = bool(lead and lead.distance) and second is None
        hypotheses = tuple(
            Hypothesis(
                INTENTS.get(each.utterance.kind, "order"),
                each.utterance,
                {
                    "behind": each.score - top,
                    "unconfirmed": float(
                        unconfirmed and each.utterance.number in expected.doubtful_numbers()
                    ),
                    "twin": float(_has_twin(each, candidates)),
                    **shared,
                    **each.measures,
                }
                | (measures.of_agreement(each.tried, each.rival, second) if second else {}),
            )
            for each in best.values()
        )
        if lead is None:
            return Evidence(hypotheses)
        of_lead = measures.of_lead(self.reading, self._score - self._free_score, word_score, second)
        return Evidence(hypotheses, shared | of_lead, self._opening)

    @cached_property
    def _plain(self) -> Utterance | None:
        return self._meaning(spoken(self.reading.words))

    @cached_property
    def _opening(self) -> Utterance | None:
        plain = self._plain
        if not (plain and self.reading.lead) or plain.verdict is Verdict.HINT or plain.kind is Kind.NO:
            return None
        return plain if _is_plausible(plain, plain) else plain.offering(()).revised(number=None)

    @cached_property
    def _candidates(self) -> list[Candidate]:
        found, plain, words = list(self._substitutions()), self._plain, self.reading.words
        if plain and _is_whole(plain) and not any(self._supersedes(each, plain) for each in found):
            said = [word for word in words if not word.foreign]
            tried = plain.word or written(said[-LONGEST_ANSWER:])
            text = spoken(words)
            found.append(self._candidate(text, self._score / len(words), self._score, tried, said))
        stops = (Kind.NO,) if self.context.countdown else ()  # which have evidence of their own
        return [
            each
            for each in found
            if _is_plausible(each.utterance, plain) and each.utterance.kind not in stops
        ]

    def _supersedes(self, other: Candidate, plain: Utterance) -> bool:
        """A clear order that sounds nearly as likely beats one that only resembles the reading."""
        if meaning(other.utterance) == meaning(plain):
            return other.measures["gap"] > SAME_READING
        is_order = self.reading.lead and self.reading.lead.kind is Kind.UNCLEAR and not plain.word
        return bool(
            is_order and other.utterance.verdict is Verdict.ACT and other.measures["gap"] > CLOSE_READING
        )

    def _substitutions(self) -> Iterator[Candidate]:
        lead, plain, count = self.reading.lead, self._plain, len(self.reading.words)
        if lead is None:
            if sum(not word.foreign for word in self.reading.words) <= LONGEST_ANSWER:
                yield from self._sentences(0, expected.short_answers(self.context))
            return
        kind, after = (plain or lead).kind, lead.index + 1
        more_was_said = after < count or self.around.unread > SHORTEST_WORD
        if lead.kind is Kind.UNCLEAR and more_was_said and not (plain and plain.verdict is Verdict.ACT):
            yield from self._sentences(after, expected.plain_orders(self.context))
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
        elif lead.kind is Kind.UNCLEAR and more_was_said:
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
                middle = ", ".join(filter(None, (filler, *others))) + last[len(last.rstrip(MARKS)) :]
                text = f"{spoken(words[:start])} {middle} {spoken(words[end:])}"
                if (utterance := self._meaning(text)) and _depends_on(utterance, filler):
                    yield self._candidate(text, match.scores[1], match.score, filler, replaced)

    def _sentences(self, start: int, texts: Sequence[str]) -> Iterator[Candidate]:
        """Tries each text in place of all the words from `start` on."""
        words = self.reading.words
        for match in self._search(Slot([written(words[:start])]), Slot(texts)):
            if self._meaning(text := f"{spoken(words[:start])} {match.texts[1]}"):
                yield self._candidate(text, match.scores[1], match.score, match.texts[1], words[start:])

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
            self._meanings[text] = next(iter(understand(text.strip(), self.context, spoken=True)), None)
        return self._meanings[text]

    def _candidate(
        self, text: str, content: float, score: float, tried: str, heard: Sequence[HeardWord]
    ) -> Candidate:
        utterance = self._meaning(text)
        assert utterance
        found = measures.of_fit(tried, content, score - self._score, heard) | self._doubts(text, utterance)
        if utterance.kind in (Kind.GUESS, Kind.PASS):
            # The model is sure of another word, as of "bent" when the card is bench.
            other = (
                found["overruled"] > SURE and len(heard) == 1 and vocabulary.is_a_word(letters(heard[0].text))
            )
            found["contradicted"] = float(other or (tried == expected.pass_word() and found["distance"] > 0))
        if utterance.word and utterance.kind in (Kind.GUESS, Kind.CLUE):
            found |= vocabulary.word_measures(utterance, self.context)
        if utterance.unfinished:
            found |= {"unfinished": 1.0, "unfinished_unread": min(self.around.unread, LONGEST_WORD)}
        return Candidate(utterance, found, score, tried, written(heard[:1]) if found["distance"] else "")

    def _doubts(self, text: str, utterance: Utterance) -> Measures:
        """What speaks against acting, however well the words fit the sound."""
        lead, around, word = self.reading.lead, self.around, utterance.word or ""
        mended, acts = bool(lead and lead.distance), utterance.verdict is Verdict.ACT
        doubts = {
            "worded_as_doubt": not acts,
            "inexact": mended or not (self._plain and meaning(self._plain) == meaning(utterance)),
        }
        if acts and lead and around.before:  # that talk may be another's, so it cannot silence a move
            whole = self._meaning(expected.joined(around.before, text))
            doubts["led_in"] = not (
                whole and whole.verdict is Verdict.ACT and meaning(whole) == meaning(utterance)
            )
        if acts and utterance.kind in (Kind.GUESS, Kind.PASS) and any(x.shared for x in self.reading.words):
            whole = self._meaning(perhaps_spoken(self.reading.words))
            doubts["led_in"] = doubts.get("led_in", False) or not (whole and whole.verdict is Verdict.ACT)
        match utterance.command:
            case GuessCard(then=then):
                # It may be a correction whose other words were misheard: "ship, no weight, whale".
                later, named = (
                    plain_text(spoken(self.reading.after_lead[1:])).split(),
                    " ".join((word, *then)),
                )
                doubts["names_another"] = any(
                    says(later, x) for x in self.context.uncovered if x not in named
                )
                doubts["echoed"] = says(around.ours, word)
            case GiveClue() if expected.ends_in_doubtful_number(spoken(self.reading.words)):
                # "My crew is hungry too."
                doubts["remark"] = mended or usual_part(word.lower()) is Part.ADJECTIVE
            case EndTurn() if lead and lead.kind is Kind.PASS:
                # It may be a question that was misheard: "we end our turn, or risk it?"
                doubts["remark"] = len(spoken(self.reading.after_lead).split()) > 1
            case Yes() | No() | Choose():
                ours = (each for each in map(self._meaning, around.ours) if each)
                far = around.far and utterance.kind is not Kind.NO
                doubts["overheard"] = far or any(each.kind is utterance.kind for each in ours)
        return {name: float(holds) for name, holds in doubts.items()}


def _has_twin(one: Candidate, candidates: Sequence[Candidate]) -> bool:
    """Whether a card that sounds nearly the same is in the running. Only a supplied deal has such a pair."""
    card, likely = (
        one.utterance.word,
        (x.utterance.word for x in candidates if abs(x.score - one.score) < TWIN),
    )
    return bool(card and one.utterance.kind is Kind.GUESS) and any(
        x and x != card and sounds.sound_alike(x, card or "") for x in likely
    )


def _is_plausible(utterance: Utterance, plain: Utterance | None) -> bool:
    """A fragment or an obscenity is likelier a mishearing than a clue, and so is a filler with no number."""
    word = (utterance.word or "").lower()
    if utterance.kind is not Kind.CLUE or not word or utterance.spelling_is_final:
        return True
    filler = expected.is_filler(word) and not (
        plain and plain.number and meaning(plain) == meaning(utterance)
    )
    return all(map(vocabulary.is_a_word, word.split()[-1:])) and not (filler or is_offensive(word))


def _is_whole(utterance: Utterance) -> bool:
    """Not just a lead phrase."""
    needs_word = utterance.kind in (Kind.GUESS, Kind.CLUE)
    return utterance.kind is not Kind.UNCLEAR and bool(utterance.word or not needs_word)


def _depends_on(utterance: Utterance, filler: str) -> bool:
    if utterance.kind is Kind.PASS:
        return filler == expected.pass_word()
    if utterance.kind in (Kind.GUESS, Kind.CLUE):
        return letters(utterance.word or "") == letters(filler)
    return utterance.kind is not Kind.UNCLEAR and letters(filler) in letters(
        f"{utterance.word} {utterance.summary.value}"
    )

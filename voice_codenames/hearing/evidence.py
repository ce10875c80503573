"""What a window may mean, with the measures that speak for each meaning and the doubts against it."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from voice_codenames.hearing import measures, vocabulary
from voice_codenames.hearing.candidates import CLEAR, SHORTEST_WORD, Candidate, Candidates, is_known
from voice_codenames.hearing.decision import Evidence, Hypothesis, Measures, meaning
from voice_codenames.hearing.measures import Surroundings
from voice_codenames.hearing.own_voice import says
from voice_codenames.hearing.reading import MARKS, spoken, written
from voice_codenames.phrases import expected
from voice_codenames.phrases.commands import Choose, Define, EndTurn, GiveClue, GuessCard, No, Yes
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.words import sounds
from voice_codenames.words.text import letters, plain_words

ALL_READ = 0.45  # seconds of speech after the last word, which may be only its echo
RIVAL = 3.0  # of score; a clue that is further behind is out of the running
SURE, LEAST_HEARD = 0.8, 0.3  # probabilities
STRAINED = -7.0  # what a sentence's score may lose when its lead phrase is put right
HOPELESS = -8.0  # a score below which a second opinion changes nothing
CLEAR_ALONE = -0.1  # an answer has no lead phrase to vouch for it, and a pass has no card

INTENTS = {Kind.GUESS: "guess", Kind.PASS: "pass", Kind.CLUE: "clue", Kind.NO: "no"}
INTENTS |= dict.fromkeys((Kind.YES, Kind.CHOOSE), "yes")


@dataclass(frozen=True)
class Gatherer:
    candidates: Candidates
    around: Surroundings

    @property
    def is_whole(self) -> bool:
        """Whether the reading is a command as it stands, and leaves no speech over."""
        plain = self.candidates.plain
        return bool(plain and plain.verdict is Verdict.ACT) and self.candidates.unread < ALL_READ

    @property
    def is_half_said(self) -> bool:
        """Whether more is to come. "My clue is two" is rather a whole clue whose word the model skipped."""
        tried, plain = self.candidates, self.candidates.plain
        return bool(plain and plain.unfinished and tried.is_plausible(plain)) and tried.unread < SHORTEST_WORD

    @cached_property
    def is_settled(self) -> bool:
        """Whether it is plainly a command, or plainly talk."""
        reading, score = self.candidates.reading, self.candidates.score
        if reading.lead and reading.lead.spotted:
            return False
        is_vouched = reading.has_plain_lead and reading.lead and reading.lead.kind is not Kind.PASS
        is_clear = (score > CLEAR or self._is_clear_clue) if is_vouched else score > CLEAR_ALONE
        if self.is_whole and is_clear:
            return True
        aloud = [each for each in self.candidates.found if each.utterance.verdict is not Verdict.HINT]
        return not (self._opening or any(reading.lead or each.score > HOPELESS for each in aloud))

    def evidence(self, second: str | None) -> Evidence:
        """`second` is another model's transcript of the window."""
        tried, reading = self.candidates, self.candidates.reading
        found = sorted([*tried.found, *tried.clues_in(second or "")], key=lambda each: -each.score)
        if not (found or self._opening):
            return Evidence()
        wordings = defaultdict(list)
        for each in found:
            wordings[meaning(vocabulary.in_one_spelling(each.utterance))].append(each)
        word_score = self._free_score / max(len(tried.decoding.words), 1)
        shared = measures.of_window(reading, self.around, word_score, second)
        hypotheses = tuple(
            Hypothesis(
                INTENTS.get(best.utterance.kind, "order"),
                best.utterance,
                shared | self._fit([best, *others], found, second) | self._doubts(best, found, second),
            )
            for best, *others in wordings.values()
        )
        if reading.lead is None:
            return Evidence(hypotheses)
        of_lead = measures.of_lead(reading, tried.score - self._free_score, word_score, second)
        return Evidence(hypotheses, shared | of_lead, self._opening)

    @property
    def _is_clear_clue(self) -> bool:
        """A clue can be corrected, so it is enough that no other is in the running."""
        tried = self.candidates
        likely = {
            meaning(x.utterance): x.utterance.kind for x in tried.found if x.score > tried.score - RIVAL
        }
        return list(likely.values()) == [Kind.CLUE]

    @cached_property
    def _free_score(self) -> float:
        """Of the reading as the model wrote it, before its lead phrase was put right."""
        return self.candidates.score_of(self.candidates.decoding.text)

    @cached_property
    def _anything(self) -> float:
        """The score of writing anything at all. A model is apt to skip a lone word, whichever it is."""
        if self.candidates.reading.lead:
            return 0.0
        return math.log(max(-math.expm1(self.candidates.score_of("")), LEAST_HEARD))

    @cached_property
    def _opening(self) -> Utterance | None:
        plain, lead = self.candidates.plain, self.candidates.reading.lead
        if not (plain and lead) or plain.verdict is Verdict.HINT or plain.kind is Kind.NO:
            return None
        return plain if self.candidates.is_plausible(plain) else plain.offering(()).revised(number=None)

    def _fit(self, wordings: list[Candidate], found: list[Candidate], second: str | None) -> Measures:
        """The wordings have one meaning, as "yes" and "yeah" do, so their chances add up."""
        best, utterance = wordings[0], wordings[0].utterance
        others = {x.spelling: x.score - best.score for x in reversed(wordings) if x.spelling} or {"": 0.0}
        added = max(float(np.logaddexp.reduce(list(others.values()))), 0.0)
        gap = best.score + added - self.candidates.score
        heard = vocabulary.without_article(written(best.heard)).split()
        content = best.content + added - self._anything
        is_foreign = utterance.kind is Kind.LANGUAGE  # this language's rules cannot say how it sounds
        away = 0.0 if is_foreign else measures.distance(best.tried, " ".join(heard))
        fit = measures.of_fit(min(content, 0.0), gap, away)
        fit["behind"] = min(best.score + added - found[0].score, 0.0)
        if second:
            rival = " ".join(heard[:1]) if fit["distance"] else ""
            fit |= measures.of_agreement([x.tried for x in wordings], rival, second)
        if utterance.word and utterance.kind in (Kind.GUESS, Kind.CLUE):
            fit |= vocabulary.word_measures(utterance, best.spelling, self.candidates.context)
        if utterance.unfinished:
            # More speech after a clue's word is most likely its number.
            goes_on = bool(best.heard) and best.heard[-1] is not self.candidates.reading.words[-1]
            fit |= {"unfinished": 1.0, "goes_on": float(goes_on or self.candidates.unread > SHORTEST_WORD)}
        if utterance.kind in (Kind.GUESS, Kind.PASS):
            # The model is sure of another word, as of "bent" when the card is bench.
            other = len(heard) == 1 and vocabulary.is_a_word(letters(heard[0]))
            fit["contradicted"] = float(other and fit["overruled"] > SURE and not fit.get("second_same"))
        return fit

    def _doubts(self, one: Candidate, found: list[Candidate], second: str | None) -> Measures:
        """What speaks against acting, however well the words fit the sound."""
        reading, plain, context = self.candidates.reading, self.candidates.plain, self.candidates.context
        utterance, lead, word = one.utterance, reading.lead, one.utterance.word or ""
        mended, as_read = bool(lead and lead.distance), plain and meaning(plain) == meaning(utterance)
        doubts = {
            "worded_as_doubt": utterance.verdict is not Verdict.ACT,
            "inexact": mended or not as_read,
            "led_in": utterance.verdict is Verdict.ACT and self._is_led_in(one),
        }
        if mended and second is None:  # it may be "my crew is hungry too", or "beste Antwort" for "letzte"
            strained = self.candidates.score - self._free_score < STRAINED
            doubts["unconfirmed"] = strained or utterance.number in expected.doubtful_numbers()
        if lead and lead.kind is Kind.UNCLEAR and not as_read and letters(one.tried) != letters(word):
            is_move = utterance.kind in (Kind.GUESS, Kind.PASS, Kind.YES, Kind.CHOOSE)
            doubts["reworded"] = is_move or (bool(one.heard) and all(map(is_known, one.heard)))
        if utterance.kind is Kind.CLUE:  # a model writes "but" for boat, which makes butt a perfect fit
            small = filter(expected.is_filler, plain_words(spoken(one.heard))[:1])
            doubts["filler"] = not as_read and any(sounds.same_sound(word, each) for each in small)
        match utterance.command:
            case GuessCard(then=then):
                # It may be a correction whose other words were misheard: "ship, no weight, whale".
                later, named = (
                    plain_words(spoken(reading.after_lead[1:])),
                    plain_words(" ".join((word, *then))),
                )
                doubts["names_another"] = any(
                    says(later, x) and not says(named, x) for x in context.uncovered
                )
                doubts["echoed"] = says(self.around.ours, word)
                others = {x.utterance.word or word for x in found} - {word}
                doubts["twin"] = any(sounds.sound_alike(x, word) for x in others)
                doubts["clipped"] = self._may_be_clipped(one)
                doubts["cuts_in"] = self._cuts_in and not says(plain_words(self._head), word)
                # The card stands for a filler, and the model skipped what may be the real one.
                is_filler = bool(plain and plain.unfinished and one.heard)
                doubts["unread"] = is_filler and self.candidates.unread > ALL_READ
            case GiveClue() if expected.has_only_doubtful_number(spoken(reading.after_lead)):
                # "My crew is hungry too."
                doubts["remark"] = mended or vocabulary.describes(word.lower())
            case EndTurn() if lead and lead.kind is Kind.GUESS:
                doubts["off_board"] = True  # a model writes "pass" for rarer words, such as "pus"
            case EndTurn() if lead and lead.kind is Kind.PASS:
                # It may be a question that was misheard: "we end our turn, or risk it?"
                doubts["remark"] = len(spoken(reading.after_lead).split()) > 1 or self.around.open_tone
                if second is not None and not measures.holds(second, reading.words[lead.index].text):
                    doubts["inexact"] = True  # it may be "we earned our turn"
            case Define() if word and word not in (*context.board, *context.clues):
                doubts["off_board"] = self.candidates.score < CLEAR  # likelier a card that was misheard
            case Yes() | No() | Choose():
                doubts["overheard"] = self._is_overheard(one)
        return {name: float(holds) for name, holds in doubts.items()}

    def _may_be_clipped(self, one: Candidate) -> bool:
        """Whether a card that comes first may have lost a word before it: "(is) spider our final answer".

        It may if the announcer was speaking, if one word stands between it and the lead phrase, or if
        another word runs through it into the phrase: "it's spider final answer".
        """
        reading, card = self.candidates.reading, one.utterance.word or ""
        if not (reading.lead and reading.lead.kind is Kind.GUESS and card):
            return False
        phrase = reading.words[reading.lead.index].text.strip(MARKS)
        before, _, after = one.text.partition(phrase)
        head, tail, name = plain_words(before), plain_words(after), plain_words(card)
        if not says(head, card) or says(tail, card):
            return False
        clause = plain_words(re.split(f"[{MARKS}]", before)[-1])
        runs_through = len(clause) > len(name) and clause[-len(name) :] == name
        # The search may have put the card in place of that one word too.
        heard = plain_words(spoken(one.heard))
        shorter, whole = (sounds.distance(card, " ".join(each)) for each in (heard[:-1] or heard, heard))
        one_between = head[-2:-1] == name[-1:] or (shorter <= 1 and shorter < whole)
        return bool(self.around.ours) or one_between or runs_through

    @property
    def _head(self) -> str:
        """The words before the lead phrase."""
        reading = self.candidates.reading
        return spoken(reading.words[: reading.lead.index]) if reading.lead else ""

    @cached_property
    def _cuts_in(self) -> bool:
        """Whether unclear words other than a card run into the lead phrase. They may be "he yelled"."""
        reading, context = self.candidates.reading, self.candidates.context
        if not reading.lead or (self.is_settled and not self.around.close):
            return False
        before = expected.joined(self.around.before, self._head)
        last = "".join(plain_words(before)[-1:])
        is_card = last and any(measures.distance(card, last) < 1 for card in context.board)
        return not is_card and expected.runs_into(before, reading.words[reading.lead.index].text, context)

    def _is_led_in(self, one: Candidate) -> bool:
        """Whether the talk before it would negate it or make it a question.

        A window may lose or garble its first words, as "he yelled", so earlier readings of them count too.
        """
        reading, around = self.candidates.reading, self.around
        if not reading.lead:
            return False

        def gives_it(before: str, text: str) -> bool:
            whole = self.candidates.meaning_of(expected.joined(before, text))
            return bool(whole and whole.verdict is Verdict.ACT and meaning(whole) == meaning(one.utterance))

        from_lead = "".join(one.text.partition(reading.words[reading.lead.index].text)[1:])
        texts = ((around.before, one.text), (around.before_lead, from_lead))
        return any(before and gives_it("", text) and not gives_it(before, text) for before, text in texts)

    def _is_overheard(self, answer: Candidate) -> bool:
        """Whether it may be another conversation, or the game itself, whose chimes are written "yeah"."""
        around, kind = self.around, answer.utterance.kind
        ours = filter(None, map(self.candidates.meaning_of, around.ours))
        if around.chiming or any(each.kind is kind for each in ours):
            return True
        rhymes = (sounds.distance(each, answer.tried) <= 1 for each in around.ours)  # "Chess?"
        return kind is not Kind.NO and (around.far or any(rhymes))

"""Recognises the newest speech as one sentence, with a closer look if the first is doubtful."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from voice_codenames.hearing.decision import (
    CERTAIN,
    LIKELY_NUMBER,
    WORTH_ASKING,
    Decision,
    Evidence,
    decide,
    is_doubtful,
    load_weights,
)
from voice_codenames.hearing.engine import Samples
from voice_codenames.hearing.evidence import Gatherer
from voice_codenames.hearing.measures import Surroundings, likeness
from voice_codenames.hearing.own_voice import OwnVoice
from voice_codenames.hearing.reading import (
    HOMOPHONE,
    SOUND_ALIKE,
    HeardWord,
    Reading,
    continued,
    find_lead,
    spoken,
)
from voice_codenames.hearing.recogniser import Decoding, Recogniser
from voice_codenames.hearing.windows import BLOCK_SECONDS, MARGIN, AudioBuffer, Window, blocks
from voice_codenames.phrases import expected
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict

ONSET = blocks(0.15)  # speech may begin this long before it is detected, or before a word's time
LAST_SOUND = blocks(0.3)  # and go on this long after a word's time
UNREAD_WORD = blocks(1.0)  # or this long, if the reading is doubtful or stops short
ALL_READ = 0.45  # seconds of speech after the last word, which may be only its echo
CARD_FIRST = blocks(0.8)  # room for the card in "whale, final answer"
EARLIER_WORDS = 8
FAINT = 12.0  # decibels below a command; such a voice is in the background
OTHER_VOICE = 8.0  # decibels below a lead phrase; a close look leaves such speech out
CONFIRMED = 0.55  # how like a phrase the second opinion must be


@dataclass(frozen=True)
class Sentence:
    start: int  # of its window
    words: tuple[HeardWord, ...]  # as the model wrote them
    reading: Reading
    command: Utterance | None
    probability: float
    began: int
    ended: int

    @property
    def acts(self) -> bool:
        return bool(self.command and self.command.verdict is Verdict.ACT)


class Reader:
    def __init__(self, audio: AudioBuffer, recogniser: Recogniser, lighter: Recogniser | None) -> None:
        """The lighter model gives a second opinion on doubtful sentences."""
        self._audio = audio
        self.use(recogniser, lighter)
        self.reset()

    def use(self, recogniser: Recogniser, lighter: Recogniser | None) -> None:
        self.recogniser, self.lighter, self._weights = recogniser, lighter, load_weights(recogniser.name)

    def reset(self) -> None:
        self.own_voice = OwnVoice()
        self.spent = 0  # audio that gave a command is never read again
        self._words: list[HeardWord] = []

    def weigh(self, evidence: Evidence, start: int) -> Decision | None:
        """The benchmarks override this, to keep each window's evidence."""
        return decide(evidence, self._weights)

    def read(self, unread: int, begun: Sentence | None, context: Context) -> Sentence:
        """The sentence that holds the speech from `unread` on. It may go on from one that has `begun`."""
        if begun and begun.reading.lead:
            start = begun.start
        else:
            words = 2 if expected.short_answers(context) else len(next(iter(_phrases(context))).split())
            start = self._audio.overlap_start(unread, max(words, 2))
        best = self._look(start, begun, context)
        self._words = [*self._words_before(best.start), *best.words]

        if context.countdown and not best.command:  # a "wait" is called out above the talk
            start = self._audio.loudest(best.start) - 2 * ONSET
            best = (
                best
                if self._is_near(start, best.start)
                else _likelier(best, self._look(start, begun, context))
            )
        lead = best.reading.lead
        is_talk = lead and not lead.spotted and not best.command  # so its words say
        if is_talk and not (begun and begun.probability > WORTH_ASKING):
            return best
        if lead and not is_talk and best.probability < CERTAIN:
            best = self._close_up(best, begun, context)
        if begun and begun.reading.lead and not (best.acts or begun.acts):
            if _is_half_said(begun, Kind.GUESS, Kind.CLUE):
                best = _likelier(best, self._rest_of(begun, context, bool(is_talk)))
            best = _likelier(best, begun)  # more talk can garble what was nearly clear
        return best

    def _close_up(self, wide: Sentence, begun: Sentence | None, context: Context) -> Sentence:
        """A model is easily drawn to another voice, so a command inside talk is cut out and read again."""
        assert wide.reading.lead
        phrase = wide.reading.words[wide.reading.lead.index]
        least, best = phrase.level - OTHER_VOICE, wide
        may_follow_card = wide.reading.lead.kind is Kind.GUESS and not self._audio.speech_since(
            phrase.ended + ONSET, least
        )
        start = max(phrase.began - (CARD_FIRST if may_follow_card else ONSET), self.spent)
        kept, whole = self._audio.window(start, least).positions, self._audio.window(wide.start).positions
        if len({*kept} ^ {*whole}) > 2 * MARGIN:
            close = self._look(start, begun, context, least=least)
            differs = close.command and wide.command and close.command.word != wide.command.word
            best = _likelier(close, _asking(wide) if differs and close.probability > WORTH_ASKING else wide)
        return best

    def _rest_of(self, begun: Sentence, context: Context, is_talk: bool) -> Sentence:
        """What follows the lead phrase, alone. It acts only after a plain one, and if no word is skipped."""
        assert begun.reading.lead
        after = start = begun.reading.words[begun.reading.lead.index].ended
        if begun.reading.lead.kind is Kind.GUESS:
            start = max(after, self._audio.loudest(after + ONSET) - LAST_SOUND - ONSET)
        found = self._look(start, begun, context, head=begun.reading)
        plain = not (is_talk or begun.reading.lead.distance or begun.reading.lead.spotted)
        return replace(found if plain and self._is_near(after, start) else _asking(found), start=begun.start)

    def _look(
        self,
        start: int,
        earlier: Sentence | None,
        context: Context,
        head: Reading | None = None,
        least: float = -math.inf,
    ) -> Sentence:
        """Recognises one window, and decides what it means."""
        audio, start = self._audio, max(start, self.spent)
        window = audio.window(start, least)
        decoding = self.recogniser.decode(window.samples)
        second = cache(partial(self._second_opinion, window.samples))
        words = self._heard(decoding, window)
        first = min(audio.speech_since(start), default=start)
        silence = HeardWord("", first, audio.speech_end, audio.level(start, audio.now))
        phrases = {x: kind for x, kind in _phrases(context).items() if not self._is_ours(x, first, audio.now)}
        find = partial(
            find_lead, phrases=phrases, silence=silence, confirmed=lambda x: likeness(x, second()) > CONFIRMED
        )
        reading = continued(head, words) if head else find(decoding, words)
        before = self._words_before(head.words[0].began - ONSET if head else start)
        wanted = [phrase for phrase, kind in phrases.items() if kind is Kind.NO] or list(phrases)[:1]
        if wanted and not reading.lead and (spotter := decoding.spot(wanted)):
            hidden = find(spotter, self._heard(spotter, window))
            if hidden.lead:
                decoding, reading = spotter, replace(hidden, lead=replace(hidden.lead, spotted=True))
                before += [word for word in words if word.ended <= reading.words[0].began]
        around = Surroundings(
            before=spoken(before[-EARLIER_WORDS:]),
            earlier=spoken(earlier.reading.after_lead) if earlier else "",
            prominence=silence.level - audio.floor,
            unread=len(audio.speech_since(reading.words[-1].ended if words else start, least))
            * BLOCK_SECONDS,
        )
        command, probability = self._decide(Gatherer(decoding, reading, around, context), start, second)
        said = [word for word in reading.words if not word.foreign] or [silence]
        sure = command and command.verdict is Verdict.ACT and around.unread < ALL_READ
        ended = min(audio.speech_end, said[-1].ended + (LAST_SOUND if sure else UNREAD_WORD))
        began = min((reading.words[reading.lead.index] if reading.lead else said[0]).began, ended)
        command = command and self.own_voice.screened(command, began * BLOCK_SECONDS, ended * BLOCK_SECONDS)
        return Sentence(start, tuple(words), reading, command, probability, began, ended)

    def _decide(
        self, gatherer: Gatherer, start: int, second: Callable[[], str]
    ) -> tuple[Utterance | None, float]:
        """A lead phrase that the model did not write, or nearly, acts only if the second model did."""
        evidence, lead = gatherer.evidence(), gatherer.reading.lead
        decision = self.weigh(evidence, start)
        half_said = decision and decision.command.unfinished and decision.command.number is None
        overruled = evidence.lead and lead and (lead.spotted or lead.distance > HOMOPHONE)
        if (
            self.lighter
            and not half_said
            and ((decision and overruled) or is_doubtful(evidence, self._weights))
        ):
            decision = self.weigh(gatherer.evidence(second()), start)
        if decision is None:
            return None, 0.0
        command = decision.command
        if (
            command.verdict is Verdict.ACT
            and overruled
            and lead
            and (lead.spotted or lead.distance > SOUND_ALIKE)
        ):
            confirmed = likeness(gatherer.reading.words[lead.index].text, second()) > CONFIRMED
            command = command if confirmed else replace(command, verdict=Verdict.ASK)
        return command, decision.probability

    def _second_opinion(self, samples: Samples) -> str:
        return " ".join(word.text for word in self.lighter.decode(samples).words) if self.lighter else ""

    def _heard(self, decoding: Decoding, window: Window) -> list[HeardWord]:
        spans = ((x.text, window.position(x.began), window.position(x.ended) + 1) for x in decoding.words)
        return [
            HeardWord(
                word, began, end, self._audio.level(began - 1, end + 1), self._is_ours(word, began, end)
            )
            for word, began, end in spans
        ]

    def _words_before(self, start: int) -> list[HeardWord]:
        """The talk that runs into a window, which may negate or quote what is in it."""
        faint = self._audio.level(start, self._audio.now) - FAINT
        before = (x for x in self._words if self.spent <= x.began and (x.began + x.ended) / 2 < start)
        words = [word for word in before if word.level > faint]
        return words[-EARLIER_WORDS:] if words and words[-1].ended > start - UNREAD_WORD else []

    def _is_near(self, *starts: int) -> bool:
        """Whether windows from the two positions would hold much the same speech."""
        one, other = (len(self._audio.speech_since(max(start, self.spent))) for start in starts)
        return abs(one - other) <= MARGIN

    def _is_ours(self, phrase: str, began: int, ended: int) -> bool:
        return self.own_voice.says(phrase, began * BLOCK_SECONDS, ended * BLOCK_SECONDS)


def _phrases(context: Context) -> dict[str, Kind]:
    """The likeliest comes first. A "wait" is looked for anywhere in the talk, just as a lead phrase is."""
    stops = expected.short_answers(Context(countdown=True)) if context.countdown else ()
    leads, phrases = context.leads, expected.lead_phrases(context)
    likeliest = {Awaiting.GUESS: leads.guess, Awaiting.CLUE: leads.clue}.get(context.awaiting, leads.address)
    return {likeliest: phrases[likeliest]} | phrases | dict.fromkeys(stops, Kind.NO)


def _is_half_said(sentence: Sentence, *kinds: Kind) -> bool:
    return bool(sentence.command and sentence.command.unfinished and sentence.command.kind in kinds)


def _asking(sentence: Sentence) -> Sentence:
    if sentence.command and sentence.acts:
        return replace(sentence, command=replace(sentence.command, verdict=Verdict.ASK))
    return sentence


def _likelier(*sentences: Sentence) -> Sentence:
    def merit(each: Sentence) -> tuple[bool, bool, bool, float]:
        """A clue with its number has heard more of the sentence than one without."""
        numbered = bool(each.command and each.command.number is not None)
        return each.acts, bool(each.command), numbered and each.probability > LIKELY_NUMBER, each.probability

    return max(sentences, key=merit)

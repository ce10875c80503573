"""Which windows to recognise for the newest speech, and the evidence of each. It gives no verdict."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from voice_codenames.hearing import pitch, stops
from voice_codenames.hearing.candidates import Candidates
from voice_codenames.hearing.decision import Evidence
from voice_codenames.hearing.evidence import Gatherer
from voice_codenames.hearing.measures import Surroundings
from voice_codenames.hearing.own_voice import CHIME, OwnVoice, says
from voice_codenames.hearing.reading import MARKS, HeardWord, Reading, find_lead, spoken
from voice_codenames.hearing.recogniser import Decoding, Recogniser
from voice_codenames.hearing.windows import (
    BLOCK_SECONDS,
    CALL,
    MARGIN,
    UTTERANCE_GAP,
    AudioBuffer,
    Window,
    blocks,
)
from voice_codenames.phrases import expected
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.text import writing
from voice_codenames.words.text import letters, plain_words

ONSET = blocks(0.15)  # speech may begin this long before it is detected, or before a word's time
LAST_SOUND = blocks(0.3)  # and go on this long after a word's time
UNREAD_WORD = blocks(1.0)  # or this long, if the reading stops short
CARD_FIRST = blocks(0.8)  # room for the card in "whale, final answer"
SHORT_PAUSE = blocks(0.8)
EARLIER_WORDS, A_CARD = 8, 3  # words
FAINT = 12.0  # decibels below a command; such a voice is in the background
OTHER_VOICE = 8.0  # decibels below a lead phrase; a close look leaves such speech out
SPOTTED = -0.9  # the least score, for each letter, of a phrase that the reading skipped


@dataclass(frozen=True)
class Look:
    start: int  # of its window
    words: tuple[HeardWord, ...]  # as the model wrote them
    reading: Reading
    evidence: Evidence
    began: int  # of its sentence
    ended: int
    settled: bool = True  # a closer look would add nothing
    cut: int = 0  # words that were read before this are earlier talk, even if the window holds their end


class Reader:
    def __init__(self, audio: AudioBuffer, recogniser: Recogniser, lighter: Recogniser | None) -> None:
        """The lighter model gives a second opinion on doubtful sentences."""
        self._audio, self.recogniser, self.lighter = audio, recogniser, lighter
        self.reset()

    def reset(self) -> None:
        self.own_voice = OwnVoice()
        self._spent = 0  # audio that gave a command is never read again
        self._commanding = -math.inf  # how loud the latest command was
        self._words: list[HeardWord] = []

    def spend(self, look: Look) -> None:
        self._spent = look.ended
        if look.reading.lead:
            self._commanding = max(word.level for word in look.reading.words)

    def read(self, unread: int, begun: Look | None, context: Context) -> list[Look]:
        """The windows for the speech from `unread` on, which may continue a sentence that has `begun`."""
        begun = begun if begun and begun.reading.lead else None
        start = begun.start if begun else self._audio.overlap_start(unread, expected.words_in_a_lead(context))
        wide = self._look(start, context, cut=begun.cut if begun else start)
        self._words = [*self._words_before(wide.cut), *wide.words]
        closer = self._closer(wide, context)
        looks = [wide, *closer]
        if not (begun or wide.reading.lead or context.countdown):
            looks += self._wider(wide, context)
        if begun:
            fresh = self._audio.speech_since(unread)
            runs_on = fresh and fresh[0] < begun.ended + UTTERANCE_GAP
            if not fresh:  # the same speech, heard a second time
                looks += [begun, *self._card_before(wide, context)]
            elif closer or not wide.reading.lead or not (runs_on or wide.evidence.opening):
                # Later talk may have garbled it.
                looks.append(replace(begun, evidence=_as_earlier(begun.evidence)))
        return [*looks, self._stop(wide, unread, context)] if context.countdown else looks

    def _closer(self, wide: Look, context: Context) -> list[Look]:
        """A model is easily drawn to another voice, so a command inside talk is cut out and read again."""
        audio, lead = self._audio, wide.reading.lead
        if wide.settled or not lead:
            return []
        phrase = wide.reading.words[lead.index]
        least = phrase.level - OTHER_VOICE
        is_last = lead.kind is Kind.GUESS and not audio.speech_since(phrase.ended + ONSET, least)
        start = max(phrase.began - (CARD_FIRST if is_last else ONSET), self._spent)
        left_out = {*audio.positions(wide.start)} ^ {*audio.positions(start, least)}
        # The word before the phrase may be timed inside this window, which holds too little of it to read.
        cut = start if is_last else phrase.began
        return [self._look(start, context, least, cut)] if len(left_out) > 2 * MARGIN else []

    def _wider(self, look: Look, context: Context) -> list[Look]:
        """A lead phrase that was misheard by itself is often heard rightly with the card that follows it."""
        since = max(look.start - SHORT_PAUSE, self._spent)
        earlier = [each for each in self._audio.speech_since(since) if each < look.start]
        before = plain_words(spoken(self._words_before(look.start)))
        # A phrase that was read and not taken was talk, and this window may cut off what made it so.
        was_read = any(says(before, phrase) for phrase in expected.lead_phrases(context))
        if was_read or not earlier or len(look.words) > A_CARD:
            return []
        start = self._audio.overlap_start(earlier[-1], expected.words_in_a_lead(context) + 1)
        return [each for each in [self._look(start, context)] if each.reading.lead]

    def _card_before(self, look: Look, context: Context) -> list[Look]:
        """For "whale. ... Final answer". Another voice may have said the card, so it is only offered."""
        lead, opening = look.reading.lead, look.evidence.opening
        if not (lead and lead.kind is Kind.GUESS and len(look.reading.words) == 1):
            return []
        found = (_as_earlier(each.evidence) for each in self._wider(look, context))
        return [replace(look, evidence=replace(each, opening=opening)) for each in found]

    def _stop(self, wide: Look, unread: int, context: Context) -> Look:
        """A plain command is loud too, so only its words can stop the countdown."""
        audio, transcript = self._audio, spoken(wide.words)
        first, evidence = max(wide.start, unread - UTTERANCE_GAP), stops.written(transcript, context)
        if not (evidence or wide.reading.has_plain_lead):
            shout = audio.shout(max(unread - CALL, self._spent), self._spent)
            hearings = [model.decode(shout.samples) for model in (self.recogniser, self.lighter) if model]
            first, evidence = shout.start, stops.shouted(shout, hearings, self._ours(shout.start, audio.now))
        return Look(first, wide.words, Reading(wide.words), evidence or Evidence(), first, audio.speech_end)

    def _look(self, start: int, context: Context, least: float = -math.inf, cut: int = 0) -> Look:
        """Recognises the window from `start` to now. Speech fainter than `least` decibels is left out."""
        audio, start = self._audio, max(start, self._spent)
        cut = max(cut, start)
        window, before = audio.window(start, least), self._words_before(cut)
        decoding = self.recogniser.decode(window.samples)
        words = self._heard(decoding, window)
        first = min(audio.speech_since(start), default=start)
        whole = HeardWord("", first, audio.speech_end, audio.level(start, audio.now))
        ours = self._ours(first, audio.now)
        phrases = {x: kind for x, kind in expected.lead_phrases(context).items() if not says(ours, x)}
        reading = find_lead(decoding, words, phrases, whole)
        if phrases and not reading.lead and (spotted := self._spot(decoding, window, phrases, whole)):
            decoding, reading = spotted
            before += [word for word in words if word.ended <= reading.words[0].began]
        phrase = reading.words[reading.lead.index] if reading.lead else None
        unread = len(audio.speech_since(reading.words[-1].ended if words else start, least)) * BLOCK_SECONDS
        may_ask = bool(reading.lead and reading.lead.kind is Kind.PASS and writing().asks_by_tone)
        around = Surroundings(
            before=spoken(before[-EARLIER_WORDS:]),
            before_lead=spoken(self._words_before(max(phrase.began, cut))) if phrase else "",
            ours=ours,
            chiming=CHIME in self._ours(audio.speech_end - 1, audio.speech_end),
            prominence=whole.level - audio.floor,
            far=whole.level < self._commanding - FAINT,
            open_tone=may_ask and not pitch.falls(window.samples),
            close=least > -math.inf,
        )
        gatherer, second = Gatherer(Candidates(decoding, reading, unread, context), around), None
        if self.lighter and not (gatherer.is_settled or gatherer.is_half_said):
            second = self.lighter.decode(window.samples).text
        said = [word for word in reading.words if not word.foreign] or [whole]
        ended = min(audio.speech_end, said[-1].ended + (LAST_SOUND if gatherer.is_whole else UNREAD_WORD))
        began = min((phrase or said[0]).began, ended)
        evidence = gatherer.evidence(second)
        return Look(start, tuple(words), reading, evidence, began, ended, gatherer.is_settled, cut)

    def _spot(
        self, decoding: Decoding, window: Window, phrases: dict[str, Kind], whole: HeardWord
    ) -> tuple[Decoding, Reading] | None:
        """The window from the likeliest phrase on, if the free reading skipped it."""
        likeliest = next(iter(phrases))
        if spotter := decoding.spot([likeliest], SPOTTED * len(letters(likeliest))):
            hidden = find_lead(spotter, self._heard(spotter, window), phrases, whole)
            if hidden.lead:
                return spotter, replace(hidden, lead=replace(hidden.lead, spotted=True))
        return None

    def _heard(self, decoding: Decoding, window: Window) -> list[HeardWord]:
        """A word that the game said counts as the game's only if its neighbour does, or it ends a clause.

        Otherwise the speaker may have said it too, as the "is" of "is whale our final answer?".
        """
        texts, heard = [word.text for word in decoding.words], []
        for index, word in enumerate(decoding.words):
            began, end = window.position(word.began), window.position(word.ended) + 1
            foreign = says(self._ours(began, end), word.text)
            if foreign and word.text[-1] not in MARKS:
                lately = self._ours(began - UNREAD_WORD, end + UNREAD_WORD)
                pairs = pairwise(texts[max(index - 1, 0) : index + 2])
                foreign = any(says(lately, " ".join(pair)) for pair in pairs)
            heard.append(HeardWord(word.text, began, end, self._audio.level(began - 1, end + 1), foreign))
        return heard

    def _words_before(self, start: int) -> list[HeardWord]:
        """The talk that runs into a window, which may negate or quote what is in it."""
        faint = self._audio.level(start, self._audio.now) - FAINT
        before = (x for x in self._words if self._spent <= x.began and (x.began + x.ended) / 2 < start)
        words = [word for word in before if word.level > faint]
        return words[-EARLIER_WORDS:] if words and words[-1].ended > start - UNREAD_WORD else []

    def _ours(self, began: int, ended: int) -> tuple[str, ...]:
        return self.own_voice.words(began * BLOCK_SECONDS, ended * BLOCK_SECONDS)


def _as_earlier(evidence: Evidence) -> Evidence:
    finished = (each for each in evidence.hypotheses if not each.utterance.unfinished)
    return Evidence(
        tuple(replace(each, measures=each.measures | {"earlier": 1.0}) for each in finished),
        {**(evidence.lead or {}), "earlier": 1.0},
        evidence.opening,
    )

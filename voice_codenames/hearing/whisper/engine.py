"""The Whisper engine: when to look at the tape, and at how much of it."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from voice_codenames.hearing.engine import BLOCK, Report, Samples
from voice_codenames.hearing.own_voice import OwnVoice
from voice_codenames.hearing.tape import MARGIN, PAUSE, TICK, Burst, Tape, Window, blocks
from voice_codenames.hearing.whisper import models
from voice_codenames.hearing.whisper.answers import expects_answer, hear_stop
from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.model import Model
from voice_codenames.hearing.whisper.sentences import hear_sentence, hear_without_lead
from voice_codenames.hearing.whisper.spotting import Lead, phones, spot
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance
from voice_codenames.phrases.commands import Command, Context, Kind
from voice_codenames.phrases.text import split

SHORTEST_WORD = blocks(0.1)
STRIDE = blocks(2.5)  # between looks at unbroken talk
SLOW_STRIDE = blocks(4)
KEEN_STRIDE = blocks(0.9)  # the same, in a countdown or an open sentence
OVERLAP = blocks(1.3)  # longer than a lead phrase
STOP_WORD = blocks(0.5)
LOOK_BACK = blocks(1.6)  # for the "Whale," of "Whale, final answer"
BREATH = blocks(0.8)
PATIENCE = blocks(2.5)
SPELLING_PAUSE = blocks(1.3)
LONGEST_SENTENCE = blocks(7)
LONGEST_SPELLING = blocks(15)
REST_OF_SENTENCE = {Kind.GUESS: 1.3, Kind.PASS: 0.5, Kind.CLUE: 2.0, Kind.UNCLEAR: 2.2}  # seconds
WORDS_OF_CONTEXT = 4
CROP_MARGIN = 0.3  # seconds
WORTH_FOLLOWING = 7.0  # doubt
WORTH_CROPPING = 8.0


@dataclass(frozen=True)
class _Open:
    kind: Kind
    start: int
    earlier: str


class WhisperEngine:
    name = "whisper"

    def __init__(self) -> None:
        loader = ThreadPoolExecutor(1)
        self._careful = loader.submit(_load, models.find(models.CAREFUL))
        loader.shutdown(wait=False)
        self._quick = _load(models.find(models.QUICK))
        self._tape = Tape()
        self._stride, self._second_opinions = STRIDE, True
        phones("the dictionary takes a moment to load")
        self.reset()

    def reset(self) -> None:
        self._tape.reset()
        self._own_voice = OwnVoice()
        self._looked_to = 0  # places on the tape
        self._spent_to = 0  # nothing before this is read again, so no sentence fires twice
        self._decided = 0
        self._transcript = ""  # of the last look
        self._open: _Open | None = None

    def feed(self, samples: Samples, context: Context) -> Report:
        for at in range(0, len(samples), BLOCK):
            self._tape.add(samples[at : at + BLOCK], keen=context.countdown)
        if self._out_of_patience():
            return self._report(self._look(context, last_chance=True))
        return self._report(self._look(context, last_chance=False) if self._is_due(context) else None)

    def finish(self, context: Context) -> Report:
        return self._report(self._look(context, last_chance=True) if self._open or self._fresh() else None)

    def announcing(self, text: str, began: float, ended: float) -> None:
        self._own_voice.add(text, began, ended)

    def step_down(self) -> str | None:
        if self._second_opinions:
            self._second_opinions = False
            return "This laptop is slow, so I now use only the smaller speech model, and will ask more often."
        if self._stride < SLOW_STRIDE:
            self._stride = SLOW_STRIDE
            return "This laptop is slow, so I now listen less often during talk. Pause after a command."
        return None

    def _fresh(self) -> list[Burst]:
        """Speech not yet looked at. A click is too short to be any."""
        tape = self._tape
        words = [burst for burst in tape.bursts if burst.end - burst.start >= SHORTEST_WORD]
        return [Burst(max(b.start, self._looked_to), b.end) for b in words if b.end > self._looked_to]

    def _is_due(self, context: Context) -> bool:
        tape, fresh = self._tape, self._fresh()
        if not fresh or (self._open and self._open.kind is Kind.SPELL):
            return False
        stride = KEEN_STRIDE if context.countdown or self._open else self._stride
        return tape.now - fresh[-1].end >= PAUSE or tape.now - fresh[0].start >= stride

    def _out_of_patience(self) -> bool:
        if not self._open:
            return False
        spelling = self._open.kind is Kind.SPELL
        pause, longest = (SPELLING_PAUSE, LONGEST_SPELLING) if spelling else (PATIENCE, LONGEST_SENTENCE)
        return self._tape.quiet_for >= pause or self._tape.now - self._open.start >= longest

    def _report(self, command: Command | None) -> Report:
        tape, fresh = self._tape, self._fresh()
        cut_short = bool(fresh) and fresh[0].start == self._looked_to
        unheard = fresh[0].start - cut_short * STOP_WORD if fresh else tape.now
        self._decided = max(self._decided, unheard - 2 * SHORTEST_WORD)
        return Report(
            commands=(command,) if command else (),
            decided=self._decided * TICK,
            open_sentence=self._open.kind if self._open else None,
            speaking=tape.quiet_for < PAUSE,
        )

    def _look(self, context: Context, *, last_chance: bool) -> Command | None:
        start, earlier = (self._open.start, self._open.earlier) if self._open else self._beginning(context)
        window = self._tape.window(start)
        utterance = self._utterance(window, context, earlier, last_chance)
        self._transcript = self._quick.text(utterance.quick.read())
        self._looked_to, self._open = self._tape.now, None
        lead = spot(utterance.quick, context.leads)
        stop = hear_stop(utterance) if context.countdown else None
        if lead and lead.doubt < WORTH_CROPPING and not stop:
            window, utterance, lead = self._close_in(window, utterance, lead)
        outcome: Outcome = stop
        if not stop and lead and lead.doubt < WORTH_FOLLOWING:
            outcome = (
                Unfinished(lead.kind) if _runs_on(utterance, lead, window) else hear_sentence(utterance, lead)
            )
        if outcome is None and not (lead and lead.doubt < 2):
            outcome = hear_without_lead(utterance)
        if isinstance(outcome, Unfinished):
            self._open = _Open(outcome.kind, window.places[0], utterance.earlier)
            return None
        if outcome or (lead and lead.doubt < 2):
            self._spent_to = self._tape.now
        speech = self._tape.since(window.places[0]) or [Burst(window.places[0], self._tape.now)]
        return outcome and replace(outcome, began=speech[0].start * TICK, ended=speech[-1].end * TICK)

    def _beginning(self, context: Context) -> tuple[int, str]:
        """Where the next window starts, and what was said just before it."""
        tape, first = self._tape, self._fresh()[0].start
        previous = [
            burst for burst in tape.bursts if burst.start < first and burst.end - burst.start >= SHORTEST_WORD
        ]
        if previous and previous[-1].end > first:  # the last look cut this speech short
            return max(
                first - OVERLAP, previous[-1].start - MARGIN, self._spent_to, tape.now - LONGEST_SENTENCE
            ), ""
        close = [burst.start for burst in previous if burst.start >= max(first - LOOK_BACK, self._spent_to)]
        if close and not expects_answer(context):
            return max(close[0] - MARGIN, self._spent_to), ""
        follows = bool(previous) and first - previous[-1].end < BREATH
        start = max(first - MARGIN, previous[-1].end if previous else 0, tape.now - LONGEST_SENTENCE)
        return start, self._transcript if follows else ""

    def _utterance(self, window: Window, context: Context, earlier: str, last_chance: bool) -> Utterance:
        speech = self._tape.since(window.places[0])
        began = speech[0].start if speech else window.places[0]
        return Utterance(
            quick=Clip(self._quick, window.samples),
            careful_model=self._careful.result if self._second_opinions else None,
            context=context,
            speech=sum(burst.end - burst.start for burst in speech) * TICK,
            earlier=earlier,
            own_words=self._own_voice.words(began * TICK, self._tape.now * TICK),
            paused=last_chance
            or self._tape.now - max((b.end for b in speech if b.end - b.start >= SHORTEST_WORD), default=0)
            >= PAUSE,
            last_chance=last_chance,
        )

    def _close_in(self, window: Window, utterance: Utterance, lead: Lead) -> tuple[Window, Utterance, Lead]:
        """A lead phrase that follows other talk is heard better, and sooner, without it."""
        clip, context = utterance.quick, utterance.context
        before = clip.model.text(lead.before)
        if len(split(before)) <= WORDS_OF_CONTEXT:
            return window, utterance, lead
        began = clip.times(lead.through + clip.read(lead.through))[len(lead.before)]
        closer = self._tape.window(window.place(began - CROP_MARGIN))
        cropped = self._utterance(closer, context, before, utterance.last_chance)
        again = spot(cropped.quick, context.leads)
        if again and again.doubt < max(lead.doubt + 1, 2) and not again.before:
            return closer, cropped, again
        return window, utterance, lead


def _runs_on(utterance: Utterance, lead: Lead, window: Window) -> bool:
    """In unbroken talk, the window may have ended before the sentence did."""
    if utterance.paused:
        return False
    clip = utterance.quick
    ended = clip.times(lead.through + clip.read(lead.through))[len(lead.through)]
    return window.seconds - ended < REST_OF_SENTENCE[lead.kind]


def _load(folder: Path) -> Model:
    """One core is left for the screen, and more than four do not help."""
    return Model(folder, threads=min(max((os.cpu_count() or 1) // 2, 1), 4))

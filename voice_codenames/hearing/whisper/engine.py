"""The Whisper engine: takes a window of the tape when one is due, and keeps an unfinished sentence open."""

import os
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from voice_codenames.hearing.engine import BLOCK, Report, Samples
from voice_codenames.hearing.own_voice import OwnVoice
from voice_codenames.hearing.tape import PAUSE, TICK, Tape
from voice_codenames.hearing.whisper import models
from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.clue_prior import prior
from voice_codenames.hearing.whisper.loudness import peak
from voice_codenames.hearing.whisper.model import Model
from voice_codenames.hearing.whisper.schedule import SLOW_STRIDE, Schedule
from voice_codenames.hearing.whisper.sentences import interpret
from voice_codenames.hearing.whisper.spotting import CERTAIN, phones, spot
from voice_codenames.hearing.whisper.stopping import hears_stop
from voice_codenames.hearing.whisper.utterance import FAINT, Unfinished, Utterance
from voice_codenames.phrases.commands import Command, Context, Kind
from voice_codenames.phrases.plays import Footing, is_dangling
from voice_codenames.phrases.text import split

MOST_THREADS = 4
CLEAR_LEAD = 4.0  # doubt
VOICES = 3
MURMUR = 0.7  # seconds


class WhisperEngine:
    name = "whisper"

    def __init__(self) -> None:
        quick, careful = models.find(models.QUICK), models.find(models.CAREFUL)
        loader = ThreadPoolExecutor(1)
        self._careful = loader.submit(Model, careful, min(_cores(), MOST_THREADS))
        self._dictionaries = loader.submit(_warm_up)
        loader.shutdown(wait=False)
        # The quick model runs whenever anyone talks, so it leaves half of the cores to the screen.
        self._quick = Model(quick, min(max(_cores() // 2, 1), MOST_THREADS))
        self._second_opinions = True
        self._tape = Tape()
        self._schedule = Schedule(self._tape)
        self.reset()

    def reset(self) -> None:
        self._tape.reset()
        self._schedule.reset()
        self._own_voice = OwnVoice()
        self._voices: deque[float] = deque(maxlen=VOICES)  # how loud the latest commands were
        self._dangling = False  # the last window ended in "... not our"
        self._footing = Footing.OPENS  # of the open sentence
        self._shown: Kind | None = None

    def feed(self, samples: Samples, context: Context) -> Report:
        for at in range(0, len(samples), BLOCK):
            self._tape.add(samples[at : at + BLOCK], keen=context.countdown)
        last_chance = self._schedule.is_out_of_patience()
        due = last_chance or self._schedule.is_due(context)
        return self._report(self._look(context, last_chance=last_chance) if due else None)

    def finish(self, context: Context) -> Report:
        return self._report(self._look(context, last_chance=True) if self._schedule.has_work() else None)

    def announcing(self, text: str, began: float, ended: float) -> None:
        self._own_voice.add(text, began, ended)

    def step_down(self) -> str | None:
        if self._second_opinions:
            self._second_opinions = False
            return "This laptop is slow, so I now use only the smaller speech model, and will ask more often."
        if self._schedule.stride < SLOW_STRIDE:
            self._schedule.stride = SLOW_STRIDE
            return "This laptop is slow, so I now listen less often during talk. Pause after a command."
        return None

    def _report(self, command: Command | None) -> Report:
        return Report(
            commands=(command,) if command else (),
            decided=self._schedule.decided() * TICK,
            open_sentence=self._shown,
            speaking=self._tape.quiet_for < PAUSE,
        )

    def _look(self, context: Context, *, last_chance: bool) -> Command | None:
        self._dictionaries.result()
        start, follows = self._schedule.next_start(context)
        if not self._schedule.open:
            self._footing = Footing.CONTINUES if follows and self._dangling else Footing.OPENS
        utterance = self._utterance(start, context, self._footing, last_chance=last_chance)
        if (
            utterance.fainter > FAINT
            and utterance.speech < MURMUR
            and not (self._schedule.open or context.countdown)
        ):
            self._schedule.pass_over()
            return None
        self._dangling, self._shown = is_dangling(split(utterance.quick.tail())), None
        lead = spot(utterance.quick, context)
        if context.countdown and hears_stop(utterance, lead):
            self._schedule.spend(rest_of_word=not utterance.paused)
            return _placed(Command(Kind.NO), utterance)
        outcome, (utterance, lead) = interpret(utterance, lead, partial(self._crop, utterance))
        if isinstance(outcome, Unfinished):
            self._schedule.keep_open(outcome.kind, utterance.window.places[0])
            self._footing = utterance.footing
            self._shown = outcome.kind if lead and lead.doubt < CLEAR_LEAD else None
            return None
        if outcome and lead and lead.doubt < CLEAR_LEAD:
            self._voices.append(peak(utterance.window.samples))
        if outcome or (lead and lead.doubt < CERTAIN):
            self._schedule.spend()
        else:
            self._schedule.pass_over()
        return outcome and _placed(outcome, utterance)

    def _crop(self, whole: Utterance, seconds: float, footing: Footing) -> Utterance:
        start = whole.window.place(seconds)
        return self._utterance(start, whole.context, footing, last_chance=whole.last_chance)

    def _utterance(self, start: int, context: Context, footing: Footing, *, last_chance: bool) -> Utterance:
        window = self._tape.window(start)
        bursts = self._schedule.speech_since(window.places[0])
        began, level = bursts[0].start if bursts else start, peak(window.samples)
        return Utterance(
            window=window,
            bursts=bursts,
            quick=Clip(self._quick, window.samples),
            careful_model=self._careful.result if self._second_opinions else None,
            context=context,
            footing=footing,
            fainter=min(self._voices, default=level) - level,
            own_words=self._own_voice.words(began * TICK, self._tape.now * TICK),
            paused=last_chance or not bursts or self._tape.now - bursts[-1].end >= PAUSE,
            last_chance=last_chance,
        )


def _warm_up() -> None:
    """Loads the dictionaries behind the lobby, and not during the first guess."""
    prior("ocean", Context())
    phones("ocean")


def _placed(command: Command, utterance: Utterance) -> Command:
    places, bursts = utterance.window.places, utterance.bursts
    began, ended = (bursts[0].start, bursts[-1].end) if bursts else (places[0], places[-1])
    return replace(command, began=began * TICK, ended=ended * TICK)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

"""When to listen back over the tape, and which of the sentences there are ready to report."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voice_codenames.hearing.engine import BLOCK, Report, Samples
from voice_codenames.hearing.tape import MARGIN, TICK, Tape, Window, blocks
from voice_codenames.hearing.vosk.agreement import merge, relevant
from voice_codenames.hearing.vosk.grammar import Grammar, Phrase
from voice_codenames.hearing.vosk.own_voice import OwnVoice
from voice_codenames.hearing.vosk.recogniser import Recogniser, Timed, Transcript
from voice_codenames.hearing.vosk.sentences import Sentence, find_sentences, punctuate
from voice_codenames.phrases.commands import Command, Context, Kind

# In seconds.
HOPS = (1.5, 3.0)  # between looks at unbroken talk, and the same after stepping down
URGENT_HOP = 0.7  # while "wait" or an answer may come
OVERLAP = 2.2  # a lead phrase that a look cut in half, with the words before it
FRAMING = 0.6  # heard on each side of a command before it is judged
LONGEST_STOP = 0.8
JITTER = 0.1  # in a word's times, from one window to the next
ONSET = 0.2  # the speech detector's lag
PATIENCE = 3.0  # for the rest of an open sentence
SPELLING_PATIENCE = 1.2
LONGEST_SENTENCE = 12.0
LONGEST_FEED = 5.0

OTHER_VOICE_DECIBELS = 10.0
USUAL_PEAK = 0.5


class VoskEngine:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        self._recogniser = Recogniser(folder)
        self._grammar = lru_cache(maxsize=1)(partial(Grammar, entry=self._recogniser.entry))
        self._grammar(Context())  # loads the word lists now, and not during the first command
        self._tape = Tape()
        self._hop = HOPS[0]
        self.reset()

    def reset(self) -> None:
        self._tape.reset()
        self._own_voice = OwnVoice()
        self._start = 0.0  # of the next window
        self._looked = 0.0
        self._spent = 0.0  # a sentence that began before this has had its verdict
        self._framed = 0.0  # one that began before this has lost the words before it
        self._decided = 0.0
        self._open: Sentence | None = None

    def feed(self, samples: Samples, context: Context) -> Report:
        commands: list[Command] = []
        for count, block in enumerate(samples.reshape(-1, BLOCK), 1):
            self._tape.add(block, keen=_is_urgent(context))
            if count * BLOCK == len(samples) or count % blocks(LONGEST_FEED) == 0:
                commands += self._advance(context)
        return self._report(commands)

    def finish(self, context: Context) -> Report:
        commands = self._look(context, paused=True) if self._unheard_since() is not None else []
        commands += self._close_open_sentence()
        self._decided = self._now
        return replace(self._report(commands), speaking=False)

    def announcing(self, text: str, began: float, ended: float) -> None:
        self._own_voice.add(text, began, ended)

    def step_down(self) -> str | None:
        if self._hop == HOPS[-1]:
            return None
        self._hop = HOPS[-1]
        return "Vosk now checks unbroken talk half as often."

    @property
    def _now(self) -> float:
        return self._tape.now * TICK

    def _unheard_since(self) -> float | None:
        bursts = self._tape.since(blocks(self._looked))
        return bursts[0].start * TICK if bursts else None

    def _advance(self, context: Context) -> list[Command]:
        unheard, paused = self._unheard_since(), self._tape.quiet_for >= MARGIN
        if unheard is None:
            self._decided = max(self._decided, self._now - ONSET)
            lapsed = self._open is not None and not self._awaited(self._open)
            return self._close_open_sentence() if lapsed else []
        # Most commands end within their first hop and overlap, and are then decoded only once.
        first = blocks(unheard) > blocks(self._looked)
        hop = URGENT_HOP if _is_urgent(context) else self._hop + first * OVERLAP
        return self._look(context, paused=paused) if paused or self._now - unheard >= hop else []

    def _look(self, context: Context, *, paused: bool) -> list[Command]:
        sentences = self._listen(context)
        self._open, commands, waiting = None, [], []
        for sentence in sentences:
            # "Wait" counts whatever words surround it.
            stops = context.countdown and sentence.command is not None and sentence.command.kind is Kind.NO
            if sentence.began + JITTER < (self._spent if stops else max(self._spent, self._framed)):
                continue
            if sentence is sentences[-1] and self._awaited(sentence):
                self._open = sentence
                waiting.append(sentence)
            elif paused or stops or self._is_ripe(sentence):
                commands += self._deliver(sentence)
            else:
                waiting.append(sentence)
        self._move_on(waiting, paused=paused)
        return commands

    def _is_ripe(self, sentence: Sentence) -> bool:
        """In unbroken talk the next words may change a sentence's meaning."""
        return self._now > min(sentence.ended + FRAMING, sentence.began + LONGEST_SENTENCE)

    def _move_on(self, waiting: list[Sentence], *, paused: bool) -> None:
        # Stopping short of now leaves the tail of the burst unheard, so that its pause brings another look.
        self._looked = self._now if paused else self._now - (self._tape.quiet_for + 1) * TICK
        # A "wait" that this look misheard may yet turn up in the overlap. It is then reported late, not lost.
        self._decided = max(self._decided, self._now - (ONSET if paused else LONGEST_STOP))
        start = min([self._now - (ONSET if paused else OVERLAP), *(each.began - FRAMING for each in waiting)])
        if start > self._start:
            self._start = start
            if not paused:
                self._framed = start + FRAMING / 2

    def _listen(self, context: Context) -> list[Sentence]:
        window = self._tape.window(blocks(self._start))
        samples = window.samples * np.float32(USUAL_PEAK / max(float(np.abs(window.samples).max()), 1e-4))
        grammar = self._grammar(_vocabulary(context))
        spotted = grammar.spot(_on_tape(self._recogniser.constrained(samples, grammar.sentences), window))
        if not relevant(spotted, context):
            return []  # the free recogniser costs several times as much
        readings = [_on_tape(reading, window) for reading in self._recogniser.free(samples)]

        def other_voice(before: Phrase, after: Phrase) -> bool:
            if self._own_voice.said(before) != self._own_voice.said(after):
                return True
            return _other_voice(window, before, after)

        tokens = punctuate(merge(spotted, readings, context), other_voice)
        sentences = find_sentences(tokens, readings, context)
        return [sentence for sentence in sentences if not self._own_voice.spoke(sentence)]

    def _awaited(self, sentence: Sentence) -> bool:
        patience = SPELLING_PATIENCE if sentence.awaits is Kind.SPELL else PATIENCE
        deadline = min(sentence.ended + patience, sentence.began + LONGEST_SENTENCE)
        return sentence.awaits is not None and self._now < deadline

    def _close_open_sentence(self) -> list[Command]:
        sentence, self._open = self._open, None
        self._start = max(self._start, self._now - ONSET)
        return self._deliver(sentence) if sentence else []

    def _deliver(self, sentence: Sentence) -> list[Command]:
        self._spent = sentence.ended
        command = sentence.command
        return [replace(command, began=sentence.began, ended=sentence.ended)] if command else []

    def _report(self, commands: list[Command]) -> Report:
        awaits = self._open.awaits if self._open else None
        return Report(tuple(commands), self._decided, awaits, speaking=self._tape.quiet_for < MARGIN)


def _is_urgent(context: Context) -> bool:
    return context.countdown or context.question or context.choices > 0


def _vocabulary(context: Context) -> Context:
    """Without what changes from moment to moment, since the grammar is the same throughout."""
    return replace(context, question=False, choices=0, countdown=False, which_card=False, how_many=False)


def _on_tape(heard: Transcript, window: Window) -> Transcript:
    """A window has its long pauses cut short, so its times are not the tape's."""
    return tuple(
        Timed(word.text, window.place(word.began) * TICK, (window.place(word.ended - TICK) + 1) * TICK)
        for word in heard
    )


def _other_voice(window: Window, before: Phrase, after: Phrase) -> bool:
    """Whoever speaks to the game is often much louder than the talk on either side."""
    peaks = np.sqrt((window.samples.reshape(-1, BLOCK) ** 2).mean(axis=1))
    times = np.array(window.places) * TICK
    first, second = (
        peaks[(word.began <= times) & (times < word.ended)].max(initial=1e-6) for word in (before, after)
    )
    step = 20 * np.log10(second / first)
    return bool(
        (after.role and step > OTHER_VOICE_DECIBELS) or (before.role and step < -OTHER_VOICE_DECIBELS)
    )

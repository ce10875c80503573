"""The road from audio to commands that every engine takes: when to listen, and when a sentence has ended."""

from dataclasses import dataclass, replace

from voice_codenames.hearing.decision import Calibration, decide
from voice_codenames.hearing.engine import BLOCK, Report, Samples
from voice_codenames.hearing.reader import ONSET, Look, Reader
from voice_codenames.hearing.reading import spoken
from voice_codenames.hearing.recogniser import Recogniser
from voice_codenames.hearing.windows import BLOCK_SECONDS, TAIL, UTTERANCE_GAP, AudioBuffer, blocks
from voice_codenames.language import text, using
from voice_codenames.phrases import expected
from voice_codenames.phrases.commands import No
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict

EARLY_PAUSE = blocks(0.19)  # recognition starts here, before the pause is certain
STRIDE, COUNTDOWN_STRIDE = blocks(1.4), blocks(0.9)  # in unbroken talk
FRESH_START = blocks(1.2)  # more for a new utterance, which needs no overlap and may end by itself

# The pause that ends a sentence.
AFTER_A_MOVE, AFTER_AN_ACT, AFTER_A_DOUBT = blocks(0.29), blocks(0.48), blocks(0.65)
AFTER_HALF_A_SENTENCE = blocks(2.5)
LONGEST_SENTENCE = blocks(8)
SAID_AGAIN = blocks(6)  # at most this long after the first time

_MOVES = (Kind.GUESS, Kind.PASS)
_BRIEF = (*_MOVES, Kind.CLUE, Kind.YES, Kind.CHOOSE)  # an order is likelier to go on after a pause


@dataclass(frozen=True)
class Sentence:
    utterance: Utterance
    look: Look

    @property
    def acts(self) -> bool:
        return self.utterance.verdict is Verdict.ACT


class Pipeline:
    def __init__(self, recogniser: Recogniser, lighter: Recogniser | None = None) -> None:
        """The lighter model gives a second opinion on doubtful sentences, and takes over on a slow laptop."""
        self.name, self.calibration = recogniser.name, Calibration.load(recogniser.name, backed=bool(lighter))
        self._stride, self.audio = STRIDE, AudioBuffer()
        self.reader = Reader(self.audio, recogniser, lighter)
        self.reset()

    def reset(self) -> None:
        self.audio.reset()
        self.reader.reset()
        self._recognised = 0  # the end of the latest window
        self._decided = 0  # no "wait" that began before this is still to come
        self._begun: Look | None = None  # its lead phrase is kept in the window while the speaker goes on
        self._open: Sentence | None = None
        self._last: Sentence | None = None

    def announcing(self, text: str, began: float, ended: float) -> None:
        self.reader.own_voice.add(text, began, ended)

    def step_down(self) -> str | None:
        if lighter := self.reader.lighter:
            self.reader.recogniser, self.reader.lighter = lighter, None
            self.name, self.calibration = lighter.name, Calibration.load(lighter.name)
            return text("hearing.slow.lighter_model")
        if self._stride == STRIDE:
            self._stride *= 2
            return text("hearing.slow.longer_stride")
        return None

    def feed(self, samples: Samples, context: Context) -> Report:
        awaited = context.countdown or bool(expected.short_answers(context))
        for block in samples.reshape(-1, BLOCK):
            self.audio.add(block, answer_awaited=awaited)
        with using(context.language):
            return self._advance(context, final=False)

    def finish(self, context: Context) -> Report:
        with using(context.language):
            return self._advance(context, final=True)

    def _advance(self, context: Context, final: bool) -> Report:
        audio = self.audio
        paused = audio.now - audio.speech_end >= EARLY_PAUSE
        unheard = audio.speech_since(self._recognised)
        if unheard:
            is_due = final or paused or self._has_run_on(unheard[0], context)
        else:
            is_due = self._is_worth_its_tail()
        heard = self._listen(context, paused) if is_due else []
        if self._open and (is_due or not unheard) and (final or self._has_ended(self._open)):
            heard.append(self._close(self._open))
        if self._begun and not self._open and self._is_over(self._begun):
            self._begun = None
        if paused and not unheard:  # talk that was read just as it ended has nothing more to give
            self._decided = audio.now
        decided = min(audio.speech_since(self._decided), default=audio.now) - ONSET
        waiting = self._open.utterance.kind if self._open and self._open.utterance.unfinished else None
        return Report(tuple(heard), max(decided, 0) * BLOCK_SECONDS, waiting, not paused)

    def _listen(self, context: Context, paused: bool) -> list[Utterance]:
        """Reads the newest speech and decides. The sentence stays open; only a withdrawal comes at once."""
        looks, last = self.reader.read(self._recognised, self._begun, context), self._last
        before = last.utterance if last and looks[0].began - last.look.ended < SAID_AGAIN else None
        decision = decide([each.evidence for each in looks], self.calibration, before)
        if decision:
            self._begun = looks[decision.window]
            self._open = Sentence(decision.utterance, self._begun)
        else:
            self._begun, self._open = looks[0] if looks[0].reading.has_plain_lead else None, None
        self._recognised, self._decided = self.audio.now, self.audio.now - (0 if paused else UTTERANCE_GAP)
        may_withdraw = context.countdown and not (self._open and self._open.acts)
        return self._withdrawal(looks[0], context) if may_withdraw else []

    def _has_run_on(self, first_unheard: int, context: Context) -> bool:
        fresh = first_unheard - self._recognised > UTTERANCE_GAP
        stride = COUNTDOWN_STRIDE if context.countdown else self._stride + FRESH_START * fresh
        return self.audio.now - first_unheard >= stride

    def _is_worth_its_tail(self) -> bool:
        """A doubtful command is read once more, now that the faint end of its last word has come."""
        doubtful = (
            self._open and self._open.look.reading.lead and not (self._open.acts or self._open.look.settled)
        )
        return bool(doubtful) and self._recognised < self.audio.speech_end + TAIL <= self.audio.now

    def _is_over(self, look: Look) -> bool:
        now = self.audio.now
        return now - self.audio.speech_end >= AFTER_A_DOUBT or now - look.began > LONGEST_SENTENCE

    def _has_ended(self, sentence: Sentence) -> bool:
        utterance, now = sentence.utterance, self.audio.now
        quiet = now - sentence.look.ended
        if utterance.kind is Kind.NO or now - sentence.look.began > LONGEST_SENTENCE:
            return True
        if utterance.unfinished or quiet >= AFTER_HALF_A_SENTENCE:
            return quiet >= AFTER_HALF_A_SENTENCE
        if not sentence.acts:
            return self._is_over(sentence.look)
        return quiet >= (AFTER_A_MOVE if utterance.kind in _BRIEF else AFTER_AN_ACT)

    def _close(self, sentence: Sentence) -> Utterance:
        self._begun, self._open, self._last, look = None, None, sentence, sentence.look
        self.reader.spend(look)
        return replace(sentence.utterance, began=look.began * BLOCK_SECONDS, ended=look.ended * BLOCK_SECONDS)

    def _withdrawal(self, look: Look, context: Context) -> list[Utterance]:
        """Stops the countdown if "final answer, whale" is followed, after a breath, by "or ship?"."""
        last, more = self._last, look.words
        if not (last and last.utterance.kind in _MOVES and more):
            return []
        if more[0].began > last.look.ended + 2 * UTTERANCE_GAP:
            return []
        said, context = spoken(last.look.reading.words), replace(context, countdown=False)
        before, after = (
            [(each.kind, each.verdict) for each in understand(words, context, spoken=True)[:1]]
            for words in (said, f"{said.rstrip('.')} {spoken(more)}")
        )
        if before == after:
            return []
        self._last = None
        return [Utterance(No(), began=more[0].began * BLOCK_SECONDS, ended=more[-1].ended * BLOCK_SECONDS)]

"""The road from audio to commands that every engine takes: when to listen, and when a sentence has ended."""

from dataclasses import replace

from voice_codenames.hearing.decision import meaning
from voice_codenames.hearing.engine import BLOCK, Report, Samples
from voice_codenames.hearing.reader import FAINT, ONSET, Reader, Sentence
from voice_codenames.hearing.reading import spoken
from voice_codenames.hearing.recogniser import Recogniser
from voice_codenames.hearing.windows import BLOCK_SECONDS, UTTERANCE_GAP, AudioBuffer, blocks
from voice_codenames.language import text
from voice_codenames.phrases import expected
from voice_codenames.phrases.commands import No
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance, Verdict

EARLY_PAUSE = blocks(0.22)  # recognition starts here, before the pause is certain
STRIDE, COUNTDOWN_STRIDE = blocks(1.4), blocks(0.9)  # in unbroken talk
FRESH_START = blocks(1.2)  # more for a new utterance, which needs no overlap and may end by itself

# The pause that ends a sentence.
AFTER_A_MOVE, AFTER_AN_ACT, AFTER_A_DOUBT = blocks(0.38), blocks(0.55), blocks(0.65)
AFTER_HALF_A_SENTENCE = blocks(2.5)
LONGEST_SENTENCE = blocks(8)

_MOVES = (Kind.GUESS, Kind.PASS)
_ASSENTS = (Kind.YES, Kind.CHOOSE)


class Pipeline:
    def __init__(self, recogniser: Recogniser, lighter: Recogniser | None = None) -> None:
        """The lighter model gives a second opinion on doubtful sentences, and takes over on a slow laptop."""
        self.name, self._stride, self._audio = recogniser.name, STRIDE, AudioBuffer()
        self.reader = Reader(self._audio, recogniser, lighter)
        self.reset()

    def reset(self) -> None:
        self._audio.reset()
        self.reader.reset()
        self._recognised = 0  # the end of the latest window
        self._decided = 0  # no "wait" that began before this is still to come
        self._open: Sentence | None = None
        self._last: Sentence | None = None

    def announcing(self, text: str, began: float, ended: float) -> None:
        self.reader.own_voice.add(text, began, ended)

    def step_down(self) -> str | None:
        if lighter := self.reader.lighter:
            self.reader.use(lighter, None)
            self.name = lighter.name
            return text("hearing.slow.lighter_model")
        if self._stride == STRIDE:
            self._stride *= 2
            return text("hearing.slow.longer_stride")
        return None

    def feed(self, samples: Samples, context: Context) -> Report:
        for block in samples.reshape(-1, BLOCK):
            self._audio.add(block, answer_awaited=bool(expected.short_answers(context)))
        return self._advance(context, final=False)

    def finish(self, context: Context) -> Report:
        return self._advance(context, final=True)

    def _advance(self, context: Context, final: bool) -> Report:
        audio, commands = self._audio, []
        paused = audio.now - audio.speech_end >= EARLY_PAUSE
        unheard = audio.speech_since(self._recognised)
        if unheard and (final or paused or self._is_due(unheard[0], context)):
            sentence = self.reader.read(self._recognised, self._open, context)
            commands += self._withdrawal(sentence, context)
            final, unheard = final or _agree(self._open, sentence), []
            self._open = sentence if sentence.command and not self._is_far_away(sentence) else None
            self._recognised, self._decided = audio.now, audio.now - (0 if paused else UTTERANCE_GAP)
        if self._open and not unheard and (final or self._has_ended(self._open)):
            commands.append(self._close(self._open))
        decided = min(audio.speech_since(self._decided), default=audio.now) - ONSET
        waiting = self._open and self._open.command
        return Report(
            tuple(commands),
            max(decided, 0) * BLOCK_SECONDS,
            waiting.kind if waiting and waiting.unfinished else None,
            not paused,
        )

    def _is_due(self, first_unheard: int, context: Context) -> bool:
        fresh = first_unheard - self._recognised > UTTERANCE_GAP
        stride = COUNTDOWN_STRIDE if context.countdown else self._stride + FRESH_START * fresh
        return self._audio.now - first_unheard >= stride

    def _is_far_away(self, sentence: Sentence) -> bool:
        """A "yes" that is much fainter than the latest command belongs to another conversation."""
        if not (
            sentence.command and sentence.command.kind in _ASSENTS and self._last and self._last.reading.lead
        ):
            return False
        usual = max(word.level for word in self._last.reading.words)
        return self._audio.level(sentence.began, sentence.ended) < usual - FAINT

    def _has_ended(self, sentence: Sentence) -> bool:
        assert sentence.command
        command, quiet = sentence.command, self._audio.now - sentence.ended
        if command.kind is Kind.NO or self._audio.now - sentence.began > LONGEST_SENTENCE:
            return True
        if command.verdict is not Verdict.ACT:
            silent = self._audio.now - self._audio.speech_end >= AFTER_A_DOUBT
            return quiet >= AFTER_HALF_A_SENTENCE or (silent and not command.unfinished)
        return quiet >= (AFTER_A_MOVE if command.kind in (*_MOVES, *_ASSENTS) else AFTER_AN_ACT)

    def _close(self, sentence: Sentence) -> Utterance:
        assert sentence.command
        self._open, self._last, self.reader.spent = None, sentence, sentence.ended
        return replace(
            sentence.command, began=sentence.began * BLOCK_SECONDS, ended=sentence.ended * BLOCK_SECONDS
        )

    def _withdrawal(self, sentence: Sentence, context: Context) -> list[Utterance]:
        """Stops the countdown if "final answer, whale" is followed, after a breath, by "or ship?"."""
        last, more = self._last, sentence.words
        if not (context.countdown and last and last.command and last.command.kind in _MOVES and more):
            return []
        if sentence.acts or more[0].began > last.ended + 2 * UTTERANCE_GAP:
            return []
        said, context = spoken(last.reading.words), replace(context, countdown=False)
        before, after = (
            [(each.kind, each.verdict) for each in understand(words, context, spoken=True)[:1]]
            for words in (said, f"{said.rstrip('.')} {spoken(more)}")
        )
        if before == after:
            return []
        self._last = None
        return [Utterance(No(), began=more[0].began * BLOCK_SECONDS, ended=more[-1].ended * BLOCK_SECONDS)]


def _agree(before: Sentence | None, after: Sentence) -> bool:
    """A move that more speech has not changed stands, without waiting for the room to fall silent."""
    if not (before and before.command and after.command and before.acts and after.acts):
        return False
    return after.command.kind in (*_MOVES, Kind.CLUE) and meaning(before.command) == meaning(after.command)

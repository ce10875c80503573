"""When to look at the tape, and from where. Every place here is a count of blocks."""

from dataclasses import dataclass

from voice_codenames.hearing.tape import MARGIN, PAUSE, Burst, Tape, blocks
from voice_codenames.phrases.commands import Context, Kind
from voice_codenames.phrases.plays import expects_answer

SHORTEST_WORD = blocks(0.1)
STRIDE = blocks(2.5)  # between looks at unbroken talk
SLOW_STRIDE = blocks(4)
KEEN_STRIDE = blocks(0.9)  # the same, in a countdown or an open sentence
OVERLAP = blocks(1.3)  # longer than a lead phrase
STOP_WORD = blocks(0.5)
DETECTOR_LAG = blocks(0.2)
LOOK_BACK = blocks(1.6)  # for the "Whale," of "Whale, final answer"
BREATH = blocks(0.8)
PATIENCE = blocks(2.5)
SPELLING_PAUSE = blocks(1.3)
LONGEST_SENTENCE = blocks(7)
LONGEST_SPELLING = blocks(18)


@dataclass(frozen=True)
class OpenSentence:
    kind: Kind
    start: int


class Schedule:
    """A look is due at each pause, and at intervals when there is none."""

    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self.stride = STRIDE
        self.reset()

    def reset(self) -> None:
        self.open: OpenSentence | None = None
        self._looked_to = 0
        self._spent_to = 0  # nothing before this is read again, so no sentence fires twice
        self._decided = 0

    def speech_since(self, place: int) -> list[Burst]:
        """A click is too short to be speech."""
        words = (burst for burst in self._tape.bursts if burst.end - burst.start >= SHORTEST_WORD)
        return [Burst(max(burst.start, place), burst.end) for burst in words if burst.end > place]

    def has_work(self) -> bool:
        return bool(self.open or self.speech_since(self._looked_to))

    def is_due(self, context: Context) -> bool:
        now, fresh = self._tape.now, self.speech_since(self._looked_to)
        if not fresh or (self.open and self.open.kind is Kind.SPELL):
            return False
        stride = KEEN_STRIDE if context.countdown or self.open else self.stride
        return now - fresh[-1].end >= PAUSE or now - fresh[0].start >= stride

    def is_out_of_patience(self) -> bool:
        if not self.open:
            return False
        spelling = self.open.kind is Kind.SPELL
        pause, longest = (SPELLING_PAUSE, LONGEST_SPELLING) if spelling else (PATIENCE, LONGEST_SENTENCE)
        return self._tape.quiet_for >= pause or self._tape.now - self.open.start >= longest

    def next_start(self, context: Context) -> tuple[int, bool]:
        """Where the next window starts, and whether earlier speech ends within a breath of it."""
        if self.open:
            return self.open.start, False
        first = self.speech_since(self._looked_to)[0].start
        earliest = max(self._spent_to, self._tape.now - LONGEST_SENTENCE)
        previous = [burst for burst in self.speech_since(0) if burst.start < first]
        if not previous:
            return max(first - MARGIN, earliest), False
        if previous[-1].end > first:  # the last look cut this speech short
            return max(first - OVERLAP, previous[-1].start - MARGIN, earliest), False
        close = [burst.start for burst in previous if burst.start >= max(first - LOOK_BACK, earliest)]
        if close and not expects_answer(context):
            return max(close[0] - MARGIN, earliest), False
        return max(first - MARGIN, previous[-1].end, earliest), first - previous[-1].end < BREATH

    def pass_over(self) -> None:
        self._looked_to, self.open = self._tape.now, None

    def keep_open(self, kind: Kind, start: int) -> None:
        self._looked_to, self.open = self._tape.now, OpenSentence(kind, start)

    def spend(self, *, rest_of_word: bool = False) -> None:
        self._looked_to = self._spent_to = self._tape.now + STOP_WORD * rest_of_word
        self.open = None

    def decided(self) -> int:
        """Speech that a look cut short may have been the start of a "wait"."""
        fresh = self.speech_since(self._looked_to)
        cut_short = any(burst.start < self._looked_to < burst.end for burst in self._tape.bursts)
        unheard = fresh[0].start - STOP_WORD * cut_short if fresh else self._tape.now
        self._decided = max(self._decided, unheard - DETECTOR_LAG)
        return self._decided

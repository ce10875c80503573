"""The evidence that an engine gathers from a case, marked right or wrong by what was really said."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import is_right, listen
from voice_codenames.hearing.engine import Report, Samples
from voice_codenames.hearing.pipeline import AFTER_A_MOVE, Pipeline
from voice_codenames.hearing.reader import Look
from voice_codenames.hearing.windows import BEFORE_PEAK, BLOCK_SECONDS
from voice_codenames.phrases import expected
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.words.text import letters

EDGE, LAST_WORD = 0.15, 0.45  # seconds


@dataclass
class Read:
    """What was decided on at one moment."""

    time: float
    looks: list[Look]
    stood: bool = False  # no more speech came in time to change its verdict


@dataclass
class Trial:
    talker: str
    case: corpus.Case
    began: float
    ended: float
    reads: list[Read] = field(default_factory=list)

    @property
    def said(self) -> Utterance | None:
        """Talk has a meaning too, such as a hint."""
        return self.case.wanted or next(iter(understand(self.case.text, self.case.context)), None)

    def takes_back(self, heard: Utterance) -> bool:
        """A card that was named and then corrected is no mishearing. The correction stops its countdown."""
        return bool(self.case.wanted and heard.word) and f" {heard.word}, no" in self.case.text


@dataclass(frozen=True)
class Row:
    intent: str
    measures: dict[str, float]
    right: bool


class Recorder(Pipeline):
    def __init__(self, *recognisers) -> None:
        super().__init__(*recognisers)
        self._reads, read = [], self.reader.read

        def recorded(*arguments) -> list[Look]:
            self._reads.append(Read(self.audio.now * BLOCK_SECONDS, read(*arguments)))
            return self._reads[-1].looks

        self.reader.read = recorded

    def feed(self, samples: Samples, context: Context) -> Report:
        report = super().feed(samples, context)
        if self._reads and (report.commands or self.audio.now - self.audio.speech_end >= AFTER_A_MOVE):
            self._reads[-1].stood = True
        return report

    def trial(self, talker: str, case: corpus.Case, samples: np.ndarray) -> Trial:
        self._reads = []
        listen(self, samples, case.context)
        soundless = corpus.Case(np.zeros(0), case.context, case.text, case.wanted)
        return Trial(talker, soundless, case.began, case.ended, self._reads)


def contests(trial: Trial, backed: bool) -> Iterator[list[Row]]:
    """Sets of hypotheses that compete, of which one is right or none is."""
    case, said = trial.case, trial.said

    def row(intent: str, measures: dict[str, float], right: bool) -> Row:
        return Row(intent, {k: v for k, v in measures.items() if backed or not k.startswith("second")}, right)

    phrases = expected.lead_phrases(case.context)
    kinds = {kind for phrase, kind in phrases.items() if letters(phrase) in letters(case.text)}
    kinds |= {case.wanted.kind} if case.wanted else set()
    for read in trial.reads:
        for look in read.looks:
            evidence, lead = look.evidence, look.reading.lead
            outside = read.time < trial.began + EDGE or look.start * BLOCK_SECONDS > trial.ended - EDGE
            if evidence.lead:
                real = not outside and lead.kind in kinds
                yield [row("lead", evidence.lead, real)]
                if not real:
                    continue
            if any(each.intent == "stop" for each in evidence.hypotheses):
                peak = (look.start + BEFORE_PEAK) * BLOCK_SECONDS
                called = trial.began < peak < trial.ended or "written" in evidence.hypotheses[0].measures
                meant = said if called else None
            elif outside or not said or read.time > trial.ended - EDGE:
                meant = None if outside else said
            elif said.kind in (Kind.GUESS, Kind.CLUE) and read.time < trial.ended - LAST_WORD:
                meant = said.revised(number=None) if said.kind is Kind.CLUE else said  # it is yet to come
            else:
                continue
            if evidence.hypotheses and not any(trial.takes_back(x.utterance) for x in evidence.hypotheses):
                yield [row(x.intent, x.measures, is_right(x.utterance, meant)) for x in evidence.hypotheses]

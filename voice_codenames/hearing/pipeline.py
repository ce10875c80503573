"""The road from audio to commands that every engine takes: when to listen, and when a sentence has ended."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from voice_codenames.hearing.decision import Decision, Evidence, decide, is_doubtful, load_weights, meaning
from voice_codenames.hearing.engine import BLOCK, Report, Samples
from voice_codenames.hearing.evidence import Gatherer, Surroundings, likeness
from voice_codenames.hearing.own_voice import OwnVoice
from voice_codenames.hearing.reading import HeardWord, Reading, continued, find_lead, spoken
from voice_codenames.hearing.recogniser import Decoding, Recogniser, letters
from voice_codenames.hearing.windows import BLOCK_SECONDS, MARGIN, UTTERANCE_GAP, AudioBuffer, Window, blocks
from voice_codenames.language import text
from voice_codenames.phrases import expected
from voice_codenames.phrases.commands import Awaiting, Command, Context, Kind, Verdict
from voice_codenames.phrases.understanding import understand

EARLY_PAUSE = blocks(0.22)  # recognition starts here, before the pause is certain
STRIDE, COUNTDOWN_STRIDE = blocks(1.4), blocks(0.9)  # in unbroken talk
FRESH_START = blocks(1.2)

# The pause that ends a sentence.
AFTER_A_MOVE, AFTER_AN_ACT, AFTER_A_DOUBT = blocks(0.38), blocks(0.55), blocks(0.65)
AFTER_HALF_A_SENTENCE = blocks(2.5)
LONGEST_SENTENCE = blocks(8)

ONSET = blocks(0.15)  # speech may begin this long before it is detected, or before a word's time
LAST_SOUND = blocks(0.3)  # and go on this long after a word's time
UNREAD_WORD = blocks(1.0)  # or this long, if the reading is doubtful
CARD_FIRST = blocks(1.0)
EARLIER_WORDS = 8
ALIKE = 0.7
FAINT = 12.0  # decibels below a command; such a voice is in the background

_MOVES = (Kind.GUESS, Kind.PASS)
_ANSWERS = (Kind.YES, Kind.NO, Kind.CHOOSE)


@dataclass(frozen=True)
class Sentence:
    start: int  # of its window
    words: tuple[HeardWord, ...]  # as the model wrote them
    reading: Reading
    decision: Decision | None
    began: int
    ended: int

    @property
    def acts(self) -> bool:
        return bool(self.decision and self.decision.command.verdict is Verdict.ACT)

    @property
    def probability(self) -> float:
        return self.decision.probability if self.decision else -1.0


class Pipeline:
    def __init__(self, recogniser: Recogniser, lighter: Recogniser | None = None) -> None:
        """The lighter model gives a second opinion on doubtful sentences, and takes over on a slow laptop."""
        self._use(recogniser)
        self._lighter, self._stride = lighter, STRIDE
        self._audio = AudioBuffer()
        self.reset()

    def reset(self) -> None:
        self._audio.reset()
        self._own_voice = OwnVoice()
        self._recognised = 0  # the end of the latest window
        self._decided = 0  # no "wait" that began before this is still to come
        self._spent = 0  # audio that gave a command is never read again
        self._words: list[HeardWord] = []
        self._open: Sentence | None = None
        self._last: Sentence | None = None

    def announcing(self, text: str, began: float, ended: float) -> None:
        self._own_voice.add(text, began, ended)

    def step_down(self) -> str | None:
        if self._lighter:
            self._use(self._lighter)
            self._lighter = None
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

    def weigh(self, evidence: Evidence) -> Decision | None:
        return decide(evidence, self._weights)

    def _use(self, recogniser: Recogniser) -> None:
        self._recogniser, self.name = recogniser, recogniser.name
        self._weights = load_weights(recogniser.name)

    def _advance(self, context: Context, final: bool) -> Report:
        audio, commands = self._audio, []
        paused = audio.now - audio.speech_end >= EARLY_PAUSE
        if unheard := audio.speech_since(self._recognised):
            stride = COUNTDOWN_STRIDE if context.countdown else self._stride
            if final or paused or self._is_due(unheard[0], stride):
                before, unheard = self._open, []
                commands += self._recognise(context)
                final = final or _agree(before, self._open)
                self._decided = audio.now - (0 if paused else UTTERANCE_GAP)
        if self._open and not unheard and (final or self._has_ended(self._open)):
            commands += self._close(self._open)
        decided = min(audio.speech_since(self._decided), default=audio.now) - ONSET
        waiting = self._open and self._open.decision and self._open.decision.command
        return Report(
            tuple(commands),
            max(decided, 0) * BLOCK_SECONDS,
            waiting.kind if waiting and waiting.unfinished else None,
            not paused,
        )

    def _is_due(self, first_unheard: int, stride: int) -> bool:
        """A fresh utterance needs no overlap, so it gets longer to end by itself."""
        fresh = first_unheard - self._recognised > UTTERANCE_GAP and stride >= STRIDE
        return self._audio.now - first_unheard >= stride + (FRESH_START if fresh else 0)

    def _recognise(self, context: Context) -> list[Command]:
        """Reads the newest window into the open sentence. Returns any verdict that this withdraws."""
        if self._open and self._open.reading.lead:
            start = self._open.start
        else:
            phrase = 2 if expected.short_answers(context) else len(next(iter(_phrases(context))).split())
            start = self._audio.overlap_start(self._recognised, max(phrase, 2))
        first = self._sentence(max(start, self._spent), context)
        self._words = [*self._words_before(first.start), *first.words]
        best = self._closer(first, context)
        self._recognised, self._open = self._audio.now, best if best.decision else None
        return self._withdrawal(best, context)

    def _closer(self, best: Sentence, context: Context) -> Sentence:
        """A model follows the first voice in a window, so a doubtful command inside talk is cut out."""
        audio, begun = self._audio, self._open
        if context.countdown and not best.decision:  # a "wait" is called out above the talk
            start = max(audio.loudest(best.start) - 2 * ONSET, self._spent)
            if not self._is_near(start, best.start):
                best = _likelier(best, self._sentence(start, context))
        lead = best.reading.lead
        if best.acts or (lead and not lead.spotted and not best.decision):
            return best  # it is clear, or its words make it table talk
        if lead:
            began = best.reading.words[lead.index].began
            bare = best.decision and best.decision.command.unfinished and not lead.spotted
            start = max(began - (CARD_FIRST if bare and lead.kind is Kind.GUESS else ONSET), self._spent)
            if not self._is_near(start, best.start):
                best = _likelier(best, self._sentence(start, context))
        if begun and begun.reading.lead and begun.decision and not (best.acts or begun.acts):
            if begun.decision.command.unfinished and begun.decision.command.kind in (Kind.GUESS, Kind.CLUE):
                best = _likelier(best, self._continuation(begun, context))
            best = _likelier(best, begun)  # more talk can garble what was nearly clear
        return best

    def _continuation(self, begun: Sentence, context: Context) -> Sentence:
        """What follows the lead phrase, heard by itself. If talk is passed over to reach a card, it only asks."""
        assert begun.reading.lead
        after = start = begun.reading.words[begun.reading.lead.index].ended
        if begun.reading.lead.kind is Kind.GUESS:
            start = max(after, self._audio.loudest(after + ONSET) - LAST_SOUND - ONSET)
        found = self._sentence(start, context, begun.reading)
        if found.decision and not self._is_near(after, start):
            found = replace(found, decision=_asking(found.decision))
        return replace(found, start=begun.start)

    def _is_near(self, one: int, other: int) -> bool:
        """Whether windows from the two would hold much the same speech."""
        return abs(len(self._audio.speech_since(one)) - len(self._audio.speech_since(other))) <= MARGIN

    def _sentence(self, start: int, context: Context, begun: Reading | None = None) -> Sentence:
        """Recognises one window, and decides what it means."""
        audio, window = self._audio, self._audio.window(start)
        decoding = self._recogniser.decode(window.samples)
        second = cache(partial(self._second_opinion, window.samples))
        words = self._heard(decoding, window)
        began = min(audio.speech_since(start), default=start)
        silence = HeardWord("", began, audio.speech_end, audio.level(start, audio.now))
        phrases = {x: kind for x, kind in _phrases(context).items() if not self._is_ours(x, began, audio.now)}
        find = partial(
            find_lead, phrases=phrases, silence=silence, confirmed=lambda x: likeness(x, second()) > ALIKE
        )
        reading = continued(begun, words) if begun else find(decoding, words)
        before = self._words_before(begun.words[0].began - ONSET if begun else start)
        wanted = [phrase for phrase, kind in phrases.items() if kind is Kind.NO] or list(phrases)[:1]
        if wanted and not reading.lead and (spotter := decoding.spot(wanted)):
            hidden = find(spotter, self._heard(spotter, window))
            if hidden.lead:
                decoding, reading = spotter, replace(hidden, lead=replace(hidden.lead, spotted=True))
                before += [word for word in words if word.ended <= reading.words[0].began]
        around = Surroundings(
            before=spoken(before[-EARLIER_WORDS:]),
            earlier=spoken(self._open.reading.after_lead) if self._open else "",
            prominence=silence.level - audio.floor,
            unread=len(audio.speech_since(reading.words[-1].ended if words else start)) * BLOCK_SECONDS,
        )
        decision = self._decision(Gatherer(decoding, reading, around, context), second)
        said = [word for word in reading.words if not word.foreign] or [silence]
        began = said[0].began if reading.lead is None else reading.words[reading.lead.index].began
        sure = decision and decision.command.verdict is Verdict.ACT
        ended = min(audio.speech_end, said[-1].ended + (LAST_SOUND if sure else UNREAD_WORD))
        decision = self._without_echo(decision, began, ended)
        return Sentence(start, tuple(words), reading, decision, min(began, ended), ended)

    def _heard(self, decoding: Decoding, window: Window) -> list[HeardWord]:
        spans = ((x.text, window.position(x.began), window.position(x.ended) + 1) for x in decoding.words)
        return [
            HeardWord(
                word, began, ended, self._audio.level(began - 1, ended + 1), self._is_ours(word, began, ended)
            )
            for word, began, ended in spans
        ]

    def _second_opinion(self, samples: Samples) -> str:
        return " ".join(word.text for word in self._lighter.decode(samples).words) if self._lighter else ""

    def _decision(self, gatherer: Gatherer, second: Callable[[], str]) -> Decision | None:
        evidence = gatherer.evidence()
        decision = self.weigh(evidence)
        command = decision and decision.command
        half_said = command and command.unfinished and command.number is None
        if self._lighter and not half_said and is_doubtful(evidence, self._weights):
            return self.weigh(gatherer.evidence(second()))
        return decision

    def _words_before(self, start: int) -> list[HeardWord]:
        """The talk that runs into a window, which may negate or quote what is in it."""
        faint = self._audio.level(start, self._audio.now) - FAINT
        before = (
            word for word in self._words if self._spent <= word.began and word.began + word.ended < 2 * start
        )
        words = [word for word in before if word.level > faint]
        return words[-EARLIER_WORDS:] if words and words[-1].ended > start - UTTERANCE_GAP else []

    def _is_ours(self, phrase: str, began: int, ended: int) -> bool:
        ours = self._own_voice.words(began * BLOCK_SECONDS, ended * BLOCK_SECONDS)
        return f" {' '.join(map(letters, phrase.split()))} " in f" {' '.join(ours)} "

    def _without_echo(self, decision: Decision | None, began: int, ended: int) -> Decision | None:
        """The game never obeys its own voice, nor takes an answer from the far side of the room."""
        if decision is None:
            return None
        command = decision.command
        if command.kind in _ANSWERS:
            usual = self._last.reading.words if self._last and self._last.reading.lead else ()
            faint = max((word.level - FAINT for word in usual), default=float("-inf"))
            if command.kind is not Kind.NO and self._audio.level(began, ended) < faint:
                return None
            ours = " ".join(self._own_voice.words(began * BLOCK_SECONDS, ended * BLOCK_SECONDS))
            return None if any(command.kind is kind for kind in _answer_kinds(ours)) else decision
        if command.kind is Kind.GUESS and command.word and self._is_ours(command.word, began, ended):
            return _asking(decision)
        return decision

    def _has_ended(self, sentence: Sentence) -> bool:
        assert sentence.decision
        command, quiet = sentence.decision.command, self._audio.now - sentence.ended
        if command.kind is Kind.NO or self._audio.now - sentence.began > LONGEST_SENTENCE:
            return True
        if command.verdict is not Verdict.ACT:
            silent = self._audio.now - self._audio.speech_end >= AFTER_A_DOUBT
            return quiet >= AFTER_HALF_A_SENTENCE or (silent and not command.unfinished)
        return quiet >= (AFTER_A_MOVE if command.kind in (*_MOVES, *_ANSWERS) else AFTER_AN_ACT)

    def _close(self, sentence: Sentence) -> list[Command]:
        assert sentence.decision
        self._open, self._last, self._spent = None, sentence, sentence.ended
        span = sentence.began * BLOCK_SECONDS, sentence.ended * BLOCK_SECONDS
        return [replace(sentence.decision.command, began=span[0], ended=span[1])]

    def _withdrawal(self, sentence: Sentence, context: Context) -> list[Command]:
        """ "Final answer, whale" and then, after a breath, "or ship?" stops the countdown."""
        last, more = self._last, sentence.words
        if not (context.countdown and last and last.decision and more) or sentence.decision:
            return []
        made = last.decision.command
        if made.kind not in _MOVES or more[0].began > last.ended + 2 * UTTERANCE_GAP:
            return []
        whole = f"{spoken(last.reading.words)} {spoken(more)}"
        before, after = (
            understand(each, replace(context, countdown=False), spoken=True)
            for each in (spoken(last.reading.words), whole)
        )
        if [(each.kind, each.verdict) for each in before[:1]] == [
            (each.kind, each.verdict) for each in after[:1]
        ]:
            return []
        self._last = None
        return [Command(Kind.NO, began=more[0].began * BLOCK_SECONDS, ended=more[-1].ended * BLOCK_SECONDS)]


def _phrases(context: Context) -> dict[str, Kind]:
    """A "wait" is looked for anywhere in the talk, just as a lead phrase is."""
    stops = expected.short_answers(Context(countdown=True)) if context.countdown else ()
    leads, phrases = context.leads, expected.lead_phrases(context)
    likeliest = {Awaiting.GUESS: leads.guess, Awaiting.CLUE: leads.clue}.get(context.awaiting, leads.address)
    return {likeliest: phrases[likeliest]} | phrases | dict.fromkeys(stops, Kind.NO)


def _answer_kinds(words: str) -> list[Kind]:
    asked = Context(question=True, choices=3, countdown=True)
    return [command.kind for word in words.split() for command in understand(word, asked)[:1]]


def _asking(decision: Decision) -> Decision:
    acts = decision.command.verdict is Verdict.ACT
    return replace(decision, command=replace(decision.command, verdict=Verdict.ASK)) if acts else decision


def _likelier(*sentences: Sentence) -> Sentence:
    return max(sentences, key=lambda each: (each.acts, each.probability))


def _agree(before: Sentence | None, after: Sentence | None) -> bool:
    """A move that more speech has not changed stands, without waiting for the room to fall silent."""
    if not (before and before.decision and after and after.decision):
        return False
    commands = before.decision.command, after.decision.command
    sure = all(each.verdict is Verdict.ACT and each.kind in (*_MOVES, Kind.CLUE) for each in commands)
    return sure and meaning(commands[0]) == meaning(commands[1])

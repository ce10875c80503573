"""One model's view of what follows "My clue is": where the word ends, and what else it might be."""

import re
from collections.abc import Iterator

import numpy as np

from voice_codenames.hearing.whisper.clip import IMPOSSIBLE, Clip, total
from voice_codenames.hearing.whisper.model import Tokens
from voice_codenames.hearing.whisper.ranking import apart, rank, spellings
from voice_codenames.hearing.whisper.spotting import Lead
from voice_codenames.phrases.commands import Number
from voice_codenames.phrases.text import NUMBER_HOMOPHONES, NUMBER_NAMES, NUMBERS, fold, split
from voice_codenames.words.sounds import in_dictionary, sound_alike

LONGEST_CLUE = 4  # words
USUAL_NUMBERS = {
    name: number
    for name, number in (NUMBERS | NUMBER_HOMOPHONES).items()
    if isinstance(number, str) or number <= 9
}
HESITATIONS = ("", "um", "uh", "er")
POSSIBLE_NUMBER = -7.0
BRANCHES = 20
FAINTEST_BRANCH = -8.0
UNSCORED_TOKENS = -2.0  # stands in for them until the word is aligned
USUAL_ENDING = -0.3
WORST_ENDING = -10.0
FURTHEST = -6.0  # below the transcript's word, so that neither model has a veto


def _is_long_number(text: str) -> bool:
    """Whisper splits these in two: "and limited"."""
    return any(sound_alike(text.strip(" ,.!"), name) for name in NUMBERS if isinstance(NUMBERS[name], str))


def _runs_on(ending: str) -> bool:
    """Whether more than a number closes the sentence: "three, wasn't it?"."""
    sentence = re.split(r"[.!]", ending)[0]
    later = [] if _is_long_number(sentence) else split(sentence)[1:]
    return "?" in ending or any(word.plain not in USUAL_NUMBERS for word in later)


class ClueReading:
    def __init__(self, clip: Clip, lead: Lead) -> None:
        self.clip, self.lead = clip, lead
        self._start = lead.through
        while (tail := clip.read(self._start)) and fold(clip.model.text(tail[:1])) in HESITATIONS:
            self._start += tail[:1]
        end = self._number_place(tail)
        self.numbers = self._numbers(tail, end)
        if max(self.numbers.values(), default=IMPOSSIBLE) < POSSIBLE_NUMBER:
            end = len(tail)
        self.runs_on = _runs_on(clip.model.text(tail[end:]))
        parts = [fold(clip.model.text([token])) for token in tail]
        while end > 1 and parts[end - 1] in ("", "for", parts[0]):
            end -= 1
        self._tokens = tail[:end]
        self.text = clip.model.text(self._tokens).strip(" ,.!?-").lower()
        self.score_of_text = clip.bound(self._start, self._tokens)[0]

    def candidates(self) -> Iterator[str]:
        """The transcript, and the words that branch off it at any of its tokens."""
        clip, model = self.clip, self.clip.model
        yield from filter(None, [self.text])
        yield from filter(in_dictionary, [fold(self.text)])
        for at in range(len(self._tokens) + 1):
            stem = self._tokens[:at]
            if not clip.has_step(self._start + stem) or " " in model.text(stem).strip():
                return
            scores = clip.step(self._start + stem) + clip.bound(self._start, stem)[0]
            for token in np.argpartition(-scores, BRANCHES)[:BRANCHES].tolist():
                branch = (*stem, token) if not at or model.inside_word[token] else stem
                for tokens in (branch, branch + self._tokens[at + 1 : at + 2]):
                    word = model.text(tokens).strip().lower()
                    if (
                        scores[token] > FAINTEST_BRANCH
                        and word.isalpha()
                        and len(word) > 2
                        and in_dictionary(word)
                    ):
                        yield word

    def score(self, word: str) -> float:
        scores = [score if exact else score + UNSCORED_TOKENS for score, exact, _ in self._spellings(word)]
        if word != self.text:
            scores.append(self.score_of_text - apart(word, self.text))
        return max(total(scores), self.score_of_text + FURTHEST)

    def settle(self, word: str) -> bool:
        """Score the word's likeliest spelling exactly. False if that was done already."""
        _, exact, tokens = max(self._spellings(word), default=(0.0, True, ()))
        if not exact:
            self.clip.score(self._start, tokens)
        return not exact

    def then_number(self, word: str, number: Number) -> float:
        """The score of the number coming straight after the word: poor for "wind" if "windmill" was said."""
        _, _, tokens = max(self._spellings(word), default=(0.0, True, ()))
        name = number if isinstance(number, str) else NUMBER_NAMES[number]
        return max(self.clip.score(self._start + tokens, self.clip.model.tokens(f", {name}")), WORST_ENDING)

    def _spellings(self, word: str) -> Iterator[tuple[float, bool, Tokens]]:
        for tokens in spellings(self.clip, word):
            score, exact = self.clip.bound(self._start, tokens)
            yield score + self._ending(tokens), exact, tokens

    def _ending(self, tokens: Tokens) -> float:
        """The score of the clue ending after these tokens: "ice" must not win when "ice cream" was said."""
        clip, model = self.clip, self.clip.model
        if not clip.has_step(self._start + tokens):
            return USUAL_ENDING
        if tokens == self._tokens[: len(tokens)] != self._tokens:
            numbers = (case for name in USUAL_NUMBERS for case in model.cases(model.tokens(f" {name}")[0]))
            return total(clip.step(self._start + tokens)[sorted({*model.marks, *numbers})])
        return clip.word_ends(self._start + tokens)

    def _number_place(self, tail: Tokens) -> int:
        """At the first number; failing that at the last word, which may be a number misheard."""
        model = self.clip.model
        texts = [model.text([token]) for token in tail]
        starts = [
            at
            for at, text in enumerate(texts)
            if at and fold(text) and (text[0] == " " or text.isdigit() or texts[at - 1] == "-")
        ]
        for at in starts[: LONGEST_CLUE + 1]:
            if fold(texts[at]) in NUMBERS and not model.inside_word[list(tail[at + 1 : at + 2])].any():
                return at
        if len(starts) > 1 and _is_long_number(model.text(tail[starts[-2] :])):
            return starts[-2]
        return starts[-1] if 0 < len(starts) <= LONGEST_CLUE else len(tail)

    def _numbers(self, tail: Tokens, at: int) -> dict[Number, float]:
        if not tail:
            return {}
        written = fold(self.clip.model.text(tail[at : at + 1]))
        names = USUAL_NUMBERS | ({written: NUMBERS[written]} if written in NUMBERS else {})
        choices = rank(self.clip, self._start + tail[:at], names)
        return {names[choice.name]: choice.score for choice in reversed(choices)}

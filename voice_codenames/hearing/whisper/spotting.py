"""Finds a lead phrase in a clip, even where the transcript has other words for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from math import sqrt

from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.whisper.clip import IMPOSSIBLE, Clip, total
from voice_codenames.hearing.whisper.model import Tokens
from voice_codenames.phrases.commands import Awaiting, Context, Kind, Leads
from voice_codenames.phrases.phrasings import lead_ins
from voice_codenames.phrases.text import split
from voice_codenames.words.sounds import Phones, pronunciations

ADDRESS = Kind.UNCLEAR  # until we know what follows it

WORST_TOKEN = -9.0
LIKELY_TOKEN = -3.5  # on average, for a phrase to be worth scoring properly
LIKELY_SOUND = 0.66  # the share of its phones found in the transcript, for the same
OPENING_ALLOWANCE = 0.2  # most commands open their clip, so less evidence will do there
MOST_TRIES = 2
ALIKE = 0.7
TENTATIVE = 3.0  # doubt
CERTAIN = 2.0  # doubt
LONG_PHRASE = 3  # words; beyond this, each has the same allowance
SHORTEST_COMMAND = 1.3  # seconds, with its margins


@dataclass(frozen=True)
class Lead:
    kind: Kind
    phrase: str
    before: Tokens
    tokens: Tokens
    score: float

    @property
    def through(self) -> Tokens:
        return self.before + self.tokens

    @property
    def doubt(self) -> float:
        """A longer phrase has more ways to lose, and is less likely to turn up by chance."""
        words = len(self.phrase.split()) or 1
        return -self.score / max(sqrt(words), words / sqrt(LONG_PHRASE))

    def unless_again(self, after: str) -> str:
        """On a short clip the decoder often starts the sentence again, which is no part of it."""
        again = [word.plain for word in split(after)[:1]] == self.phrase.split()[:1]
        return "" if again and "?" not in after else after


def phones(text: str) -> Phones:
    return tuple(phone for word in text.split() for reading in pronunciations(word)[:1] for phone in reading)


def spot(clip: Clip, context: Context) -> Lead | None:
    """The best supported lead phrase, however doubtful."""
    reading = clip.read()
    hunches = sorted(
        (-promise, at, kind, phrase)
        for kind, phrase in _phrases(context.leads)
        for at, promise in _promise(clip, reading, phrase)
    )
    tries = [(kind, phrase, reading[:at]) for _, at, kind, phrase in hunches[:MOST_TRIES]]
    if len(clip.samples) / RATE > SHORTEST_COMMAND:
        tries.append((*_awaited(context), ()))
    found: list[Lead] = []
    for kind, phrase, before in tries:
        found.append(weigh(clip, kind, phrase, before))
        if found[-1].doubt < CERTAIN:
            break
    best = min(found, key=lambda lead: lead.doubt, default=None)
    return best if best and best.doubt < CERTAIN else _tentative(clip, reading, context) or best


def _tentative(clip: Clip, reading: Tokens, context: Context) -> Lead | None:
    """ "Lock in" and its like are short and only ask, so they must open the clip and be clear."""
    for phrase in lead_ins(Kind.GUESS, context.leads, asking=True):
        if _likeness(SequenceMatcher(b=phones(phrase)), _sounds(clip, reading), len(phones(phrase))) > ALIKE:
            lead = weigh(clip, Kind.GUESS, phrase, ())
            if lead.doubt < TENTATIVE:
                return lead
    return None


def _sounds(clip: Clip, tokens: Tokens) -> list[Phones]:
    return [phones(word) for word in clip.model.text(tokens).split()]


def _awaited(context: Context) -> tuple[Kind, str]:
    phrases = {
        Awaiting.CLUE: (Kind.CLUE, context.leads.clue),
        Awaiting.GUESS: (Kind.GUESS, context.leads.guess),
    }
    return phrases.get(context.awaiting, (ADDRESS, context.leads.address))


def weigh(clip: Clip, kind: Kind, phrase: str, before: Tokens, tokens: Tokens = ()) -> Lead:
    """The score of the phrase at this place, in the capitals that Whisper prefers."""
    tokens = tokens or _as_written(clip, phrase, before)
    if not tokens:  # the phrase is in another script
        return Lead(kind, phrase, before, tokens, IMPOSSIBLE)
    clip.score(before, tokens)
    score = 0.0
    for index, token in enumerate(tokens):
        start = before + tokens[:index]
        cases = clip.model.cases(token) if clip.has_step(start) else [token]
        score += total(clip.bound(start, (case,))[0] for case in cases)
    return Lead(kind, phrase, before, tokens, score)


def _as_written(clip: Clip, phrase: str, before: Tokens) -> Tokens:
    path = before
    for word in phrase.split():
        forms = [clip.model.tokens(f" {form}") for form in (word, word.capitalize())]
        if clip.has_step(path):
            forms.sort(key=lambda form: -clip.bound(path, form)[0])
        path += forms[0]
    return path[len(before) :]


def _phrases(leads: Leads) -> Iterator[tuple[Kind, str]]:
    yield ADDRESS, leads.address
    for kind in (Kind.GUESS, Kind.CLUE, Kind.PASS):
        for phrase in lead_ins(kind, leads):
            if kind is Kind.GUESS or not phrase.startswith(leads.guess):
                yield kind, phrase


def _promise(clip: Clip, reading: Tokens, phrase: str) -> Iterator[tuple[int, float]]:
    """For each word of the transcript: above zero if the phrase may start there. Costs no decoding."""
    model, wanted = clip.model, phones(phrase)
    starts = [at for at, token in enumerate(reading) if not at or model.text([token]).startswith(" ")] or [0]
    sounds = [phones(model.text(reading[a:b])) for a, b in pairwise([*starts, len(reading)])]
    steps = clip.steps(reading)
    cases = [model.cases(token) for token in model.tokens(f" {phrase}")]
    matcher = SequenceMatcher(b=wanted)
    for word, at in enumerate(starts):
        near = [
            max(float(step[ids].max()), WORST_TOKEN) for step, ids in zip(steps[at:], cases, strict=False)
        ]
        mean = (sum(near) + WORST_TOKEN * (len(cases) - len(near))) / max(len(cases), 1)
        by_score = (mean - LIKELY_TOKEN) / -WORST_TOKEN
        by_sound = _likeness(matcher, sounds[word:], len(wanted)) - LIKELY_SOUND
        if max(by_score, by_sound) + (0 if at else OPENING_ALLOWANCE) > 0:
            yield at, 1 + by_score + by_sound


def _likeness(matcher: "SequenceMatcher[str]", words: list[Phones], length: int) -> float:
    best = 0.0
    heard: Phones = ()
    for word in words:
        heard += word
        if len(heard) > 1.5 * length:
            break
        matcher.set_seq1(heard)
        if matcher.quick_ratio() > max(best, LIKELY_SOUND - OPENING_ALLOWANCE):
            best = max(best, matcher.ratio())
    return best

"""A window's free reading, with a misheard lead phrase put right and other voices marked."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby

from voice_codenames.hearing.recogniser import Decoding, Slot
from voice_codenames.phrases.kinds import Kind
from voice_codenames.words import sounds
from voice_codenames.words.text import letters

# A phrase counts above this score for each letter, or within this many phones a letter of the reading.
LEAD_FLOOR, SOUND_ALIKE = -1.3, 0.25
LOWEST_SCORE = -2.2
HOMOPHONE, HOMOPHONE_SCORE = 0.13, -0.7
HEAD_FLOOR = -7.0  # for the words before it
SIMILAR = 0.55  # a phrase is searched for where the letters are this alike
SHORT_READING = 5  # words; the likeliest phrase is searched for at its start too
CLEAR = 0.2  # scores that differ by less count as equal
EXPECTED = 0.3  # added to the score of the likeliest phrase, when phrases compete
UNWRITTEN = 0.4  # phones a letter; words that are further from the phrase do not stand for it
A_WORD = 0.9  # phones by which a span may be further from the phrase, for each more of its words that it has
BACKGROUND = 7.0  # decibels below the lead phrase
MARKS = ",.?!"


@dataclass(frozen=True)
class HeardWord:
    text: str
    began: int  # positions in the audio buffer
    ended: int
    level: float
    foreign: bool = False  # another voice said it: the game's own, or one in the background
    shared: bool = False  # the game said it, but not its neighbours, so the speaker may have said it too


@dataclass(frozen=True)
class Lead:
    index: int  # the whole phrase is one word of the reading
    kind: Kind
    score: float  # for each letter, so that long and short phrases compare
    distance: float  # phones a letter, from what the model wrote
    spotted: bool = False  # the free reading skipped it


@dataclass(frozen=True)
class Reading:
    words: tuple[HeardWord, ...]
    lead: Lead | None = None

    @property
    def has_plain_lead(self) -> bool:
        """The model wrote the phrase as it is."""
        return bool(self.lead and not (self.lead.distance or self.lead.spotted))

    @property
    def after_lead(self) -> tuple[HeardWord, ...]:
        return self.words[self.lead.index + 1 :] if self.lead else ()


def written(words: Iterable[HeardWord]) -> str:
    """All that the model wrote for this window."""
    return " ".join(word.text for word in words)


def spoken(words: Iterable[HeardWord]) -> str:
    """What the speaker said."""
    return " ".join(word.text for word in words if not word.foreign)


def perhaps_spoken(words: Iterable[HeardWord]) -> str:
    """With the words that the speaker may share with the game, as the "is" of a question."""
    return " ".join(word.text for word in words if word.shared or not word.foreign)


def find_lead(
    decoding: Decoding,
    words: Sequence[HeardWord],
    phrases: Mapping[str, Kind],
    silence: HeardWord,
    confirmed: Callable[[str], bool],
) -> Reading:
    """The likeliest phrase comes first. `silence` stands for a phrase for which the model wrote nothing.

    A phrase that the model can barely hear counts only if it is `confirmed`.
    """
    found = [
        each for each in _candidates(decoding, words, phrases) if _is_clear(each[0]) or confirmed(each[2])
    ]
    if not found:
        return Reading(tuple(words))

    def merit(candidate: tuple[Lead, int, str]) -> tuple[int, int, float]:
        """Of two phrases that are both clear, the later is the speaker's last word."""
        lead, _, phrase = candidate
        score = min(lead.score + EXPECTED * (phrase == next(iter(phrases))), 0.0)
        return round(score / CLEAR), lead.index, lead.score

    lead, end, phrase = max(found, key=merit)
    span = words[lead.index : end] or [silence]
    marks = span[-1].text[len(span[-1].text.rstrip(MARKS)) :]
    whole = HeardWord(phrase + marks, span[0].began, span[-1].ended, max(word.level for word in span))
    after = words[end:]
    if lead.kind is not Kind.UNCLEAR:  # an order is long, and trails off
        after = [*after[:1], *_background_marked(after[1:], whole.level - BACKGROUND)]
    return Reading((*words[: lead.index], whole, *after), lead)


def _candidates(
    decoding: Decoding, words: Sequence[HeardWord], phrases: Mapping[str, Kind]
) -> Iterator[tuple[Lead, int, str]]:
    """Each phrase that may have been said, with the index of the word after it."""
    near = [
        (start, phrase)
        for phrase in phrases
        for start in range(len(words) + 1)
        if _resembles(words[start:], phrase)
    ]
    near += [(0, phrase) for phrase in list(phrases)[:1] if len(words) <= SHORT_READING + phrase.count(" ")]
    if not near:
        return
    likeliest = next(iter(phrases))
    starts = {written(words[:start]): start for start, _ in near}
    slots = [Slot(starts), Slot(phrase for _, phrase in near)]
    floor = LOWEST_SCORE * max(map(len, slots[1].texts)) if len(near) > 1 else LEAD_FLOOR * len(likeliest)
    for match in decoding.search(slots, floor + HEAD_FLOOR, whole=False):
        start, phrase = starts[match.texts[0]], match.texts[1]
        length, count = len(letters(phrase)), len(phrase.split())
        spans = {
            end: _distance(words[start:end], phrase) for end in range(start, len(words) + 1)[: count + 3]
        }
        end = min(spans, key=lambda end: spans[end] - A_WORD * min(end - start, count))
        score, distance = min(match.scores[1] / length, 0.0), spans[end] / length
        if distance <= HOMOPHONE:  # the model only prefers another spelling, as in "Mike Lewis"
            score = max(score, HOMOPHONE_SCORE)
        if end == start and len(words) > start + 2:
            continue  # the model reached it by skipping these words, so it is not here
        if distance > HOMOPHONE and phrase != likeliest and phrases[phrase] is phrases[likeliest]:
            continue  # only the phrase that the screen teaches is worth overruling the model for
        if score > (LOWEST_SCORE if end > start else LEAD_FLOOR):
            yield Lead(start, phrases[phrase], score, distance), end, phrase


def _is_clear(lead: Lead) -> bool:
    return lead.score > LEAD_FLOOR or lead.distance <= SOUND_ALIKE


def _distance(words: Sequence[HeardWord], phrase: str) -> float:
    heard = " ".join(word.text.strip(MARKS) for word in words)
    return sounds.distance(heard, phrase) if heard else UNWRITTEN * len(letters(phrase))


def _resembles(words: Sequence[HeardWord], phrase: str) -> bool:
    length = len(phrase.split())
    return any(_similarity(words[:end], phrase) >= SIMILAR for end in range(max(length - 1, 1), length + 2))


def _similarity(words: Sequence[HeardWord], phrase: str) -> float:
    return SequenceMatcher(None, letters(written(words)), letters(phrase)).ratio()


def _background_marked(words: Sequence[HeardWord], faint: float) -> Iterator[HeardWord]:
    """One faint word may be the speaker's own, but not several together."""
    for is_faint, group in groupby(words, lambda word: word.level < faint):
        run = list(group)
        yield from (replace(word, foreign=is_faint and len(run) > 1) for word in run)

"""A window's free reading, with a misheard lead phrase put right and the game's own words marked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from voice_codenames.hearing.recogniser import Decoding, Slot
from voice_codenames.phrases.kinds import Kind
from voice_codenames.words import sounds
from voice_codenames.words.text import letters

# A phrase counts above this score for each letter, or within this many phones a letter of the reading.
LEAD_FLOOR, SOUND_ALIKE = -1.3, 0.25
LOWEST_SCORE = -2.2
HOMOPHONE, HOMOPHONE_SCORE = 0.13, -0.5
HEAD_FLOOR = -7.0  # for the words before it
SIMILAR = 0.55  # a phrase is searched for where the letters are this alike
SHORT_READING = 5  # words; the likeliest phrase is searched for at its start too
CLEAR = 0.2  # scores that differ by less count as equal
UNWRITTEN = 0.4  # phones a letter; words that are further from the phrase do not stand for it
MARKS = ",.?!¿¡"


@dataclass(frozen=True)
class HeardWord:
    text: str
    began: int  # positions in the audio buffer
    ended: int
    level: float
    foreign: bool = False  # the game's own voice said it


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


def in_place_of(span: Sequence[HeardWord], text: str) -> str:
    """The text with the span's outer punctuation, which may be all that makes it a question."""
    said = written(span)
    return said[: len(said) - len(said.lstrip(MARKS))] + text + said[len(said.rstrip(MARKS)) :]


def find_lead(
    decoding: Decoding,
    words: Sequence[HeardWord],
    phrases: Mapping[str, Kind],
    silence: HeardWord,
) -> Reading:
    """The likeliest phrase comes first. `silence` stands for a phrase for which the model wrote nothing."""
    found = list(_candidates(decoding, words, phrases))
    if not found:
        return Reading(tuple(words))

    def merit(candidate: tuple[Lead, int, str]) -> tuple[int, int, float]:
        """Of two phrases that are both clear, the later is the speaker's last word."""
        lead = candidate[0]
        return round(lead.score / CLEAR), lead.index, lead.score

    lead, end, phrase = max(found, key=merit)
    span = words[lead.index : end] or [silence]
    whole = HeardWord(
        in_place_of(span, phrase), span[0].began, span[-1].ended, max(word.level for word in span)
    )
    return Reading((*words[: lead.index], whole, *words[end:]), lead)


def _candidates(
    decoding: Decoding, words: Sequence[HeardWord], phrases: Mapping[str, Kind]
) -> Iterator[tuple[Lead, int, str]]:
    """Each phrase that may have been said, with the index of the word after it."""
    near = [(start, phrase) for phrase in phrases for start in _resembling(words, phrase)]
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
        end = min(spans, key=lambda end: (spans[end], -min(end - start, count)))
        score, distance = min(match.scores[1] / length, 0.0), spans[end] / length
        if distance <= HOMOPHONE:  # the model only prefers another spelling, as in "Mike Lewis"
            score = max(score, HOMOPHONE_SCORE)
        if end == start and len(words) > start + 2:
            continue  # the model reached it by skipping these words, so it is not here
        if score > (LOWEST_SCORE if distance <= SOUND_ALIKE else LEAD_FLOOR):
            yield Lead(start, phrases[phrase], score, distance), end, phrase


def _distance(words: Sequence[HeardWord], phrase: str) -> float:
    heard = " ".join(word.text.strip(MARKS) for word in words)
    return sounds.distance(heard, phrase) if heard else UNWRITTEN * len(letters(phrase))


def _resembling(words: Sequence[HeardWord], phrase: str) -> Iterator[int]:
    """The places from which the words are spelled much like the phrase."""
    spelled, count = [letters(word.text) for word in words], len(phrase.split())
    matcher = SequenceMatcher(None, "", letters(phrase))
    for start in range(len(words)):
        for length in range(max(count - 1, 1), count + 2):
            matcher.set_seq1("".join(spelled[start : start + length]))
            if matcher.quick_ratio() >= SIMILAR and matcher.ratio() >= SIMILAR:
                yield start
                break

"""The evidence that somebody has called out to stop a countdown.

Over talk, a model follows the voice that it began with and seldom writes the word. So the loudest syllable is
cut out and heard by itself, and how far it stands out counts too. A voice over another also leaves a model
unsure of any word, which raises the scores of all the calls together.
"""

from collections.abc import Sequence

from voice_codenames.hearing import measures
from voice_codenames.hearing.decision import Evidence, Hypothesis, Measures
from voice_codenames.hearing.own_voice import says
from voice_codenames.hearing.recogniser import Decoding, Slot, score_of
from voice_codenames.hearing.windows import Shout
from voice_codenames.phrases import expected
from voice_codenames.phrases.commands import No
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance

# Beyond these limits a measure tells no more.
FLOOR = -12.0
MOST_RISE, MOST_HEIGHT = 8.0, 13.0  # decibels


def written(transcript: str, context: Context) -> Evidence | None:
    stops = any(each.kind is Kind.NO for each in understand(transcript, context, spoken=True)[:1])
    return _evidence({"written": 1.0}) if stops else None


def shouted(shout: Shout, hearings: Sequence[Decoding], ours: tuple[str, ...]) -> Evidence:
    """The hearings are each model's, and `ours` is what the game may have said meanwhile."""
    calls, (syllable, *others) = expected.stop_calls(), hearings
    found = {
        "overheard": float(any(says(ours, each) for each in calls)),
        "best_call": max(_scores(syllable.spot(calls, FLOOR) or syllable, calls), default=0.0),
        "mean_call": _mean_score(syllable, calls),
        "no_words": score_of(syllable, "", FLOOR),
        "quietness": measures.quietness(shout.prominence),
    }
    if others:
        found["second_mean_call"] = _mean_score(others[0], calls)
    if shout.rise is not None and shout.height is not None and not ours:
        found |= {
            "in_talk": 1.0,
            "rise": min(shout.rise, MOST_RISE),
            "height": min(shout.height, MOST_HEIGHT),
        }
    return _evidence(found)


def _scores(decoding: Decoding, calls: tuple[str, ...]) -> list[float]:
    """Above the floor, for each call that reaches it."""
    return [each.score - FLOOR for each in decoding.search([Slot(calls)], FLOOR, whole=False)]


def _mean_score(decoding: Decoding, calls: tuple[str, ...]) -> float:
    return sum(_scores(decoding, calls)) / len(calls)


def _evidence(found: Measures) -> Evidence:
    return Evidence((Hypothesis("stop", Utterance(No()), found),))

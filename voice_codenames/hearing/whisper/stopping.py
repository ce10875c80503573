"""Listens for "wait" and "stop" during a countdown. A needless stop costs one question, so little will do."""

from voice_codenames.hearing.whisper.clip import Clip, total
from voice_codenames.hearing.whisper.loudness import loudest
from voice_codenames.hearing.whisper.spotting import Lead
from voice_codenames.hearing.whisper.utterance import FAINT, Utterance
from voice_codenames.phrases.phrasings import STOP

PROMPT = " ".join(f"{word.capitalize()}!" for word in STOP.acts)
SHOUT_TOKENS = 3
ANOTHER_COMMAND = 4.0  # doubt
PLAINLY = -1.5  # in a distant murmur, or in the guess said again
IN_THE_TALK = -4.0
WORTH_PRIMING = -9.0
IN_THE_SHOUT = -8.0  # without the prompt and with it, added together
IN_BOTH_MODELS = -9.7  # the same, when the careful model has the prompt


def hears_stop(utterance: Utterance, lead: Lead | None) -> bool:
    words = [word for word in STOP.acts if not utterance.may_be_ours(word)]
    if utterance.fainter > FAINT or (lead and lead.doubt < ANOTHER_COMMAND):
        return _best(utterance.quick, words) > PLAINLY
    if _best(utterance.quick, words) > IN_THE_TALK:
        return True
    shout = Clip(utterance.quick.model, loudest(utterance.quick.samples))
    plain = _best(shout, words, SHOUT_TOKENS)
    if plain < WORTH_PRIMING:
        return False
    careful = utterance.carefully(shout.samples)
    primed = _best((careful or shout).primed(PROMPT), words, SHOUT_TOKENS)
    return plain + primed > (IN_BOTH_MODELS if careful else IN_THE_SHOUT)


def _best(clip: Clip, words: list[str], limit: int | None = None) -> float:
    """The score of one of the words, wherever in the transcript it is likeliest."""
    tokens = [case for word in words for case in clip.model.cases(clip.model.tokens(f" {word}")[0])]
    return max(total(step[tokens]) for step in clip.steps(clip.read((), limit)))

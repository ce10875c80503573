"""What an English model would write, for the parts of the engine that work on timed words."""

from voice_codenames.hearing.vosk.agreement import merge
from voice_codenames.hearing.vosk.grammar import Grammar
from voice_codenames.hearing.vosk.recogniser import Timed
from voice_codenames.hearing.vosk.sentences import find_sentences, punctuate

WORD_SECONDS = 0.3
PAUSES = {",": 0.25, ".": 0.5}


def timed(text):
    """Punctuation becomes a pause, "_" is time with no word, and "a+b" is two words in the time of one."""
    words, now = [], 0.0
    for slot in text.split():
        parts = slot.rstrip(",.").split("+")
        for part in parts:
            if part != "_":
                words.append(Timed(part, now, now + WORD_SECONDS / len(parts)))
            now += WORD_SECONDS / len(parts)
        now += PAUSES.get(slot[-1], 0)
    return tuple(words)


def sentences(context, grammar, *free, unknown=()):
    """With no free reading given, both recognisers heard the same."""
    readings = [timed(text) for text in free or (grammar,)]
    spotted = Grammar(context, lambda word: None if word in unknown else word).spot(timed(grammar))
    tokens = punctuate(merge(spotted, readings, context), lambda before, after: False)
    return find_sentences(tokens, readings, context)

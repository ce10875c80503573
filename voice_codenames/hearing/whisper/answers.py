"""Speech without a lead phrase: answers, "wait", and the wordings that only ask."""

from voice_codenames.hearing.whisper.clip import total
from voice_codenames.hearing.whisper.ranking import rank
from voice_codenames.hearing.whisper.utterance import Utterance, only_ask
from voice_codenames.phrases.commands import Command, Context, Kind
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import STOP, lead_ins
from voice_codenames.phrases.text import NUMBER_NAMES, split

LONGEST_ANSWER = 1.5  # seconds
STOP_ANYWHERE = -3.0  # a needless stop costs one question, so little evidence will do
SURE_ANSWER = -1.5
LIKELY_ANSWER = -3.0
ANSWER_MARGIN = 1.5


def expects_answer(context: Context) -> bool:
    return bool(
        context.question or context.choices or context.which_card or context.how_many or context.countdown
    )


def hear_stop(utterance: Utterance) -> Command | None:
    """ "Wait" or "stop" at any place in the talk."""
    clip = utterance.quick
    reading = clip.read()
    steps = [clip.step(reading[:at]) for at in range(len(reading) + 1) if clip.has_step(reading[:at])]
    for word in STOP.acts:
        cases = clip.model.cases(clip.model.tokens(f" {word}")[0])
        if not utterance.may_be_ours(word) and any(total(step[cases]) > STOP_ANYWHERE for step in steps):
            return Command(Kind.NO)
    return None


def hear_answer(utterance: Utterance) -> Command | None:
    context = utterance.context
    if (
        utterance.speech > LONGEST_ANSWER
        or len(split(utterance.quick.model.text(utterance.quick.read()))) > 2
    ):
        return None
    meanings = {name: command for name in _answers(context) if (command := parse(name, context))}
    for clip_of, bar in ((lambda: utterance.quick, SURE_ANSWER), (lambda: utterance.careful, LIKELY_ANSWER)):
        if not meanings or not (clip := clip_of()):
            return None
        best, *others = rank(clip, (), meanings)
        rival = max(
            (other.score for other in others if meanings[other.name] != meanings[best.name]), default=-99
        )
        if utterance.may_be_ours(best.name) or best.score < -8:
            return None
        if best.score > max(bar, rival + ANSWER_MARGIN):
            return meanings[best.name]
    return None


def hear_transcript(utterance: Utterance) -> Command | None:
    """Takes Whisper's own words, so nothing that could turn a card acts."""
    text = utterance.quick.model.text(utterance.quick.read())
    words = [word.plain for word in split(text)]
    if 2 * sum(word in utterance.own_words for word in words) > len(words) or not utterance.paused:
        return None
    command = parse(text, utterance.context)
    if not command or command.kind is Kind.UNCLEAR or any(map(utterance.may_be_ours, words[-1:])):
        return None
    return only_ask(command) if command.kind in (Kind.GUESS, Kind.PASS, Kind.CLUE) else command


def _answers(context: Context) -> list[str]:
    names = [*lead_ins(Kind.YES, context.leads), *lead_ins(Kind.NO, context.leads), *STOP.acts]
    numbers = [*NUMBER_NAMES[:10], *map(str, range(10)), "unlimited", "infinity"]
    return [
        *(name for name in names if " " not in name),
        *numbers,
        *(context.board if context.which_card else ()),
    ]

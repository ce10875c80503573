"""Speech without a lead phrase: answers, and the wordings that only ask."""

from dataclasses import replace

from voice_codenames.hearing.whisper.clip import IMPOSSIBLE, Clip
from voice_codenames.hearing.whisper.clues import bare_clue_options
from voice_codenames.hearing.whisper.ranking import Choice, rank
from voice_codenames.hearing.whisper.utterance import FAINT, Utterance, only_ask
from voice_codenames.phrases.commands import Command, Context, Kind
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import STOP, lead_ins
from voice_codenames.phrases.plays import Footing, expects_answer
from voice_codenames.phrases.text import NUMBERS, split

LONGEST_ANSWER = 1.5  # seconds
MOST_WORDS = 2
BARE_CLUE_WORDS = 3
SURE_ANSWER = -1.5
LIKELY = {Kind.NO: -4.5}  # in a second opinion. A mistaken "no" costs least
LIKELY_ANSWER = -2.5
POSSIBLE_ANSWER = -8.0
MARGIN = 1.5
BESIDE_OUR_VOICE = 6.0  # decibels


def hear_answer(utterance: Utterance) -> Command | None:
    context = utterance.context
    short = utterance.speech <= LONGEST_ANSWER and len(split(utterance.quick.tail())) <= MOST_WORDS
    if not (short and utterance.paused and expects_answer(context)) or _may_be_residue(utterance):
        return None
    meanings = {name: command for name in _answers(context) if (command := parse(name, context))}
    best, clear = _best(utterance.quick, meanings)
    if best.score < POSSIBLE_ANSWER or utterance.may_be_ours(best.name):
        return None
    if clear and best.score > SURE_ANSWER:
        return meanings[best.name]
    second, second_clear = _best(utterance.careful, meanings) if utterance.careful else (best, clear)
    meaning = meanings[second.name]
    score = max(second.score, best.score) if meaning == meanings[best.name] else second.score
    likely = score > LIKELY.get(meaning.kind, LIKELY_ANSWER)
    return meaning if second_clear and likely and not utterance.may_be_ours(second.name) else None


def hear_transcript(utterance: Utterance) -> Command | None:
    """Takes Whisper's own words, so nothing that could turn a card unasked acts."""
    if not utterance.paused or _may_be_residue(utterance):
        return None
    text = utterance.after_our_words(utterance.quick.tail())
    command = parse(text, utterance.context)
    if not command or command.kind is Kind.UNCLEAR or utterance.footing is Footing.CONTINUES:
        return None
    if command.kind is Kind.CLUE:
        options = bare_clue_options(utterance) if len(split(text)) <= BARE_CLUE_WORDS else ()
        return only_ask(replace(command, options=options)) if options and options[0] not in NUMBERS else None
    return only_ask(command) if command.kind in (Kind.GUESS, Kind.PASS) else command


def _may_be_residue(utterance: Utterance) -> bool:
    """What the echo canceller leaves of "Whale?" can sound like "yeah", but is quieter than a player."""
    return utterance.fainter > (BESIDE_OUR_VOICE if utterance.own_words else FAINT)


def _best(clip: Clip, meanings: dict[str, Command]) -> tuple[Choice, bool]:
    """The likeliest answer, and whether it is clear of those that mean something else."""
    best, *others = rank(clip, (), meanings)
    rivals = (other.score for other in others if meanings[other.name] != meanings[best.name])
    return best, best.score > max(rivals, default=IMPOSSIBLE) + MARGIN


def _answers(context: Context) -> list[str]:
    words = [*lead_ins(Kind.YES, context.leads), *lead_ins(Kind.NO, context.leads), *STOP.acts, *NUMBERS]
    return [*(word for word in words if " " not in word), *(context.board if context.which_card else ())]

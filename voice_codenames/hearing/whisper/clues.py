"""The clue, which may be any word, and its number."""

from dataclasses import replace

from voice_codenames.hearing.whisper.clip import IMPOSSIBLE
from voice_codenames.hearing.whisper.clue_prior import prior
from voice_codenames.hearing.whisper.clue_reading import LONGEST_CLUE, POSSIBLE_NUMBER, ClueReading
from voice_codenames.hearing.whisper.spotting import CERTAIN, Lead
from voice_codenames.hearing.whisper.utterance import Outcome, Unfinished, Utterance, only_ask
from voice_codenames.phrases.commands import Awaiting, Context, Kind, Number
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.plays import Footing
from voice_codenames.phrases.text import NUMBER_NAMES, split
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.sounds import same_sound, sound_alike

EXAMPLES = {"umbrella": 2, "volcano": 3}

CLEAR_LEAD = 3.7  # doubt
NUMBERLESS_LEAD = 5.5
WORTH_CHECKING = 8.5
FAINT_LEAD = 7.5  # enough to ask, when the sentence has a clue's shape and a clue is due
LIKELY_NUMBER = -4.0
PLAIN = -0.2  # a word and a number this likely need no second opinion
USUAL_PRIOR = -0.5
QUICK_MODEL, CAREFUL_MODEL, ENDING = 0.6, 1.1, 1.8  # weights, fitted to 450 spoken clues
QUICK_ALIGNMENTS = 3
SHORTLIST = 6
OPTIONS_WITHIN = 8.0
MOST_OPTIONS = 3


def hear_clue(utterance: Utterance, lead: Lead) -> Outcome:
    quick = ClueReading(utterance.quick, lead)
    said, numbered = len(split(utterance.quick.tail(lead.through))), _number([quick]) is not None
    if said > LONGEST_CLUE and not numbered and not utterance.speech_fits(f"{lead.phrase} umbrella"):
        return None
    if not utterance.last_chance and (said < 2 or (not numbered and lead.doubt > CLEAR_LEAD)):
        return Unfinished(Kind.CLUE)
    if lead.doubt > (WORTH_CHECKING if numbered or utterance.last_chance else NUMBERLESS_LEAD):
        return None
    examples = " ".join(
        f"{lead.phrase.capitalize()} {word}, {NUMBER_NAMES[n]}." for word, n in EXAMPLES.items()
    )
    second = None if _is_plain(quick, utterance.context) else utterance.second_opinion(lead, examples)
    readings = [quick, ClueReading(*second)] if second else [quick]
    number = _number(readings)
    echoed = quick.numbers.get(number or 0, IMPOSSIBLE) < POSSIBLE_NUMBER and number in EXAMPLES.values()
    if (number is None or echoed) and not utterance.last_chance:
        return Unfinished(Kind.CLUE)
    return _frame(readings, utterance)


def bare_clue_options(utterance: Utterance) -> tuple[str, ...]:
    """For "Ocean, two", without its lead phrase."""
    lead = Lead(Kind.CLUE, "", (), (), 0.0)
    clips = filter(None, (utterance.quick, utterance.careful))
    return _options([ClueReading(clip, lead) for clip in clips], utterance.context)


def _frame(readings: list[ClueReading], utterance: Utterance) -> Outcome:
    """The parser judges the shape of the sentence; the scores choose its word."""
    context, lead, number = utterance.context, readings[-1].lead, _number(readings)
    texts = [reading.text for reading in reversed(readings) if reading.text]
    shortest = min(texts, key=lambda text: len(text.split()), default="")
    command = parse(f"{lead.phrase} {shortest}, {'' if number is None else number}", context)
    if not command or command.kind is not Kind.CLUE:
        return None
    expected = context.awaiting is Awaiting.CLUE and lead.phrase == context.leads.clue and not lead.before
    usual = expected and utterance.footing is Footing.OPENS and number is not None and " " not in shortest
    if lead.doubt > (FAINT_LEAD if usual else CERTAIN):
        return None
    options = _options(readings, context)
    command = replace(command, options=options)
    one_word = " " not in shortest or any(" " not in w and sound_alike(w, shortest) for w in options[:1])
    whole = not any(reading.runs_on for reading in readings) and (context.long_clues or one_word)
    return (command if whole and lead.doubt <= CLEAR_LEAD else only_ask(command)) if options else None


def _is_plain(reading: ClueReading, context: Context) -> bool:
    likely = min(reading.score_of_text, max(reading.numbers.values(), default=IMPOSSIBLE)) > PLAIN
    return likely and reading.lead.doubt < CERTAIN and prior(reading.text, context) > USUAL_PRIOR


def _number(readings: list[ClueReading]) -> Number | None:
    def scores(number: Number) -> list[float]:
        return [max(reading.numbers.get(number, IMPOSSIBLE), POSSIBLE_NUMBER) for reading in readings]

    numbers = [number for reading in readings for number in reading.numbers]
    best = max(numbers, key=lambda number: sum(scores(number)) + scores(number)[-1], default=None)
    return best if best is not None and max(scores(best)) > LIKELY_NUMBER else None


def _options(readings: list[ClueReading], context: Context) -> tuple[str, ...]:
    quick, careful = readings[0], readings[-1]
    echoes = EXAMPLES.keys() - quick.candidates()
    words = {word for reading in readings for word in reading.candidates() if not is_offensive(word)} - echoes
    priors = {word: prior(word, context) for word in sorted(words)}

    def score(word: str) -> float:
        return QUICK_MODEL * quick.score(word) + CAREFUL_MODEL * careful.score(word) + priors[word]

    for _ in range(QUICK_ALIGNMENTS):
        if not any(map(quick.settle, _leaders({word: score(word) for word in priors})[:MOST_OPTIONS])):
            break
    shortlist, number = _leaders({word: score(word) for word in priors})[:SHORTLIST], _number(readings)
    if careful is quick or number is None:
        return _distinct(shortlist)
    endings = {word: careful.then_number(word, number) for word in shortlist}
    return _distinct(_leaders({word: score(word) + ENDING * endings[word] for word in shortlist}))


def _leaders(scores: dict[str, float]) -> list[str]:
    ranked = sorted(scores, key=lambda word: -scores[word])
    return [word for word in ranked if scores[word] > scores[ranked[0]] - OPTIONS_WITHIN]


def _distinct(words: list[str]) -> tuple[str, ...]:
    """Each sound once. Another spelling of the best comes last, if there is room."""
    unlike = [word for at, word in enumerate(words) if not any(same_sound(word, o) for o in words[:at])]
    return tuple(dict.fromkeys([*unlike, *words]))[:MOST_OPTIONS]

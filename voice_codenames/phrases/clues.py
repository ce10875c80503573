"""Clues: a word and a number, among fillers, asides and second thoughts."""

from dataclasses import dataclass, replace

from voice_codenames.phrases import framing
from voice_codenames.phrases.commands import GiveClue, Number, SetNumber
from voice_codenames.phrases.context import Awaiting, Context, Leads
from voice_codenames.phrases.framing import Stance
from voice_codenames.phrases.numbers import (
    amounts,
    clue_numbers,
    misspelt_numbers,
    number_homophones,
    ordinals,
)
from voice_codenames.phrases.templates import Match
from voice_codenames.phrases.text import Words, clauses, join, sentence_end, sentence_start, split
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import cards, inflected, is_possessive, listed, literal

LONGEST_CLUE = 4  # words
BOLDEST_BARE_CLUE = 5  # cards; a larger number without the lead phrase is more likely to count something else

_PADDING = ("hesitations", "openers", "clue.padding")
_CONNECTORS = ("hesitations", "openers", "clue.connectors")
_NO_CLUES = ("clue.judgements", "clue.comments", "function_words")


@dataclass(frozen=True)
class ParsedClue:
    options: tuple[str, ...]
    number: Number | None
    end: int
    sure: bool = True

    def uttered(self, verdict: Verdict, side: str | None = None) -> Utterance:
        return Utterance(GiveClue(self.options[0], self.number, side), verdict, self.options[1:])


def with_lead(words: Words, context: Context, *, spoken: bool) -> Utterance | None:
    """ "My clue is ocean, two". Of several, the last counts."""
    main = literal(context.leads.clue)
    leads = list(main.find_all(words))
    if not leads and context.leads.clue == Leads().clue:
        words = _number_last(words)
        leads = list(listed("clue.acts", "clue.asks").find_all(words))
    for lead in reversed(leads):
        said = words[lead.start : lead.end]
        clue = _after_lead(words, lead, context, spoken)
        if clue and main.exactly(said):
            return clue
        if clue and context.clue and _contradicts(words[: lead.start], clue, context):
            return replace(clue.revised(number=context.clue[1]), unfinished=False)
        if not clue or (clue.number is None and not (spoken and context.awaiting is Awaiting.CLUE)):
            continue
        if context.awaiting is Awaiting.GUESS:
            # Guessers remind each other of the clue, and comment on it.
            commented = misspelt_numbers().before(words, len(words)) and not words[-2].ends_clause
            repeated = (
                context.clue
                and (inflected(context.clue[:1]).get(clue.word or ""), clue.number) == context.clue
            )
            if clue.verdict is not Verdict.ACT or repeated or commented:
                continue
        asks = clue.verdict is Verdict.ACT and not listed("clue.acts").exactly(said)
        return replace(clue, verdict=Verdict.ASK) if asks else clue
    return None


def _contradicts(earlier: Words, clue: Utterance, context: Context) -> bool:
    """ "No, the clue is potion", while another clue stands."""
    word = split(clue.word or "")
    return bool(
        context.has_clue
        and context.clue
        and clue.number is None
        and clue.word not in (None, context.clue[0])
        and listed("clue.contradicting").find(earlier)
        and not listed(*_NO_CLUES).exactly(word)
    )


def without_lead(words: Words, context: Context, *, addressed: bool) -> Utterance | None:
    """ "Ocean, two" asks, and "I'll go with ocean, two" hints. After the address, both act."""
    cued = [cue.end for cue in listed("clue.cues").find_all(words)]
    for start in (0, *cued, *_likely_starts(words)):
        clue = _read(words, start)
        if (
            not clue
            or clue.number is None
            or not clue.sure
            or len(clue.options[0].split()) > 1 + context.long_clues
        ):
            continue
        misspelt = misspelt_numbers().before(words, clue.end) and not words[clue.end - 2].ends_clause
        if misspelt or not _stands_for_a_clue(split(clue.options[0]), context):
            continue
        opening = listed("hesitations", "openers", "clue.articles").skip(words, start)
        if not literal(*clue.options).at(words, opening) and not literal(*clue.options).at(words, start):
            continue
        if framing.after(words, clue.end) is not Stance.MEANT:
            continue
        if not start:
            if addressed:
                return clue.uttered(Verdict.ASK if framing.has_question_mark(words, 0) else Verdict.ACT)
            return clue.uttered(Verdict.ASK if _is_announced(words, clue) else Verdict.HINT)
        head = words[sentence_start(words, start - 1) : start]
        doubted = listed("negations", "conditions", "reporting_others", "clue.recalling").find(head)
        if not doubted and (start in cued or not words[start].ends_sentence):
            sure = start in cued and not framing.wavers(words)
            return clue.uttered((Verdict.ACT if sure else Verdict.ASK) if addressed else Verdict.HINT)
    return None


def late_correction(words: Words, context: Context) -> Utterance | None:
    """ "No, wait, three", after a pause that ended the clue. A guesser may be counting, so it only asks."""
    start = listed("hesitations", "clue.corrections").skip(words)
    number = clue_numbers().exactly(words[start:])
    # After one word it is as likely to be "no one".
    if not (number and context.clue and start > 1 and listed("clue.corrections").find(words[:start])):
        return None
    is_new = number.value != context.clue[1] and not framing.has_question_mark(words, 0)
    return Utterance(SetNumber(number.value), Verdict.ASK) if is_new else None


def _is_announced(words: Words, clue: ParsedClue) -> bool:
    """Whether a bare word and number sound like a clue, and not like a count or an item in a list."""
    return (
        listed("closers", "hesitations").skip(words, clue.end) == len(words)
        and "?" not in words[-1].after
        and not listed("clue.listing").at(words, listed("hesitations").skip(words))
        and not (isinstance(clue.number, int) and clue.number > BOLDEST_BARE_CLUE)
    )


def _stands_for_a_clue(word: Words, context: Context) -> bool:
    """Without a lead phrase, a small word, a number or a card before a number is only talk: "Sorry, one"."""
    small = listed(
        *("function_words", "hesitations", "openers", "closers", "negations", "conditions", "guessing"),
        *("auxiliaries", "question_words", "hedges", "reporting", "retractions", "second_thoughts"),
        *("clue.not_alone", "clue.comments", "answer.agreeing", "answer.murmuring", "answer.refusing"),
    )
    if is_possessive(word[-1]):  # "mine's four"
        return False
    return not any(each.exactly(word) for each in (small, amounts(), ordinals(), cards(context)))


def _after_lead(words: Words, lead: Match[str], context: Context, spoken: bool) -> Utterance | None:
    stance = framing.before(words, lead.start, context, spoken=spoken)
    if stance is Stance.TALK:
        return None
    side = framing.side_named(words, lead.start, context)
    rest = words[lead.end :]
    if listed("hesitations").skip(rest) == len(rest):
        return (
            Utterance(GiveClue(side=side), Verdict.ASK, unfinished=True) if stance > Stance.DOUBTFUL else None
        )
    clue = _read(words, lead.end)
    if clue is None:
        return None
    number = clue.number if clue.number is not None else _number_before(words, lead.start)
    if number is None:
        unfinished = listed(*_CONNECTORS).skip(words, clue.end) == len(words)
        remark = listed("clue.judgements", "clue.comments").exactly(split(clue.options[0]))
        asks = stance > Stance.DOUBTFUL and (unfinished or (words[clue.end - 1].ends_clause and not remark))
        return replace(clue.uttered(Verdict.ASK, side), unfinished=unfinished) if asks else None
    ending = framing.after(words, clue.end, literal(context.leads.clue, *clue.options) | clue_numbers())
    if ending is Stance.TALK:
        return None
    if framing.is_warning(words, clue.end):
        ending = Stance.UNDECIDED
    questioned = framing.has_question_mark(words, clue.end - 1) and not framing.is_question(
        words[lead.start :]
    )
    verdict = min(stance, ending, Stance.MEANT if clue.sure and not questioned else Stance.DOUBTFUL).verdict
    return replace(clue, number=number).uttered(verdict, side)


def _read(words: Words, start: int) -> ParsedClue | None:
    """The clue that begins at `start`, with any second thoughts."""
    number = _first_number(words, start)
    if number is None:
        clause = next(iter(clauses(words[listed("hesitations").skip(words, start) :])), ())
        end = listed("hesitations").skip(words, start) + len(clause)
        word = clause[: max(1, listed(*_CONNECTORS).skip_back(clause, len(clause)))]
        padding, word = word[:-1], word[-1:]
        is_alone = listed("clue.padding").skip(padding) == len(padding)
        is_remark = listed(*_NO_CLUES).exactly(word) if len(padding) > 1 else _is_comment(clause)
        return ParsedClue((join(word),), None, end) if word and is_alone and not is_remark else None
    options = _words(words[start : number.start])
    if not options:
        return None
    negative = words[number.start - 1].after.endswith(", -")
    end = listed("clue.counted").skip(words, number.end)
    sure = (
        len(options) == 1 and not negative and not _is_remark(words[start:], number.start - start, options[0])
    )
    word = split(options[0])
    if len(word) > 1 and listed("clue.dangling").before(word, len(word)):
        options, sure = (word[0].text,), False
    elif (
        len(word) == LONGEST_CLUE
        and listed("clue.connectors").at(word, 1)
        and not words[number.start - 1].capital
    ):
        options, sure = (word[0].text, options[0]), False  # "circus and that'll be two"
    return _reconsidered(words, ParsedClue(options, number.value, end, sure))


def _is_remark(words: Words, number: int, clue: str) -> bool:
    """ "Terrible too", "genius, you'll get all three" and "always one" may only describe the clue."""
    if listed("clue.judgements").exactly(split(clue)):
        said = (listed(*_PADDING, *_CONNECTORS) | literal(clue)).skip(words[:number])
        return said < number or bool(misspelt_numbers().at(words, number))
    return bool(listed("clue.comments").exactly(split(clue))) and not words[number - 1].ends_clause


def _first_number(words: Words, start: int) -> Match[Number] | None:
    """The first number after a word, unless it is part of the clue: "Apollo 13, two", "ocean 4 2"."""
    first = listed("hesitations").skip(words, start) + 1
    for number in clue_numbers().find_all(words):
        following = clue_numbers().at(words, number.end)
        joined = number.start >= first and not words[number.start - 1].ends_clause
        in_clue = following and following.value != number.value and (joined or _is_connector(words, number))
        small = listed("clue.padding", "clue.not_alone").at(words, number.start)
        padding = small and not listed("numbers.also_articles").exactly(words[number.start : small.end])
        in_spelling = not words[number.end - 1].ends_clause and _is_letter(words, number.end)
        timed = not words[number.end - 1].ends_clause and listed("clue.times").at(words, number.end)
        skipped = number.start < first or in_clue or padding or in_spelling or timed
        if not (skipped or _is_pronoun(words, start, number)):
            return number
    for index in range(len(words) - 1, first - 1, -1):
        misspelt = misspelt_numbers().at(words, index)
        if misspelt and (
            words[index].ends_sentence
            or listed("closers", "clue.counted").skip(words, index + 1) == len(words)
        ):
            return misspelt
    return None


def _is_letter(words: Words, index: int) -> bool:
    """The S of "desert, one S, two"."""
    alone = index < len(words) - 1 and words[index].ends_clause
    return alone and len(words[index].plain) == 1 and words[index].plain.isalpha()


def _is_connector(words: Words, number: Match[Number]) -> bool:
    """Whether a recogniser may have written the number for a word that sounds like it."""
    return any(
        value == number.value and listed("clue.connectors").exactly(split(name))
        for name, value in number_homophones().items()
    )


def _is_pronoun(words: Words, start: int, number: Match[Number]) -> bool:
    """ "A hard one"."""
    phrase = clauses(words[start : number.end])[-1]
    return bool(
        number.value == 1
        and len(phrase) > 2
        and listed("clue.determiners").find(phrase)
        and not listed("clue.connectors").before(phrase, len(phrase) - 1)
    )


def _words(words: Words) -> tuple[str, ...]:
    """What may be the clue among the words before its number, the likeliest first."""
    words = words[: len(words) - 1] if len(words) > 1 and _ends_in_connector(words) else words
    words = words[listed("hesitations").skip(words) :]
    if listed("hesitations", "clue.connectors").skip(words, 1) == len(words):
        # Said alone, even one of the small words is a clue: "My clue is well, two".
        return () if listed("clue.counting").at(words) and not words[0].ends_clause else (words[0].text,)
    found: list[Words] = []
    for clause in clauses(words):
        if found and (listed("clue.asides").at(clause) or len(clause[-1].plain) == 1):
            continue
        for correction in reversed(list(listed("clue.corrections").find_all(clause))):
            if (clause[0] is not words[0] or correction.start) and (
                correction.end < len(clause) or clause[-1] is not words[-1]
            ):
                found, clause = [], clause[correction.end :]
                break
        if word := _trimmed(clause):
            found.append(word)
    clues = [word for word in found if _could_be_clue(word)]
    if not clues or (not _could_be_clue(found[-1]) and not _could_be_clue(found[0])):
        return ()
    single = [word for word in clues if len(word) == 1]
    return tuple(dict.fromkeys(join(word) for word in single or clues))[:3]


def _ends_in_connector(words: Words) -> bool:
    number = clue_numbers().before(words, len(words))
    return bool(number and _is_connector(words, number))


def _trimmed(clause: Words) -> Words:
    clause = [word for word in clause if not listed("hesitations").exactly([word])]
    start = 0 if listed("clue.degrees").at(clause) else listed(*_PADDING).skip(clause)
    end = listed(*_CONNECTORS).skip_back(clause, len(clause))
    if aside := listed("clue.asides").find(clause[start + 1 : end]):
        end = start + 1 + aside.start
    word = clause[start:end]
    return word[:1] if len({each.plain for each in word}) == 1 else word


def _is_comment(clause: Words) -> bool:
    """ "Not ready" or "so good"."""
    return len(clause) > 1 and bool(listed("clue.comments").at(clause))


def _could_be_clue(word: Words) -> bool:
    if len(word) == 1:
        return not listed("function_words").exactly(word)
    sentence_like = _is_comment(word) or listed("subjects", "auxiliaries", "clue.pronouns").find(word)
    return len(word) <= LONGEST_CLUE and not sentence_like


def _reconsidered(words: Words, clue: ParsedClue) -> ParsedClue:
    """ "Two, no, three", or "ocean, two, sorry, water, two"."""
    start = listed("hesitations", "clue.exclamations", "clue.corrections", "or").skip(words, clue.end)
    corrected = listed("clue.corrections").find(words[clue.end : start])
    number_start = listed(*_CONNECTORS).skip(words, start) if corrected else start
    number = clue_numbers().at(words, number_start)
    if number and (corrected or not words[clue.end - 1].ends_sentence):
        sure = clue.sure and (bool(corrected) or number.value == clue.number)
        end = listed("clue.counted").skip(words, number.end)
        return _reconsidered(words, ParsedClue(clue.options, number.value, end, sure))
    other = _read(words, start) if corrected and start < len(words) else None
    if other and (other.number is not None or other.end == len(words)):
        # "No peeking" corrects nothing.
        forbids = (
            listed("second_thoughts").exactly(words[clue.end : start]) and not words[start - 1].ends_clause
        )
        small = listed("function_words", "closers", "retractions").exactly(split(other.options[0]))
        if other.number is None and (small or forbids):
            return clue
        return other if other.number is not None else replace(other, number=clue.number, sure=False)
    return clue


def _number_before(words: Words, start: int) -> Number | None:
    """ "For two cards, my clue is ocean"."""
    end = listed("clue.counted").skip_back(words, start)
    number = clue_numbers().before(words, end)
    counted = number and (end < start or listed("clue.connectors").before(words, number.start))
    return number.value if number and counted else None


def _number_last(words: Words) -> Words:
    """ "My clue for two is ocean", put in the usual order."""
    for opening in listed("clue.split_before").find_all(words):
        number = clue_numbers().at(words, listed("clue.connectors").skip(words, opening.end))
        verb = number and listed("clue.split_after").at(words, listed("clue.counted").skip(words, number.end))
        if number and verb:
            end = sentence_end(words, verb.start)
            clue = split(f"{join(words[verb.start : end])}, {join(words[number.start : number.end])}.")
            return [*words[: opening.end], *clue, *words[end:]]
    return words


def _likely_starts(words: Words) -> list[int]:
    """Where a clause begins, and where a word stands before a pause or "for"."""
    return [
        index
        for index in range(1, len(words))
        if words[index - 1].ends_clause
        or words[index].ends_clause
        or listed("clue.counting").at(words, index + 1)
    ]

"""Whether the words around a command give it, or only negate, quote or question it."""

from enum import IntEnum
from itertools import takewhile

from voice_codenames.phrases.context import Context
from voice_codenames.phrases.templates import Phrases
from voice_codenames.phrases.text import Words, clauses, sentence_end, sentence_start, writing
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.phrases.vocabulary import is_possessive, listed, sides

# In speech, words further back than this may be another voice's.
NEARBY_WORDS = 5
SHORT_CLAUSE = 2  # words: a name or an exclamation, and no statement
_QUOTES = frozenset('"“”«»')


class Stance(IntEnum):
    """How surely a command is meant. A sentence has the lowest stance of its parts."""

    TALK = 0
    UNDECIDED = 1  # its words show that it is no decision, so a stray "yeah" must not make it one
    DOUBTFUL = 2
    CUTS_IN = 3  # it follows unrelated words with no pause
    MEANT = 4

    @property
    def verdict(self) -> Verdict:
        if self is Stance.DOUBTFUL:
            return Verdict.ASK
        return Verdict.ACT if self > Stance.DOUBTFUL else Verdict.HINT


def before(words: Words, start: int, context: Context, *, spoken: bool) -> Stance:
    """The stance that the earlier words give to a command that begins at `start`."""
    first = sentence_start(words, start)
    lead_up = words[first:start]
    head = lead_up[: _skip_preamble(lead_up, context)]
    if refusal := _refusal(words[: first + len(head)]):
        # The pause that makes it one may be only the recogniser's.
        earlier = before(words, first + len(head) - refusal, context, spoken=spoken)
        return min(earlier, Stance.CUTS_IN if spoken else Stance.MEANT)
    if not head:
        return Stance.UNDECIDED if _leads_in(words[:first]) else Stance.MEANT
    if declared := listed("declaring").before(head, len(head)):
        return min(Stance.DOUBTFUL, before(head, declared.start, context, spoken=spoken))
    quoted = any(word.after.endswith(writing().opening_quotes) for word in lead_up[len(head) - 1 :])
    reports = listed("reporting").find_all(lead_up)
    if quoted or any(report.start < len(head) <= report.end for report in reports):
        return Stance.TALK

    preamble = lead_up[len(head) :]
    # A negation stops at "but", and carries on past "and".
    turned = listed("conjunctions").at(preamble)
    joined = turned or (listed("and").at(preamble) and not listed("negations").find(head))
    if joined or any(word.ends_clause for word in lead_up[len(head) - 1 :]):
        last = clauses(head)[-1]
        supposed = listed("conditions", "reporting", "recalling")
        recent = head[-2 * NEARBY_WORDS :] if spoken else head
        if (
            (supposed.find(recent) and not _begins(last, "hurrying"))
            or listed("negations", "guessing", "auxiliaries").before(head, len(head))
            or (_begins(head, "forbidding", "supposing") and not turned)
            or listed("linking").exactly(last)
            or listed("sequels").find(preamble)
            or (is_question(last) and not turned)
        ):
            return Stance.UNDECIDED
        return (
            Stance.DOUBTFUL if supposed.find(head) or any(map(is_question, clauses(head))) else Stance.MEANT
        )

    clause = clauses(head)[-1]
    near = clause[-NEARBY_WORDS:] if spoken else clause
    negated = listed("negations").find(near)
    # With no pause to go by, "I hate this" may be a whole sentence.
    may_end = spoken and listed("pronouns").before(head, len(head))
    owned = is_possessive(head[-1]) and not listed("function_words").exactly(head[-1:])
    if (
        (owned and not preamble and not spoken)
        or (listed("linking", "negations", "conditions").before(head, len(head)) and not may_end)
        or _has_inversion(near)
        or (len(clause) <= len(near) + 2 and is_question(clause))
        or (negated and not spoken)
    ):
        return Stance.TALK
    if listed("softening").before(head, len(head)):
        return Stance.DOUBTFUL
    if (
        listed("conditions", "reporting", "recalling", "guessing", "hedges").find(near)
        or listed("sequels").find(preamble)
        or (len(clause) <= 2 * NEARBY_WORDS and _begins(clause, "conditions"))
    ):
        return Stance.UNDECIDED
    linked = negated or may_end or owned or listed("owners").find(preamble)
    return Stance.CUTS_IN if spoken and not linked else Stance.DOUBTFUL


def after(words: Words, end: int, repeats: Phrases[str] | None = None) -> Stance:
    """The stance that the later words give to a command that ends at `end`. It may be said again."""
    if listed("disowning").find(words[end:]) or any(map(listed("negations").exactly, clauses(words[end:]))):
        return Stance.UNDECIDED
    if _ends_opening_quote(words, end):
        return Stance.UNDECIDED
    if is_retracted(words, end):
        return Stance.DOUBTFUL
    start = _skip_either(words, end, listed("closers", "hesitations"), repeats)
    rest = words[start : sentence_end(words, start - 1)]
    if not rest or any(word.ends_sentence for word in words[end - 1 : start]):
        return Stance.UNDECIDED if _follows_on(words[start:]) else Stance.MEANT
    if listed("reasons").at(rest):
        return Stance.MEANT
    if not any(word.ends_clause for word in words[end - 1 : start]):
        unsaid = listed("late_negations", "late_doubts").find(clauses(rest)[0])
        return Stance.TALK if unsaid or listed("continuing", "conditions").at(rest) else Stance.DOUBTFUL
    if listed("continuing", "conditions").at(rest) or _follows_on(rest):
        return Stance.UNDECIDED
    return Stance.DOUBTFUL if listed("conditions", "reporting", "guessing").find(rest) else Stance.MEANT


def weighed(words: Words, end: int) -> Stance:
    """The stance of a move that goes on to its result, "..., and we lose", or a reservation, "..., but"."""
    start = listed("closers", "hesitations").skip(words, end)
    if listed("plans").at(words, start):
        return Stance.DOUBTFUL
    if listed("results", "warnings").at(words, start) or listed("warnings").at(words, end):
        return Stance.UNDECIDED
    later = clauses(words[end : sentence_end(words, end - 1)])
    if any(is_question(clause) or listed("warnings", "imagining").at(clause) for clause in later):
        return Stance.UNDECIDED
    rest = words[start : sentence_end(words, end - 1)]
    goes_on = listed("and").at(rest) and len(rest) > SHORT_CLAUSE + 1 and not listed("reasons").at(rest)
    remarks = takewhile(lambda clause: not listed("reasons").at(clause), clauses(rest))
    objects = any(listed("late_negations").find(clause[1:]) for clause in remarks)
    return (
        Stance.DOUBTFUL if goes_on or objects or any(map(listed("reservations").at, later)) else Stance.MEANT
    )


def is_warning(words: Words, end: int) -> bool:
    """Whether a clue goes on to the harm that it would do: "..., and we lose"."""
    start = listed("closers", "hesitations").skip(words, end)
    joined = (index for index in (end, start) if listed("and").at(words, index))
    return any(listed("warnings").at(words, index) for index in joined)


def wavers(words: Words) -> bool:
    """Whether anything in the words leaves it open that the speaker has decided."""
    start = listed("hesitations", "openers", "answer.refusing").skip(words)  # "No, we pass" insists
    doubts = listed(
        "or",
        "guessing",
        "hedges",
        "conditions",
        "negations",
        "reservations",
        "retractions",
        "second_thoughts",
    )
    return any("?" in word.after for word in words) or is_question(words) or bool(doubts.find(words[start:]))


def is_commented_on(words: Words, end: int) -> bool:
    """Whether a move is only the subject of its sentence, "... was a mistake", or a quotation."""
    rest = words[end : sentence_end(words, end - 1)]
    quoted = rest and len(clauses(rest)[0]) > 1 and listed("reporting").exactly(clauses(rest)[0])
    return bool(quoted or (listed("commenting").at(rest) and not words[end - 1].ends_clause))


def other_statements(words: Words, start: int, end: int, context: Context, known: Phrases[str]) -> int:
    """On how many of its two sides a command's sentence says more than a reason or a `known` phrase."""
    lead_up = words[sentence_start(words, start) : start]
    head = lead_up[: _skip_preamble(lead_up, context)]
    tail = words[end : sentence_end(words, end - 1)]
    earlier = [] if listed("conjunctions").at(lead_up, len(head)) else clauses(head)
    later = takewhile(lambda clause: not listed("reasons").at(clause), clauses(tail))

    def states(clause: Words) -> bool:
        return (
            len(clause) - _skip_either(clause, 0, listed("hesitations", "openers", "closers"), known)
            > SHORT_CLAUSE
        )

    return (is_result(words, start, context, known) or any(map(states, earlier))) + any(map(states, later))


def is_result(words: Words, start: int, context: Context, known: Phrases[str]) -> bool:
    """Whether a command is what other words would lead to: "Get it wrong and we end our turn"."""
    lead_up = words[sentence_start(words, start) : start]
    head = lead_up[: _skip_preamble(lead_up, context)]
    return bool(head and listed("and").at(lead_up, len(head)) and not known.find(head))


def is_retracted(words: Words, end: int) -> bool:
    if listed("retractions", "disowning").find(words[end:]):
        return True
    start = listed("closers", "hesitations").skip(words, end)
    later = (clause[listed("closers", "hesitations").skip(clause) :] for clause in clauses(words[start:]))
    return any(
        listed("second_thoughts").at(clause) or listed("negations").exactly(clause) for clause in later
    )


def has_question_mark(words: Words, index: int) -> bool:
    """Whether the sentence that holds this word ends in one."""
    return "?" in words[sentence_end(words, index) - 1].after


def is_asked_by_tone(words: Words, index: int) -> bool:
    """ "On valide baleine ?" is how such a language says "Shall we lock in whale?"."""
    return writing().asks_by_tone and has_question_mark(words, index)


def is_question(clause: Words) -> bool:
    """Told from the words alone, since a recogniser may write no question mark."""
    start = listed("hesitations", "openers").skip(clause)
    return bool(listed("question_words", "auxiliaries", "questions").at(clause, start)) and (
        not listed("commanding").at(clause, start)
    )


def is_wondering(words: Words) -> bool:
    """ "Turn over whale?" has a question mark, and is no request as "Can you turn over whale?" is."""
    return "?" in words[-1].after and not any(map(is_question, clauses(words)))


def side_named(words: Words, start: int, context: Context) -> str | None:
    """The side that is named on the way to a command, as in "Sun, final answer, whale"."""
    found = list(sides(context).find_all(words[_skip_preamble(words[:start], context) : start]))
    return found[-1].value if found else None


def _refusal(earlier: Words) -> int:
    """The length of a "No," that ends these words, in a language whose "no" is also its "not"."""
    last = clauses(earlier)[-1] if earlier and earlier[-1].ends_clause else ()
    said = last[listed("hesitations").skip(last) :]  # "ya no" and "todavía no" negate
    refuses = listed("clue.contradicting").skip(said) == len(said) and listed("negations").before(
        said, len(said)
    )
    return len(last) if refuses else 0


def _ends_opening_quote(words: Words, end: int) -> bool:
    """Whether the words up to `end` open the text in quotation marks, and a remark on them follows."""
    marked = [index for index, word in enumerate(words[:end], 1) if not _QUOTES.isdisjoint(word.after)]
    return (
        marked == [end]
        and end < len(words)
        and not _QUOTES.intersection("".join(word.after for word in words[end:]))
    )


def _begins(words: Words, *lists: str) -> bool:
    return bool(listed(*lists).at(words, listed("hesitations", "openers").skip(words)))


def _leads_in(earlier: Words) -> bool:
    """Whether the last sentence is only the start of this one: a recogniser puts full stops at pauses."""
    if not earlier or earlier[-1].after != ".":
        return False
    last = earlier[sentence_start(earlier, len(earlier) - 1) :]
    if listed("hesitations", "openers").skip(last) == len(last):
        return _leads_in(earlier[: -len(last)])
    return bool(
        listed("reporting", "conditions", "prepositions").before(last, len(last))
        or (len(clauses(last)) == 1 and _begins(last, "conditions", "supposing"))
        or listed("forbidding", "negations").exactly(last)
    )


def _follows_on(later: Words) -> bool:
    """Whether the next clause cannot stand by itself: "Right?", "Is what he wants", "If you dare"."""
    if not later:
        return False
    clause = clauses(later)[0]
    tag = listed("tags").exactly(clause) and len(clause) == len(later)
    predicate = listed("continuing").at(clause) and not _has_inversion(clause) and "?" not in clause[-1].after
    supposing = listed("conditions").at(clause) and len(clause) == len(later)
    return bool(
        tag
        or predicate
        or supposing
        or listed("consulting").at(clause)
        or listed("reporting").exactly(clause)
    )


def _skip_preamble(words: Words, context: Context) -> int:
    """Where the run of harmless words that ends these begins."""
    end = len(words)
    while found := listed("hesitations", "openers", "owners").before(words, end) or sides(context).before(
        words, end
    ):
        end = found.start
    return end


def _skip_either(words: Words, start: int, one: Phrases[str], other: Phrases[str] | None) -> int:
    while found := (other and other.at(words, start)) or one.at(words, start):
        start = found.end
    return start


def _has_inversion(words: Words) -> bool:
    inverted = (listed("subjects").at(words, verb.end) for verb in listed("auxiliaries").find_all(words))
    return any(inverted) or bool(listed("questions").find(words))

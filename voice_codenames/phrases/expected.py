"""What a recogniser should listen for."""

import re

from voice_codenames import language
from voice_codenames.phrases.answers import has_question
from voice_codenames.phrases.commands import Number
from voice_codenames.phrases.context import Context, Leads
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.templates import expand
from voice_codenames.phrases.text import NUMBER_NAMES, split
from voice_codenames.phrases.vocabulary import MOVES, WORDS


def lead_phrases(context: Context) -> dict[str, Kind]:
    """The commonest wordings that make a move act or ask, and the address as UNCLEAR."""
    leads = context.leads
    return {
        leads.guess: Kind.GUESS,
        leads.clue: Kind.CLUE,
        leads.address: Kind.UNCLEAR,
        **dict.fromkeys(MOVES["guess"]["plain"], Kind.GUESS),
        **dict.fromkeys(MOVES["clue"]["plain"] if leads.clue == Leads.clue else (), Kind.CLUE),
        **dict.fromkeys(MOVES["pass"]["plain"], Kind.PASS),
    }


def pass_word() -> str:
    """What ends the turn, when it is said in place of a card."""
    return expand(MOVES["pass"]["after_lead"])[0]


def short_answers(context: Context) -> tuple[str, ...]:
    """The commonest whole answers that count now."""
    plain, asked = MOVES["answer"], has_question(context)
    answers = (
        (context.question, plain["plain_yes"]),
        (asked, plain["plain_no"]),
        (asked or context.countdown, plain["plain_stop"]),
        (context.choices, [*NUMBER_NAMES[1 : context.choices + 1], plain["plain_both"]]),
        (context.how_many, [*NUMBER_NAMES[:10], WORDS["numbers"]["unlimited"]]),
        (context.paging and not asked, plain["plain_paging"]),
    )
    return tuple(dict.fromkeys(wording for counts, wordings in answers if counts for wording in wordings))


def number_words() -> dict[str, Number]:
    """One wording for each number that a clue may have."""
    return {
        **{name: number for number, name in enumerate(NUMBER_NAMES)},
        WORDS["numbers"]["unlimited"]: "unlimited",
    }


def is_doubtful_number(word: str) -> bool:
    return word in WORDS["numbers"]["doubtful"]


def plain_orders(context: Context) -> tuple[str, ...]:
    """One wording of each order, without the address and without what would fill its slots."""
    orders = language.data("phrases/orders")
    templates = (
        *(each for order in orders["orders"].values() for each in order["templates"][:1]),
        *(each[0] for each in orders["valued"].values()),
    )
    wordings = (" ".join(word for word in expand(each)[0].split() if "{" not in word) for each in templates)
    return tuple(dict.fromkeys(filter(None, wordings)))


def slot_words() -> tuple[str, ...]:
    """The words that fill an order's slots, such as seats and modes."""
    return tuple(dict.fromkeys(re.findall(r"[^\W\d_]{4,}", str(language.data("phrases/slots")))))


def joined(before: str, after: str) -> str:
    """Two transcripts as one text. A recogniser ends each with a full stop, even in mid-sentence."""
    dangles = any(word.text in WORDS["dangling"].split(", ") for word in split(before)[-1:])
    return f"{before.rstrip('.') if dangles else before} {after}"

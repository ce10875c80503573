"""What a recogniser should listen for. A function without a context speaks for the bound language."""

import re

from voice_codenames import language
from voice_codenames.phrases import framing, switching
from voice_codenames.phrases.answers import has_question
from voice_codenames.phrases.commands import Number
from voice_codenames.phrases.context import Awaiting, Context, Leads
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.numbers import clue_numbers, number_homophones, number_names
from voice_codenames.phrases.templates import expand
from voice_codenames.phrases.text import split
from voice_codenames.phrases.vocabulary import listed, move_lists, word_lists


def lead_phrases(context: Context) -> dict[str, Kind]:
    """The commonest wordings that make a move act or ask, likeliest first, and the address as UNCLEAR."""
    leads = context.leads
    awaited = {Awaiting.GUESS: {leads.guess: Kind.GUESS}, Awaiting.CLUE: {leads.clue: Kind.CLUE}}
    moves, usual = context.language.data("phrases/moves"), Leads.of(context.language)
    return {
        **awaited.get(context.awaiting, {leads.address: Kind.UNCLEAR}),
        leads.guess: Kind.GUESS,
        leads.clue: Kind.CLUE,
        leads.address: Kind.UNCLEAR,
        **dict.fromkeys(moves["guess"]["plain"], Kind.GUESS),
        **dict.fromkeys(moves["clue"]["plain"] if leads.clue == usual.clue else (), Kind.CLUE),
        **dict.fromkeys(moves["pass"]["plain"], Kind.PASS),
    }


def words_in_a_lead(context: Context) -> int:
    """How many words a window must hold at once, to hear what is awaited."""
    likeliest = "" if context.countdown or short_answers(context) else next(iter(lead_phrases(context)))
    return max(len(likeliest.split()), 2)


def stop_calls() -> tuple[str, ...]:
    """The commonest ways to stop a countdown."""
    return tuple(move_lists()["answer"]["plain_stop"])


def is_filler(word: str) -> bool:
    small = listed("hesitations", "openers", "function_words", "negations", "auxiliaries", "clue.pronouns")
    return bool(small.exactly(split(word)))


def pass_word() -> str:
    """What ends the turn, when it is said in place of a card."""
    return expand(move_lists()["pass"]["after_lead"])[0]


def short_answers(context: Context) -> tuple[str, ...]:
    """The commonest whole answers that count now."""
    with language.using(context.language):
        plain, numbers = move_lists()["answer"], list(number_words())
    asked = has_question(context)
    answers = (
        (context.question, plain["plain_yes"]),
        (asked, plain["plain_no"]),
        (asked, plain["plain_stop"]),
        (context.choices, [*numbers[1 : context.choices + 1], plain["plain_both"]]),
        (context.how_many, [*numbers[:10], numbers[-1]]),
        (context.paging and not asked, plain["plain_paging"]),
    )
    return tuple(dict.fromkeys(wording for counts, wordings in answers if counts for wording in wordings))


def number_words() -> dict[str, Number]:
    """One wording for each number that a clue may have."""
    return {
        **{name: number for number, name in enumerate(number_names())},
        word_lists()["numbers"]["unlimited"]: "unlimited",
    }


def doubtful_numbers() -> set[Number]:
    """Those that sound like the last word of a remark."""
    return {number_homophones()[word] for word in word_lists()["numbers"]["doubtful"]}


def has_only_doubtful_number(text: str) -> bool:
    words, doubtful = split(text), word_lists()["numbers"]["doubtful"]
    return any(word.plain in doubtful for word in words) and not clue_numbers().find(words)


def plain_orders(context: Context) -> tuple[str, ...]:
    """One wording of each order, without the address and without what would fill its slots."""
    orders = context.language.data("phrases/orders")
    templates = (
        *(each for order in orders["orders"].values() for each in order["templates"][:1]),
        *(each[0] for each in orders["valued"].values()),
    )
    wordings = (" ".join(word for word in expand(each)[0].split() if "{" not in word) for each in templates)
    return tuple(dict.fromkeys(filter(None, wordings)))


def language_calls(context: Context) -> tuple[str, ...]:
    """The shortest sentences that ask for each other language, after either address."""
    return tuple(
        f"{address}, {other.name}"
        for other in switching.others(context)
        for address in dict.fromkeys((context.leads.address, Leads.of(other).address))
    )


def slot_words() -> tuple[str, ...]:
    """The words that fill an order's slots, such as seats and modes."""
    return tuple(dict.fromkeys(re.findall(r"[^\W\d_]{4,}", str(language.data("phrases/slots")))))


def joined(before: str, after: str) -> str:
    """Two transcripts as one text. A recogniser ends each with a full stop, even in mid-sentence."""
    dangles = any(word.text in word_lists()["dangling"].split(", ") for word in split(before)[-1:])
    return f"{before.rstrip('.') if dangles else before} {after}"


def runs_into(before: str, lead: str, context: Context) -> bool:
    """Whether unrelated words come before the lead phrase with no pause."""
    stance = framing.before(split(f"{before} {lead}"), len(split(before)), context, spoken=True)
    return stance is framing.Stance.CUTS_IN

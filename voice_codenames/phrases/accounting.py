"""Accounting for the whole of a request: a second order, and numbers or names that no order has used."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from voice_codenames.phrases import fields, quantities, requests
from voice_codenames.phrases.commands import (
    ChangeSetting,
    ChooseMission,
    Command,
    Incomplete,
    Several,
    Spell,
    orders_in,
)
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.costs import Cost, cost
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.spelling import spelled_run
from voice_codenames.phrases.summary import summarise
from voice_codenames.phrases.templates import Match
from voice_codenames.phrases.text import Words, clauses, split
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import listed, literal, mission_name, order_lists

MOST_JOINS = 8  # that are tried, from the end of a sentence
_PEOPLE = ("player", "side")  # any of these that is left over counts
_RIVALS = ("mode", "pack", "mission", "card", "setting")  # and these, if the order took another of its kind
_SINGLE = (Kind.PACK, Kind.ADD_PACK, Kind.PARTY, Kind.MODE)  # one of these takes all that is said
_FREE_TEXT = (Kind.ADD_WORD, Kind.REMOVE_WORD, Kind.SAVE_WORDS, Kind.NAME_TEAM, Kind.SPELL)


def several(words: Words, context: Context, *, spoken: bool) -> Utterance | None:
    """ "Add Cleo and deal teams": two or more orders, joined by "and" or by a pause."""
    joins = _joins(words, context)
    if not joins or _is_one_order(words, context):
        return None
    for join in joins[::-1][:MOST_JOINS]:
        head, tail = words[: join.start], words[join.end :]
        # Only an "and" that is in no list of names is enough of a sign to look for orders by meaning.
        guess = bool(join.value) and not (_is_name(head[-1:], context) and _is_name(tail[:1], context))
        if last := _part(tail, context, spoken, guess=guess and len(tail) > 1):
            first = several(head, context, spoken=spoken) or _part(head, context, spoken, guess=guess)
            return first and _joined(first, last, head, tail, context)
    return None


def in_a_clause(words: Words, context: Context) -> Utterance | None:
    """An exact order among other talk, which asks: "Close the game, we have a bus to catch"."""
    orders = (requests.by_template(clause, context) for clause in clauses(words)[:MOST_JOINS] if clause[1:])
    order = next(filter(None, orders), None)
    return order and replace(order, verdict=Verdict.ASK)


def halves(words: Words, context: Context) -> Iterator[tuple[Words, Words]]:
    """The words before and after each "and"."""
    for join in _joins(words, context)[:MOST_JOINS]:
        if join.value:
            yield words[: join.start], words[join.end :]


def checked(order: Utterance, words: Words, context: Context, *, spoken: bool) -> Utterance:
    """The order, lowered to a question if the words hold something that it leaves out."""
    order = requests.tempered(order, words, context, spoken=spoken)
    entry = order_lists()["orders"].get(order.kind)
    if not entry or entry.get("chatty") or cost(order.kind, context.situation) is Cost.TELLS:
        return order
    return replace(order, verdict=Verdict.ASK) if _leaves_out(order.command, words, context) else order


def _is_one_order(words: Words, context: Context) -> bool:
    """Whether a template fits across the pauses, as in "Start, duet". One with an open slot always does."""
    order = requests.by_template([replace(word, after="") for word in words], context)
    return bool(order and order.kind not in (*_FREE_TEXT, Kind.ADD_PLAYER, Kind.ADD_EXPERT))


def _joined(
    first: Utterance, last: Utterance, head: Words, tail: Words, context: Context
) -> Utterance | None:
    """The orders of a sentence's two parts as one, unless the parts are better read together."""
    exact_head, exact_tail = (requests.by_template(part, context) for part in (head, tail))
    if first.kind in _FREE_TEXT and not (exact_tail and tail[1:]):
        return None  # "add the words hen do and tea break"
    if listed("instead").at(tail) or listed("instead").before(head, len(head)):
        return last
    if first.kind is last.kind and (
        first.kind in _SINGLE or (first.kind is Kind.SET and first.word == last.word)
    ):
        return None  # "two minutes and thirty seconds"
    orders = tuple(dict.fromkeys((*orders_in(first.command), *orders_in(last.command))))
    sure = first.verdict is last.verdict is Verdict.ACT
    if not (sure or exact_head or exact_tail):
        return None
    match orders:
        case ChangeSetting(one, "on" | "off" as value), ChangeSetting(other, "on" | "off" as later):
            if not all(fields.slot("value", context).find(part) for part in (head, tail)):
                shared = "off" if "off" in (value, later) else "on"  # "turn compounds and acronyms off"
                orders, sure = (ChangeSetting(one, shared), ChangeSetting(other, shared)), False
    return Utterance(Several(orders) if orders[1:] else orders[0], Verdict.ACT if sure else Verdict.ASK)


def _part(words: Words, context: Context, spoken: bool, *, guess: bool) -> Utterance | None:
    words = words[listed("instead").skip(words) : listed("instead").skip_back(words, len(words))]
    order = requests.by_template(words, context)
    if words and guess and not order:
        order = next(iter(requests.by_meaning(words, context)), None)
    order = order and checked(order, words, context, spoken=spoken)
    return (
        order
        if order and order.kind in order_lists()["orders"] and not isinstance(order.command, Incomplete)
        else None
    )


def _is_name(word: Words, context: Context) -> bool:
    return word[0].capital or bool(fields.slot("player", context).exactly(word))


def _joins(words: Words, context: Context) -> list[Match[str]]:
    """Each "and", and each pause with an empty value; but none inside "pictures and words"."""
    ands = list(listed("and").find_all(words))
    pauses = [Match("", end, end) for end, word in enumerate(words, 1) if word.ends_clause]
    # Speech may have no pause between two settings: "volume five timer thirty".
    settings = list(fields.slot("setting", context).find_all(words))[1:]
    pauses += [
        Match("", each.start, each.start) for each in settings if _follows_value(words, each.start, context)
    ]
    wholes = [
        each for name in ("mode", "pack", "duration") for each in fields.slot(name, context).find_all(words)
    ]
    return sorted(
        (
            join
            for join in (*ands, *(pause for pause in pauses if not listed("and").at(words, pause.start)))
            if join.start > 0 and join.end < len(words)
            if not any(whole.start <= join.start < join.end < whole.end for whole in wholes)
        ),
        key=lambda join: join.start,
    )


def _follows_value(words: Words, start: int, context: Context) -> bool:
    value = fields.slot("value", context).before(words, start)
    return bool(value and not words[start - 1].ends_clause and not listed("and").before(words, start))


def _leaves_out(command: Command, words: Words, context: Context) -> bool:
    summaries = [summarise(order) for order in orders_in(command)]
    names = [name for summary in summaries for name in summary.words]
    used = {*names, *(summary.side for summary in summaries)}
    names = [mission_name(name) for name in names] if isinstance(command, ChooseMission) else names
    spent = list(literal(*names).find_all(words))
    for slot in (*_PEOPLE, *_RIVALS):
        said = [
            (each, each.value[0] if slot == "setting" else each.value)
            for each in fields.slot(slot, context).find_all(words)
            if not any(name.start <= each.start and each.end <= name.end for name in spent)
            and not listed("not").before(words, each.start)
        ]
        taken = slot in _PEOPLE or any(fields.slot(slot, context).exactly(split(name)) for name in names)
        if taken and any(value not in used for _, value in said):
            return True
        spent += [each for each, value in said if value in used]
    if isinstance(command, Spell) and spelled_run(words):  # "deux R" is no amount
        return False
    rest = [word for at, word in enumerate(words) if not any(each.start <= at < each.end for each in spent)]
    numbers = sum(each.number is not None or any(map(str.isdigit, each.value or "")) for each in summaries)
    return quantities.count(rest) > numbers or _runs_on(words, context)


def _runs_on(words: Words, context: Context) -> bool:
    """Whether an exact order is joined to a clause that is none: "Start the game and order a pizza"."""
    return not requests.by_template(words, context) and any(
        requests.by_template(order, context) and listed("closers", "openers").skip(other) < len(other) - 1
        for parts in halves(words, context)
        for order, other in permutations(parts)
    )

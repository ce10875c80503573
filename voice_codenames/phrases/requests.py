"""Orders: what is said to the address, matched by template or by meaning."""

import re
from dataclasses import replace

from voice_codenames import language
from voice_codenames.phrases import fields, framing, quantities
from voice_codenames.phrases.commands import (
    COMMANDS,
    AdjustSetting,
    ChangeSetting,
    Command,
    DescribeParty,
    EndTurn,
    GiveClue,
    GuessCard,
    Incomplete,
    KeepApart,
    KeepTogether,
    Louder,
    Next,
    Quieter,
    SeatPeople,
    Skip,
    Spell,
    StopTimer,
    SwapCard,
    Unclear,
    Undo,
)
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.costs import Cost, cost
from voice_codenames.phrases.examples import open_slot
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.spelling import spell, spelled_run
from voice_codenames.phrases.templates import Phrases, phrases
from voice_codenames.phrases.text import Words, clauses, sentence_end
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import listed, order_lists

_SLOT = re.compile(r"\{(\w+[?+]?)\}")
_OPEN_SLOTS = ("words", "list")
_NO_NAMES = ("pack", "side", "job")
_NAMING = (Kind.NAME_TEAM, Kind.SAVE_WORDS)  # their open slot holds one name
# "Don't" may give these: "don't talk so fast".
_NEGATIVE = ChangeSetting | AdjustSetting | Quieter | StopTimer | KeepApart | KeepTogether | SeatPeople
_IGNORE = "ignore"

Template = tuple[Phrases[str] | str, ...]  # wordings, and the names of the slots between them


def by_template(words: Words, context: Context) -> Utterance | None:
    """The order whose template fits all the words but for courtesies, or their whole first sentence."""
    courtesies = listed("hesitations", "openers", "requesting")
    start = 0
    while start < len(words):
        for label, template in _templates():
            for end in sorted(_ends(template, words, start, context), reverse=True):
                if order := _complete(label, template, words, start, end, context):
                    return Utterance(order)
        if not (courtesy := courtesies.at(words, start)):
            break
        start = courtesy.end
    return None


def by_meaning(words: Words, context: Context) -> list[Utterance]:
    """The orders that the words are nearest to, best first; UNCLEAR if none is near, and nothing for chat."""
    from voice_codenames.phrases import classifier  # NumPy is slow to import, and plain play never needs it

    ranking = classifier.classify(words, context)
    if not ranking:
        return [Utterance(Unclear((Kind.HELP,)), Verdict.ASK)]
    fitted = classifier.model()
    orders = [match for match in ranking if match.kind not in (_IGNORE, Kind.UNCLEAR)]
    is_order = 1 - sum(match.probability for match in orders) < fitted.doubt
    likely = [
        _matched(match.label, words, context, sure=is_order and match.probability >= fitted.act[stakes])
        for match in orders
        for stakes in [cost(match.kind, context.situation)]
        if match.probability >= fitted.ask[stakes]
    ]
    if ranking[0] not in orders and ranking[0].probability > 1 / 2:
        return [] if ranking[0].kind == _IGNORE else [Utterance(Unclear(), Verdict.ASK)]
    near = tuple(Kind(match.kind) for match in orders[:3] if match.probability >= fitted.near)
    return likely or [Utterance(Unclear(near), Verdict.ASK)]


def tempered(order: Utterance, words: Words, context: Context, *, spoken: bool) -> Utterance:
    """An order that is only wondered about asks. One that is forbidden or supposed is shown, and no more."""
    stakes = cost(order.kind, context.situation)
    if stakes is Cost.TELLS or order.kind is Kind.UNCLEAR:
        return order
    starts = range(listed("hesitations", "openers", "requesting").skip(words) + 1)
    lists = ("proposing", "weighing", "declining")
    found = (name for name in lists for start in starts if listed(name).at(words, start))
    opening = next(found, None) or _negated(order, words, context)
    if opening == "declining" and _needs_negation(order.command, words, context):
        return order
    if opening in ("weighing", "declining"):
        return Utterance(Unclear((order.kind,) if opening == "weighing" else ()), Verdict.ASK)
    wondered = (spoken or stakes is Cost.LOSES) and framing.is_wondering(words)
    return replace(order, verdict=Verdict.ASK) if opening or wondered else order


def _needs_negation(order: Command, words: Words, context: Context) -> bool:
    """Whether "don't" gives the order, as in "don't talk so fast", and does not forbid it."""
    if not isinstance(order, _NEGATIVE) or quantities.count(words):
        return False
    negations = list(listed("declining", "late_negations").find_all(words))
    affirmed = [
        word for at, word in enumerate(words) if not any(each.start <= at < each.end for each in negations)
    ]
    exact = by_template(affirmed, context)
    return not (exact and exact.command == order)


def _negated(order: Utterance, words: Words, context: Context) -> str | None:
    """How a negation inside the sentence bears on its order, as in "starte das Spiel nicht".

    It declines what would be an exact order without it, and leaves any other in doubt.
    """
    inside = (each for each in listed("late_negations").find_all(words) if each.start)
    negation = next((each for each in inside if not words[each.start - 1].ends_clause), None)
    if not negation or isinstance(order.command, Louder | DescribeParty) or by_template(words, context):
        return None
    exact = by_template([*words[: negation.start], *words[negation.end :]], context)
    return "declining" if exact or isinstance(order.command, _NEGATIVE) else "proposing"


def _matched(label: str, words: Words, context: Context, *, sure: bool) -> Utterance:
    kind = Kind(label.partition(".")[0])
    order = fields.fill(label, words, open_slot(kind, words, context), context)
    match order:
        case Incomplete() if "otherwise" not in order_lists()["orders"][kind] or fields.slot(
            "setting", context
        ).find(words):
            return Utterance(order, Verdict.ASK, unfinished=True)
        case Incomplete():
            order = COMMANDS[Kind(order_lists()["orders"][kind]["otherwise"])]()
        case SwapCard(card) if card in context.covered:
            return Utterance(Undo(), Verdict.ASK)  # "put whale back"
        case GiveClue(word, number):
            due = context.has_clue or (context.awaiting is Awaiting.CLUE and number is not None)
            sure = sure and bool(due and word and " " not in word and word not in context.board)
        case Spell(str(word)) if not spelled_run(words):  # "how do you spell river" corrects nothing
            if not (context.clue and context.clue[0] == word):
                return Utterance(Unclear(), Verdict.ASK)
            order = Spell()
        case Next() | Skip():
            sure = sure and context.paging
        case GuessCard(card):  # only a wording that we know exactly turns a card or ends a turn
            rivals = [each for each in fields.named_cards(words, context) if each != card]
            return Utterance(order, Verdict.ASK, tuple(rivals[:1]))
        case EndTurn():
            sure = False
    return Utterance(order, Verdict.ACT if sure else Verdict.ASK)


def _complete(
    label: str, template: Template, words: Words, start: int, end: int, context: Context
) -> Command | None:
    slot = next((part for part in template if part in _OPEN_SLOTS), None)
    if not slot:
        whole = listed("closers").skip(words, end) == len(words)
        if not whole and not (words[end - 1].ends_sentence and not framing.is_retracted(words, end)):
            return None
        order = fields.fill(label, words[start:end], [], context)
        return None if isinstance(order, Incomplete) else order

    rest = words[end:] if label == Kind.SPELL else words[end : sentence_end(words, end)]
    rest = rest[: max(1, listed("courtesies").skip_back(rest, len(rest)))]
    if not isinstance(closing := template[-1], str):  # "füge Anna hinzu"
        found = closing.before(rest, len(rest))
        if not found and not closing.optional:
            return None
        rest = rest[: found.start] if found else rest
    if label == Kind.SPELL and rest and not listed("spelling.other_words").find(rest):
        return Spell(spell(rest))
    cards = label in (Kind.ADD_WORD, Kind.REMOVE_WORD)
    if cards:
        rest = rest[: max(1, listed("own_words.tails").skip_back(rest, len(rest)))]
    # "The word fish and chips" is one card, and "the words fish and chips" are two.
    single = label in _NAMING or (listed("own_words.one").before(words, end) and len(clauses(rest)) == 1)
    names = [rest] if single else fields.split_list(rest, 2 if cards else 1)
    unmarked = [name for name in names if name and not name[-1].capital]
    plain = len(rest) == 1 or single or not any(map(listed("function_words").find, unmarked))
    longest = fields.LONGEST_NAME + bool(single)
    if label == Kind.SPELL or not rest or not plain or any(len(name) > longest for name in names):
        return None
    if slot == "list" and not _are_people(names, context):
        return None
    return fields.fill(label, words[start:end], names, context)


def _are_people(names: list[Words], context: Context) -> bool:
    """Whether what follows a bare "add" can only be players: a list, or one name with its capitals."""
    if any(fields.slot(slot, context).find(name) for slot in _NO_NAMES for name in names):
        return False
    if len(names) < 2:
        return all(word.capital for name in names for word in name) and bool(names)
    return not (names[0][-1].capital and any(len(name) > 1 and not name[-1].capital for name in names))


def _ends(template: Template, words: Words, start: int, context: Context) -> set[int]:
    """Where a match of the template that begins at `start` can end, before any open slot."""
    ends = {start}
    for part in template:
        if not ends or part in _OPEN_SLOTS:
            break
        wordings = fields.slot(part.rstrip("?+"), context) if isinstance(part, str) else part
        optional = part.endswith("?") if isinstance(part, str) else part.optional
        reached = {match.end for end in ends for match in wordings.all_at(words, end)}
        if isinstance(part, str) and part.endswith("+"):
            reached |= {wordings.skip(words, end) for end in reached}
        ends = reached | ends if optional else reached
    return ends - {start}


@language.cached()
def _templates() -> list[tuple[str, Template]]:
    labelled = order_lists()["valued"] | {
        kind: order["templates"] for kind, order in order_lists()["orders"].items()
    }
    found = [(label, template) for label, templates in labelled.items() for template in templates]
    # A fixed wording comes first, since slots may fit it by chance: "habla más alto" is no setting.
    return [(label, _parse(x)) for label, x in sorted(found, key=lambda each: "{" in each[1])]


def _parse(template: str) -> Template:
    parts = _SLOT.split(template)
    return tuple(part if index % 2 else phrases(part) for index, part in enumerate(parts) if part.strip())

"""Finding what is said to the address, before or after it."""

from voice_codenames.phrases import framing
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.templates import Match
from voice_codenames.phrases.text import Words, clauses, sentence_start
from voice_codenames.phrases.vocabulary import listed, literal, word_lists

_FILLERS = ("hesitations", "openers", "closers")


def requests(words: Words, context: Context, *, spoken: bool) -> list[Words] | None:
    """The words that may be meant for the game, the likeliest first; None if it is not spoken to."""
    address = literal(context.leads.address)
    for found in reversed(list(address.find_all(words))):
        if not _is_called(words, found, context, spoken):
            continue
        first = sentence_start(words, found.start)
        if listed(*_FILLERS).skip(words[first : found.start]) == found.start - first and first:
            first = sentence_start(words, first - 1)  # "Whose turn is it? Mission control?"
        before, after = _without(words[first : found.start], context), words[found.end :]
        has_before, has_after = (listed(*_FILLERS).skip(part) < len(part) for part in (before, after))
        if has_before and has_after:
            return [after, [*before, *after]]
        replies = listed("address.thanks").find(before) or (
            context.question and listed("answer.agreeing").find(before)
        )
        return [before if has_before or (replies and not has_after) else after]
    return None


def _is_called(words: Words, address: Match[str], context: Context, spoken: bool) -> bool:
    """Whether the address is a call, and not a word in a sentence about the game."""
    head = words[sentence_start(words, address.start) : address.start]
    rest = words[address.end :]
    endings = tuple(word_lists()["address"]["past"])
    past = len(rest) > 1 and len(rest[0].plain) > 5 and rest[0].text.endswith(endings)
    told_of = listed("address.about").at(rest) or (past and not rest[0].capital)
    is_subject = told_of and not listed("address.asking").at(rest)
    if is_subject and not words[address.end - 1].ends_clause:
        return False
    if listed("hesitations", "openers", "answer.stopping").skip(head) == len(head):
        earlier = words[: address.start - len(head)]
        reported = listed("reporting").before(earlier, len(earlier)) and earlier[-1].after == "."
        return not reported or bool(listed("declaring", "openers").before(earlier, len(earlier)))
    if listed("conditions", "supposing").exactly(clauses(head)[-1]) and not listed("hurrying").at(
        clauses(head)[-1]
    ):
        return False  # "For example, mission control, quit"
    attached = not head[-1].ends_clause
    if listed(*_FILLERS).skip(rest) < len(rest) and not words[address.end - 1].ends_sentence:
        stance = framing.before(words, address.start, context, spoken=True)
        if attached and (stance < framing.Stance.CUTS_IN or listed("address.naming").before(head, len(head))):
            return False
        return stance is not framing.Stance.TALK
    if attached and listed("address.naming").before(head, len(head)):
        return False
    return not listed("reporting").before(clauses(head)[-1], len(clauses(head)[-1])) or not attached


def _without(words: Words, context: Context) -> Words:
    """The words after any earlier call."""
    calls = list(literal(context.leads.address).find_all(words))
    return words[calls[-1].end :] if calls else words

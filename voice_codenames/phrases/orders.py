"""What follows the address: "Mission control, ..."."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from voice_codenames.phrases.commands import Command, Context, Kind, Verdict
from voice_codenames.phrases.legacy import ORDERS
from voice_codenames.phrases.slots import OPEN_SLOTS, Fields, fillers
from voice_codenames.phrases.spelling import spell
from voice_codenames.phrases.templates import expand
from voice_codenames.phrases.text import Word, fold

_COURTESIES = {"please", "thanks", "lets", "now", "um", "uh"}
_LONGEST_NAME = 3  # words


def order_sentences(context: Context) -> dict[str, Command]:
    """Every order that can be said now. Those with an open slot end in {name} or {letters}."""
    return _sentences(_naming(context))


def parse_order(words: Sequence[Word], context: Context) -> Command:
    closed, opened = _by_letters(_naming(context))
    while words and words[0].plain in _COURTESIES:
        words = words[1:]
    for end in range(len(words), 0, -1):
        whole = end == len(words) or words[end - 1].ends_sentence or words[end].plain in _COURTESIES
        letters = "".join(word.plain for word in words[:end])
        if whole and letters in closed:
            return closed[letters]
        if letters in opened and (command := _fill(opened[letters], words[end:])):
            return command
    return Command(Kind.UNCLEAR, Verdict.ASK)


def _fill(command: Command, words: Sequence[Word]) -> Command | None:
    if command.kind is Kind.SPELL:
        return replace(command, options=(spell(words),), spelled=True) if spell(words) else None
    end = next((end for end, word in enumerate(words, 1) if word.ends_sentence), len(words))
    if not 0 < end <= _LONGEST_NAME:
        return None
    return replace(command, options=(" ".join(word.text for word in words[:end]),))


def _naming(context: Context) -> Context:
    """Only what the slots read, so that a question or a countdown does not empty the caches."""
    return Context(
        board=context.board,
        covered=context.covered,
        numbered=context.numbered,
        sides=context.sides,
        packs=context.packs,
        players=context.players,
        missions=context.missions,
    )


@lru_cache(maxsize=4)
def _sentences(context: Context) -> dict[str, Command]:
    return {
        sentence: Command(kind, **fields)
        for kind, phrasing in ORDERS.items()
        for template in phrasing.acts
        for wording in expand(template)
        for sentence, fields in _filled(wording.split(), context)
    }


def _filled(parts: list[str], context: Context) -> Iterator[tuple[str, Fields]]:
    if not parts:
        yield "", Fields()
        return
    slot = parts[0].strip("{}")
    heads = {parts[0]: Fields()} if slot in (parts[0], *OPEN_SLOTS) else fillers(slot, context)
    for tail, more in _filled(parts[1:], context):
        for head, fields in heads.items():
            yield f"{head} {tail}".strip(), fields | more


@lru_cache(maxsize=4)
def _by_letters(context: Context) -> tuple[dict[str, Command], dict[str, Command]]:
    closed, opened = {}, {}
    for sentence, command in _sentences(context).items():
        start, _, slot = sentence.rpartition(" ")
        if slot.strip("{}") in OPEN_SLOTS and slot.endswith("}"):
            opened[fold(start)] = command
        else:
            closed[fold(sentence)] = command
    return closed, opened

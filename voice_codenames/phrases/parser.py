"""Text in; a command, or None for table talk, out."""

from voice_codenames.phrases.commands import Command, Context, Kind
from voice_codenames.phrases.orders import parse_order
from voice_codenames.phrases.plays import openings, parse_answer, parse_clue, parse_guess, parse_pass
from voice_codenames.phrases.text import LONGEST_SENTENCE, Word, split


def parse(text: str, context: Context) -> Command | None:
    if len(text) > LONGEST_SENTENCE:
        return None
    words = split(text)
    for _, end in reversed(list(openings(words, (context.leads.address,)))):
        order = parse_order(words[end:], context)
        return order if order.kind is not Kind.UNCLEAR else _play(words[end:], context) or order
    return _play(words, context)


def _play(words: list[Word], context: Context) -> Command | None:
    for parse_kind in (parse_answer, parse_pass, parse_guess, parse_clue):
        if command := parse_kind(words, context):
            return command
    return None

"""Showing the room how it was understood: the words that were heard, hints, and the nearest orders."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases import phrasings
from voice_codenames.phrases.commands import Command, EndTurn, GiveClue, GuessCard, Unclear
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.rules.position import Phase
from voice_codenames.table.available import available
from voice_codenames.table.context import public_view
from voice_codenames.table.exchange import Echo, Hint
from voice_codenames.table.play import computer
from voice_codenames.table.state import Table

HEARD_FOR = 5.0  # seconds
HINTED_FOR = 8.0
SUGGESTED_FOR = 12.0
LONGEST_HEARD = 120  # characters


def censored(table: Table, sentence: str) -> str:
    """What a recogniser wrote, without anything that should not be on the TV."""
    mask = text("dialogue.masked")
    masked = " ".join(word if table.is_decent(word) else mask for word in sentence.split())
    return masked if table.is_decent(masked) else mask


def show_heard(table: Table, sentence: str) -> Table:
    heard = censored(table, sentence)
    if len(heard) > LONGEST_HEARD:
        heard = heard[:LONGEST_HEARD].rpartition(" ")[0] + text("dialogue.masked")
    return replace(table.with_exchange(hint=None), echo=Echo(heard, until=table.now + HEARD_FOR))


def hint(table: Table, command: Command) -> Table:
    """Only a move that people could make now is worth a hint."""
    now = public_view(table)
    if now is None or table.question or table.pending or table.is_paused:
        return table
    if table.at_board and computer.is_to_move(table, table.game):
        return table
    card = None
    if isinstance(command, GuessCard):
        uncovered = {each.name: index for index, each in enumerate(now.cards) if not each.covered}
        card = uncovered.get(command.card or "")
        possible = card is not None and now.phase not in (Phase.CLUE, Phase.OVER)
    elif isinstance(command, GiveClue):
        possible = now.phase is Phase.CLUE and table.is_decent(command.word or "")
    else:
        possible = isinstance(command, EndTurn) and now.may_pass
    if not possible:
        return table
    sentence = phrasings.hint(command, table.settings.leads)
    return table.with_exchange(hint=Hint(sentence, card, table.now + HINTED_FOR))


def with_hinted_card(table: Table, heard: Utterance) -> Utterance:
    """A lone "final answer" may mean the card that glows. It asks, since two people may have spoken."""
    hint, now = table.exchange.hint, public_view(table)
    is_bare = heard.kind is Kind.GUESS and heard.unfinished and not heard.options
    if not (is_bare and now and hint and hint.card is not None):
        return heard
    return replace(heard.offering([now.cards[hint.card].name]), verdict=Verdict.ASK)


def suggest(table: Table, words: str, *kinds: Kind) -> Table:
    """The prompts show how to say each of the `kinds`, for a while."""
    return replace(table, echo=Echo(table.echo.words, kinds, table.now + SUGGESTED_FOR)).say(
        words, "question"
    )


def unclear(table: Table, heard: Utterance) -> Table:
    nearest = heard.command.nearest if isinstance(heard.command, Unclear) else ()
    key = "address_alone" if heard.unfinished else "unclear" if nearest else "cannot"
    return suggest(table, text(f"dialogue.{key}"), *(*(nearest or available(table).first[:2]), Kind.HELP)[:3])


def tick(table: Table) -> Table:
    if table.echo != Echo() and table.now >= table.echo.until:
        table = replace(table, echo=Echo())
    hint = table.exchange.hint
    return table.with_exchange(hint=None) if hint and table.now >= hint.until else table

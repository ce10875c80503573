"""Asking, and taking the answer."""

from collections.abc import Mapping
from dataclasses import replace

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.table.display.scene import Asking, Span
from voice_codenames.table.people.seats import Seat
from voice_codenames.table.state import Action, Question, Table

PATIENCE = 8.0  # seconds, after the question has been read out
SECONDS_PER_LETTER = 0.07


def _put(table: Table, question: Question) -> Table:
    """No card turns while the room is answering."""
    return replace(table.close_pages(), question=question, pending=None).say(question.asking.text, "question")


def _span(table: Table, text: str) -> Span:
    return Span(table.now, table.now + PATIENCE + SECONDS_PER_LETTER * len(text))


def confirm(
    table: Table, text: str, yes: Action, no: Action | None = None, cards: tuple[int, ...] = ()
) -> Table:
    return _put(table, Question(Asking(text, cards, (), True, _span(table, text)), yes, no))


def choose(table: Table, text: str, choices: Mapping[str, Action], cards: tuple[int, ...] = ()) -> Table:
    asking = Asking(text, cards, tuple(choices), False, _span(table, text))
    return _put(table, Question(asking, choices=tuple(choices.values())))


def ask_openly(
    table: Table, text: str, *, which_card: bool = False, unnumbered: Command | None = None
) -> Table:
    asking = Asking(text, (), (), False, _span(table, text))
    return _put(table, Question(asking, which_card=which_card, unnumbered=unnumbered))


def only_for(table: Table, *seats: Seat) -> Table:
    """A phone agrees in silence, so it may agree only to its own seat's question."""
    assert table.question
    return replace(table, question=replace(table.question, seats=seats))


def answer(table: Table, command: Command) -> Table:
    question = table.question
    if question is None or command.began < question.asking.span.began:
        return table
    closed = replace(table, question=None, caption="")
    if command.kind is Kind.NO:
        return question.no(closed) if question.no else closed.note("Cancelled.")
    if command.kind is Kind.YES:
        return question.yes(closed) if question.yes else table
    if isinstance(command.number, int) and 1 <= command.number <= len(question.choices):
        return question.choices[command.number - 1](closed)
    return table

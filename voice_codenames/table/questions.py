"""Asking, and taking the answer."""

import math
from collections.abc import Mapping
from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.table.display.scene import Asking, Span
from voice_codenames.table.people.seats import Seat
from voice_codenames.table.state import Action, Question, Table
from voice_codenames.words.sounds import same_sound

PATIENCE = 8.0  # seconds, after the question has been read out
SECONDS_PER_LETTER = 0.07


def _put(table: Table, question: Question) -> Table:
    """No card turns while the room is answering."""
    question = replace(question, spoken_at=_announcer_free_at(table))
    return replace(table.close_pages(), question=question, pending=None).say(question.asking.text, "question")


def _announcer_free_at(table: Table) -> float:
    return table.now + (SECONDS_PER_LETTER * len(table.caption) if table.has_spoken else 0)


def _span(table: Table, words: str) -> Span:
    return Span(table.now, _announcer_free_at(table) + SECONDS_PER_LETTER * len(words) + PATIENCE)


def confirm(
    table: Table, words: str, yes: Action, no: Action | None = None, cards: tuple[int, ...] = ()
) -> Table:
    return _put(table, Question(Asking(words, cards, (), True, _span(table, words)), yes, no))


def choose(table: Table, words: str, choices: Mapping[str, Action], cards: tuple[int, ...] = ()) -> Table:
    asking = Asking(words, cards, tuple(choices), False, _span(table, words))
    return _put(table, Question(asking, choices=tuple(choices.values())))


def ask_openly(
    table: Table, words: str, *, which_card: bool = False, unnumbered: Command | None = None
) -> Table:
    asking = Asking(words, (), (), False, _span(table, words))
    return _put(table, Question(asking, which_card=which_card, unnumbered=unnumbered))


def only_for(table: Table, *seats: Seat) -> Table:
    """A phone answers in silence, so it may answer only its own seat's question."""
    assert table.question
    return replace(table, question=replace(table.question, seats=seats))


def allow_time(table: Table, seconds: float) -> Table:
    """For the answer to the open question, in place of the usual few seconds."""
    assert table.question
    return replace(table, question=_lasting(table.question, Span(table.now, table.now + seconds)))


def _lasting(question: Question, span: Span) -> Question:
    return replace(question, asking=replace(question.asking, span=span))


def until_answered(table: Table) -> Table:
    """The open question is one to argue over: it never lapses, and it comes back after any other."""
    assert table.question
    return reopen(replace(table, question=None, standing=table.question))


def reopen(table: Table) -> Table:
    """The standing question starts afresh, so that a late answer to another question cannot settle it."""
    if table.question or table.standing is None:
        return table
    question = _lasting(table.standing, Span(table.now, math.inf))
    return replace(table, question=question, standing=question)


def close(table: Table) -> Table:
    """The open question has had its answer."""
    return replace(
        table, question=None, standing=None if table.question is table.standing else table.standing
    )


def answer(table: Table, command: Command) -> Table:
    question = table.question
    if question is None or command.began < question.asking.span.began:
        return table
    closed = close(table).note("")
    if command.kind is Kind.NO:
        return question.no(closed) if question.no else closed.note(text("dialogue.cancelled"))
    if command.kind is Kind.YES:
        is_cheer = not command.spelled and command.began < question.spoken_at
        return question.yes(closed) if question.yes and not is_cheer else table
    chosen = _chosen(table, question.asking.choices, command)
    return question.choices[chosen[0]](closed) if len(chosen) == 1 else table


def _chosen(table: Table, labels: tuple[str, ...], command: Command) -> list[int]:
    """The choices that an answer could mean. A spoken name cannot pick between two that sound the same."""
    if command.number is not None:
        return [index for index in range(len(labels)) if index + 1 == command.number]
    if command.value == "both":
        name = text("play.guess.both_choice")
    else:
        name = command.word or (table.name(Side(command.side)) if command.side else "")
    return [
        index
        for index, label in enumerate(labels)
        if label.lower() == name.lower() or (not command.spelled and same_sound(label.lower(), name.lower()))
    ]

"""Asking, and taking the answer."""

import math
from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Choose, Command, EndTurn, GiveClue, GuessCard, No, Spell, Yes
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.rules.cards import Side
from voice_codenames.table.actions import Action, Confirmed, LetStart
from voice_codenames.table.display.scene import Span
from voice_codenames.table.exchange import Question
from voice_codenames.table.state import Table
from voice_codenames.words.sounds import same_sound

PATIENCE = 8.0  # seconds, after the question has been read out
SECONDS_PER_LETTER = 0.07  # at the usual speed
MISSES_BEFORE_NUMBERS = 2
_TOPICS = {Kind.PLAY_AGAIN: Kind.START, Kind.ADD_PACK: Kind.PACK}


def reading_time(table: Table, words: str) -> float:
    return SECONDS_PER_LETTER * len(words) / table.settings.pace


def ask(table: Table, question: Question, patience: float = PATIENCE) -> Table:
    """No card turns while the room is answering. A third asking in a row also says how to answer."""
    asked, words = (*table.exchange.asked[-2:], question.words), question.words
    if asked == (words,) * 3:
        words = f"{words} {_advice(question)}"
        table = table.with_stage(misses=MISSES_BEFORE_NUMBERS) if question.cards else table
    spoken_at = table.now + (reading_time(table, table.caption) if table.has_spoken else 0)
    span = Span(table.now, spoken_at + reading_time(table, words) + patience)
    question = replace(question, span=span, spoken_at=spoken_at)
    return (
        table.with_exchange(question=question, page=None, asked=asked).stop_countdown().say(words, "question")
    )


def _advice(question: Question) -> str:
    if question.cards or question.which_card:
        return text("dialogue.advice.cards")
    if question.choices or question.unnumbered:
        return text("dialogue.advice.number")
    return text("dialogue.advice.spell" if question.topic == "penalty" else "dialogue.advice.plain")


def confirmed_by(heard: Utterance, open_now: Question, next_up: Question) -> tuple[Action, ...]:
    """What to do if `heard`, which would bring the question `next_up`, only repeats the open one's move."""
    if heard.wavering or heard.began < open_now.span.began or open_now.span.ends == math.inf:
        return ()
    match heard.command:
        case GuessCard() if next_up.cards:
            # Two doubtful hearings settle it when they have just the likeliest card in common.
            agreed = {*open_now.cards} & {*next_up.cards} == {next_up.cards[0]}
            return (next_up.on_yes or (next_up.choices[0][1],)) if agreed else ()
        case GiveClue(word) | Spell(word):  # one that is misheard twice must cost nothing
            repeats = bool(word) and (next_up.topic != "penalty" or heard.typed)
        case EndTurn():
            repeats = True
        case command:  # but saying a request again does not confirm our guess at its meaning
            repeats = (
                heard.verdict is Verdict.ACT and _TOPICS.get(command.kind, command.kind) == next_up.topic
            )
    return next_up.on_yes if repeats and next_up.words == open_now.words else ()


def confirm(table: Table, words: str, order: Command) -> Table:
    """`words` say what the order will cost."""
    return ask(table, Question(words, (Confirmed(order),)))


def until_answered(table: Table, question: Question) -> Table:
    """A question to argue over: it never lapses, and it comes back after any other."""
    table = ask(table, question)
    return reopen(table.with_exchange(question=None, standing=table.question))


def reopen(table: Table) -> Table:
    """The standing question starts afresh, so that a late answer to another question cannot settle it."""
    if table.question or table.exchange.standing is None:
        return table
    question = replace(table.exchange.standing, span=Span(table.now, math.inf))
    return table.with_exchange(question=question, standing=question)


def close(table: Table) -> Table:
    """The open question has had its answer."""
    standing = table.exchange.standing
    return table.with_exchange(question=None, standing=None if table.question is standing else standing)


def await_repeat(table: Table) -> Table:
    """An unclear answer is asked for again, and the question does not lapse meanwhile."""
    question = table.question
    if not (question and question.on_yes):
        return table
    if question.span.ends < table.now + PATIENCE:
        question = replace(question, span=Span(question.span.began, table.now + PATIENCE))
    return table.with_exchange(question=question).note(f"{question.words} {text('dialogue.say_again')}")


def answer(table: Table, heard: Utterance) -> tuple[Action, ...] | None:
    """What the answer stands for; None if it leaves the question open."""
    question = table.question
    if question is None or heard.began < question.span.began:
        return None
    match heard.command:
        case No():
            return question.on_no
        case Yes() if question.on_yes and (heard.typed or heard.began >= question.spoken_at):
            return question.on_yes
        case Choose() as choice if len(chosen := _chosen(table, question, choice, heard.typed)) == 1:
            return chosen
    return None


def _chosen(table: Table, question: Question, choice: Choose, typed: bool) -> tuple[Action, ...]:
    """The choices that an answer could mean. A spoken name cannot pick between two that sound the same."""
    if choice.number is not None:
        return tuple(action for at, (_, action) in enumerate(question.choices, 1) if at == choice.number)
    if choice.side and (starts := LetStart(Side(choice.side))) in dict(question.choices).values():
        return (starts,)
    side = table.name(Side(choice.side)) if choice.side else ""
    name = (text("play.guess.both_choice") if choice.both else choice.card or side).lower()
    return tuple(
        action
        for label, action in question.choices
        if label.lower() == name or (not typed and same_sound(label.lower(), name))
    )

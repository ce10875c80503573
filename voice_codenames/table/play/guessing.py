"""From a guess that was heard to a card that turns over."""

from dataclasses import replace
from functools import partial

from voice_codenames.phrases.commands import Command, Kind, Verdict
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Guess, IllegalMove, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.table import questions
from voice_codenames.table.display.scene import Span
from voice_codenames.table.effects import Hush, Say
from voice_codenames.table.people.seats import to_move
from voice_codenames.table.play import playing
from voice_codenames.table.state import Action, Pending, Refused, Table
from voice_codenames.words.sounds import same_sound

MISSES_BEFORE_NUMBERS = 2
MOST_QUEUED = 3
FAR_BEHIND = 3.0  # seconds past the countdown without hearing's all-clear


def take(table: Table, command: Command) -> Table:
    """A guess or a pass."""
    game = table.game
    if command.began < table.fresh_since:
        return table.note("That was said before the turn changed, so it does not count.")
    if table.pending:
        return _queue(table, table.pending, command)
    if command.kind is Kind.PASS:
        return _offer(table, Pass(), command)
    if game.position.phase in (Phase.CLUE, Phase.OVER):
        playing.check(table, Guess(0))
    names = [card.name for card in game.position.cards]
    cards = [names.index(name) for name in command.options if name in names]
    if not cards:
        return _which_card(table)
    side = Side(command.side) if command.side else None
    if command.verdict is Verdict.ACT:
        twins = (
            []
            if command.spelled
            else [n for n, name in enumerate(names) if same_sound(name, names[cards[0]])]
        )
        cards = list(dict.fromkeys([cards[0], *twins]))
    allowed = [card for card in cards if not game.refusal(Guess(card, side))][:3]
    if len(allowed) > 1:
        sure = replace(command, verdict=Verdict.ACT)
        choices = {names[card]: partial(_offer, move=Guess(card, side), command=sure) for card in allowed}
        table = questions.choose(table, "Which of these?", choices, tuple(allowed))
        return questions.only_for(table, *to_move(game))
    card = allowed[0] if allowed else cards[0]
    return _offer(
        table, Guess(card, side), command if card == cards[0] else replace(command, verdict=Verdict.ASK)
    )


def _queue(table: Table, pending: Pending, command: Command) -> Table:
    said_again = _label(table, pending.move).lower() == (command.word or "end the turn")
    if said_again or len(pending.queued) >= MOST_QUEUED:
        return table
    return replace(table, pending=replace(pending, queued=(*pending.queued, command)))


def _miss(table: Table) -> Table:
    return replace(table, misses=table.misses + 1)


def _which_card(table: Table) -> Table:
    table = _miss(table)
    numbered = table.misses >= MISSES_BEFORE_NUMBERS
    text = "Which card? Say card, and its number." if numbered else "Which card?"
    return questions.ask_openly(table, text, which_card=True)


def _label(table: Table, move: Guess | Pass) -> str:
    return (
        table.game.position.cards[move.card].name.capitalize() if isinstance(move, Guess) else "End the turn"
    )


def _offer(table: Table, move: Guess | Pass, command: Command) -> Table:
    playing.check(table, move)
    later = tuple(replace(command, verdict=Verdict.ASK, options=(card,), also=()) for card in command.also)
    start = partial(count_down, move=move, by_ear=not command.spelled, queued=later[:MOST_QUEUED])
    if command.verdict is Verdict.ACT:
        return start(table)
    return _confirm(table, move, f"{_label(table, move)}?", start)


def _confirm(table: Table, move: Guess | Pass, text: str, yes: Action) -> Table:
    cards = (move.card,) if isinstance(move, Guess) else ()
    return questions.only_for(questions.confirm(table, text, yes, _deny, cards), *to_move(table.game))


def _deny(table: Table) -> Table:
    return _miss(table).note("Cancelled.")


def count_down(
    table: Table,
    move: Guess | Pass,
    *,
    by_ear: bool,
    by_computer: bool = False,
    queued: tuple[Command, ...] = (),
) -> Table:
    seconds = 0 if table.instant else table.settings.countdown_in(table.mode)
    pending = Pending(move, Span(table.now, table.now + seconds), by_ear, by_computer, queued)
    if not seconds:
        return _complete(table, pending)
    table = replace(table.close_pages(), pending=pending, question=None)
    return table if table.has_spoken else table.do(Hush()).note("")


def freeze(table: Table, pending: Pending) -> Table:
    yes = partial(_complete, pending=replace(pending, queued=()))
    return _confirm(table, pending.move, f"{_label(table, pending.move)}? Yes or no.", yes)


def tick(table: Table, decided: float | None) -> Table:
    """A card turns only once hearing has ruled out a timely "wait"."""
    pending = table.pending
    if pending is None or table.now < pending.span.ends:
        return table
    if pending.by_computer or (decided is not None and decided >= pending.span.ends):
        return _complete(table, pending)
    if decided is None or table.now > pending.span.ends + FAR_BEHIND:
        return freeze(table, pending) if pending.by_ear else _complete(table, pending)
    return table


def _complete(table: Table, pending: Pending) -> Table:
    table = replace(table, pending=None)
    try:
        table = playing.play(table, pending.move, Say("Passed.", "pass"))
    except IllegalMove as reason:  # only the key shows that a spymaster covered the wrong card
        return table.say(str(reason), "refuse")
    for command in pending.queued:
        if table.question or table.game.position.phase not in (Phase.GUESS, Phase.SUDDEN_DEATH):
            return table.note(f"{table.caption} What came after it does not count.")
        try:
            table = take(table, command)
        except Refused as reason:
            table = table.say(str(reason), "refuse")
    return table

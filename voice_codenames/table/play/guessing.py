"""From a guess or a pass that was heard to the move that it means."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind, Verdict
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Guess, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.table import questions
from voice_codenames.table.display.scene import Span
from voice_codenames.table.effects import Hush, Say
from voice_codenames.table.people.seats import to_move
from voice_codenames.table.play import computer, playing
from voice_codenames.table.state import Action, Pending, Refused, Table
from voice_codenames.words.sounds import same_sound

MISSES_BEFORE_NUMBERS = 2
FAR_BEHIND = 3.0  # seconds past the countdown without hearing's all-clear


def take(table: Table, command: Command) -> Table:
    """A guess or a pass."""
    game = table.game
    if command.began < table.fresh_since:
        return table.note(text("play.guess.stale"))
    if computer.is_to_move(table, game):
        raise Refused(text("dialogue.computers_move"))
    if game.position.phase is Phase.CLUE:  # perhaps the room heard a clue that we missed
        raise Refused(text("play.guess.no_clue", team=table.name(game.position.turn)))
    if game.position.outcome:
        raise Refused(text("rules.illegal.over"))
    sides = _possible_sides(table, command)
    if table.pending:
        return _interrupt_countdown(table, table.pending, command, sides[0])
    if command.kind is Kind.PASS:
        return _offer(table, Pass(), command)
    if not _cards(table, command):
        return _which_card(table)
    if len(sides) == 1:
        return _guess(table, command, sides[0])
    choices = {table.name(side): partial(_guess, command=command, side=side) for side in sides}
    return questions.choose(table, text("play.guess.which_side"), choices)


def refuse_if_wrong_cover(table: Table, command: Command) -> None:
    """For a spymaster's tap that the room has not seen, which can be refused at no cost."""
    game = table.game
    for card in _cards(table, command) if game.position.phase is Phase.COVER else ():
        if not game.play(Guess(card)).position.covered[card]:
            raise Refused(text("play.turn.wrong_cover"))


def _possible_sides(table: Table, command: Command) -> list[Side]:
    """Who may be making the move. There are two only in sudden death, when the speaker did not say."""
    sides = [seat.side for seat in to_move(table.game) if not computer.holds(table, seat)]
    if command.side is None:
        return sides if table.game.position.phase is Phase.SUDDEN_DEATH else sides[:1]
    if command.side not in sides:
        raise Refused(text("play.guess.wrong_side", team=table.name(sides[0])))
    return [Side(command.side)]


def _cards(table: Table, command: Command) -> list[int]:
    """The cards that the command could mean, the likeliest first."""
    names = [card.name for card in table.game.position.cards]
    cards = [names.index(name) for name in command.options if name in names]
    if not cards or command.verdict is not Verdict.ACT:
        return cards
    twins = (
        [] if command.spelled else [n for n, name in enumerate(names) if same_sound(name, names[cards[0]])]
    )
    return list(dict.fromkeys([cards[0], *twins]))


def _guess(table: Table, command: Command, side: Side) -> Table:
    meant = [Guess(card, side) for card in _cards(table, command)]
    allowed = [guess for guess in meant if not table.game.refusal(guess)][:3]
    if len(allowed) > 1:
        sure = replace(command, verdict=Verdict.ACT)
        choices = {_label(table, guess): partial(_offer, move=guess, command=sure) for guess in allowed}
        return _choose(table, text("play.guess.which_of_these"), choices, *allowed)
    guess = (allowed or meant)[0]
    return _offer(table, guess, command if guess == meant[0] else replace(command, verdict=Verdict.ASK))


def _interrupt_countdown(table: Table, pending: Pending, command: Command, side: Side) -> Table:
    """A move arrives during a countdown. Unless it is the same one, the room must say which it wants."""
    first, cards = pending.move, _cards(table, command)
    second: Guess | Pass = Pass()
    if command.kind is Kind.GUESS:
        if isinstance(first, Guess) and first.card in cards[:1]:
            return table
        if len(cards) != 1 or table.game.refusal(second := Guess(cards[0], side)):
            return freeze(table, pending)
    elif first == second:
        return table
    elif table.game.refusal(second):  # a guess is owed, so this pass can only be meant to follow it
        return replace(table, pending=replace(pending, then=command))
    sure = replace(command, verdict=Verdict.ACT, also=())
    keep_first = partial(count_down, move=first, by_ear=pending.by_ear)
    choices: dict[str, Action] = {
        _label(table, first): keep_first,
        _label(table, second): partial(_offer, move=second, command=sure),
    }
    key = "play.guess.either"
    if isinstance(first, Guess):
        choices[text("play.guess.both_choice")] = partial(keep_first, then=sure)
        key = "play.guess.either_or_both"
    words = text(key, first=_label(table, first), second=_label(table, second).lower())
    # A new version refuses a third phone's guess that is already on its way.
    return _choose(replace(table, version=table.version + 1), words, choices, first, second)


def _choose(table: Table, words: str, choices: Mapping[str, Action], *moves: Guess | Pass) -> Table:
    """Lit cards are numbered as the choices are, so none is lit after a choice that has no card."""
    cards = tuple(move.card for move in moves if isinstance(move, Guess)) if moves[0] != Pass() else ()
    return questions.only_for(questions.choose(table, words, choices, cards), *to_move(table.game))


def _count_miss(table: Table) -> Table:
    return replace(table, misses=table.misses + 1)


def _which_card(table: Table) -> Table:
    table = _count_miss(table)
    key = "play.guess.which_number" if table.misses >= MISSES_BEFORE_NUMBERS else "play.guess.which_card"
    return questions.ask_openly(table, text(key), which_card=True)


def _label(table: Table, move: Guess | Pass) -> str:
    if isinstance(move, Pass):
        return text("play.guess.pass_choice")
    return table.game.position.cards[move.card].name.capitalize()


def _offer(table: Table, move: Guess | Pass, command: Command) -> Table:
    playing.check(table, move)
    then = replace(command, verdict=Verdict.ASK, options=command.also[:1], also=command.also[1:])
    start = partial(count_down, move=move, by_ear=not command.spelled, then=then if command.also else None)
    if command.verdict is Verdict.ACT:
        return start(table)
    return questions.only_for(_confirm(table, move, start, _cancel), *to_move(table.game))


def _confirm(table: Table, move: Guess | Pass, yes: Action, no: Action) -> Table:
    if isinstance(move, Guess):
        return questions.confirm(
            table, text("play.guess.confirm", card=_label(table, move)), yes, no, (move.card,)
        )
    covering = table.game.position.phase is Phase.COVER
    return questions.confirm(
        table, text("play.guess.confirm_no_cover" if covering else "play.guess.confirm_pass"), yes, no
    )


def _cancel(table: Table) -> Table:
    return _count_miss(table).note(text("dialogue.cancelled"))


def count_down(
    table: Table, move: Guess | Pass, *, by_ear: bool, by_computer: bool = False, then: Command | None = None
) -> Table:
    seconds = 0 if table.instant else table.settings.countdown_in(table.mode)
    pending = Pending(move, Span(table.now, table.now + seconds), by_ear, by_computer, then)
    if not seconds:
        return _complete(table, pending)
    table = replace(table.close_pages(), pending=pending, question=None, hint=None)
    return table if table.has_spoken else table.do(Hush()).note("")


def freeze(table: Table, pending: Pending) -> Table:
    """A yes runs the countdown again, since it may only have been agreement with whoever said "wait"."""
    go_on = partial(count_down, move=pending.move, by_ear=False, by_computer=pending.by_computer)
    if pending.by_computer:  # it would only pick the same card again, so a refusal pauses the game
        return _confirm(table, pending.move, go_on, playing.pause)
    return questions.only_for(_confirm(table, pending.move, go_on, _cancel), *to_move(table.game))


def tick(table: Table, decided: float | None) -> Table:
    """A card turns only once hearing has ruled out a timely "wait"."""
    pending = table.pending
    if pending is None or table.now < pending.span.ends:
        return table
    if decided is not None and decided >= pending.span.ends:
        return _complete(table, pending)
    if decided is None or table.now > pending.span.ends + FAR_BEHIND:
        return freeze(table, pending) if pending.by_ear else _complete(table, pending)
    return table


def _complete(table: Table, pending: Pending) -> Table:
    phase = table.game.position.phase
    table = playing.play(table, pending.move, Say(text("play.turn.passed"), "pass"))
    if pending.then is None:
        return table
    if table.game.position.phase is not phase:
        return table.note(text("play.guess.dropped", caption=table.caption))
    try:
        return take(table, pending.then)
    except Refused as reason:  # the first card stays turned
        return table.say(str(reason), "refuse")

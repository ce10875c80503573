"""From a guess or a pass that was heard to the move that it means."""

from dataclasses import replace

from voice_codenames.language import noun, text
from voice_codenames.phrases.commands import EndTurn, GuessCard, Pause
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Guess, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.table import questions
from voice_codenames.table.actions import Proposal, Step
from voice_codenames.table.display.scene import Span
from voice_codenames.table.effects import Hush, Say
from voice_codenames.table.exchange import Question
from voice_codenames.table.people.seats import to_move
from voice_codenames.table.play import computer, narration, playing
from voice_codenames.table.questions import MISSES_BEFORE_NUMBERS
from voice_codenames.table.stages import Pending
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.sounds import same_sound

FAR_BEHIND = 3.0  # seconds past the countdown without hearing's all-clear


def take(table: Table, heard: Utterance) -> Table:
    """A guess or a pass."""
    game = table.game
    if heard.began < table.play.fresh_since:
        return table.note(text("play.guess.stale"))
    if computer.is_to_move(table, game):
        raise Refused(text("dialogue.computers_move"))
    if game.position.phase is Phase.CLUE:  # perhaps the room heard a clue that we missed
        raise Refused(text("play.guess.no_clue", team=narration.spymaster(table, game.position.turn)))
    if game.position.outcome:
        raise Refused(text("rules.illegal.over"))
    sides = _possible_sides(table, heard.side)
    if table.pending:
        return _interrupt_countdown(table, table.pending, heard, sides[0])
    if isinstance(heard.command, EndTurn):
        return _offer(table, Pass(), heard)
    if not _cards(table, heard):
        return _which_card(table)
    if len(sides) == 1:
        return _guess(table, heard, sides[0])
    choices = tuple((table.name(side), heard.revised(side=side.value)) for side in sides)
    return questions.ask(table, Question(text("play.guess.which_side"), choices=choices))


def refuse_if_wrong_cover(table: Table, tapped: Utterance) -> None:
    """For a spymaster's tap that the room has not seen, which can be refused at no cost."""
    game = table.game
    for card in _cards(table, tapped) if game.position.phase is Phase.COVER else ():
        if not game.play(Guess(card)).position.covered[card]:
            raise Refused(text("play.turn.wrong_cover"))


def _possible_sides(table: Table, named: str | None) -> list[Side]:
    """Who may be making the move. There are two only in sudden death, when the speaker did not say."""
    sides = [seat.side for seat in to_move(table.game) if not computer.holds(table, seat)]
    if named is None:
        return sides if table.game.position.phase is Phase.SUDDEN_DEATH else sides[:1]
    if named not in sides:
        raise Refused(text("play.guess.wrong_side", team=table.name(sides[0])))
    return [Side(named)]


def _cards(table: Table, heard: Utterance) -> list[int]:
    """The cards that the guess could mean, the likeliest first."""
    names = [card.name for card in table.game.position.cards]
    cards = [names.index(name) for name in heard.options if name in names]
    if not cards or heard.verdict is not Verdict.ACT:
        return cards
    twins = [] if heard.typed else [n for n, name in enumerate(names) if same_sound(name, names[cards[0]])]
    return list(dict.fromkeys([cards[0], *twins]))


def _guess(table: Table, heard: Utterance, side: Side) -> Table:
    meant = [Guess(card, side) for card in _cards(table, heard)]
    allowed = [guess for guess in meant if not table.game.refusal(guess)][:3]
    if len(allowed) > 1:
        return _choose(table, text("play.guess.which_of_these"), [_proposal(each, heard) for each in allowed])
    guess = (allowed or meant)[0]
    return _offer(table, guess, heard if guess == meant[0] else replace(heard, verdict=Verdict.ASK))


def _interrupt_countdown(table: Table, pending: Pending, heard: Utterance, side: Side) -> Table:
    """A move arrives during a countdown. Unless it is the same one, the room must say which it wants."""
    first, cards = replace(pending.proposal, then=None), _cards(table, heard)
    second: Guess | Pass = Pass()
    if isinstance(heard.command, GuessCard):
        if isinstance(first.move, Guess) and first.move.card in cards[:1]:
            return table
        if len(cards) != 1 or table.game.refusal(second := Guess(cards[0], side)):
            return freeze(table, first)
        heard = heard.revised(then=())
    elif first.move == second:
        return table
    elif table.game.refusal(second):  # a guess is owed, so this pass can only be meant to follow it
        return table.with_stage(pending=replace(pending, proposal=replace(first, then=heard)))
    both = replace(first, then=replace(heard, verdict=Verdict.ACT)) if isinstance(first.move, Guess) else None
    key = "play.guess.either_or_both" if both else "play.guess.either"
    other = _label(table, second).lower()
    words = text(key, first=_label(table, first.move), second=other if second == Pass() else noun(other))
    # A new version refuses a third phone's guess that is already on its way.
    return _choose(replace(table, version=table.version + 1), words, [first, _proposal(second, heard)], both)


def _choose(table: Table, words: str, proposals: list[Proposal], both: Proposal | None = None) -> Table:
    """Lit cards are numbered as the choices are, so none is lit after a choice that has no card."""
    moves = [each.move for each in proposals]
    cards = tuple(move.card for move in moves if isinstance(move, Guess)) if moves[0] != Pass() else ()
    choices = [(_label(table, each.move), each) for each in proposals]
    choices += [(text("play.guess.both_choice"), both)] if both else []
    return questions.ask(
        table, Question(words, choices=tuple(choices), cards=cards, seats=to_move(table.game))
    )


def count_miss(table: Table) -> Table:
    return table.with_stage(misses=table.play.misses + 1)


def _which_card(table: Table) -> Table:
    table = count_miss(table)
    key = "play.guess.which_number" if table.play.misses >= MISSES_BEFORE_NUMBERS else "play.guess.which_card"
    return questions.ask(table, Question(text(key), which_card=True))


def _label(table: Table, move: Guess | Pass) -> str:
    if isinstance(move, Pass):
        return text("play.guess.pass_choice")
    return table.game.position.cards[move.card].name.capitalize()


def guesser(table: Table, guess: Guess) -> str:
    """In sudden death, where it decides whose key judges the card. Otherwise the turn shows it."""
    return table.name(guess.side) if guess.side and table.game.position.phase is Phase.SUDDEN_DEATH else ""


def _proposal(move: Guess | Pass, heard: Utterance) -> Proposal:
    later = heard.command.then if isinstance(heard.command, GuessCard) else ()
    then = replace(heard.offering(later[:1]).revised(then=later[1:]), verdict=Verdict.ASK) if later else None
    return Proposal(move, by_ear=not heard.typed, then=then)


def _offer(table: Table, move: Guess | Pass, heard: Utterance) -> Table:
    playing.check(table, move)
    return (count_down if heard.verdict is Verdict.ACT else _confirm)(table, _proposal(move, heard))


def _confirm(table: Table, proposal: Proposal) -> Table:
    move, covering = proposal.move, table.game.position.phase is Phase.COVER
    if isinstance(move, Guess):
        side = guesser(table, move)
        words = text(
            "play.guess.confirm_for" if side else "play.guess.confirm", card=_label(table, move), side=side
        )
        question = Question(words, (proposal,), cards=(move.card,))
    else:
        key = "play.guess.confirm_no_cover" if covering else "play.guess.confirm_pass"
        question = Question(text(key), (proposal,))
    if proposal.by_computer:  # it would only pick the same card again, so a refusal pauses the game
        return questions.ask(table, replace(question, on_no=(Pause(),)))
    return questions.ask(table, replace(question, on_no=(Step.COUNT_MISS,), seats=to_move(table.game)))


def count_down(table: Table, proposal: Proposal) -> Table:
    seconds = 0 if table.instant else table.settings.countdown_in(table.mode)
    if not seconds:
        return _complete(table, proposal)
    table = table.with_stage(pending=Pending(proposal, Span(table.now, table.now + seconds)))
    table = table.with_exchange(question=None, hint=None, page=None)
    return table if table.has_spoken else table.do(Hush()).note("")


def freeze(table: Table, proposal: Proposal) -> Table:
    """A yes runs the countdown again, since it may only have been agreement with whoever said "wait"."""
    return _confirm(table, replace(proposal, by_ear=False, then=None))


def tick(table: Table, decided: float | None) -> Table:
    """A card turns only once hearing has ruled out a timely "wait"."""
    if table.pending is None or table.now < table.pending.span.ends:
        return table
    proposal, ends = table.pending.proposal, table.pending.span.ends
    if decided is not None and decided >= ends:
        return _complete(table, proposal)
    if decided is None or table.now > ends + FAR_BEHIND:
        return freeze(table, proposal) if proposal.by_ear else _complete(table, proposal)
    return table


def _complete(table: Table, proposal: Proposal) -> Table:
    phase = table.game.position.phase
    table = playing.play(table, proposal.move, Say(text("play.turn.passed"), "pass"))
    if proposal.then is None:
        return table
    if table.game.position.phase is not phase:
        return table.note(text("play.guess.dropped", caption=table.caption))
    try:
        return take(table, proposal.then)
    except Refused as reason:  # the first card stays turned
        return table.say(str(reason), "refuse")

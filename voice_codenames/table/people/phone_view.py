"""What each seated phone may see and do. This is the only way that a live key reaches a phone."""

from dataclasses import dataclass, replace
from typing import Literal

from voice_codenames.language import text
from voice_codenames.phrases.commands import Choose, EndTurn, GiveClue, GuessCard, No, SetNumber, Yes
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Key
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.actions import GrantKey
from voice_codenames.table.available import available
from voice_codenames.table.people import buttons, seating
from voice_codenames.table.people.buttons import Button
from voice_codenames.table.people.inputs import PhoneMove, PhoneOrder
from voice_codenames.table.people.party import Player
from voice_codenames.table.people.seats import Job, Seat, to_move
from voice_codenames.table.play import computer
from voice_codenames.table.stages import Lobby
from voice_codenames.table.state import Refused, Table


@dataclass(frozen=True)
class PhoneView:
    """What one seated phone gets on top of the public scene."""

    name: str
    seat: Seat
    key: Key | None = None  # None until the spymaster asks for it
    may_see_key: bool = False
    sits_out: bool = False  # it has shown a key that would spoil this game from this seat
    may_clue: bool = False
    may_guess: bool = False
    may_point: bool = False
    may_answer: bool = True  # the open question, if there is one
    may_add_word: bool = False
    has_microphone: bool = False
    may_correct: Literal["word", "number"] | None = None  # after a guess, only the clue's number
    meant: tuple[int, ...] = ()  # the cards that it has marked for the present clue
    orders: tuple[Button, ...] = ()


def views(table: Table) -> dict[str, PhoneView]:
    """By the digest of each seated phone."""
    offered = buttons.offered(table)
    return {
        player.phone: _view(table, player, seats[0], offered)
        for player in table.evening.roster
        if player.phone and (seats := seating.seats_of(table, player))
    }


def view_of(table: Table, phone: str, offered: tuple[Button, ...] = ()) -> PhoneView:
    return _view(table, *seating.seated(table, phone), offered)


def _view(table: Table, player: Player, seat: Seat, offered: tuple[Button, ...]) -> PhoneView:
    own = PhoneView(
        player.name,
        seat,
        may_add_word=isinstance(table.stage, Lobby),
        has_microphone=player.phone == table.devices.microphone,
        may_answer=_may_answer(table, player),
        orders=tuple(
            each for each in offered if each.kind is not Kind.CHALLENGE or _may_challenge(table, player)
        ),
    )
    if not table.in_game:
        return own
    game, phase = table.game, table.game.position.phase
    sits_out = seating.knows_too_much(table, player, seat)
    seats = _seats_in_play(table, player)
    moving = not table.is_paused and any(
        each in seats and not computer.holds(table, each) for each in to_move(game)
    )
    may_see_key = seat.job is Job.SPYMASTER and not sits_out
    asked_for_key = (player.phone, table.team(seat.side)) in table.evening.saw_key
    gave_clue = phase is Phase.GUESS and Seat(game.position.turn, Job.SPYMASTER) in seats
    meant = (
        dict(table.evening.meant).get(len(game.position.turns) - 1, ()) if gave_clue and asked_for_key else ()
    )
    return replace(
        own,
        key=view(game, seat.side).key if may_see_key and asked_for_key else None,
        may_see_key=may_see_key,
        sits_out=sits_out,
        may_clue=moving and phase is Phase.CLUE,
        may_guess=moving and phase is not Phase.CLUE,
        may_point=moving and phase in (Phase.GUESS, Phase.SUDDEN_DEATH),
        may_correct=_correctable(table) if gave_clue else None,
        meant=tuple(index for index, card in enumerate(game.position.cards) if card.name in meant),
    )


def _seats_in_play(table: Table, player: Player) -> set[Seat]:
    held = seating.seats_of(table, player)
    if not held or seating.knows_too_much(table, player, held[0]):
        return set()
    guesses_too = len(table.game.deal.keys) > 1  # in Duet, whoever holds a key
    return {*held, *([Seat(held[0].side, Job.OPERATIVE)] if guesses_too else [])}


def _correctable(table: Table) -> Literal["word", "number"] | None:
    kinds = () if table.is_challenged else available(table).kinds
    return "word" if Kind.SPELL in kinds else "number" if Kind.NUMBER in kinds else None


def _may_challenge(table: Table, player: Player) -> bool:
    rivals = {seat.side for seat in _seats_in_play(table, player)} - {table.game.position.turn}
    return bool(rivals) and not table.is_challenged


def _may_answer(table: Table, player: Player) -> bool:
    question = table.question
    if question is None:
        return True
    if any(isinstance(each, GrantKey) and each.claim.phone == player.phone for each in question.on_yes):
        return False
    if not (question.seats and table.in_game):
        return True
    asked = [each for each in table.evening.roster if _seats_in_play(table, each) & {*question.seats}]
    # A question that never lapses must not wait for ever on phones that are not there.
    stranded = question is table.exchange.standing and not any(
        table.devices.reaches(each.phone) for each in asked
    )
    return stranded or player in asked


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused(text("people.moves.stale"))


def checked(table: Table, event: PhoneMove) -> Utterance:
    """The phone's command, if its seat may give it now."""
    own, command = view_of(table, event.phone), event.command
    check_version(table, event.version)
    moves = {Kind.CLUE: own.may_clue or own.may_correct, Kind.GUESS: own.may_guess, Kind.PASS: own.may_guess}
    if isinstance(command, Yes | No | Choose):
        if not own.may_answer:
            raise Refused(text("people.moves.not_your_question"))
    elif not moves.get(command.kind):
        raise Refused(text("people.moves.not_your_turn"))
    if isinstance(command, GiveClue) and own.may_correct == "number":
        if command.number is None or command.word != table.game.position.turns[-1].clue.word:
            raise Refused(text("people.moves.only_number"))
        command = SetNumber(command.number)
    if isinstance(command, GiveClue | GuessCard | EndTurn):
        is_shared = len(seating.seats_of(table, seating.seated(table, event.phone)[0])) > 1
        command = replace(command, side=None if is_shared else own.seat.side.value)
    return Utterance(command, typed=True, began=table.now, ended=table.now)


def checked_order(table: Table, event: PhoneOrder) -> Utterance:
    """The command behind the button, if the phone is still offered it. Its words say who gave it."""
    own = view_of(table, event.phone, buttons.offered(table))
    check_version(table, event.version)
    for button in own.orders:
        for choice in button.choices:
            if (button.kind, choice.label) == (event.kind, event.choice):
                words = text("phones.orders.given", name=own.name, order=button.label)
                return Utterance(choice.command, typed=True, text=words, began=table.now, ended=table.now)
    raise Refused(text("people.moves.stale"))

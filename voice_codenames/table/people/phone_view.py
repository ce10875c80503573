"""What each seated phone may see and do. This is the only way that a live key reaches a phone."""

from dataclasses import dataclass, replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Choose, EndTurn, GiveClue, GuessCard, No, Yes
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Key
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.people import seating
from voice_codenames.table.people.inputs import PhoneMove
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


def views(table: Table) -> dict[str, PhoneView]:
    """By the digest of each seated phone."""
    return {
        player.phone: _view(table, player, seats[0])
        for player in table.evening.roster
        if player.phone and (seats := seating.seats_of(table, player))
    }


def view_of(table: Table, phone: str) -> PhoneView:
    return _view(table, *seating.seated(table, phone))


def _view(table: Table, player: Player, seat: Seat) -> PhoneView:
    own = PhoneView(
        player.name,
        seat,
        may_add_word=isinstance(table.stage, Lobby),
        has_microphone=player.phone == table.devices.microphone,
    )
    if not table.at_board:
        return own
    game, phase = table.game, table.game.position.phase
    sits_out = seating.knows_too_much(table, player, seat)
    guesses_too = len(game.deal.keys) > 1  # in Duet, whoever holds a key
    held = {*seating.seats_of(table, player), *([Seat(seat.side, Job.OPERATIVE)] if guesses_too else [])}
    seats = set() if sits_out else held
    moving = not table.is_paused and any(
        each in seats and not computer.holds(table, each) for each in to_move(game)
    )
    may_see_key = seat.job is Job.SPYMASTER and not sits_out and phase is not Phase.OVER
    asked_for_key = (player.phone, table.team(seat.side)) in table.evening.saw_key
    asked = table.question.seats if table.question else ()
    return replace(
        own,
        key=view(game, seat.side).key if may_see_key and asked_for_key else None,
        may_see_key=may_see_key,
        sits_out=sits_out,
        may_clue=moving and phase is Phase.CLUE,
        may_guess=moving and phase is not Phase.CLUE,
        may_point=moving and phase in (Phase.GUESS, Phase.SUDDEN_DEATH),
        may_answer=not asked or not seats.isdisjoint(asked),
    )


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused(text("people.moves.stale"))


def checked(table: Table, event: PhoneMove) -> Utterance:
    """The phone's command, if its seat may give it now."""
    own, command = view_of(table, event.phone), event.command
    check_version(table, event.version)
    moves = {Kind.CLUE: own.may_clue, Kind.GUESS: own.may_guess, Kind.PASS: own.may_guess}
    if isinstance(command, Yes | No | Choose):
        if not own.may_answer:
            raise Refused(text("people.moves.not_your_question"))
    elif not moves.get(command.kind):
        raise Refused(text("people.moves.not_your_turn"))
    if isinstance(command, GiveClue | GuessCard | EndTurn):
        is_shared = len(seating.seats_of(table, seating.seated(table, event.phone)[0])) > 1
        command = replace(command, side=None if is_shared else own.seat.side.value)
    return Utterance(command, typed=True, began=table.now, ended=table.now)

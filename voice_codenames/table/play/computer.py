"""The computer's seats. It gets the view that a person in that seat would, and sends the same commands."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import SeatComputer, SeatPeople
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View, view
from voice_codenames.table import questions
from voice_codenames.table.exchange import Question
from voice_codenames.table.people.lineup import placed
from voice_codenames.table.people.party import TEAMS, TeamIndex
from voice_codenames.table.people.seats import Job, Seat, to_move
from voice_codenames.table.stages import Play
from voice_codenames.table.state import Refused, Table


def require(table: Table) -> None:
    if not table.language.has_computer_players:
        raise Refused(text("lobby.language.no_computer"))


def holds(table: Table, seat: Seat) -> bool:
    return (table.team(seat.side), seat.job) in table.evening.party.computers


def is_to_move(table: Table, game: Game) -> bool:
    """Whether it is the computer's move and nobody else's."""
    seats = to_move(game)
    return bool(seats) and all(holds(table, seat) for seat in seats)


def seat_to_move(table: Table) -> Seat | None:
    """The seat for which the computer should decide now."""
    busy = table.question or table.pending or table.play.showing or table.is_paused
    if not isinstance(table.stage, Play) or busy:
        return None
    return next((seat for seat in to_move(table.game) if holds(table, seat)), None)


def view_to_decide(table: Table) -> View | None:
    seat = seat_to_move(table)
    if seat is None:
        return None
    if seat.job is Job.SPYMASTER:
        return view(table.game, seat.side)
    public = view(table.game)
    return replace(public, turn=seat.side.other) if public.phase is Phase.SUDDEN_DEATH else public


def hand_over(table: Table, command: SeatComputer | SeatPeople) -> Table:
    """To the computer, or back to people."""
    require(table)
    if command.side:
        return _hand_over(table, command, Side(command.side))
    if isinstance(command, SeatPeople):
        return _with_computers(table, frozenset()).say(text("play.computer.leaves_all"))
    if table.mode.cooperative:  # co-op has one team, and Duet's sides are alike
        return _hand_over(table, command, table.playing[-1])
    choices = tuple((table.name(side), replace(command, side=side.value)) for side in table.playing)
    return questions.ask(table, Question(text("play.computer.which_team"), choices=choices))


def _hand_over(table: Table, command: SeatComputer | SeatPeople, side: Side) -> Table:
    role = "team" if side in (Side.SUN, Side.MOON) else command.job or "team"
    jobs = tuple(Job) if role == "team" else (Job(role),)
    seats = {
        (team, job)
        for job in jobs
        for team in TEAMS
        if team == table.team(side) or (table.mode.shared_guesser and job is Job.OPERATIVE)
    }
    computers, name = table.evening.party.computers, table.name(side)
    if isinstance(command, SeatPeople):
        return _with_computers(table, computers - seats).say(text(f"play.computer.leaves.{role}", team=name))
    if side not in table.playing:
        raise Refused(text("play.computer.absent"))
    if (
        table.in_game
        and Job.SPYMASTER in jobs
        and (person := table.evening.lineup[table.team(side)].spymaster)
    ):
        table = table.with_evening(
            lineup=placed(table.evening.lineup, person, (table.team(side),), Job.OPERATIVE)
        )
    return _with_computers(table, computers | seats).say(text(f"play.computer.takes.{role}", team=name))


def _with_computers(table: Table, seats: frozenset[tuple[TeamIndex, Job]]) -> Table:
    """A countdown does not outlast the player who began it."""
    return table.stop_countdown().with_party(computers=seats)

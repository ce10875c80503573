"""The computer's seats. It gets the view that a person in that seat would, and sends the same commands."""

from dataclasses import replace

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View, view
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.effects import Say
from voice_codenames.table.inputs import ComputerMove
from voice_codenames.table.people import roster
from voice_codenames.table.people.seats import Job, Seat, to_move
from voice_codenames.table.play import guessing, narration, playing
from voice_codenames.table.state import Refused, Table


def holds(table: Table, seat: Seat) -> bool:
    return (table.team(seat.side), seat.job) in table.evening.computers


def is_to_move(table: Table, game: Game) -> bool:
    """Whether it is the computer's move and nobody else's."""
    seats = to_move(game)
    return bool(seats) and all(holds(table, seat) for seat in seats)


def _seat_to_move(table: Table) -> Seat | None:
    return next((seat for seat in to_move(table.game) if holds(table, seat)), None)


def view_to_decide(table: Table) -> View | None:
    busy = table.question or table.pending or table.people.showing or table.paused_at is not None
    seat = _seat_to_move(table) if table.stage is Stage.PLAYING and not busy else None
    if seat is None:
        return None
    if seat.job is Job.SPYMASTER:
        return view(table.game, seat.side)
    public = view(table.game)
    return replace(public, turn=seat.side.other) if public.phase is Phase.SUDDEN_DEATH else public


def move(table: Table, event: ComputerMove) -> Table:
    if event.version != table.version or view_to_decide(table) is None:
        return table
    command, seat = event.command, _seat_to_move(table)
    if command.kind is Kind.CLUE and command.word and command.number is not None:
        clue = Clue(command.word, command.number)
        meant = (*table.evening.meant, (len(table.game.position.turns), event.targets))
        return playing.play(table.with_evening(meant=meant), clue, Say(narration.clue_line(clue), "clue"))
    chosen: Guess | Pass = Pass()
    if command.kind is Kind.GUESS and command.word and seat:
        chosen = Guess([card.name for card in table.game.position.cards].index(command.word), seat.side)
    playing.check(table, chosen)
    table = table.say(f"I pick {command.word}." if command.word else "That is enough for me.")
    return guessing.count_down(table, chosen, by_ear=False, by_computer=True)


def hand_over(table: Table, command: Command) -> Table:
    """To the computer, or back to people."""
    side = Side(command.side or "")
    whole = command.value in (None, "team") or side in (Side.SUN, Side.MOON)
    jobs = tuple(Job) if whole else (Job(command.value or ""),)
    shared = table.mode.shared_guesser
    seats = {
        (team, job)
        for job in jobs
        for team in roster.TEAMS
        if team == table.team(side) or (shared and job is Job.OPERATIVE)
    }
    what = table.name(side) + ("" if whole else " spymaster" if jobs == (Job.SPYMASTER,) else " guesser")
    if command.kind is Kind.PEOPLE:
        return table.with_evening(computers=table.evening.computers - seats).say(f"People play {what}.")
    if side not in table.playing:
        raise Refused("That team is absent in this game.")
    players = table.evening.roster
    if Job.SPYMASTER in jobs:
        players = roster.appoint(players, table.team(side), None)
    table = table.with_evening(computers=table.evening.computers | seats, roster=players)
    return table.say(f"The computer plays {what}.")

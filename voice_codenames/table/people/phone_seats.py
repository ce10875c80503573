"""Which phone sits where, and what it may see and do."""

from dataclasses import replace

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.display.scene import Desk
from voice_codenames.table.people import roster
from voice_codenames.table.people.inputs import LONGEST_NAME, Claim, PhoneMove
from voice_codenames.table.people.seats import Job, Seat, to_move
from voice_codenames.table.play import computer
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import is_offensive


def claim(table: Table, event: Claim) -> Table:
    name, team, wants_key = (
        event.name[:LONGEST_NAME],
        table.team(event.seat.side),
        event.seat.job is Job.SPYMASTER,
    )
    _check_claim(table, event, name)
    players = table.evening.roster
    known = roster.named(players, name) or roster.on_phone(players, event.phone)
    if known is None and len(players) >= roster.MOST_PLAYERS:
        raise Refused(f"The roster holds {roster.MOST_PLAYERS} players at most.")
    if known and (known.phone, known.name, known.team, known.has_key) == (event.phone, name, team, wants_key):
        return table
    seated = replace(
        known or roster.Player(name),
        name=name,
        team=team,
        phone=event.phone,
        has_key=wants_key,
        spymaster=wants_key,
    )
    players = _unplug(players, event.phone, keep=known)
    players = roster.swap(players, known, seated) if known else (*players, seated)
    if not wants_key:
        return table.with_evening(roster=players).note(f"{name} joins {table.name(event.seat.side)}.")
    table = table.with_evening(
        roster=roster.appoint(players, team, seated),
        saw_key=table.evening.saw_key | {(event.phone, team)},
        rotated=table.evening.rotated or (table.evening.game is not None and not table.evening.unfinished),
    )
    return table.say(f"{name} holds the {table.name(event.seat.side)} key.")


def _check_claim(table: Table, event: Claim, name: str) -> None:
    evening, seat, team = table.evening, event.seat, table.team(event.seat.side)
    if seat.side not in table.playing or computer.holds(table, seat):
        raise Refused("That seat is not on offer.")
    if table.mode.for_children and is_offensive(name):
        raise Refused("Choose another name for a family game.")
    address = table.settings.address.capitalize()
    namesake = roster.named(evening.roster, name)
    if namesake and namesake.phone not in (None, event.phone):
        raise Refused(f"That name is taken. If it is yours, say: {address}, remove player {namesake.name}.")
    holder = roster.key_holder(evening.roster, team)
    if seat.job is Job.SPYMASTER and holder and holder.phone != event.phone:
        cure = f"{address}, free the {table.name(seat.side)} seat"
        raise Refused(f"{holder.name} holds that key. To free it, say: {cure}.")
    seen = {seen_team for phone, seen_team in evening.saw_key if phone == event.phone}
    if evening.unfinished and seen and (seat.job is not Job.SPYMASTER or team not in seen):
        raise Refused("You have seen this game's key, so you keep that seat until it ends.")


def _unplug(players: roster.Roster, phone: str, keep: roster.Player | None = None) -> roster.Roster:
    return tuple(
        replace(player, phone=None, has_key=False) if player.phone == phone and player != keep else player
        for player in players
    )


def leave(table: Table, phone: str) -> Table:
    return table.with_evening(roster=_unplug(table.evening.roster, phone))


def free(table: Table, command: Command) -> Table:
    side = Side(command.side or "")
    holder = roster.key_holder(table.evening.roster, table.team(side))
    if holder is None or holder.phone is None:
        raise Refused("That key seat is free already.")
    return leave(table, holder.phone).say(f"The {table.name(side)} key seat is free.")


def desks(table: Table) -> dict[str, Desk]:
    return {
        player.phone: _desk(table, player, player.phone, player.team)
        for player in table.evening.roster
        if player.phone and player.team is not None
    }


def _desk(table: Table, player: roster.Player, phone: str, team: int) -> Desk:
    side = table.mode.sides[team]
    seat = Seat(side, Job.SPYMASTER if player.has_key else Job.OPERATIVE)
    if not table.at_board:
        return Desk(player.name, seat, None, may_clue=False, may_guess=False)
    game = table.game
    duet = len(game.deal.keys) > 1
    knows_key = any(seen == phone for seen, _ in table.evening.saw_key)
    seats = (
        {seat, Seat(side, Job.OPERATIVE)} if duet else {seat} if player.has_key or not knows_key else set()
    )
    moving = table.paused_at is None and any(
        s in seats and not computer.holds(table, s) for s in to_move(game)
    )
    cluing = game.position.phase is Phase.CLUE
    asked = table.question.seats if table.question else ()
    return Desk(
        player.name,
        seat,
        view(game, side if player.has_key else None),
        may_clue=moving and cluing,
        may_guess=moving and not cluing,
        may_answer=not asked or not seats.isdisjoint(asked),
    )


def checked(table: Table, event: PhoneMove) -> Command:
    """The phone's command, if its seat may give it now."""
    desk, command = desks(table).get(event.phone), event.command
    if desk is None:
        raise Refused("Take a seat first.")
    allowed = {
        Kind.CLUE: desk.may_clue,
        Kind.GUESS: desk.may_guess,
        Kind.PASS: desk.may_guess,
        Kind.YES: desk.may_answer,
        Kind.CHOOSE: desk.may_answer,
    }
    if command.kind is not Kind.NO:  # stopping a card is always safe
        if event.version != table.version:
            raise Refused("The game has moved on. Look again.")
        if not allowed.get(command.kind):
            raise Refused("It is not your turn.")
    return replace(command, side=desk.seat.side.value, spelled=True, began=table.now, ended=table.now)

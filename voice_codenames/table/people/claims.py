"""Joining from a phone, changing name or seat, and leaving."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import Game
from voice_codenames.table import questions
from voice_codenames.table.actions import GrantKey
from voice_codenames.table.effects import Say, Tell
from voice_codenames.table.exchange import Question
from voice_codenames.table.people import seating
from voice_codenames.table.people.inputs import Claim
from voice_codenames.table.people.lineup import renamed
from voice_codenames.table.people.party import TEAMS, Player, TeamIndex
from voice_codenames.table.people.planning import jobs_for_people
from voice_codenames.table.people.seats import Job
from voice_codenames.table.stages import Briefing
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import is_offensive

TIME_TO_AGREE = 15.0  # seconds


def look_at_key(table: Table, phone: str) -> Table:
    player, seat = seating.seated(table, phone)
    over = table.game.position.outcome
    if seat.job is not Job.SPYMASTER or seating.knows_too_much(table, player, seat) or over:
        raise Refused(text("people.seats.no_key"))
    return table.with_evening(saw_key=table.evening.saw_key | {(phone, table.team(seat.side))})


def claim(table: Table, event: Claim) -> Table:
    seated = grant(table, event)  # a claim that must be refused troubles nobody else
    side = _key_at_stake(table, event)
    if side is None:
        return seated
    if table.pending or (table.question and table.question is not table.exchange.standing):
        raise Refused(text("people.seats.room_is_busy"))
    question = Question(
        text("people.seats.may_hold_key", name=event.name, side=table.name(side)),
        (GrantKey(event),),
        (Say(text("people.seats.key_withheld", name=event.name)),),
    )
    table = table.do(Tell(event.phone, text("people.seats.room_is_asked")))
    return questions.ask(table, question, TIME_TO_AGREE)


def _key_at_stake(table: Table, event: Claim) -> Side | None:
    """The side whose key the claim would bring to another phone, if the room must agree to that."""
    evening, game = table.evening, table.evening.game
    if game is None or not evening.unfinished or evening.absent:
        return None
    if table.in_game:
        teams = [table.team(event.seat.side)] if event.seat.job is Job.SPYMASTER else []
    else:  # a spymaster's name would bring the key with it when the game is resumed
        named = evening.party.named(event.name)
        teams = [team for team in TEAMS if named and evening.lineup[team].spymaster == named.name]
    for team in teams:
        present = evening.party.named(evening.lineup[team].spymaster or "")
        phone, side = present.phone if present else None, game.mode.sides[team]
        seen = any(team == each for _, each in evening.saw_key)
        begun = phone or game.position.turns or side in table.play.shown or table.devices.private_screen
        handed_out = seen or (begun and not isinstance(table.stage, Briefing))
        if handed_out and phone != event.phone and _can_spoil(table, game, team):
            return side
    return None


def _can_spoil(table: Table, game: Game, team: TeamIndex) -> bool:
    """Whether a person guesses against this team's key. Alone with the computer there is nobody to ask."""
    jobs = jobs_for_people(table.evening.party, game.mode)
    guessing = {each for each in jobs if Job.OPERATIVE in jobs[each]}
    return bool(guessing - {team} if len(game.deal.keys) > 1 else guessing)


def grant(table: Table, event: Claim) -> Table:
    before, seat = table.evening.party.on_phone(event.phone), event.seat
    seat = replace(seat, side=_side_now(table, seat.side))
    rival, side = holder(table, seat.side) if seat.job is Job.SPYMASTER else None, table.name(seat.side)
    # In a game, the key of a phone that is out of reach may go to another, since the room is asked.
    if rival and rival != before and (not table.in_game or table.devices.reaches(rival.phone)):
        raise Refused(text("people.seats.key_is_held", name=rival.name))
    stays = before is not None and seat in seating.seats_of(table, before)[:1]
    table, player = _name_phone(table, event.phone, event.name, rival)
    if not (stays and table.in_game and seat in seating.seats_of(table, player)[:1]):
        table = seating.sit(table, player, seat.side, seat.job)
    if before and stays:
        new_name = text("people.seats.renamed", old=before.name, new=player.name)
        return table if before.name == player.name else table.note(new_name)
    if seat.job is Job.OPERATIVE:
        return table.note(text("people.seats.joins", name=player.name, side=side))
    return table.say(text("people.seats.holds_key", name=player.name, side=side))


def _side_now(table: Table, side: Side) -> Side:
    """After a game, a phone may still show its sides while another mode has been chosen for the next."""
    if side not in table.mode.sides + seating.mode(table).sides:
        raise Refused(text("people.seats.not_on_offer"))
    return seating.mode(table).sides[table.team(side)]


def holder(table: Table, side: Side) -> Player | None:
    """The phone that keeps others from the key seat. Between games, that takes a claim of its own."""
    player = table.evening.party.named(seating.lineup(table)[table.team(side)].spymaster or "")
    return player if player and player.phone and (table.in_game or player.wish.job) else None


def _name_phone(table: Table, phone: str, name: str, replaced: Player | None) -> tuple[Table, Player]:
    """Makes the phone and the name one player. A name that was given by voice gains the phone."""
    if table.mode.for_children and is_offensive(name):
        raise Refused(text("people.seats.family_name"))
    own, namesake = table.evening.party.on_phone(phone), table.evening.party.named(name)
    is_here = namesake and namesake.phone and (table.in_game or namesake.phone in table.devices.online)
    if namesake and namesake not in (own, replaced) and is_here and seating.seats_of(table, namesake):
        raise Refused(text("people.seats.name_is_taken", name=namesake.name))
    if own and namesake and namesake != own:
        table = seating.remove(table, own)
    table, player = (table, own) if own and not namesake else seating.enrol(table, name)
    evening = table.evening.renamed(player.name, name)
    seen = {(phone, team) for old, team in evening.saw_key if old == player.phone}  # it follows the player
    evening = replace(evening, party=evening.party.changed(name, phone=phone), saw_key=evening.saw_key | seen)
    return replace(table, evening=evening), replace(player, name=name, phone=phone)


def leave(table: Table, phone: str) -> Table:
    player = table.evening.party.on_phone(phone)
    return (
        seating.remove(table, player).note(text("people.seats.left", name=player.name)) if player else table
    )


def free(table: Table, side: Side) -> Table:
    """The key's holder stays in the party, and sits out the game that is on."""
    player = holder(table, side)
    if player is None:
        raise Refused(text("people.seats.free_already"))
    if table.in_game:
        squads, freed = renamed(table.evening.lineup, player.name, None), {player.phone or ""}
        table = table.with_evening(lineup=squads, freed=table.evening.freed | freed)
    else:
        table = table.with_evening(
            party=table.evening.party.changed(player.name, wish=replace(player.wish, job=Job.OPERATIVE))
        )
    return table.say(text("people.seats.freed", side=table.name(side)))

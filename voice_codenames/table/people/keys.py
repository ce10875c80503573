"""Getting the key to the spymasters without phones: the laptop's own screen, or everyone looking away."""

from dataclasses import replace
from functools import partial

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command
from voice_codenames.rules.cards import Side
from voice_codenames.rules.views import View, view
from voice_codenames.table import questions
from voice_codenames.table.display.scene import Span, Stage
from voice_codenames.table.effects import Hush
from voice_codenames.table.people import roster, teams
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.people.state import Showing
from voice_codenames.table.play import computer, narration, playing
from voice_codenames.table.state import Refused, Table

WARNING = 7.0  # seconds between the call to look away and the key
SHOWN_FOR = 20.0
TIME_TO_SCAN = 15.0  # before the game offers another way
TIME_TO_BREATHE = 3.0


def _on_laptop(table: Table, side: Side) -> bool:
    """In Duet the laptop shows one key: that of the first side that people play."""
    people = [each for each in table.mode.sides if not computer.holds(table, Seat(each, Job.SPYMASTER))]
    return table.people.private_screen and side in (people[:1] if Side.SUN in table.mode.sides else people)


def private_view(table: Table) -> View | None:
    sides = [side for side in table.mode.sides if _on_laptop(table, side)] if table.at_board else []
    return view(table.game, sides[0]) if sides else None


def _waiting(table: Table) -> list[Side]:
    """The sides whose spymaster has had no way to see the key."""
    return [
        side
        for side in table.playing
        if side not in table.people.shown
        and not _on_laptop(table, side)
        and not computer.holds(table, Seat(side, Job.SPYMASTER))
        and not roster.key_holder(table.evening.roster, table.team(side))
    ]


def brief(table: Table) -> Table:
    """After a deal: names the spymasters, and plans to offer the key to those without a phone."""
    players = table.evening.roster
    names = [player.name for player in players if player.spymaster]
    on_phones = [player.name for player in players if player.has_key]
    if names:
        key = "people.keys.on_phones" if names == on_phones else "people.keys.spymasters"
        table = table.say(text(key, names=teams.listed(names), count=len(names)))
    # People who gave their names by voice, and of whom none has scanned the code, are not about to.
    scanning = table.phones_served and (not players or any(player.phone for player in players))
    if scanning and _waiting(table):
        table = table.say(text("people.keys.scan"))
    return _offer_in(table, TIME_TO_SCAN if scanning and table.people.displays < 2 else TIME_TO_BREATHE)


def _offer_in(table: Table, seconds: float) -> Table:
    needed = table.stage is Stage.BRIEFING and _waiting(table)
    return table.with_people(offer_key_at=table.now + seconds) if needed else table


def settle(table: Table) -> Table:
    """Once every spymaster has the key the briefing ends, and any offer to show it is withdrawn."""
    if table.stage is not Stage.BRIEFING or table.people.showing or _waiting(table):
        return table
    if table.question and table.question.asking == table.people.key_offer:
        table = replace(table, question=None)
    table = playing.begin_turn(replace(table, stage=Stage.PLAYING))
    return table if table.question else table.say(narration.turn_line(table, view(table.game)))


def tick(table: Table) -> Table:
    people = table.people
    if showing := people.showing:
        if table.now >= showing.span.ends:
            return hide(table)
        return table.with_people(showing=replace(showing, visible=table.now >= showing.span.began))
    if people.offer_key_at is None or table.now < people.offer_key_at or table.question:
        return table
    table = table.with_people(offer_key_at=None)
    if people.displays > 1 and not people.private_screen:
        return _as_offer(questions.confirm(table, text("people.keys.is_private"), _use_laptop, _offer_tv))
    return _offer_tv(table)


def _offer_tv(table: Table) -> Table:
    return _as_offer(offer_look_away(table))


def _as_offer(table: Table) -> Table:
    return table.with_people(key_offer=table.question and table.question.asking)


def offer_look_away(table: Table, command: Command | None = None) -> Table:
    game = table.game
    if game.position.outcome:
        raise Refused(text("people.keys.shown_already"))
    side = Side(command.side) if command and command.side else next(iter(_waiting(table)), game.position.turn)
    key = "people.keys.show_side" if len(game.deal.keys) > 1 else "people.keys.show"
    return questions.confirm(table, text(key, side=table.name(side)), partial(_warn, side=side))


def warning(table: Table, side: Side) -> str:
    key = "people.keys.side_looks_away" if len(table.game.deal.keys) > 1 else "people.keys.look_away"
    return text(key, side=table.name(side.other))


def _warn(table: Table, side: Side) -> Table:
    shows_at = table.now + (0 if table.instant else WARNING)
    showing = Showing(side, Span(shows_at, shows_at + SHOWN_FOR), visible=table.instant)
    table = table.with_people(showing=showing, offer_key_at=None)
    return table.say(text("people.keys.count_down", warning=warning(table, side)), "timer")


def hide(table: Table, command: Command | None = None) -> Table:
    showing = table.people.showing
    if showing is None:
        return table.with_people(private_screen=False).say(text("people.keys.hidden"))
    table = table.with_people(showing=None).do(Hush()).say(text("people.keys.may_look"))
    if not showing.visible:
        return table
    sides = {showing.side} if len(table.game.deal.keys) > 1 else set(table.mode.sides)
    return _offer_in(table.with_people(shown=table.people.shown | sides), TIME_TO_BREATHE)


def confirm_private(table: Table, command: Command) -> Table:
    if table.people.displays < 2:
        raise Refused(text("people.keys.needs_second_display"))
    return questions.confirm(table, text("people.keys.show_on_laptop"), _use_laptop)


def _use_laptop(table: Table) -> Table:
    table = table.with_people(private_screen=True).say(text("people.keys.on_laptop"))
    return _offer_in(table, TIME_TO_BREATHE)


def displays_changed(table: Table, count: int) -> Table:
    """Hides the laptop's key, since the host vouched only for the displays as they were."""
    was_private = table.people.private_screen
    table = replace(table, question=None if table.people.displays > 1 else table.question)
    table = table.with_people(displays=count, private_screen=False)
    return table.say(text("people.keys.displays_changed")) if was_private else table

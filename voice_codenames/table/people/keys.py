"""Getting the key to the spymasters without phones: the laptop's own screen, or everyone looking away."""

from dataclasses import replace

from voice_codenames.language import listed, text
from voice_codenames.phrases.commands import ShowKey, UsePrivateScreen
from voice_codenames.rules.cards import Side
from voice_codenames.rules.views import View, view
from voice_codenames.table import questions
from voice_codenames.table.actions import Confirmed, Step
from voice_codenames.table.display.scene import Span
from voice_codenames.table.effects import Hush
from voice_codenames.table.exchange import Question
from voice_codenames.table.people import seating
from voice_codenames.table.people.party import Player
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer, narration, playing
from voice_codenames.table.stages import Briefing, Showing
from voice_codenames.table.state import Refused, Table

WARNING = 7.0  # seconds between the call to look away and the key
SHOWN_FOR = 20.0
TIME_TO_SCAN = 15.0  # before the game offers another way
TIME_TO_BREATHE = 3.0


def _on_laptop(table: Table, side: Side) -> bool:
    """In Duet the laptop shows one key: that of the first side that people play."""
    people = [each for each in table.mode.sides if not computer.holds(table, Seat(each, Job.SPYMASTER))]
    return table.devices.private_screen and side in (people[:1] if Side.SUN in table.mode.sides else people)


def private_view(table: Table) -> View | None:
    sides = [side for side in table.mode.sides if _on_laptop(table, side)] if table.at_board else []
    return view(table.game, sides[0]) if sides else None


def _waiting(table: Table) -> list[Side]:
    """The sides whose spymaster has had no way to see the key."""
    return [
        side
        for side in table.playing
        if side not in table.play.shown
        and not _on_laptop(table, side)
        and not computer.holds(table, Seat(side, Job.SPYMASTER))
        and not seating.key_holder(table, side)
    ]


def brief(table: Table) -> Table:
    """After a deal: names the spymasters, and plans to offer the key to those without a phone."""
    players = table.evening.roster
    names = [player.name for side in table.playing if (player := seating.spymaster(table, side))]
    on_phones = [player.name for side in table.playing if (player := seating.key_holder(table, side))]
    if names:
        key = "people.keys.on_phones" if names == on_phones else "people.keys.spymasters"
        table = table.say(text(key, names=listed(names), count=len(names)))
    # People who gave their names by voice, and of whom none has scanned the code, are not about to.
    scanning = table.phones_served and (
        not players or any(player.phone in table.devices.online for player in players)
    )
    if scanning and _waiting(table):
        table = table.say(text("people.keys.scan"))
    return _offer_in(table, TIME_TO_SCAN if scanning and table.devices.displays < 2 else TIME_TO_BREATHE)


def _offer_in(table: Table, seconds: float) -> Table:
    needed = isinstance(table.stage, Briefing) and _waiting(table)
    return table.with_stage(offer_key_at=table.now + seconds) if needed else table


def settle(table: Table) -> Table:
    """Once every spymaster has the key the briefing ends, and any offer to show it is withdrawn."""
    if not isinstance(table.stage, Briefing) or table.play.showing or _waiting(table):
        return table
    if table.question and table.question.asking == table.stage.key_offer:
        table = table.with_exchange(question=None)
    table = playing.begin_play(table)
    return table if table.question else table.say(narration.turn_line(table, view(table.game)))


def tick(table: Table) -> Table:
    if showing := table.play.showing:
        if table.now >= showing.span.ends:
            return hide(table)
        return table.with_stage(showing=replace(showing, visible=table.now >= showing.span.began))
    due_at = table.stage.offer_key_at if isinstance(table.stage, Briefing) else None
    if due_at is None or table.now < due_at or table.question:
        return table
    table = table.with_stage(offer_key_at=None)
    if table.devices.displays > 1 and not table.devices.private_screen:
        question = Question(
            text("people.keys.is_private"), (Confirmed(UsePrivateScreen()),), (Step.OFFER_KEY,)
        )
        return _as_offer(questions.ask(table, question))
    return offer_tv(table)


def offer_tv(table: Table) -> Table:
    return _as_offer(offer_look_away(table))


def _as_offer(table: Table) -> Table:
    return table.with_stage(key_offer=table.question and table.question.asking)


def side_of(table: Table, player: Player) -> Side:
    """Whose key the player may see."""
    for seat in seating.seats_of(table, player) if table.game.position.outcome is None else ():
        if seat.job is Job.SPYMASTER or len(table.game.deal.keys) > 1:
            return seat.side
    raise Refused(text("people.keys.not_spymaster", name=player.name))


def offer_look_away(table: Table, side: Side | None = None) -> Table:
    game = table.game
    if game.position.outcome:
        raise Refused(text("people.keys.shown_already"))
    side = side or next(iter(_waiting(table)), game.position.turn)
    key = "people.keys.show_side" if len(game.deal.keys) > 1 else "people.keys.show"
    return questions.confirm(table, text(key, side=narration.spymaster(table, side)), ShowKey(side.value))


def warning(table: Table, side: Side) -> str:
    key = "people.keys.side_looks_away" if len(table.game.deal.keys) > 1 else "people.keys.look_away"
    return text(key, side=table.name(side.other))


def warn(table: Table, side: Side) -> Table:
    shows_at = table.now + (0 if table.instant else WARNING)
    showing = Showing(side, Span(shows_at, shows_at + SHOWN_FOR), visible=table.instant)
    table = table.with_stage(offer_key_at=None) if isinstance(table.stage, Briefing) else table
    return table.with_stage(showing=showing).say(
        text("people.keys.count_down", warning=warning(table, side)), "timer"
    )


def hide(table: Table) -> Table:
    showing = table.play.showing
    if showing is None:
        return table.with_devices(private_screen=False).say(text("people.keys.hidden"))
    table = table.with_stage(showing=None).do(Hush()).say(text("people.keys.may_look"))
    if not showing.visible:
        return table
    sides = {showing.side} if len(table.game.deal.keys) > 1 else set(table.mode.sides)
    return _offer_in(table.with_stage(shown=table.play.shown | sides), TIME_TO_BREATHE)


def confirm_private(table: Table) -> Table:
    if table.devices.displays < 2:
        raise Refused(text("people.keys.needs_second_display"))
    return questions.confirm(table, text("people.keys.show_on_laptop"), UsePrivateScreen())


def use_laptop(table: Table) -> Table:
    table = table.with_devices(private_screen=True).say(text("people.keys.on_laptop"))
    return _offer_in(table, TIME_TO_BREATHE)


def displays_changed(table: Table, count: int) -> Table:
    """Hides the laptop's key, since the host vouched only for the displays as they were."""
    was_private = table.devices.private_screen
    table = table.with_exchange(question=None) if table.devices.displays > 1 else table
    table = table.with_devices(displays=count, private_screen=False)
    return table.say(text("people.keys.displays_changed")) if was_private else table

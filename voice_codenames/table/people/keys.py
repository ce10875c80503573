"""Getting the key to the spymasters without phones: the laptop's own screen, or everyone looking away."""

from dataclasses import replace
from functools import partial

from voice_codenames.phrases.commands import Command
from voice_codenames.rules.cards import Side
from voice_codenames.rules.views import View, view
from voice_codenames.table import questions
from voice_codenames.table.display.scene import Span, Stage
from voice_codenames.table.effects import Hush
from voice_codenames.table.people import roster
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
    if not _waiting(table):
        return table
    spymasters = [player.name for player in table.evening.roster if player.spymaster]
    who = " and ".join(spymasters) if len(spymasters) == len(table.playing) else "Spymasters"
    if table.phones_served:
        table = table.say(f"{who}, take the key on your phones.")
    scanning = table.phones_served and table.people.displays < 2
    return table.with_people(offer_key_at=table.now + (TIME_TO_SCAN if scanning else TIME_TO_BREATHE))


def settle(table: Table) -> Table:
    """The briefing ends by itself once every spymaster has the key."""
    if table.stage is not Stage.BRIEFING or table.people.showing or _waiting(table):
        return table
    table = playing.begin_turn(replace(table, stage=Stage.PLAYING))
    return table if table.question else table.say(f"{narration.headline(table, view(table.game))}.")


def tick(table: Table) -> Table:
    if showing := table.people.showing:
        if table.now >= showing.span.ends:
            return hide(table)
        return table.with_people(showing=replace(showing, visible=table.now >= showing.span.began))
    if table.people.offer_key_at is None or table.now < table.people.offer_key_at or table.question:
        return table
    table = table.with_people(offer_key_at=None)
    if table.people.displays > 1 and not table.people.private_screen:
        text = "Can only the spymasters see the laptop's own screen?"
        return questions.confirm(table, text, _use_laptop, offer_look_away)
    return offer_look_away(table)


def offer_look_away(table: Table, command: Command | None = None) -> Table:
    game = table.game
    if game.position.outcome:
        raise Refused("The key is on the screen already.")
    side = Side(command.side) if command and command.side else next(iter(_waiting(table)), game.position.turn)
    whose = f"{table.name(side)}'s" if len(game.deal.keys) > 1 else "the"
    return questions.confirm(table, f"Show {whose} key on this screen?", partial(_warn, side=side))


def warning(table: Table, side: Side) -> str:
    return (
        f"{table.name(side.other)}, look away."
        if len(table.game.deal.keys) > 1
        else "All but the spymasters, look away."
    )


def _warn(table: Table, side: Side) -> Table:
    shows_at = table.now + (0 if table.instant else WARNING)
    showing = Showing(side, Span(shows_at, shows_at + SHOWN_FOR), visible=table.instant)
    table = table.with_people(showing=showing, offer_key_at=None)
    return table.say(f"{warning(table, side)} Five. Four. Three. Two. One.", "timer")


def hide(table: Table, command: Command | None = None) -> Table:
    showing = table.people.showing
    if showing is None:
        return table.with_people(private_screen=False).say("The key is hidden.")
    seen = (
        ({showing.side} if len(table.game.deal.keys) > 1 else set(table.mode.sides))
        if showing.visible
        else set()
    )
    table = (
        table.with_people(showing=None, shown=table.people.shown | seen)
        .do(Hush())
        .say("The key is hidden. You may look.")
    )
    more = seen and table.stage is Stage.BRIEFING and _waiting(table)
    return table.with_people(offer_key_at=table.now + TIME_TO_BREATHE) if more else table


def confirm_private(table: Table, command: Command) -> Table:
    if table.people.displays < 2:
        raise Refused("The TV must be a second display, not a mirror of the laptop.")
    return questions.confirm(table, "Show the key on the laptop's own screen?", _use_laptop)


def _use_laptop(table: Table) -> Table:
    table = table.with_people(private_screen=True).say("The key goes to the laptop.")
    return brief(table) if table.stage is Stage.BRIEFING else table


def displays_changed(table: Table, count: int) -> Table:
    """What the host confirmed was about other displays."""
    was_private = table.people.private_screen
    table = replace(table, question=None if table.people.displays > 1 else table.question)
    table = table.with_people(displays=count, private_screen=False)
    return table.say("The displays have changed, so the key is hidden.") if was_private else table

"""Pointing at cards without guessing. The pointers last until the turn ends."""

from voice_codenames.language import text
from voice_codenames.rules.moves import Guess
from voice_codenames.table.people import phone_view
from voice_codenames.table.people.inputs import Point
from voice_codenames.table.state import Refused, Table


def point(table: Table, event: Point) -> Table:
    own, pointer = phone_view.view_of(table, event.phone), (event.phone, event.card)
    if not own.may_point:
        raise Refused(text("people.pointing.not_now"))
    if event.on and (reason := table.game.refusal(Guess(event.card, own.seat.side))):
        raise Refused(reason)
    others = tuple(each for each in table.play.pointing if each != pointer)
    return table.with_stage(pointing=(*others, pointer) if event.on else others)


def pointers(table: Table) -> tuple[tuple[int, str], ...]:
    """Each card that is pointed at, with the name of the player who points."""
    if not table.play.pointing:
        return ()
    views, covered = phone_view.views(table), table.game.position.covered
    return tuple(
        (card, views[phone].name)
        for phone, card in table.play.pointing
        if phone in views and views[phone].may_point and not covered[card]
    )

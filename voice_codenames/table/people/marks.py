"""The cards that a spymaster means by a clue, marked on the phone. They are secret until the game is over."""

from voice_codenames.language import text
from voice_codenames.table.people import phone_view
from voice_codenames.table.people.inputs import Mark
from voice_codenames.table.state import Refused, Table


def mark(table: Table, event: Mark) -> Table:
    """The marks replace any that the clue had. They follow the clue, so it may be typed or spoken."""
    own, position = phone_view.view_of(table, event.phone), table.game.position
    turn = next(iter(position.turns[event.turn :]), None)
    if not (own.key and turn and turn.side is own.seat.side):
        raise Refused(text("people.moves.stale"))
    names = tuple(card.name for index, card in enumerate(position.cards) if index in event.cards)
    meant = dict(table.evening.meant) | {event.turn: names}
    return table.with_evening(meant=tuple(sorted(entry for entry in meant.items() if entry[1])))

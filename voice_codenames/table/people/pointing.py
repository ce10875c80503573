"""Pointing at cards without guessing. The pointers last until the turn ends."""

from collections.abc import Iterator

from voice_codenames import language
from voice_codenames.language import text
from voice_codenames.rules.moves import Guess
from voice_codenames.table.people import phone_view
from voice_codenames.table.people.inputs import Point
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.text import in_word, letters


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


@language.cached(1)
def initials(names: tuple[str, ...]) -> dict[str, str]:
    """For each name, the shortest label that could be nobody else's. Failing that, it is numbered."""
    forms = {name: list(_short_forms(name)) for name in names}
    labels = {}
    for number, name in enumerate(names, 1):
        others = {letters(form) for other in names if other != name for form in forms[other]}
        own = (form for form in forms[name] if letters(form) not in others)
        labels[name] = next(own, f"{forms[name][0]}·{number}")
    return labels


def _short_forms(name: str) -> Iterator[str]:
    words = list(filter(None, ("".join(filter(in_word, word)) for word in name.split()))) or [name]
    closed = "".join(words)
    yield from (closed[:length].capitalize() for length in (1, 2, 3))
    if len(words) > 1:
        yield (words[0][0] + words[-1][0]).upper()
    yield (closed[:2] + closed[2:][-1:]).capitalize()

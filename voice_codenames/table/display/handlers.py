"""The orders and the passing of time that concern what is on show."""

from voice_codenames.phrases.commands import Kind
from voice_codenames.table.display import briefs, lesson
from voice_codenames.table.state import Handler, Table

ORDERS: dict[Kind, Handler] = {
    Kind.RECAP: briefs.recap,
    Kind.HELP: briefs.show_help,
    Kind.SETTINGS: briefs.show_settings,
    Kind.LESSON: lesson.start,
}


def tick(table: Table) -> Table:
    display = table.display
    if display.panel and table.now >= display.panel_until:
        table = table.with_display(panel=None)
    if display.recap_at is not None and table.now >= display.recap_at:
        table = table.with_display(recap=True, recap_at=None)
    return lesson.tick(table)

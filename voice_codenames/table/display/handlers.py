"""The orders and the passing of time that concern what is on show."""

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.table.display import debrief, lesson, pages
from voice_codenames.table.state import Handler, Table


def _next(table: Table, command: Command) -> Table:
    return lesson.advance(table) if _in_lesson(table) else pages.next_sheet(table)


def _skip(table: Table, command: Command) -> Table:
    return lesson.finish(table) if _in_lesson(table) else pages.close(table)


def _in_lesson(table: Table) -> bool:
    return table.display.lesson is not None and not table.display.has_page


ORDERS: dict[Kind, Handler] = {
    Kind.HELP: pages.show_help,
    Kind.SETTINGS: pages.show_settings,
    Kind.MODES: pages.show_modes,
    Kind.PACKS: pages.show_packs,
    Kind.RECAP: pages.show_recap,
    Kind.AWARDS: pages.show_awards,
    Kind.SHOW_CARD: pages.show_card,
    Kind.LESSON: lesson.start,
    Kind.NEXT: _next,
    Kind.SKIP: _skip,
}


def tick(table: Table) -> Table:
    table = debrief.note_considered(table)
    if table.question:
        return table
    return lesson.tick(table) if _in_lesson(table) else pages.tick(table)

"""Opening, turning and closing the pages on the TV."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command
from voice_codenames.table.display import awards, catalogue, debrief
from voice_codenames.table.display.scene import Panel, Recap, Tile
from voice_codenames.table.display.state import CloseUp, Listing
from voice_codenames.table.effects import Hush
from voice_codenames.table.state import Refused, Table

SHEET_SECONDS = 30.0
GLANCE_SECONDS = 20.0  # for any other page
TURNS_PER_SHEET = 12

# Each gallery's tiles, and how many go on a sheet.
_GALLERIES: dict[Listing, tuple[Callable[[Table], list[Tile]], int]] = {
    Listing.SETTINGS: (catalogue.settings, 5),
    Listing.MODES: (catalogue.modes, 9),
    Listing.PACKS: (catalogue.packs, 9),
}


def show_help(table: Table, command: Command) -> Table:
    return _open(table, Listing.HELP).say(text("pages.help.said"))


def show_settings(table: Table, command: Command) -> Table:
    return _open(table, Listing.SETTINGS).say(text("pages.settings.said"))


def show_modes(table: Table, command: Command) -> Table:
    return _open(table, Listing.MODES).say(text("pages.modes.said"))


def show_packs(table: Table, command: Command) -> Table:
    return _open(table, Listing.PACKS).say(text("pages.packs.said"))


def show_recap(table: Table, command: Command) -> Table:
    if table.game.position.outcome:
        return _open_debrief(table)
    if not table.game.position.turns:
        raise Refused(text("pages.recap.too_early"))
    return _open(table, Listing.RECAP).say(text("pages.recap.said"))


def show_awards(table: Table, command: Command) -> Table:
    if not table.evening.finished:
        raise Refused(text("pages.awards.too_early"))
    return show_awards_if_any(table).say(text("pages.awards.said"), "win")


def show_awards_if_any(table: Table) -> Table:
    """They stay up, unless they would hide a game in play."""
    if not table.evening.finished:
        return table
    table = _open(table, _gallery("awards", awards.awards(table)))
    return table if table.evening.unfinished else table.with_display(next_at=math.inf)


def show_card(table: Table, command: Command) -> Table:
    game = table.display.lesson.game if table.display.lesson else table.game
    names = [card.name for card in game.position.cards]
    if command.word not in names:
        raise Refused(text("pages.card.missing"))
    return _open(table, CloseUp(names.index(command.word))).note("")


def explain(table: Table, title: str, lines: Sequence[str]) -> Table:
    """Show a definition or a rule beside the board."""
    return _open(table, Panel(title, tuple((line, "") for line in lines), aside=True))


def close(table: Table) -> Table:
    return table.close_pages().note("").do(Hush())


def next_sheet(table: Table) -> Table:
    if not table.display.has_page:
        raise Refused(text("pages.none_open"))
    return _turn(table) if has_more(table) else close(table)


def has_more(table: Table) -> bool:
    return table.display.sheet + 1 < len(_sheets(table))


def tick(table: Table) -> Table:
    display = table.display
    if not display.has_page:
        due = display.debrief_at is not None and table.now >= display.debrief_at
        return _open_debrief(table) if due else table
    if table.now < display.next_at:
        return table
    is_debrief = display.page is Listing.RECAP and not table.evening.unfinished  # it goes round its sheets
    return _turn(table) if is_debrief or has_more(table) else table.close_pages()


def shown(table: Table) -> Panel | Recap | None:
    sheets = _sheets(table)
    if len(sheets) < 2:
        return next(iter(sheets), None)
    index = table.display.sheet % len(sheets)
    return replace(sheets[index], note=text("pages.sheet", number=index + 1, total=len(sheets)))


def _open(table: Table, page: Listing | Panel | CloseUp) -> Table:
    seconds = SHEET_SECONDS if isinstance(page, Listing) else GLANCE_SECONDS
    return table.with_display(page=page, sheet=0, next_at=table.now + seconds)


def _open_debrief(table: Table) -> Table:
    return _open(table, Listing.RECAP).with_display(debrief_at=None).say(debrief.announcement(table))


def _turn(table: Table) -> Table:
    sheet = table.display.sheet + 1 if has_more(table) else 0
    return table.with_display(sheet=sheet, next_at=table.now + SHEET_SECONDS)


def _sheets(table: Table) -> Sequence[Panel | Recap]:
    match page := table.display.page:
        case Panel():
            return [page]
        case Listing.HELP:
            return [catalogue.help_page(table)]
        case Listing.RECAP:
            whole = debrief.recap(table)
            # The computer's links need the whole width, where other turns go in two columns.
            each = TURNS_PER_SHEET // 2 if table.evening.meant and whole.highlights else TURNS_PER_SHEET
            starts = range(0, max(1, len(whole.turns)), each)
            return [replace(whole, turns=whole.turns[start : start + each]) for start in starts]
        case Listing():
            make, each = _GALLERIES[page]
            tiles = make(table)
            return [
                _gallery(page.name.lower(), tiles[start : start + each])
                for start in range(0, len(tiles), each)
            ]
    return []


def _gallery(name: str, tiles: list[Tile]) -> Panel:
    rows = tuple(
        (text("pages.row", label=tile.label, title=tile.title), tile.say or tile.text) for tile in tiles
    )
    return Panel(text(f"pages.{name}.title"), rows, text(f"pages.{name}.note"), tuple(tiles))

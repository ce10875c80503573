"""Opening, turning and closing the pages on the TV."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_codenames.language import listed, text
from voice_codenames.phrases import commands
from voice_codenames.table.display import awards, catalogue, debrief, intentions, lesson
from voice_codenames.table.display.scene import Panel, Recap, Tile
from voice_codenames.table.effects import Hush
from voice_codenames.table.exchange import CloseUp, Listing, Page
from voice_codenames.table.people.seats import Job
from voice_codenames.table.stages import Debrief, Lesson
from voice_codenames.table.state import Refused, Table

SHEET_SECONDS = 30.0
GLANCE_SECONDS = 20.0  # for any other page
TURNS_PER_SHEET = 12

# Each gallery's tiles, and how many go on a sheet.
_GALLERIES: dict[Listing, tuple[Callable[[Table], list[Tile]], int]] = {
    Listing.SETTINGS: (catalogue.settings, 5),
    Listing.MODES: (catalogue.modes, 6),
    Listing.PACKS: (catalogue.packs, 9),
    Listing.LANGUAGES: (catalogue.languages, 6),
}


def obey(table: Table, command: commands.Command) -> Table | None:
    """None for a command that concerns no page."""
    in_lesson = table.stage if isinstance(table.stage, Lesson) and not table.exchange.page else None
    match command:
        case (
            commands.ShowHelp()
            | commands.ShowSettings()
            | commands.ShowModes()
            | commands.ShowPacks()
            | commands.ShowLanguages()
        ):
            return _open(table, Listing[command.kind.name]).say(text(f"pages.{command.kind}.said"))
        case commands.ShowRecap():
            return _show_recap(table)
        case commands.ShowAwards() if not table.evening.finished:
            raise Refused(text("pages.awards.too_early"))
        case commands.ShowAwards():
            return read_awards(table)
        case commands.ShowCard(card):
            return _show_card(table, card)
        case commands.StartLesson():
            return lesson.start(table)
        case commands.Next():
            return lesson.advance(table, in_lesson) if in_lesson else _next_sheet(table)
        case commands.Skip():
            return lesson.finish(table) if in_lesson else close(table)
    return None


def _show_recap(table: Table) -> Table:
    if table.game.position.outcome:
        return _open_debrief(table)
    if not table.game.position.turns:
        raise Refused(text("pages.recap.too_early"))
    return _open(table, Listing.RECAP).say(text("pages.recap.said"))


def show_awards_if_any(table: Table) -> Table:
    """They stay up, unless they would hide a game in play."""
    if not table.evening.finished:
        return table
    until = table.now + GLANCE_SECONDS if table.evening.unfinished else math.inf
    return table.with_exchange(page=Page(_gallery("awards", awards.awards(table)), until))


def read_awards(table: Table) -> Table:
    table = show_awards_if_any(table).say(text("pages.awards.said"), "win")
    tiles = () if table.settings.brief else awards.awards(table)[1:]
    for tile in tiles:
        names = listed(tile.title.split(text("debrief.award.and")))
        table = table.say(text("debrief.award.said", award=tile.label, name=names))
    return table.say(debrief.standing(table)[1])


def _show_card(table: Table, name: str) -> Table:
    game = table.stage.step.game if isinstance(table.stage, Lesson) else table.game
    names = [card.name for card in game.position.cards]
    if name not in names:
        raise Refused(text("pages.card.missing"))
    return _open(table, CloseUp(names.index(name))).note("")


def explain(table: Table, title: str, lines: Sequence[str]) -> Table:
    """Show a definition or a rule beside the board."""
    return _open(table, Panel(title, tuple((line, "") for line in lines), aside=True))


def close(table: Table) -> Table:
    return table.close_pages().note("").do(Hush())


def _next_sheet(table: Table) -> Table:
    if not table.exchange.page:
        raise Refused(text("pages.none_open"))
    return _turn(table, table.exchange.page) if has_more(table) else close(table)


def has_more(table: Table) -> bool:
    page = table.exchange.page
    return page is not None and page.sheet + 1 < len(_sheets(table, page))


def tick(table: Table) -> Table:
    page, stage = table.exchange.page, table.stage
    if table.question:
        return table
    if page is None and isinstance(stage, Lesson) and table.now >= stage.next_at:
        return lesson.advance(table, stage)
    if (
        page is None
        and isinstance(stage, Debrief)
        and stage.opens_at is not None
        and table.now >= stage.opens_at
    ):
        return _open_debrief(table)
    if page is None or table.now < page.next_at:
        return table
    goes_round = page.content is Listing.RECAP and isinstance(stage, Debrief)
    return _turn(table, page) if goes_round or has_more(table) else table.close_pages()


def shown(table: Table) -> Panel | Recap | None:
    page = table.exchange.page
    sheets = _sheets(table, page) if page else ()
    if page is None or len(sheets) < 2:
        return next(iter(sheets), None)
    index = page.sheet % len(sheets)
    return replace(sheets[index], note=text("pages.sheet", number=index + 1, total=len(sheets)))


def _open(table: Table, content: Listing | Panel | CloseUp) -> Table:
    seconds = SHEET_SECONDS if isinstance(content, Listing) else GLANCE_SECONDS
    return table.with_exchange(page=Page(content, table.now + seconds))


def _open_debrief(table: Table) -> Table:
    return show_debrief(intentions.ask(table.say(debrief.announcement(table))))


def show_debrief(table: Table) -> Table:
    """It stays until the room moves on, open at the clue that the host is asking about."""
    turn = table.question.explains if table.question else None
    sheet = table.exchange.page.sheet if table.exchange.page else 0
    page = Page(
        Listing.RECAP, table.now + SHEET_SECONDS, sheet if turn is None else turn // _turns_beside_key(table)
    )
    return table.with_stage(opens_at=None).with_exchange(page=page)


def _turns_beside_key(table: Table) -> int:
    """The computer's clues come with their reasons, which need the room."""
    return 4 if any(job is Job.SPYMASTER for _, job in table.evening.party.computers) else 6


def _turn(table: Table, page: Page) -> Table:
    sheet = page.sheet + 1 if has_more(table) else 0
    return table.with_exchange(page=Page(page.content, table.now + SHEET_SECONDS, sheet))


def _sheets(table: Table, page: Page) -> Sequence[Panel | Recap]:
    match content := page.content:
        case Panel():
            return [content]
        case Listing.HELP:
            return [catalogue.help_page(table)]
        case Listing.RECAP:
            whole = debrief.recap(table)
            each = _turns_beside_key(table) if whole.highlights else TURNS_PER_SHEET
            starts = range(0, max(1, len(whole.turns)), each)
            return [replace(whole, turns=whole.turns[start : start + each]) for start in starts]
        case Listing():
            make, each = _GALLERIES[content]
            tiles = make(table)
            return [
                _gallery(content.name.lower(), tiles[start : start + each])
                for start in range(0, len(tiles), each)
            ]
    return []


def _gallery(name: str, tiles: list[Tile]) -> Panel:
    rows = tuple(
        (text("pages.row", label=tile.label, title=tile.title), tile.say or tile.text) for tile in tiles
    )
    return Panel(text(f"pages.{name}.title"), rows, text(f"pages.{name}.note"), tuple(tiles))

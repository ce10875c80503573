"""The two or three things worth saying next. They name a live card only when a player just did."""

from voice_codenames.language import ENGLISH, text, texts
from voice_codenames.phrases import phrasings
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.phrasings import example
from voice_codenames.rules.position import Phase
from voice_codenames.table.available import available
from voice_codenames.table.context import is_numbered
from voice_codenames.table.display import pages
from voice_codenames.table.display.catalogue import addressed, order
from voice_codenames.table.display.scene import Panel, Prompt
from voice_codenames.table.exchange import Listing, Page, Question
from voice_codenames.table.people.seats import to_move
from voice_codenames.table.play import computer
from voice_codenames.table.stages import Farewell
from voice_codenames.table.state import Table

MOST_PROMPTS = 3
_MENU = (Kind.MODES, Kind.PACKS, Kind.SETTINGS, Kind.LANGUAGES, Kind.HELP)

Sentences = list[Kind | str]  # a kind stands for its example


def prompts(table: Table) -> tuple[Prompt, ...]:
    return _prompts(table, _sentences(table))[:MOST_PROMPTS]


def menu(table: Table) -> tuple[Prompt, ...]:
    return _prompts(table, list(_MENU))


def way_back(table: Table) -> Prompt | None:
    """To the language that the room came from, or else to English."""
    other = ENGLISH if table.came_from in (None, table.language) else table.came_from
    return Prompt(addressed(table, other.name)) if other and other != table.language else None


def _prompts(table: Table, sentences: Sentences) -> tuple[Prompt, ...]:
    lines = (example(each, table.settings.leads) if isinstance(each, Kind) else each for each in sentences)
    return tuple(Prompt(line, "…" not in line) for line in dict.fromkeys(lines))


def _sentences(table: Table) -> Sentences:
    can, page = available(table), table.exchange.page
    if table.question and (answers := _answers(table, table.question)):
        return answers
    if table.pending:
        return [phrasings.stop().example]
    if table.exchange.hint:
        return [table.exchange.hint.sentence]
    if table.echo.suggestions:
        return [kind for kind in table.echo.suggestions if kind in (*can.kinds, Kind.HELP)] or [Kind.HELP]
    if table.play.showing:
        return [Kind.HIDE_KEY]
    if (
        page
        and not (isinstance(page.content, Panel) and page.content.aside)
        and not isinstance(table.stage, Farewell)
    ):
        return _on_page(table, page, can.first[0])
    return [sentence for kind in can.first for sentence in _wordings(table, kind)]


def _wordings(table: Table, kind: Kind) -> Sentences:
    """What suits the moment better than the order's own example, if anything does."""
    match kind:
        case Kind.NEXT | Kind.SKIP:
            return [text(f"prompts.{kind}")]
        case Kind.ADD_PLAYER:
            return [order(table, "prompts.names")]
        case Kind.COMPUTER:
            seat = "prompts.computer_spymaster" if table.mode.one_team else "prompts.computer"
            return [order(table, seat, side=table.name(table.playing[-1]).lower())]
        case Kind.GUESS if (
            table.game.position.phase is Phase.SUDDEN_DEATH and not table.game.position.finished
        ):
            sides = [seat.side for seat in to_move(table.game) if not computer.holds(table, seat)]
            return [
                text("prompts.side_guess", side=table.name(side), guess=table.settings.leads.guess)
                for side in sides
            ]
    return [kind]


def _answers(table: Table, question: Question) -> Sentences:
    if question.choices:
        return list(texts("prompts.choices")[: len(question.choices)])
    if question.explains is not None:
        return [order(table, "prompts.meant"), available(table).first[0]]
    if question.unnumbered:
        return list(texts("prompts.choices"))
    if question.on_yes:
        return [Kind.YES, Kind.NO, *([Kind.ALLOW] if table.play.refused_clue or table.is_challenged else [])]
    if question.which_card:
        return [text("prompts.numbered_card") if is_numbered(table) else Kind.GUESS]
    return []


def _on_page(table: Table, page: Page, first: Kind) -> Sentences:
    more: Sentences = [text("prompts.next")] if pages.has_more(table) else []
    close = order(table, "prompts.close")
    if not table.at_board:
        return [*more, Kind.START, close]
    if table.evening.unfinished:
        return [*more, close, *_wordings(table, first)[:1]]
    return [*more, first, Kind.AWARDS if page.content is Listing.RECAP else close, Kind.LOBBY]

"""The two or three things worth saying next. They name a live card only when a player just did."""

from voice_codenames.language import text, texts
from voice_codenames.phrases.commands import Kind
from voice_codenames.phrases.phrasings import STOP, example
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.context import is_numbered
from voice_codenames.table.display import pages
from voice_codenames.table.display.catalogue import order
from voice_codenames.table.display.scene import Panel, Prompt, Stage
from voice_codenames.table.display.state import Listing
from voice_codenames.table.people.seats import to_move
from voice_codenames.table.play import computer
from voice_codenames.table.setup import campaign
from voice_codenames.table.state import Question, Table

MOST_PROMPTS = 3
_MENU = (Kind.MODES, Kind.PACKS, Kind.SETTINGS, Kind.HELP)

Sentences = list[Kind | str]  # a kind stands for its example


def prompts(table: Table) -> tuple[Prompt, ...]:
    return _prompts(table, _sentences(table))[:MOST_PROMPTS]


def menu(table: Table) -> tuple[Prompt, ...]:
    return _prompts(table, list(_MENU))


def _prompts(table: Table, sentences: Sentences) -> tuple[Prompt, ...]:
    lines = (example(each, table.settings.leads) if isinstance(each, Kind) else each for each in sentences)
    return tuple(Prompt(line, "…" not in line) for line in dict.fromkeys(lines))


def _sentences(table: Table) -> Sentences:
    if table.question and (answers := _answers(table, table.question)):
        return answers
    if table.pending:
        return [STOP.example]
    if table.hint:
        return [table.hint.sentence]
    if table.suggestions:
        return [kind for kind in table.suggestions if _is_timely(table, kind)] or [Kind.HELP]
    if table.people.showing:
        return [Kind.HIDE_KEY]
    page = table.display.page
    if page and not (isinstance(page, Panel) and page.aside):
        return _on_page(table)
    if table.display.lesson:
        return [text("prompts.next"), text("prompts.skip"), Kind.START]
    return _in_game(table) if table.at_board else _in_lobby(table)


def _is_timely(table: Table, kind: Kind) -> bool:
    """False for a move that would be refused now."""
    if kind is Kind.CHALLENGE:
        return table.at_board and view(table.game).clue is not None and not view(table.game).turns[-1].guesses
    return kind not in (Kind.CLUE, Kind.GUESS, Kind.PASS) or (table.at_board and kind in _in_game(table))


def _answers(table: Table, question: Question) -> Sentences:
    if question.choices:
        return list(texts("prompts.choices")[: len(question.choices)])
    if question.yes:
        return [Kind.YES, Kind.NO, *([Kind.ALLOW] if table.refused_clue or table.is_challenged else [])]
    if question.which_card:
        return [text("prompts.numbered_card") if is_numbered(table) else Kind.GUESS]
    return []


def _on_page(table: Table) -> Sentences:
    more: Sentences = [text("prompts.next")] if pages.has_more(table) else []
    close = order(table, "prompts.close")
    if not table.at_board:
        return [*more, Kind.START, close]
    if table.evening.unfinished:
        return [*more, close, *_in_game(table)[:1]]
    return [*more, _again(table), Kind.AWARDS if table.display.page is Listing.RECAP else close, Kind.LOBBY]


def _again(table: Table) -> Kind:
    onward = table.evening.mission in table.history.missions_won and campaign.next_mission(table)
    return Kind.NEXT_MISSION if onward else Kind.PLAY_AGAIN


def _in_lobby(table: Table) -> Sentences:
    evening = table.evening
    if evening.unfinished:
        return [Kind.RESUME, Kind.START]
    if len(evening.roster) == 1 and not evening.computers and table.mode.cooperative:
        seat = "prompts.computer_spymaster" if table.mode.one_team else "prompts.computer"
        return [order(table, seat, side=table.name(table.playing[-1]).lower()), Kind.START]
    if evening.finished:
        return [Kind.START, Kind.DEAL_TEAMS if evening.roster else Kind.LESSON, Kind.AWARDS]
    if not evening.roster:
        return [order(table, "prompts.names"), Kind.START, Kind.LESSON]
    return [Kind.START, Kind.LESSON, Kind.DEAL_TEAMS]


def _in_game(table: Table) -> Sentences:
    if table.paused_at is not None:
        return [Kind.RESUME]
    now = view(table.game)
    waiting = computer.is_to_move(table, table.game)
    if table.stage is Stage.BRIEFING:
        spare = Kind.PRIVATE_SCREEN if table.people.displays > 1 else Kind.SWAP
        return [Kind.SHOW_KEY, Kind.HELP if waiting else Kind.CLUE, spare]
    if now.phase is Phase.OVER:
        return [_again(table), Kind.RECAP, Kind.LOBBY]
    if waiting:
        return [Kind.PAUSE, Kind.HELP]
    if now.phase is Phase.SUDDEN_DEATH and not now.finished:
        sides = [seat.side for seat in to_move(table.game) if not computer.holds(table, seat)]
        return [
            text("prompts.side_guess", side=table.name(side), guess=table.settings.guess) for side in sides
        ]
    if now.phase is Phase.CLUE:
        return [Kind.CLUE, Kind.UNDO if now.turns else Kind.SWAP, Kind.HELP]
    if table.clue_options:
        return [Kind.GUESS, Kind.OPTION, Kind.HELP]
    enlarge = now.mode.pictures and not now.mode.for_children
    return [Kind.GUESS, *([Kind.PASS] if now.may_pass else []), Kind.SHOW_CARD if enlarge else Kind.HELP]

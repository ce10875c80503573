"""Taking back a move, or a change to the settings or the party."""

from dataclasses import replace

from voice_codenames.language import Language, noun, text
from voice_codenames.phrases.commands import Undo
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Amend, Clue, Guess
from voice_codenames.table import questions
from voice_codenames.table.actions import Step
from voice_codenames.table.effects import KeepSetting
from voice_codenames.table.exchange import Change, Question
from voice_codenames.table.play import computer, games, playing
from voice_codenames.table.setup import languages
from voice_codenames.table.setup.settings import NAMES
from voice_codenames.table.state import Refused, Table

MOST_CHANGES = 20


def ask(table: Table) -> Table:
    if table.pending and not table.pending.proposal.by_computer:
        return table.stop_countdown().say(text("dialogue.cancelled"), "undo")
    change = table.last_change
    if change and table.at_board and table.game.moves:  # they may mean the move before it
        words = text("play.undo.change", change=change.said)
        return questions.ask(table, Question(words, (Step.UNDO_CHANGE,), (Step.OFFER_UNDO,)))
    return undo_change(table) if change else offer(table)


def offer(table: Table) -> Table:
    game, earlier = table.game, _earlier(table)
    match game.moves[len(earlier.moves)]:
        case Guess(card):
            question = text("play.undo.card", card=noun(game.position.cards[card].name))
        case Clue():
            question = text("play.undo.clue")
        case Amend():
            question = text("play.undo.correction")
        case _:
            question = text("play.undo.move")
    return questions.confirm(table, " ".join([*_seen(game, earlier), question]), Undo())


def take_back(table: Table) -> Table:
    earlier = _earlier(table)
    words = " ".join([text("play.undo.done"), *_seen(table.game, earlier)])
    meant = tuple(entry for entry in table.evening.meant if entry[0] < len(earlier.position.turns))
    table = playing.begin_turn(playing.show(table.with_evening(meant=meant), earlier))
    return games.announce_turn(table.say(words, "undo"))


def _earlier(table: Table) -> Game:
    earlier = table.game.undo()
    # The computer would only make the same move again.
    while earlier.moves and computer.is_to_move(table, earlier):
        earlier = earlier.undo()
    return earlier


def _seen(game: Game, earlier: Game) -> list[str]:
    if game.position.outcome:
        return [text("play.undo.key_seen")]
    turned = any(isinstance(move, Guess) for move in game.moves[len(earlier.moves) :])
    return [text("play.undo.card_seen")] if turned else []


def note_change(before: Table, after: Table) -> Table:
    """Remembers a step that changed the settings or the party, but not the game."""
    was, now = (before.settings, before.evening), (after.settings, after.evening)
    if was == now or after.version != before.version or after.changes != before.changes:
        return after
    return replace(after, changes=(*after.changes, Change(after.caption, was, now))[-MOST_CHANGES:])


def undo_change(table: Table) -> Table:
    change = table.last_change
    if change is None:
        raise Refused(text("rules.illegal.nothing_to_undo"))
    settings, evening = change.before
    if settings.language != table.settings.language:
        return languages.choose(replace(table, changes=table.changes[:-1]), Language(settings.language))
    for name in NAMES:
        table = table if settings.text(name) == table.settings.text(name) else table.do(KeepSetting(name))
    table = replace(table, settings=settings, evening=evening, changes=table.changes[:-1])
    return table.say(text("play.undo.change_done", change=change.said), "undo")

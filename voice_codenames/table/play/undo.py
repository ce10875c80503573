"""Taking a move back."""

from voice_codenames.language import text
from voice_codenames.phrases.commands import Undo
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Amend, Clue, Guess
from voice_codenames.table import questions
from voice_codenames.table.play import computer, games, playing
from voice_codenames.table.state import Table


def ask(table: Table) -> Table:
    if table.pending and not table.pending.proposal.by_computer:
        return table.stop_countdown().say(text("dialogue.cancelled"), "undo")
    game, earlier = table.game, _earlier(table)
    match game.moves[len(earlier.moves)]:
        case Guess(card):
            question = text("play.undo.card", card=game.position.cards[card].name)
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

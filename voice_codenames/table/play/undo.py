"""Taking a move back."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command
from voice_codenames.rules.moves import Amend, Clue, Guess
from voice_codenames.table import questions
from voice_codenames.table.play import computer, games, playing
from voice_codenames.table.state import Table


def ask(table: Table, command: Command) -> Table:
    if table.pending and not table.pending.by_computer:
        return replace(table, pending=None).say(text("dialogue.cancelled"), "undo")
    game = table.game
    earlier = game.undo()
    # The computer would only make the same move again.
    while earlier.moves and computer.is_to_move(table, earlier):
        earlier = earlier.undo()
    undone = game.moves[len(earlier.moves) :]
    seen = []
    if game.position.outcome:
        seen = [text("play.undo.key_seen")]
    elif any(isinstance(move, Guess) for move in undone):
        seen = [text("play.undo.card_seen")]
    match undone[0]:
        case Guess(card):
            question = text("play.undo.card", card=game.position.cards[card].name)
        case Clue():
            question = text("play.undo.clue")
        case Amend():
            question = text("play.undo.correction")
        case _:
            question = text("play.undo.move")

    def take_back(table: Table) -> Table:
        meant = tuple(entry for entry in table.evening.meant if entry[0] < len(earlier.position.turns))
        table = playing.begin_turn(playing.show(table.with_evening(meant=meant), earlier))
        return games.announce_turn(table.say(" ".join([text("play.undo.done"), *seen]), "undo"))

    return questions.confirm(table, " ".join([*seen, question]), take_back)

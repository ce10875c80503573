"""Starting, leaving, pausing and taking back."""

from dataclasses import replace
from functools import partial

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.moves import Amend, Clue, Guess, Swap
from voice_codenames.rules.views import view
from voice_codenames.table import questions
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.effects import Hush, Quit, Say
from voice_codenames.table.people import handlers as people
from voice_codenames.table.people import keys, rotation
from voice_codenames.table.play import computer, narration, playing
from voice_codenames.table.setup import dealing
from voice_codenames.table.state import Refused, Table


def greet(table: Table) -> Table:
    if table.evening.game is None:
        return table.say("Welcome, agents.")
    text = "A game was interrupted. Resume it?" if table.evening.unfinished else "Carry on with the evening?"
    return questions.confirm(table, text, _return_to_board, _stay_in_lobby)


def _stay_in_lobby(table: Table) -> Table:
    """Nothing is lost, since one guest or a mishearing may have said no."""
    return to_lobby(rotation.decline_resume(table), Command(Kind.LOBBY))


def start(table: Table, command: Command) -> Table:
    """At most one question, so that "start game" and "yes" always deal."""
    adult = dealing.chosen_pack(table, MODES[table.settings.mode]).adult and not table.adults_only
    doubts = ["These words are for adults."] if adult else []
    if table.evening.unfinished:
        doubts.append("The game in play would be lost.")
    if not doubts:
        return _deal(table)

    def confirmed(table: Table) -> Table:
        return _deal(replace(table, adults_only=table.adults_only or adult))

    return questions.confirm(table, " ".join([*doubts, "Deal a new game?"]), confirmed)


def _deal(table: Table) -> Table:
    table, deal = dealing.new_deal(table)
    game = Game.start(deal)
    mission = table.settings.mission if deal.tokens and table.settings.mission != "none" else None
    table = lay_out(
        table.with_evening(theme=dealing.theme(table, game.mode), mission=mission), game, Stage.BRIEFING
    )
    table = keys.brief(table.say("The board is dealt.", "deal"))
    return _ask_who_starts(table) if deal.tokens else table


def _ask_who_starts(table: Table) -> Table:
    choices = {table.name(side): partial(_let_start, first=side) for side in table.mode.sides}
    return questions.choose(table, "Who gives the first clue? Say the number.", choices)


def _let_start(table: Table, first: Side) -> Table:
    game = Game.start(replace(table.game.deal, first=first), table.game.moves)
    return playing.show(table, game).say(f"{table.name(first)} starts.")


def lay_out(table: Table, game: Game, stage: Stage) -> Table:
    table = people.dealt(table, game).enter(stage)
    return replace(playing.show(table, game), fresh_since=table.now)


def announce_turn(table: Table) -> Table:
    now = view(table.game)
    clue = f" {narration.clue_line(now.clue, doubtful=bool(table.clue_options))}" if now.clue else ""
    return table.say(f"{narration.headline(table, now)}.{clue}")


def _return_to_board(table: Table) -> Table:
    assert table.evening.game
    table = playing.show(rotation.resume(table).enter(Stage.PLAYING), table.evening.game)
    return announce_turn(playing.begin_turn(table))


def to_lobby(table: Table, command: Command) -> Table:
    table = table.enter(Stage.LOBBY)
    return table.say("The game is kept until you deal another." if table.evening.unfinished else "The lobby.")


def pause(table: Table, command: Command) -> Table:
    if table.game.position.outcome or table.paused_at is not None:
        return table
    return replace(
        table, paused_at=table.now, pending=None, question=None, people=table.people.interrupted()
    ).say("Paused.")


def resume(table: Table, command: Command) -> Table:
    if table.paused_at is not None:
        timer = table.timer.later(table.now - table.paused_at) if table.timer else None
        return announce_turn(replace(table.close_pages(), paused_at=None, timer=timer, fresh_since=table.now))
    if table.display.has_page:
        return table.close_pages().note("").do(Hush())
    if not table.at_board and table.evening.game:
        return _return_to_board(table)
    if table.stage is Stage.BRIEFING:
        table = playing.begin_turn(replace(table, stage=Stage.PLAYING))
    return announce_turn(table)


def undo(table: Table, command: Command) -> Table:
    if table.pending and not table.pending.by_computer:
        return replace(table, pending=None).say("Cancelled.", "undo")
    game = table.game
    if not game.moves:
        raise Refused("There is nothing to undo.")
    earlier = game.undo()
    # The computer would only make the same move again.
    while earlier.moves and computer.is_to_move(table, earlier):
        earlier = earlier.undo()
    undone = game.moves[len(earlier.moves) :]
    seen = "The key has been seen. " if game.position.outcome else ""
    seen = seen or ("The card has been seen. " if any(isinstance(move, Guess) for move in undone) else "")
    match undone[0]:
        case Guess(card):
            what = game.position.cards[card].name
        case Clue() | Amend():
            what = "the clue" if isinstance(undone[0], Clue) else "the correction"
        case _:
            what = "the last move"

    def take_back(table: Table) -> Table:
        meant = tuple(entry for entry in table.evening.meant if entry[0] < len(earlier.position.turns))
        table = playing.begin_turn(playing.show(table.with_evening(meant=meant), earlier))
        return announce_turn(table.say(f"Undone. {seen}".strip(), "undo"))

    return questions.confirm(table, f"{seen}Take back {what}?", take_back)


def swap(table: Table, command: Command) -> Table:
    cards = table.game.position.cards
    index = next((index for index, card in enumerate(cards) if card.name == command.word), None)
    if index is None:
        raise Refused("That card is not on the board.")
    table, card = dealing.replacement(table, cards[index])
    text = f"{cards[index].name.capitalize()} becomes {'another picture' if card.picture else card.name}."
    return playing.play(table, Swap(index, card), Say(text, "deal"))


def quit_game(table: Table, command: Command) -> Table:
    return questions.confirm(table, "Close the game?", lambda table: table.say("Goodbye.").do(Quit()))

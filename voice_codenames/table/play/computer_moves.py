"""Making the moves that the computer has decided on."""

from voice_codenames.phrases.commands import GiveClue, GuessCard
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.table.actions import Proposal
from voice_codenames.table.effects import Say
from voice_codenames.table.inputs import ComputerMove
from voice_codenames.table.play import computer, guessing, narration, playing
from voice_codenames.table.state import Table


def make(table: Table, event: ComputerMove) -> Table:
    command, seat = event.command, computer.seat_to_move(table)
    if event.version != table.version or seat is None:
        return table
    if isinstance(command, GiveClue) and command.word and command.number is not None:
        clue = Clue(command.word, command.number)
        meant = (*table.evening.meant, (len(table.game.position.turns), event.targets))
        return playing.play(table.with_evening(meant=meant), clue, Say(narration.clue_line(clue), "clue"))
    chosen: Guess | Pass = Pass()
    if isinstance(command, GuessCard) and command.card:
        chosen = Guess([card.name for card in table.game.position.cards].index(command.card), seat.side)
    playing.check(table, chosen)
    table = table.say(event.remark) if event.remark else table
    return guessing.count_down(table, Proposal(chosen, by_computer=True))

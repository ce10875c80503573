"""Apart from the players, so that the game can receive one without importing the models."""

from dataclasses import dataclass

from voice_codenames.phrases.commands import Command


@dataclass(frozen=True)
class Decision:
    command: Command
    targets: tuple[str, ...] = ()  # the cards that a clue means; secret until the game is over
